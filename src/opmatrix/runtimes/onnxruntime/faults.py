"""Faults of the optimiser, as far as one node shows them. `chains` finds those that take several."""

from collections.abc import Iterable

from ...catalog.answer import Answer, Rule
from ...catalog.judge import Decision
from ...catalog.node import NodeView
from ...catalog.profile import OptimiserFault
from ...catalog.provider import Provider
from ...catalog.reading import facts_of
from ...catalog.signature import Operator

MENDING = ("may-run", "runs")
_FAULT = Rule(
    "optimiser-fault",
    "unsupported",
    lambda fault: f"{fault.reason or 'The runtime rewrites these nodes.'} [{fault.id}]",
)
_MAYBE = Rule("fault-not-decided", "unknown", "The model does not show whether this applies.")


def fault_answer(fault: OptimiserFault, is_certain: bool) -> Answer:
    answer = _FAULT(fault=fault)
    return answer if is_certain and fault.outcome != "may-fail" else _MAYBE().noting(answer)


def faults_of(target: Provider, base: Provider) -> list[OptimiserFault]:
    """Return those that hold in this release: the CPU's, and any that only another provider brings about."""
    held = [fault for fault in base.profile.faults if fault.releases.holds(base.release.build)]
    own = () if target is base else target.profile.faults
    return held + [fault for fault in own if fault.releases.holds(target.release.name)]


def is_lone(fault: OptimiserFault) -> bool:
    return len(fault.chain) == 1 and not fault.checks and fault.outcome not in MENDING


def is_exposed(fault: OptimiserFault, decision: Decision, base: Provider, is_gone: bool) -> bool:
    """Say whether the rewriting meets a node: not once it is inlined, folded or on another provider."""
    if decision.binding is None or decision.is_invalid:
        return False
    is_itself = decision.verdict == "unsupported" or decision.binding.signature.operator in decision.kernels
    return is_itself != fault.without_kernel and (
        fault.before_placement or (not is_gone and decision.runs_on in (base, None))
    )


class LoneFaults:
    def __init__(self, base: Provider, faults: Iterable[OptimiserFault]) -> None:
        self._base = base
        self._faults = [fault for fault in faults if is_lone(fault)]
        self.operators = {operator for fault in self._faults for operator in fault.chain[0].operators}

    def of(self, operator: Operator) -> list[OptimiserFault]:
        return [fault for fault in self._faults if operator in fault.chain[0].operators]

    def applied(self, decision: Decision, node: NodeView) -> Decision:
        base, domain = self._base, self._base.default_domain
        if decision.binding is None or decision.verdict == "unsupported":
            return decision
        facts = facts_of(decision.binding)
        opset = node.opset if node.operator.domain == domain else node.opsets.get(domain)
        for fault in self._faults:
            if (
                node.operator in fault.chain[0].operators
                and (opset or fault.from_opset) >= fault.from_opset
                and is_exposed(fault, decision, base, node.is_constant)
            ):
                where = [condition.evaluate(facts) for condition in fault.chain[0].conditions(base.release.build)]
                is_spared = fault.condition.evaluate(facts) if fault.condition else False
                if False not in where and not is_spared:
                    answer = fault_answer(fault, None not in where and is_spared is False)
                    own = decision.own if decision.is_refused else answer
                    return decision._replace(own=own, verdict=answer.verdict, cause=answer, runs_somewhere=False)
        return decision
