"""The default interpreter offers each node to XNNPACK first. The builtin kernel never sees one that it takes."""

from ...catalog.answer import Answer, Rule
from ...catalog.binding import Binding
from ...catalog.conditions import Condition
from ...catalog.profile import XnnpackRule
from ...catalog.provider import Provider
from ...catalog.reading import facts_of
from ...catalog.reasons import with_reasons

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
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._rules: dict[str, list[XnnpackRule]] = {}
        for rule in provider.profile.xnnpack:
            for name in rule.operators if rule.releases.holds(provider.release.build) else ():
                self._rules.setdefault(name, []).append(rule)

    def answer(self, builtin: Answer, binding: Binding) -> Answer:
        """Return the default interpreter's answer, given that of the builtin kernel."""
        if not self.knows(binding):
            return builtin
        broken = self._broken(binding, fails=True)
        is_moot = builtin or (builtin.verdict == "conditional" and binding.node.is_open)
        if (is_moot and not broken) or self._broken(binding, fails=False):
            return builtin
        if not broken:
            return _RUNS(target=self._provider).noting(_ONLY_XNNPACK())
        failure = _FAILS(target=self._provider, broken=broken)
        return (failure.noting(_RUNS_WITHOUT()) if builtin else failure).about(broken)

    def knows(self, binding: Binding) -> bool:
        """Say whether it takes nodes of these types."""
        rules = self._rules.get(binding.signature.operator.name, ())
        return any(rule.covers(facts_of(binding)) for rule in rules if not rule.require)

    def _broken(self, binding: Binding, *, fails: bool) -> tuple[Condition, ...]:
        """Each is presumed: it counts only where it is seen to be broken."""
        rules = self._rules[binding.signature.operator.name]
        conditions = (rule.condition for rule in rules if rule.require and rule.fails == fails)
        return tuple(condition for condition in conditions if condition.evaluate(facts_of(binding)) is False)
