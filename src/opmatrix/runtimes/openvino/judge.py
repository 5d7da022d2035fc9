"""A node runs if it fits its signature and a kernel. The engine also has operators that no signature describes."""

from ...catalog.answer import Rule
from ...catalog.judge import Decision, Judge
from ...catalog.signature import Operator

_MAY_HAVE = Rule("", "unknown", "{target} has some operators outside the standard, which were not probed.")


class EngineJudge(Judge):
    def undefined(self, operator: Operator, opset: int | None) -> Decision:
        decision = super().undefined(operator, opset)
        if decision.runs is None:
            return decision
        return decision.in_doubt(_MAY_HAVE(target=self.base))._replace(is_invalid=False)


JUDGE = EngineJudge
