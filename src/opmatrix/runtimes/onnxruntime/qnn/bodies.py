"""Models that fail because the runtime inlines a node for the CPU, and QNN then takes parts of its body."""

from ....catalog.answer import Answer, Rule
from ....catalog.judge import Decision
from ....catalog.provider import Provider
from ....catalog.signature import Operator

_ONLY_CONSTANTS = Rule(
    "partition-without-inputs",
    "unsupported",
    "The CPU has no float16 {op}, so the runtime inlines it. {target} then takes only the casts of its constants, and "
    "cannot compile them. Fix the input sizes in the model.",
)
_DOUBLES = Rule(
    "double-between-partitions",
    "unsupported",
    "The CPU has no {op} for double, so the runtime inlines it. {target} then takes parts of it, and cannot pass their "
    "doubles to or from the CPU.",
)


class Bodies:
    def __init__(self, target: Provider, base: Provider, opset: int) -> None:
        self._target, self._view, self._opset = target, base.declarations.view, opset

    def of_dynamic_halves(self, operator: Operator, on_cpu: Decision) -> Answer | None:
        return self.of_cast_constants(operator.name) if self._casts_a_constant(operator, on_cpu) else None

    def of_cast_constants(self, op: str) -> Answer:
        return _ONLY_CONSTANTS(target=self._target, op=op)

    def of_doubles(self, operator: Operator, on_cpu: Decision) -> Answer | None:
        if len(self._inlined(operator, on_cpu)) < 2:
            return None
        rule = _DOUBLES if self._casts_a_constant(operator, on_cpu) else _DOUBLES._replace(verdict="unknown")
        return rule(target=self._target, op=operator.name)

    def _inlined(self, operator: Operator, on_cpu: Decision) -> set[str]:
        """Return the operators of its body, unless a kernel runs it."""
        is_inlined = on_cpu.runs and on_cpu.kernels and operator not in on_cpu.kernels
        signature = self._view.at(operator, self._opset) if is_inlined else None
        body = signature and self._view.body(signature, self._opset)
        return {node.op for node in body.nodes} if body else set()

    def _casts_a_constant(self, operator: Operator, on_cpu: Decision) -> bool:
        inner = self._inlined(operator, on_cpu)
        if "CastLike" in inner and "Cast" not in inner:  # after a Cast, it only casts the result back
            return True
        return any(self._casts_a_constant(operator._replace(name=op), on_cpu) for op in inner)
