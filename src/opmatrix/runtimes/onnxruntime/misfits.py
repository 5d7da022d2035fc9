"""What ONNX Runtime makes of a node whose operands do not fit."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...graph.analysis import Analysis, Obstacle
from ...graph.operands import MisfitError
from .folding import goes_with_shapes

_MAY_GO = Rule("", "unknown", "The optimiser may do away with the node before it runs.")


def as_loaded(analysis: Analysis) -> Iterator[Obstacle]:
    """Yield the model's own obstacles."""
    for obstacle in analysis.obstacles:
        misfit = obstacle.answer.field("misfit")
        is_met_in_a_run = isinstance(misfit, MisfitError) and not misfit.at_load and obstacle.runs is False
        if is_met_in_a_run and goes_with_shapes(obstacle.places[0]) is not False:
            yield obstacle._replace(answer=obstacle.answer.noting(_MAY_GO(), "unknown"))
        else:
            yield obstacle
