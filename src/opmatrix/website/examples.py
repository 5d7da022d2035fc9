"""A small example of an operator: the inputs of one of verify's cases, and what the reference computes from them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..catalog.declarations import Listed
from ..catalog.signature import Argument, Operator
from ..catalog.target import Target
from ..catalog.types import element_name
from ..catalog.versions import OpsetRange
from ..graph.loading import load_model
from ..graph.model import Graph, Tensor
from ..values import Value, describe
from ..verify import Case, cases
from ..verify.results import NotTriedError, Trial

_EVERYDAY = ("float", "int8", "int32", "int64", "uint8", "bool", "string")
_MOST_CASES_TRIED = 20
_MOST_ELEMENTS_SHOWN = 64


class Shown(NamedTuple):
    name: str
    description: str
    text: str


class Example(NamedTuple):
    opset: int
    attributes: list[tuple[str, str]]
    inputs: list[Shown]
    outputs: list[Shown]
    is_random: bool


def example_of(reference: Target, operator: Operator) -> Example | None:
    for case in islice(_cases(reference, operator), _MOST_CASES_TRIED):
        try:
            return _example(case, case.build())
        except NotTriedError:
            continue
    return None


def _cases(reference: Target, operator: Operator) -> Iterator[Case]:
    """Yield cases of the newest version in everyday types. Listing every version and type would take far longer."""
    for opsets, matcher in [span for span in reference.spans(operator) if span.matcher.offers][-1:]:
        kernels = []
        for offer in matcher.offers:
            everyday = (frozenset(t for t in types if element_name(t) in _EVERYDAY) or types for types in offer.box)
            version = OpsetRange(opsets.first, opsets.first)
            kernels.append(offer.kernel._replace(opsets=version, types=dict(zip(matcher.keys, everyday, strict=True))))
        declarations = Listed(kernels, reference.declarations.view, upper_bound=False)
        yield from cases(Target(reference.profile, reference.release, declarations, reference.layers))


def _example(case: Case, trial: Trial) -> Example:
    graph = load_model(trial.model).graph
    node, *others = graph.nodes
    if others:
        raise NotTriedError("The values are those of a larger graph, and not the operator's own.")
    values = {name: constant.load() for name, constant in graph.constants.items()} | dict(trial.inputs)
    inputs = {position: values[name] for position, name in enumerate(node.inputs) if name in values}
    return Example(
        case.opset,
        [(name, _attribute_text(value)) for name, value in node.attributes.items()],
        [_shown(case.signature.inputs, *pair) for pair in inputs.items()],
        [_shown(case.signature.outputs, *pair) for pair in enumerate(trial.expected)],
        trial.comparison.random,
    )


def _shown(arguments: Sequence[Argument], position: int, value: Value) -> Shown:
    last = min(position, len(arguments) - 1)
    name = arguments[last].name + f"[{position - last}]" * arguments[last].variadic
    return Shown(name, describe(value), _text(value))


def _text(value: Value) -> str:
    if isinstance(value, list):
        return "\n\n".join(map(_text, value)) or "[]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_text(np.asarray(item))}" for key, item in value.items()) + "}"
    if value is None:
        return "nothing"
    return np.array2string(value, 110, 3, True, threshold=_MOST_ELEMENTS_SHOWN, edgeitems=2)


def _attribute_text(value: object) -> str:
    if isinstance(value, Graph):
        return f"a graph of {', '.join(node.operator.name for node in value.nodes) or 'no nodes'}"
    if isinstance(value, Tensor):
        return " ".join(_text(value.load()).split())
    if isinstance(value, tuple):
        return f"[{', '.join(map(_attribute_text, value))}]"
    return f"{value:.6g}" if isinstance(value, float) else str(value)
