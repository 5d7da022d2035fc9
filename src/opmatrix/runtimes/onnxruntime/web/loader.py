"""What makes the WebAssembly build refuse a model that the native one runs."""

from collections.abc import Iterator

from ....catalog.answer import Rule
from ....catalog.provider import Provider
from ....catalog.types import element_name, short_name
from ....graph.analysis import Analysis, Obstacle
from ....graph.scope import NodePlace
from . import ELEMENTS

_NOT_PASSED = Rule(
    "type-not-passed",
    "unsupported",
    "The {side} '{name}' is {type}, which JavaScript cannot pass to or from {target}. {advice}",
)
_STALE_SHAPE = Rule(
    "stale-shape",
    "unsupported",
    "The value '{name}' is declared with another shape than it has. Native builds only warn, and {target} fails the "
    "load. Correct the declaration, or remove it.",
)


def refusals(analysis: Analysis, base: Provider) -> Iterator[Obstacle]:
    if "passes-plain-tensors" in base.habits:
        yield from _not_passed(analysis, base)
    for scope in analysis.scopes if "refuses-stale-shapes" in base.habits else ():
        for name in scope.misdeclared:
            yield Obstacle(_STALE_SHAPE(name=name, target=base), [NodePlace(scope, scope.makers[name])])


def _not_passed(analysis: Analysis, base: Provider) -> Iterator[Obstacle]:
    main = analysis.main
    for side, values in (("input", main.graph.inputs), ("output", main.graph.outputs)):
        for name, type_ in ((value.name, main.types.get(value.name) or "") for value in values):
            is_tensor = type_.startswith(("tensor(", "optional(tensor("))
            element = {"float": "float32", "double": "float64"}.get(element_name(type_), element_name(type_))
            is_passed = element in ELEMENTS and not (side == "output" and element in ("int4", "uint4"))
            is_needed = side == "output" or not type_.startswith("optional(")
            if type_ and not (is_tensor and is_passed) and (is_tensor or is_needed):
                advice = "Cast it within the model." if is_tensor else "Give the model tensors in its place."
                answer = _NOT_PASSED(side=side, name=name, type=short_name(type_), target=base, advice=advice)
                yield Obstacle(answer, [maker] if (maker := main.maker(name)) else [])
