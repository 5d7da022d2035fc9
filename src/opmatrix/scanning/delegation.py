"""The partitions that a target ends up running, once its limits are applied, and what would merge them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ..catalog.profile import Delegation
from ..graph.analysis import Analysis
from ..graph.partitions import Partitioner
from ..graph.scope import NodePlace
from ..messages.wording import counted
from ..runtimes.assessment import Assessment
from ..runtimes.dynamic_sizes import DYNAMIC_SIZE
from .report import Finding, Merge, NodeRef

_RESOURCE = "tensor(resource)"
_MOST_MERGES_TRIED = 24  # each costs a pass over the graph
_MOST_MERGES_SHOWN = 5


def top_position(place: NodePlace, analysis: Analysis) -> int | None:
    """Return the node of the main graph that is or holds this one, if any does."""
    while place.scope.owner:
        place = place.scope.owner
    return place.position if place.scope is analysis.main else None


class Handover:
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
            elif not decision.is_claimed:
                for position in (top_position(place, analysis) for place in places):
                    if position is not None:
                        self._claimed[position] = False
            elif not decision.kernels:
                for position in own:
                    self._claimed[position] = None
            keeps_order = kind.operator.name in assessment.judge.base.habits.get("keeps-order", ())
            ordered += own if keeps_order or _RESOURCE in (*kind.inputs, *kind.outputs) else ()
        self._partitioner = Partitioner(self._graph, sorted(ordered))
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

    def findings(self) -> Iterator[Finding]:
        """Account for the nodes that the target does not refuse, and does not run either."""
        target, limits = self._target, self._limits
        running = {position for nodes in self.partitions for position in nodes}
        dropped = [nodes for nodes in self._formed if nodes[0] not in running]
        if small := [nodes for nodes in dropped if len(nodes) < limits.min_nodes]:
            message = f"{target} leaves out {counted(len(small), 'partition')} of fewer than {limits.min_nodes} nodes."
            yield Finding("partition-too-small", "fallback", message, nodes=self._references(small))
        if surplus := [nodes for nodes in dropped if len(nodes) >= limits.min_nodes]:
            message = f"{target} keeps the {limits.max_partitions} largest partitions, and leaves out {len(surplus):,}."
            if any(len(nodes) <= max(map(len, surplus)) for nodes in self._formed if nodes[0] in running):
                message += " Between partitions of one size, the runtime may choose otherwise."
            yield Finding("too-many-partitions", "fallback", message, nodes=self._references(surplus))
        if running and (widening := self._widening - running):
            message = (
                f"The DEQUANTIZE nodes of float16 weights stay on {target.profile.fallback} unless every other node "
                "is accepted. Delegated nodes read the weights directly."
            )
            yield Finding("float16-weights", "fallback", message, nodes=self._references([widening]))

    def _references(self, groups: Iterable[Iterable[int]]) -> list[NodeRef]:
        positions = sorted(position for nodes in groups for position in nodes)
        return [NodeRef(self._graph.nodes[position].name, (position,)) for position in positions]

    def merges(self, findings: Sequence[Finding], refused: Collection[int]) -> list[Merge]:
        """Return the refusals whose removal, each alone, would leave the fewest partitions."""
        if self._target.profile.delegation is None or len(self._formed) < 2:
            return []
        lifted = [
            (finding, {position for position, *rest in (node.path for node in finding.nodes) if not rest})
            for finding in findings
            if finding.op
        ]
        found = []
        for finding, positions in sorted(lifted, key=lambda pair: -len(pair[1]))[:_MOST_MERGES_TRIED]:
            if positions and all(position in refused for position in positions):
                formed, kept = self._form([n in positions or own for n, own in enumerate(self._claimed)])
                if len(formed) < len(self._formed):
                    cause = finding.op or "", finding.rule, finding.conditions
                    nodes = sorted(map(int, positions))
                    found.append(Merge(*cause, nodes, len(self._formed), len(formed), sum(map(len, kept))))
        return sorted(found, key=lambda merge: (merge.partitions_after, len(merge.nodes)))[:_MOST_MERGES_SHOWN]
