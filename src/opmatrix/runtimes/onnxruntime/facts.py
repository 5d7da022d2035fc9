"""Facts that only one kernel of ONNX Runtime asks about. A value that is not known may raise `TypeError`."""

import re
from collections.abc import Callable, Iterator
from math import prod
from typing import Any

from ...catalog.facts import EVERY_INPUT, Fact, Missing, NamedFact
from ...system.patterns import compile_re2
from . import microsoft_facts

_RNN_ACTIVATIONS = "Affine Elu HardSigmoid LeakyRelu Relu ScaledTanh Sigmoid Softplus Softsign Tanh ThresholdedRelu"
_LONGEST_PRODUCT = 40  # characters, well beyond three terms of rank 5
_OTHER_PRODUCTS = ("abcd,bed->abce", "abcd,ced->abce", "abcd,aecb->aecd")


def _size_ratios(sizes: Any, shape: Any) -> Any:
    return tuple(size / before if size and before else None for size, before in zip(sizes, shape, strict=True))


def _factors_by_axes(values: Any, by_sizes: Any, shape: Any, axes: Any, policy: Any) -> object:
    """One for each axis of the input. The last input that a node has is its scales or its sizes."""
    factors = values[-len(axes) :]
    if values[-1] is None or Missing.UNKNOWN in (by_sizes, policy):
        return None
    if by_sizes:
        factors = _size_ratios(factors, [shape[axis] for axis in axes])
        if policy != "stretch":
            factors = [(min if policy == "not_larger" else max)(factors)] * len(axes)
    by_axis = {axis % len(shape): factor for axis, factor in zip(axes, factors, strict=True)}
    return tuple(by_axis.get(axis, 1) for axis in range(len(shape)))


def _are_spatial(factors: Any) -> object:
    """The batch stays, and so do the channels, which an image may have last."""
    kept = {4: [factors[:2], factors[::3]], 5: [factors[:2]]}.get(len(factors), [()])
    outcomes = [None if None in pair else True for pair in kept if set(pair) <= {1, None}]
    return True if True in outcomes else None if outcomes else False


def _padded_axes(pads: Any, shape: Any, axes: Any = None) -> Iterator[tuple[int, int, int | None]]:
    """Yield each axis that is padded or cut to nothing, its wider pad, and the length that negative pads leave."""
    count = len(pads) // 2
    for axis, *ends in zip(axes or range(count), pads[:count], pads[count:], strict=True):
        length = None if shape[axis] is None else shape[axis] + sum(end for end in ends if end < 0)
        if (max(ends) > 0 or length == 0) and 0 not in shape:  # an empty input is not copied from
            yield axis % len(shape), max(0, *ends), length


def _padded_lengths(pads: Any, shape: Any, axes: Any = None) -> object:
    """The kernel merges the last of them with the axes after it."""
    lengths = {axis: length for axis, _, length in _padded_axes(pads, shape, axes)}
    if lengths and lengths[last := max(lengths)] == 1:
        lengths[last] = prod(shape[last + 1 :])
    return tuple(lengths.values())


def _unreflected_lengths(*sources: Any) -> object:
    return tuple(None if length is None else length - pad for _, pad, length in _padded_axes(*sources))


def _of_pads(name: str, compute: Callable[..., object]) -> dict[str, NamedFact]:
    """A fact is absent if any of its sources is, so each way to give pads has its own."""
    pads, shape = Fact("values", "pads"), Fact("shape", "data")
    return {
        f"{name} among the axes": NamedFact(compute, [pads, shape, Fact("values", "axes")]),
        f"{name} before opset 11": NamedFact(compute, [Fact("attribute", "pads"), shape]),
        name: NamedFact(compute, [pads, shape]),
    }


def _broadcasts_to(own: Any, wanted: Any) -> object:
    pairs = list(zip(reversed(own), reversed(wanted), strict=False))
    if len(own) > len(wanted) or any(None not in pair and pair[0] not in (1, pair[1]) for pair in pairs):
        return False
    return None if any(None in pair and pair[0] != 1 for pair in pairs) else True


def _is_per_column(own: Any, matrix: Any) -> object:
    if own in ((), (1,)):
        return True
    wanted = matrix[1:] if len(own) == 1 and len(matrix) == 2 else (*matrix[:-2], 1, matrix[-1])
    return None if None in (*own, *wanted) else own == wanted


def _keeps_ellipsis(equation: Any, ranks: Any) -> object:
    """An ellipsis that stands for no axis may go."""
    terms, arrow, output = str.replace(equation, " ", "").partition("->")
    if not arrow or "..." in output or "..." not in terms:
        return True
    return all(rank == len(term.replace(".", "")) for term, rank in zip(terms.split(","), ranks, strict=True))


def _names_ellipsis(equation: Any) -> object:
    terms, arrow, output = str.partition(equation, "->")
    return not arrow or "..." in output or "..." not in terms


def _has_one_ellipsis_shape(equation: Any, ranks: Any, sizes: Any) -> object:
    """The sizes are those of all inputs, in one row."""
    shapes, start = [], 0
    for term, rank in zip(str.replace(equation, " ", "").partition("->")[0].split(","), ranks, strict=True):
        before, ellipsis, after = term.partition("...")
        if ellipsis and (shape := sizes[start + len(before) : start + rank - len(after)]):
            shapes.append(shape)
        start += rank
    if len(set(map(len, shapes))) > 1 or any(len(set(axis) - {None}) > 1 for axis in zip(*shapes, strict=True)):
        return False
    return None if len(shapes) > 1 and any(None in shape for shape in shapes) else True


