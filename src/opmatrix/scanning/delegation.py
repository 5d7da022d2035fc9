"""What a target's limits leave out of its partitions, and what would merge them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ..messages.wording import counted
from ..runtimes.placement import Placement
from .report import Finding, Merge, NodeRef

_MOST_MERGES_TRIED = 24  # each costs a pass over the graph
_MOST_MERGES_SHOWN = 5


class Handover(Placement):
    def findings(self) -> Iterator[Finding]:
        """Account for the nodes that the target does not refuse, and does not run either."""
        target, limits = self._target, self._limits
        running = {position for nodes in self.partitions for position in nodes}
        dropped = [nodes for nodes in self._formed if nodes[0] not in running]
        if small := [nodes for nodes in dropped if len(nodes) < limits.min_nodes]:
            message = f"{target} leaves out {counted(len(small), 'partition')} of fewer than {limits.min_nodes} nodes."
            yield Finding("partition-too-small", "fallback", message, nodes=self._references(small))
        if surplus := [nodes for nodes in dropped if len(nodes) >= limits.min_nodes]:
            most = limits.max_partitions
            kept = "only the largest partition" if most == 1 else f"the {most} largest partitions"
            message = f"{target} keeps {kept}, and leaves out {len(surplus):,}."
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
