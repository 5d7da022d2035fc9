"""What TensorRT-RTX's parser asks of a model as a whole, and the nodes that it never converts."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...catalog.provider import Provider
from ...catalog.types import FOUR_BITS, element_name
from ...dialects.onnx.operators import DEQUANTIZE
from ...graph.analysis import Analysis, Obstacle
from ...graph.scope import NodePlace
from .. import engines
from ..assessment import Assessment
from ..engine_groups import Fault, failing_groups, maker_of, side_of

_TYPE_REFUSED = Rule("type-refused", "unsupported", "{target} cannot hold a value of type {element}.")
_NO_RANK = Rule("input-without-rank", "unknown", "{target} takes the input '{name}' for a scalar. Declare its shape.")
_NO_TYPE = Rule("output-without-type", "unsupported", "{target} needs the type of the output '{name}'. Declare it.")
_STORED_CODES = Rule(
    "type-refused", "unsupported", "{target} lets only DequantizeLinear read the stored {element} tensor '{name}'."
)
_CODES = ("int8", "int4", "float8e4m3fn")
_MEASURES = ("Shape", "Size")
_MAY_READ_CODES = (*_MEASURES, "CastLike", "Clip", "DequantizeLinear", "QuantizeLinear")
_MAY_SKIP = Rule("", "unknown", "It is in a branch that a constant condition may rule out, which {target} then skips.")


def _has_unlike_widths(product: NodePlace) -> bool | None:
    sides = [side_of(maker_of(product, position), DEQUANTIZE.name) for position in (0, 1)]
    narrow = [side.type in FOUR_BITS for side in sides if side]
    if len(narrow) < 2 or not any(narrow) or (all(narrow) and product.node.operator.name != "Conv"):
        return False
    shape = product.scope.shape(product.node.inputs[0]) or ()
    return None if shape[:-1] in ((), (1,)) else True  # a single row may get another kernel


_WIDTHS = Fault(
    ("Conv", "Gemm", "MatMul"), _has_unlike_widths, "Beside 4-bit weights, the other input must not be quantised."
)


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    assessment, target = engines.review(analysis, assessment), assessment.judge.base
    obstacles = [*assessment.obstacles, *_interface(analysis, target), *failing_groups(analysis, target, [_WIDTHS])]
    obstacles += _stored_codes(analysis, target)
    groups = engines.doubted(assessment.groups, lambda place: not place.scope.runs, _MAY_SKIP(target=target))
    return assessment._replace(groups=groups, obstacles=obstacles)


def _interface(analysis: Analysis, target: Provider) -> Iterator[Obstacle]:
    """Inputs and initializers are converted even if nothing reads them."""
    main, graph = analysis.main, analysis.main.graph
    inputs = [value for value in graph.inputs if value.name not in graph.constants]
    types = {main.types.get(name) for name in (*graph.constants, *(value.name for value in inputs))}
    for element in sorted({element_name(type_) for type_ in types if type_}.intersection(target.profile.refused_types)):
        yield Obstacle(_TYPE_REFUSED(target=target, element=element), subject=element)
    yield from (Obstacle(_NO_RANK(target=target, name=value.name)) for value in inputs if value.shape is None)
    yield from (Obstacle(_NO_TYPE(target=target, name=value.name)) for value in graph.outputs if value.type is None)


def _stored_codes(analysis: Analysis, target: Provider) -> Iterator[Obstacle]:
    """Nothing is folded first, so even a Transpose of quantised weights fails. A node that no output needs does not."""
    kinds = (kind for kind in analysis.kinds if kind.operator.name not in _MAY_READ_CODES)
    readers = [kind for kind in kinds if any(element_name(type_ or "") in _CODES for type_ in kind.inputs)]
    needed = engines.needed(analysis.main, _MEASURES) if readers else set()
    for place in (place for kind in readers for place in kind.places):
        for scope, name in map(place.scope.home, place.node.inputs):
            if name in scope.graph.constants and (element := element_name(scope.types[name] or "")) in _CODES:
                answer = _STORED_CODES(target=target, element=element, name=name)
                if place.scope is not analysis.main:
                    yield Obstacle(answer.noting(_MAY_SKIP(target=target), "unknown"), [place], element)
                elif place.position in needed:
                    yield Obstacle(answer, [place], element)
