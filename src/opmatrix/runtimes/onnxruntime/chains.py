"""Finds the chains of nodes that a runtime breaks when it rewrites them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...catalog.binding import Binding
from ...catalog.conditions import Condition
from ...catalog.facts import Fact, Missing
from ...catalog.judge import Decision
from ...catalog.node import NodeView
from ...catalog.profile import Link, OptimiserFault
from ...catalog.reading import fact, facts_of
from ...dialects.onnx.operators import CAST, DEQUANTIZE
from ...graph.analysis import Analysis, NodeKind
from ...graph.scope import NodePlace
from ...graph.view import bound_at
from ..assessment import Group
from .checks import OF_A_CHAIN, OF_A_FUSION, Loaded
from .faults import is_exposed, is_lone
from .judge import OnnxRuntimeJudge
from .sources import SHARING, Source


def broken_chains(
    analysis: Analysis, judge: OnnxRuntimeJudge, opsets: Mapping[str, int], groups: Sequence[Group]
) -> Iterator[tuple[OptimiserFault, bool, list[list[NodePlace]]]]:
    """Yield each fault that the model has, whether that is certain, and the chains."""
    present = {kind.operator for kind, _, _ in groups}
    loaded = Loaded(analysis, judge, opsets.get(judge.base.default_domain, 1), groups)
    for fault in judge.faults:
        if (
            not is_lone(fault)
            and all(link.optional or not present.isdisjoint(link.operators) for link in fault.chain)
            and loaded.opset >= fault.from_opset
            and loaded.may_pass(fault.checks)
        ):
            found: dict[bool, list[list[NodePlace]]] = {}
            for is_certain, chain in _Search(fault, loaded).chains():
                found.setdefault(is_certain, []).append(chain)
            yield from ((fault, is_certain, chains) for is_certain, chains in found.items())


class _Search:
    """Looks for one fault's chains, from their last nodes backwards."""

    def __init__(self, fault: OptimiserFault, loaded: Loaded) -> None:
        self._fault = fault
        self._loaded = loaded
        self._judge = loaded.judge
        self._conditions = [link.conditions(self._judge.build) for link in fault.chain]
        self._of_fusion = [OF_A_FUSION[name] for name in fault.checks if name in OF_A_FUSION]

    def chains(self) -> Iterator[tuple[bool, list[NodePlace]]]:
        """Yield for each last node whether its chain is certain, and the chain."""
        fault, condition, last = self._fault, self._fault.condition, len(self._fault.chain) - 1
        # Types alone rule out nearly every model, before any node is looked at.
        ends = [end for end in self._groups(last) if not (condition and _holds(condition, end[1], None))]
        for kind, decision, places in ends if ends and self._groups(0) else ():
            for place in filter(self._is_fused_so, places) if self._of_fusion else places:
                outcomes = []
                for is_certain, chain in self._ending_at(last, place):
                    pads = self._pads(chain[0], place) if "adds-pads" in fault.checks else None
                    holds = _holds(condition, decision, place, pads) if condition else False
                    if not holds and self._is_whole(chain):
                        outcomes.append((is_certain and holds is False and kind.runs is not None, chain))
                if outcomes:
                    yield max(outcomes, key=lambda outcome: outcome[0])

    def _is_fused_so(self, place: NodePlace) -> bool:
        fusion = self._loaded.quantised.fusion(place)
        return fusion is not None and all(check(fusion) for check in self._of_fusion)

    def _groups(self, position: int) -> list[Group]:
        return [
            Group(kind, decision, places)
            for kind, decision, places in self._loaded.groups
            if kind.operator in self._fault.chain[position].operators and self._is_exposed(kind, decision)
            if all(_holds(condition, decision, None) is not False for condition in self._conditions[position])
        ]

    @cached_property
    def _nodes(self) -> list[dict[NodePlace, Decision]]:
        groups = map(self._groups, range(len(self._fault.chain)))
        return [{place: decision for _, decision, places in found for place in places} for found in groups]

    def _is_exposed(self, kind: NodeKind, decision: Decision) -> bool:
        if self._of_fusion and CAST in decision.kernels:  # it has no provider yet when the others are fused
            return False
        if self._fault.before_placement and not self._fault.without_kernel and not self._loaded.inlines_first:
            return decision.binding is not None and not decision.is_invalid
        is_folded = kind.is_constant and kind.operator.name != DEQUANTIZE.name and not self._of_fusion
        is_gone = is_folded or (kind.runs is False and self._judge.drops_branches)
        return is_exposed(self._fault, decision, self._judge.base, is_gone)

    def _ending_at(self, position: int, place: NodePlace) -> Iterator[tuple[bool, list[NodePlace]]]:
        """Yield the ways in which a node is that link of a chain, with all the links before it."""
        chain, decision = self._fault.chain, self._nodes[position].get(place)
        outcomes = [_holds(condition, decision, place) for condition in self._conditions[position]] if decision else []
        if decision is None or False in outcomes:
            return
        if position == 0:
            yield None not in outcomes, [place]
            return
        inputs = self._loaded.sources.of_inputs(place)
        odd = [source for source in inputs if not _is_beside(source, chain[position], chain[position - 1])]
        for source in dict.fromkeys(inputs if not odd else odd if len(odd) == 1 else ()):
            for before in range(position - 1, -1, -1):
                if source.maker and source.sharing <= SHARING.index(chain[before].shared_with):
                    for is_certain, places in self._ending_at(before, source.maker):
                        yield is_certain and None not in outcomes, [*places, place]
                if not chain[before].optional:
                    break

    def _is_whole(self, chain: Sequence[NodePlace]) -> bool:
        if self._fault.before_placement and self._judge.inlines_late and any(place.scope.is_call for place in chain):
            return False
        return all(OF_A_CHAIN[name](self._loaded, chain) for name in self._fault.checks if name in OF_A_CHAIN)

    def _pads(self, first: NodePlace, last: NodePlace) -> object:
        """Return the last node's pads once it has taken over the first's, which it can on the spatial axes alone."""
        binding = _binding(self._nodes[0][first], first)
        added: Any = fact(binding, Fact("attribute" if "pads" in binding.signature.attributes else "values", "pads"))
        own: Any = last.node.attributes.get("pads")
        if not isinstance(added, tuple):
            return Missing.UNKNOWN
        begin, end = added[: len(added) // 2], added[len(added) // 2 :]
        if any((*begin[:2], *end[:2])) or min(added, default=0) < 0:
            return None
        spatial = (*begin[2:], *end[2:])
        return tuple(map(sum, zip(spatial, own, strict=False))) if own else spatial


def _is_beside(source: Source, link: Link, before: Link) -> bool:
    """Say whether a node may have this input, other than from the chain. A constant that is folded has no maker."""
    if link.beside is None:
        return True
    operator = source.maker and source.maker.node.operator
    is_kept = operator in before.operators or source.name not in source.scope.fixed
    return operator is not None and operator.name == link.beside and is_kept


def _binding(decision: Decision, place: NodePlace | None) -> Binding:
    """Without a place, only the node's types and version are known."""
    assert decision.binding is not None, "only such nodes are exposed"
    return bound_at(decision.binding, place) if place else decision.binding.with_node(NodeView())


def _holds(condition: Condition, decision: Decision, place: NodePlace | None, pads: object = None) -> bool | None:
    """Test a node, with other pads if they are given."""
    binding = _binding(decision, place)
    if pads is Missing.UNKNOWN:
        binding = binding.with_node(NodeView())
    elif pads is not None:
        binding.node.attributes = {**binding.node.attributes, "pads": pads}
    return condition.evaluate(facts_of(binding))
