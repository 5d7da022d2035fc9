"""The only place that reads a fact of a node."""

from collections.abc import Sequence
from functools import partial
from math import prod

from .arithmetic import compute, listed
from .binding import Binding
from .facts import (
    EVERY_INPUT,
    EXPLICIT,
    GIVEN_UP,
    NEIGHBOURS,
    OF_QUANTIZATION,
    OWN_TYPE,
    PLACES,
    REPEATS,
    SCALES,
    ZERO_POINTS,
    Fact,
    Facts,
    Missing,
)
from .node import NodeView, Side, ValueInfo
from .signature import Signature
from .types import ABSENT

_MOST_VALUES_READ = 4096  # weights are never read


def facts_of(binding: Binding) -> Facts:
    return partial(fact, binding)


def fact(binding: Binding, asked: Fact) -> object:
    """Return a hashable value, or a `Missing`."""
    signature, node = binding.signature, binding.node
    if asked.kind == "version":
        return signature.version
    if asked.kind == "option":
        return binding.options.get(asked.subject, Missing.UNKNOWN)
    if asked.kind == "type":
        return _type(binding, asked.subject)
    if asked.kind == "attribute":
        return node.observe(_attribute, signature, asked.subject)
    if asked.kind == EXPLICIT:
        return node.observe(_is_explicit, asked.subject)
    if node.stated:
        name = signature.argument_named(asked.subject)
        if (own := asked._replace(subject=name)) in node.stated:
            return node.stated[own]
        if not node.stated.get(Fact("present", name), True):
            return Missing.ABSENT
    if asked.subject not in ("", EVERY_INPUT) and signature.key_of(asked.subject) is None:  # one of another version
        return False if asked.kind == "present" else Missing.ABSENT
    if asked.operands or asked.sources():
        return compute(asked, facts_of(binding))
    if asked.subject == EVERY_INPUT:
        each = (fact(binding, asked._replace(subject=argument.name)) for argument in signature.inputs)
        given = (None if value is Missing.UNKNOWN else value for value in each if value is not Missing.ABSENT)
        return tuple(entry for value in given for entry in listed(value))
    if asked.kind == REPEATS:
        return node.observe(_repeats)
    if not asked.subject:
        side: Side = "input" if asked.kind == "input count" else "output"
        return len(node.types(side)) if node.is_whole else Missing.UNKNOWN
    return node.observe(_of_argument, signature, asked)


def plain(value: object) -> object:
    """Return NumPy's numbers, bytes and lists as Python's own numbers, text and tuples."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if to_list := getattr(value, "tolist", None):
        value = to_list()
    return tuple(value) if isinstance(value, list) else value


def positions_of(node: NodeView, signature: Signature, name: str) -> tuple[Side, list[int], bool]:
    """Return where a node has the values of an argument, and whether that argument is variadic."""
    side, first, is_variadic = signature.position_of(name)
    count = len(node.types(side))
    if name in PLACES and not node.is_whole:  # one value stands for all those of a variadic argument
        first = signature.position_of(signature.argument_named(name))[1]
    span = range(first, count if is_variadic else first + 1)
    return side, [position for position in span if node.has_argument(side, position)], is_variadic


def _type(binding: Binding, subject: str) -> object:
    signature = binding.signature
    key = signature.key_of(subject)
    if key is None or binding.types.get(key) == ABSENT:
        return Missing.ABSENT
    if key in binding.types:
        return binding.types[key]
    names = (argument.name for argument in signature.arguments if argument.type == key or argument.name == subject)
    if all(fact(binding, Fact("present", name)) is False for name in names):
        return Missing.ABSENT
    return Missing.UNKNOWN if key in signature.types else next(iter(signature.allowed[key]))


def _attribute(node: NodeView, signature: Signature, name: str) -> object:
    attribute = signature.attributes.get(name)
    if attribute is None:
        return Missing.ABSENT
    if node.is_open and name not in node.attributes:
        return Missing.UNKNOWN
    value = node.attributes.get(name, attribute.default)
    if value is None:
        return Missing.UNKNOWN if attribute.required else Missing.ABSENT
    return plain(value) if attribute.is_plain else Missing.UNKNOWN


def _is_explicit(node: NodeView, name: str) -> object:
    return name in node.attributes or (Missing.UNKNOWN if node.is_open else False)


def _repeats(node: NodeView) -> object:
    count = node.repeated_inputs()
    return Missing.UNKNOWN if count is None else count


def _of_argument(node: NodeView, signature: Signature, asked: Fact) -> object:
    side, positions, is_variadic = positions_of(node, signature, asked.subject)
    if not positions and node.is_open:
        return Missing.UNKNOWN
    if asked.kind == "present":
        return bool(positions)
    if not positions:
        return Missing.ABSENT
    if asked.kind == OWN_TYPE:
        found: list[object] = [node.types(side)[position] for position in positions]
    else:
        found = [_of_value(node.value(side, position), asked.kind) for position in positions]
    if None in found:
        return Missing.UNKNOWN
    if not is_variadic:
        return found[0]
    return tuple(item for value in found for item in listed(value))


def _of_value(value: ValueInfo, kind: str) -> object:
    if kind == "constant":
        return value.is_constant()
    if kind == "variable":
        return value.is_variable()
    if kind == "unpacked":
        return value.is_unpacked()
    if kind == GIVEN_UP:
        return value.is_static() is None
    if kind == "read":
        return None if (readers := value.readers()) is None else bool(readers)
    if kind in NEIGHBOURS:
        return value.maker() if kind == "maker" else value.readers()
    if kind in OF_QUANTIZATION:
        quantization = value.quantization()
        return quantization and _of_quantization(*quantization, kind)
    shape = value.shape()
    if shape is None or kind == "shape":
        return shape
    if kind == "rank":
        return len(shape)
    sizes = [size for size in shape if size is not None]
    if len(sizes) < len(shape) and not (kind == "size" and 0 in sizes):
        return None
    if kind == "size":
        return prod(sizes)
    entries = value.entries() if prod(sizes) <= _MOST_VALUES_READ else None
    return None if entries is None else tuple(entries)


def _of_quantization(scales: Sequence[float], zero_points: Sequence[int], kind: str) -> object:
    """The scale and the zero point are 0 unless there is just one of each."""
    if kind == "scale count":
        return len(scales)
    if kind in (SCALES, ZERO_POINTS):
        return tuple(sorted(set(scales if kind == SCALES else zero_points)))
    numbers = scales if kind == "scale" else zero_points
    return numbers[0] if len(numbers) == 1 else 0
