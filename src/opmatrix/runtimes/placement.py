"""The partitions that a target ends up running, once its limits are applied."""

from collections.abc import Sequence

from ..catalog.judge import Decision, taken_and_fails
from ..catalog.profile import Delegation
from ..graph.analysis import Analysis
from ..graph.partitions import Partitioner
from ..graph.scope import NodePlace
from .assessment import Assessment
from .dynamic_sizes import DYNAMIC_SIZE

_RESOURCE = "tensor(resource)"


def is_taken_and_fails(decision: Decision) -> bool:
    failure = taken_and_fails(decision.own)
    return failure is not None and failure.runs is False


def top_position(place: NodePlace, analysis: Analysis) -> int | None:
    """Return the node of the main graph that is or holds this one, if any does."""
    while place.scope.owner:
        place = place.scope.owner
    return place.position if place.scope is analysis.main else None


class Placement:
    def __init__(self, analysis: Analysis, assessment: Assessment) -> None:
        self._graph = analysis.model.graph
        self._target = assessment.judge.target
        self._limits = self._target.profile.delegation or Delegation()
        self._is_stopped = any(obstacle.answer.rule == DYNAMIC_SIZE.id for obstacle in assessment.obstacles)
        self._claimed: list[bool | None] = [True] * len(self._graph.nodes)  # None if it is gone after loading
        self._widening: set[int] = set()
        ordered: list[int] = []
        for kind, decision, places in assessment.groups:
            own = [place.position for place in places if place.scope is analysis.main]
            if kind.only_widens and self._limits.float16_weights:
                self._widening.update(own)
            elif not (decision.is_claimed or is_taken_and_fails(decision)):
                for position in (top_position(place, analysis) for place in places):
                    if position is not None:
                        self._claimed[position] = False
            elif not decision.kernels:
                for position in own:
                    self._claimed[position] = None
            keeps_order = kind.operator.name in assessment.judge.base.habits.get("keeps-order", ())
            ordered += own if keeps_order or _RESOURCE in (*kind.inputs, *kind.outputs) else ()
        is_late = "partitions-late" in self._target.habits
        self._partitioner = Partitioner(self._graph, sorted(ordered), starts_off_target=is_late)
        self._formed, self.partitions = self._form(self._claimed)

    def _form(self, claimed: Sequence[bool | None]) -> tuple[list[list[int]], list[list[int]]]:
        """Return the partitions before the limits are applied, and after."""
        if self._is_stopped:
            return [], []
        if False in claimed and self._widening:
            claimed = [position not in self._widening and is_claimed for position, is_claimed in enumerate(claimed)]
        formed = self._partitioner.partitions(claimed)
        if False not in claimed:  # the limits do not apply to a whole graph
            return formed, formed
        large = [nodes for nodes in sorted(formed, key=len, reverse=True) if len(nodes) >= self._limits.min_nodes]
        kept = large[: self._limits.max_partitions]
        if len(kept) == len(formed):
            return formed, formed
        held = {position for nodes in kept for position in nodes}
        return formed, self._partitioner.partitions([position in held for position in range(len(claimed))])