def _keeps_plain_terms(equation: Any, ranks: Any) -> object:
    """The kernel shifts the axes of every term after an ellipsis, even of one that has none."""
    is_shifted = False
    for term, rank in zip(str.replace(equation, " ", "").partition("->")[0].split(","), ranks, strict=True):
        if "..." in term:
            is_shifted = rank - len(term.replace(".", "")) != 1
        elif is_shifted and rank > 1:
            return False
    return True


def _is_matrix_product(equation: Any) -> object:
    """QNN knows an equation by its pattern, whichever letters it has."""
    text = str.replace(equation, " ", "")[:_LONGEST_PRODUCT]
    if re.fullmatch(r"(\w*)(\w)(\w),\1(?:\3(\w)->\1\2\4|(\w)\3->\1\2\5)", text):
        return True
    letters = dict(zip(dict.fromkeys(filter(str.isalpha, text)), "abcde", strict=False))
    return "".join(letters.get(letter, "?") if letter.isalpha() else letter for letter in text) in _OTHER_PRODUCTS


def _has_no_empty_part(count: Any, axis: Any, shape: Any) -> object:
    return -(-shape[axis] // count) * (count - 1) < shape[axis]


def _reduced_lengths(shape: Any, axes: Any) -> object:
    return tuple(shape[axis] for axis in axes)


def _is_re2(pattern: Any) -> object:
    if not isinstance(pattern, str):
        raise TypeError
    try:
        compile_re2(pattern)
    except ValueError:
        return False
    return True


_BY_SIZES = [Fact("values", "sizes"), Fact("shape", "X")]
_BY_AXES = [
    *(Fact("values", EVERY_INPUT), Fact("present", "sizes"), Fact("shape", "X")),
    *(Fact("attribute", "axes"), Fact("attribute", "keep_aspect_ratio_policy")),
]
_BROADCASTS, _PER_COLUMN = "broadcastable to the input", "no finer than per column"

FACTS = {
    **microsoft_facts.FACTS,
    "size ratios": NamedFact(_size_ratios, _BY_SIZES),
    "scale factors": NamedFact(_factors_by_axes, _BY_AXES),
    "change of sizes": NamedFact(_are_spatial, [Fact("size ratios")], "spatial"),
    "change of the axes": NamedFact(_are_spatial, [Fact("scale factors")], "spatial"),
    "upsampling": NamedFact(_are_spatial, [Fact("attribute", "scales")], "spatial"),
    "change of scale": NamedFact(_are_spatial, [Fact("values", "scales")], "spatial"),
    **_of_pads("padded lengths", _padded_lengths),
    **_of_pads("unreflected lengths", _unreflected_lengths),
    "scale's shape": NamedFact(_broadcasts_to, [Fact("shape", "the second input"), Fact("shape", "X")], _BROADCASTS),
    "bias's shape": NamedFact(_broadcasts_to, [Fact("shape", "B"), Fact("shape", "X")], _BROADCASTS),
    "B zero point": NamedFact(_is_per_column, [Fact("shape", "b_zero_point"), Fact("shape", "B")], _PER_COLUMN),
    "b zero point": NamedFact(_is_per_column, [Fact("shape", "b_zero_point"), Fact("shape", "b")], _PER_COLUMN),
    "b scale": NamedFact(_is_per_column, [Fact("shape", "b_scale"), Fact("shape", "b")], _PER_COLUMN),
    "ellipsis": NamedFact(
        _keeps_ellipsis, [Fact("attribute", "equation"), Fact("rank", "Inputs")], "kept in the output"
    ),
    "equation": NamedFact(lambda text: "." not in text, [Fact("attribute", "equation")], "free of an ellipsis"),
    "contraction": NamedFact(_is_matrix_product, [Fact("attribute", "equation")], "a matrix product"),
    "inputs' ellipsis": NamedFact(_names_ellipsis, [Fact("attribute", "equation")], "named in the output"),
    "ellipsis's shape": NamedFact(
        _has_one_ellipsis_shape,
        [Fact("attribute", "equation"), Fact("rank", "Inputs"), Fact("shape", "Inputs")],
        "alike in every input",
    ),
    "ellipsis's rank": NamedFact(
        _keeps_plain_terms, [Fact("attribute", "equation"), Fact("rank", "Inputs")], "one before any plain matrix"
    ),
    "last part": NamedFact(
        _has_no_empty_part,
        [Fact("attribute", "num_outputs"), Fact("attribute", "axis"), Fact("shape", "input")],
        "longer than 0",
    ),
    "first activation": NamedFact(
        lambda names: names[0] in _RNN_ACTIVATIONS.split(), [Fact("attribute", "activations")], "spelled as specified"
    ),
    "last activation": NamedFact(
        lambda names: names[-1] in _RNN_ACTIVATIONS.split(), [Fact("attribute", "activations")], "spelled as specified"
    ),
    "lengths of the given axes": NamedFact(_reduced_lengths, [Fact("shape", "data"), Fact("values", "axes")]),
    "lengths of the stated axes": NamedFact(_reduced_lengths, [Fact("shape", "data"), Fact("attribute", "axes")]),
    "pattern": NamedFact(_is_re2, [Fact("attribute", "pattern")], "valid in RE2"),
}
