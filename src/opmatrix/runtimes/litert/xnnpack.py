"""The default interpreter offers each node to XNNPACK first. The builtin kernel never sees one that it takes."""

from ...catalog.answer import Answer, Rule
from ...catalog.binding import Binding
from ...catalog.conditions import Condition
from ...catalog.profile import XnnpackRule
from ...catalog.provider import Provider
from ...catalog.reading import facts_of
from ...catalog.reasons import with_reasons
from ...catalog.registry import Registry
from ...catalog.signature import Operator

OFF = {"xnnpack": "off"}
"""The options under which a target answers for its builtin kernels alone."""

_RUNS = Rule("xnnpack", "supported", "XNNPACK runs it, which {target} applies by default.")
_ONLY_XNNPACK = Rule("", "supported", "No builtin kernel is known to, so it needs the default interpreter.")
_FAILS = Rule(
    "condition",
    "unsupported",
    lambda target, broken: f"XNNPACK, which {target} applies by default, takes this and fails. {with_reasons(broken)}",
)
_RUNS_WITHOUT = Rule("", "unsupported", "The builtin kernel runs it in an interpreter without default delegates.")


class Xnnpack:
    """An interpreter's `default_delegate` or, in a registry that still has them, its own `xnnpack` rules."""

    def __init__(self, interpreter: Provider) -> None:
        self._interpreter = interpreter
        name, release = interpreter.profile.default_delegate, interpreter.release.build
        self._delegate = Registry(interpreter.layers).as_of(name, release) if name else None
        self._rules = [rule for rule in interpreter.profile.xnnpack if rule.releases.holds(release)]

    def answer(self, builtin: Answer, binding: Binding) -> Answer:
        """Return the default interpreter's answer, given that of the builtin kernel."""
        broken = self._broken(binding)
        if broken is None or not all(condition.fails for condition in broken):
            return builtin
        if broken:
            failure = _FAILS(target=self._interpreter, broken=broken)
            return (failure.noting(_RUNS_WITHOUT()) if builtin else failure).about(broken)
        is_moot = builtin or (builtin.verdict == "conditional" and binding.node.is_open)
        return builtin if is_moot else _RUNS(target=self._interpreter).noting(_ONLY_XNNPACK())

    def knows(self, binding: Binding) -> bool:
        """Say whether it takes nodes of these types."""
        return self._broken(binding) is not None

    def records(self, operator: Operator) -> object:
        return self._delegate and self._delegate.kernels(operator), self._rules_for(operator)

    def edges(self, operator: Operator) -> set[int]:
        return {span.opsets.first for span in self._delegate.spans(operator)} if self._delegate else set()

    def _rules_for(self, operator: Operator) -> list[XnnpackRule]:
        return [rule for rule in self._rules if operator.name in rule.operators]

    def _broken(self, binding: Binding) -> tuple[Condition, ...] | None:
        """Return the conditions that a node is seen to break, or None if XNNPACK lacks its types."""
        operator = binding.signature.operator
        if self._delegate is None:
            rules, facts = self._rules_for(operator), facts_of(binding)
            if not any(rule.covers(facts) for rule in rules if not rule.require):
                return None
            return tuple(rule.condition for rule in rules if rule.require and rule.condition.evaluate(facts) is False)
        matcher = self._delegate.matcher_at(operator, binding.node.opset or self._delegate.default_opset(operator))
        if isinstance(matcher, Answer):
            return None
        offer, _, broken = matcher.fit(binding)
        return broken if offer or broken else None
