"""A small example of an operator: the inputs of one of verify's cases, and what the reference computes from them."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..catalog.declarations import Listed
from ..catalog.operators import dialect_in
from ..catalog.registry import Registry
from ..catalog.signature import Argument, Operator
from ..catalog.target import Target
from ..catalog.types import element_name
from ..catalog.versions import OpsetRange
from ..dialects.loading import load_model
from ..graph.model import Graph, Quantization, Tensor
from ..graph.values import Value, describe
from ..reference import own
from ..trials.case import NotTriedError, Trial
from ..verify import Case, cases

_EVERYDAY = ("float", "int8", "int32", "int64", "uint8", "bool", "string", "qint8", "qint32")
_WRITERS = {"tflite": "ai_edge_litert"}  # optional packages, without which a dialect's cases cannot be made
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


def lacks_writer(dialect: str) -> bool:
    return dialect in _WRITERS and find_spec(_WRITERS[dialect]) is None


def example_of(registry: Registry, operator: Operator) -> Example | None:
    """Return the first example in which the operator changes something, or else the first."""
    dialect = dialect_in(registry.layers, operator.domain)
    if dialect.is_own or lacks_writer(dialect.name):
        return None
    # Where signatures allow nearly any type, a runtime's kernels say which are meant.
    target = registry.target(dialect.reference if dialect.checks_signatures else dialect.default_target)
    target, _ = own.locate(target, operator.name, operator.domain) or (target, None)
    first = None
    for case in islice(_cases(target, operator), _MOST_CASES_TRIED):
        try:
            example = _example(case, case.build())
        except NotTriedError:
            continue
        if [shown[1:] for shown in example.outputs] != [shown[1:] for shown in example.inputs[:1]]:
            return example
        first = first or example
    return first


def _cases(target: Target, operator: Operator) -> Iterator[Case]:
    """Yield cases of the newest version in everyday types. Listing every version and type would take far longer."""
    for opsets, matcher in [span for span in target.spans(operator) if span.matcher.offers][-1:]:
        kernels = []
        for offer in matcher.offers:
            everyday = (frozenset(t for t in types if element_name(t) in _EVERYDAY) or types for types in offer.box)
            version = OpsetRange(opsets.first, opsets.first)
            kernels.append(offer.kernel._replace(opsets=version, types=dict(zip(matcher.keys, everyday, strict=True))))
        declarations = Listed(kernels, target.declarations.view, upper_bound=False)
        yield from cases(Target(target.profile, target.release, declarations, target.layers))


def _example(case: Case, trial: Trial) -> Example:
    graph = load_model(trial.model).graph
    node, *others = graph.nodes
    if others:
        raise NotTriedError("The values are those of a larger graph, and not the operator's own.")
    values = {name: constant.load() for name, constant in graph.constants.items()} | dict(trial.inputs)
    values |= dict(zip((output.name for output in graph.outputs), trial.expected(), strict=True))
    grids = {declared.name: declared.quantization for declared in graph.declared}

    def shown(arguments: Sequence[Argument], names: Sequence[str]) -> list[Shown]:
        given = ((position, name) for position, name in enumerate(names) if name in values)
        return [_shown(arguments, position, values[name], grids.get(name)) for position, name in given]

    return Example(
        case.opset,
        [(name, _attribute_text(value)) for name, value in node.attributes.items()],
        shown(case.signature.inputs, node.inputs),
        shown(case.signature.outputs, node.outputs),
        trial.comparison.random,
    )


def _shown(arguments: Sequence[Argument], position: int, value: Value, grid: Quantization | None) -> Shown:
    last = min(position, len(arguments) - 1)
    name = arguments[last].name + f"[{position - last}]" * arguments[last].variadic
    scaled = f", scale {_attribute_text(grid.scales)}, zero point {_attribute_text(grid.zero_points)}" if grid else ""
    return Shown(name, describe(value) + scaled, _text(value))


def _text(value: Value) -> str:
    if isinstance(value, list):
        return "\n\n".join(map(_text, value)) or "[]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_text(np.asarray(item))}" for key, item in value.items()) + "}"
    if value is None:
        return "nothing"
    return np.array2string(value, 130, 3, True, threshold=_MOST_ELEMENTS_SHOWN, edgeitems=2)


def _attribute_text(value: object) -> str:
    if isinstance(value, Graph):
        return f"a graph of {', '.join(node.operator.name for node in value.nodes) or 'no nodes'}"
    if isinstance(value, Tensor):
        return " ".join(_text(value.load()).split())
    if isinstance(value, tuple):
        return f"[{', '.join(map(_attribute_text, value))}]"
    return f"{value:.6g}" if isinstance(value, float) else str(value)
