"""Finds the chains of nodes that a runtime's optimiser breaks."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from ..catalog.conditions import Fact, Missing
from ..catalog.profile import Fault
from ..catalog.signature import Operator, Signature
from ..graph.inference import Kind, signature_at
from ..graph.scope import Site
from .node_facts import fact_at
from .placement import Placement, Runtime
from .validity import bind


def strikes(
    runtime: Runtime, opsets: Mapping[str, int], placed: Sequence[tuple[Kind, Placement, Sequence[Site]]]
) -> Iterator[tuple[Fault, list[Site]]]:
    """Yield each fault that the model has, with the last node of each chain."""
    base = runtime.base
    build = (base.release.signatures or "").partition("@")[2] or base.release.name
    for fault in (fault for fault in base.profile.faults if fault.releases.holds(build)):
        chain = [Operator(base.default_domain, name) for name in fault.chain]
        signature = signature_at(base.declarations.view, chain[-1], opsets.get(base.default_domain))
        exposed = [
            kind._replace(sites=sites)
            for kind, placement, sites in placed
            if kind.operator in chain and _is_exposed(fault, runtime, kind, placement)
        ]
        ends = [
            k
            for k in exposed
            if signature and k.operator == chain[-1] and _breaks(fault, k, signature, None) is not False
        ]
        if signature and ends:
            links = {site for kind in exposed for site in kind.sites}
            sites = [
                s for k in ends for s in k.sites if _ends_chain(fault, s, links) and _breaks(fault, k, signature, s)
            ]
            if sites:
                yield fault, sites


def _is_exposed(fault: Fault, runtime: Runtime, kind: Kind, placement: Placement) -> bool:
    """Say whether the optimiser meets such nodes: not once they are inlined, folded or on another provider."""
    if placement.verdict != "unsupported" and kind.operator not in placement.kernels:
        return False
    return fault.before_placement or placement.runs_on is runtime.base


def _breaks(fault: Fault, kind: Kind, signature: Signature, site: Site | None) -> bool | None:
    types, _ = bind(signature, kind.inputs, kind.outputs)

    def facts(fact: Fact) -> object:
        if fact.kind in ("type", "version"):
            return (
                types.get(signature.key_of(fact.subject) or "", Missing.ABSENT) if fact.subject else signature.version
            )
        if fact.kind == "attribute" and fact.subject not in signature.attributes:
            return Missing.ABSENT
        return fact_at(site, signature, fact) if site else Missing.UNKNOWN

    holds = fault.condition.evaluate(facts)
    return None if holds is None else not holds


def _ends_chain(fault: Fault, last: Site, links: Collection[Site]) -> bool:
    scope = last.scope
    ends = [last]
    for name in reversed(fault.chain[:-1]):
        fed = [
            value for site in ends for value in site.node.inputs[: 2 if fault.rejoins else 1] if value in scope.makers
        ]
        makers = [Site(scope, scope.makers[value]) for value in fed if len(scope.readers[value]) == 1]
        ends = [site for site in makers if site in links and site.node.operator.name == name]
    return any(not fault.rejoins or _rejoins(first, last) for first in ends)


def _rejoins(first: Site, last: Site) -> bool:
    """The chain's one varying input must also go straight to its last node."""
    varying = [name for name in first.node.inputs if name not in first.scope.fixed]
    return len(varying) == 1 and varying[0] in last.node.inputs
