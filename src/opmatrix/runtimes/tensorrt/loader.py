"""What TensorRT-RTX's parser asks of a model as a whole, and the nodes that it never converts."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...catalog.provider import Provider
from ...catalog.types import element_name
from ...graph.analysis import Analysis, Obstacle
from .. import engines
from ..assessment import Assessment

_TYPE_REFUSED = Rule("type-refused", "unsupported", "{target} cannot hold a value of type {element}.")
_NO_RANK = Rule("input-without-rank", "unknown", "{target} takes the input '{name}' for a scalar. Declare its shape.")
_MAY_SKIP = Rule("", "unknown", "It is in a branch that a constant condition may rule out, which {target} then skips.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    assessment, target = engines.review(analysis, assessment), assessment.judge.base
    obstacles = [*assessment.obstacles, *_interface(analysis, target)]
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
