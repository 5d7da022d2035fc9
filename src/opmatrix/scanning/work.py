"""How a model's arithmetic is shared between a target and its fallback."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from math import prod

from ..catalog.judge import Decision
from ..graph.analysis import Analysis
from ..graph.costs import CostRule, Sized, sizes_of
from ..graph.crossings import crossings
from ..graph.dimensions import LARGEST
from ..graph.flow import Flow, flow_of
from ..graph.operands import Known
from ..graph.scope import NodePlace
from ..runtimes.assessment import Assessment
from ..runtimes.placement import top_position
from .report import Report, Work

_Share = tuple[NodePlace, Decision, bool]


class Workload:
    """What each node of a model costs, whichever target runs it."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    @cached_property
    def costs(self) -> dict[NodePlace, int]:
        """Nodes that only compute constants do so once, and are left out. A subgraph counts as run once."""
        rules: Mapping[str, CostRule] = import_module(f"opmatrix.dialects.{self._analysis.model.dialect}.costs").RULES
        return {
            place: min(_cost(place, rules.get(kind.operator.name)), LARGEST)
            for kind in self._analysis.kinds
            if not kind.is_constant and kind.runs is not False
            for place in kind.places
            if not (place.node.outputs and place.node.outputs[0] in place.scope.unpacked)
        }

    @cached_property
    def _is_dynamic(self) -> bool:
        main = self._analysis.main
        return not all(main.known.get(value.name, Known()).is_static for value in main.graph.inputs)

    @cached_property
    def _unsized(self) -> int:
        """Where the inputs are static, a size that is still open depends on the data."""
        firsts = (place.scope.known.get(name, Known()) for place in self.costs for name in place.node.outputs[:1])
        return sum(known.shape is None or not (known.is_static or self._is_dynamic) for known in firsts)

    def _shares(self, report: Report, assessment: Assessment) -> Iterator[_Share]:
        """Yield each node that works in a run, and whether the target has it."""
        main, kept = self._analysis.main, {position for nodes in report.partitions for position in nodes}
        for _, decision, places in assessment.groups:
            is_supported = decision.verdict == "supported"
            is_left = is_supported and decision.runs_on in assessment.judge.providers[1:]  # arithmetic on shapes
            for place in filter(self.costs.__contains__, places) if decision.kernels or not is_supported else ():
                yield place, decision, not is_left and (place.position in kept if place.scope is main else is_supported)

    def _sides(self, report: Report, shares: Sequence[_Share]) -> dict[int, bool]:
        main, kept = self._analysis.main, {position for nodes in report.partitions for position in nodes}
        own = {place.position: side for place, _, side in shares if place.scope is main}
        # A provider copies the weights that the CPU dequantises in every run, so such a node counts too.
        copied = (main.makers[crossing.value] for crossing in report.crossings if crossing.value in main.makers)
        return {position: position in kept for position in (*main.calls, *copied)} | own

    def flow(self, report: Report, assessment: Assessment) -> Flow:
        shares, costs = list(self._shares(report, assessment)), Counter[int | None]()
        for place, _, _ in shares:
            costs[top_position(place, self._analysis)] += self.costs[place]
        return flow_of(self._analysis, self._sides(report, shares), costs)

    def shared_out(self, report: Report, assessment: Assessment, *, with_crossings: bool) -> Report:
        shares = list(self._shares(report, assessment))
        main, sides = self._analysis.main, self._sides(report, shares)
        on_target, elsewhere, undecided = 0, Counter[str](), 0
        for place, decision, is_on_target in shares:
            if is_on_target:
                on_target += self.costs[place]
            elif decision.verdict == "unknown" and not decision.is_refused:
                undecided += self.costs[place]
            else:
                elsewhere[place.node.operator.name] += self.costs[place]
        rest = dict((+elsewhere).most_common())
        work = Work(on_target, rest, undecided, len(sides), sum(sides.values()), self._is_dynamic, self._unsized)
        return report._replace(work=work, crossings=crossings(main, sides) if with_crossings else report.crossings)


def _cost(place: NodePlace, rule: CostRule | None) -> int:
    scope, node = place.scope, place.node
    stored = [name in scope.fixed or name in scope.unpacked for name in node.inputs]
    inputs, outputs = ([sizes_of(scope, name) for name in side] for side in (node.inputs, node.outputs))
    if rule:
        return rule(Sized(node, inputs, outputs, [shape for shape, own in zip(inputs, stored, strict=True) if own]))
    return max(map(prod, [*outputs, *(shape for shape, own in zip(inputs, stored, strict=True) if not own)]), default=0)
