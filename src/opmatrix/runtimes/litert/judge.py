"""LiteRT checks no signature: each kernel and each delegate looks at what it cares about.

The interpreter must know and prepare every node of a model, even those that it then hands to a delegate.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...catalog import reasons
from ...catalog.answer import Answer, Rule
from ...catalog.binding import Binding, bind
from ...catalog.judge import Decision, Judge, Seat, explained_misfit, taken_and_fails
from ...catalog.matcher import Matcher
from ...catalog.node import NodeView
from ...catalog.signature import Operator
from ...catalog.types import stored_type

NOT_REGISTERED = ("no-kernel", "no-kernel-for-version")
_FLEX = "Flex"

_NEW_BUILTIN = Rule(
    "no-kernel",
    "unsupported",
    "No recorded release of {target} has a kernel for {name}. A later one, or a delegate, may.",
)
_FLEX_OPERATOR = Rule(
    "flex-operator",
    "unknown",
    "{name} is TensorFlow's {original}, kept as a Flex operator. "
    "It runs only if the Flex delegate (select TensorFlow operators) is linked in.",
)
_CUSTOM_OPERATOR = Rule(
    "custom-operator",
    "unknown",
    "{name} is a custom operator. It runs only if the application registers a kernel for it.",
)
_UNKNOWN_ELEMENT = Rule("unknown-element", "unknown", "It has a value of a type that this opmatrix does not know.")
_OUTSIDE_SIGNATURE = Rule("outside-signature", "unknown", "What {target} does with any other node is not recorded.")
_NOT_DECIDED = reasons.NOT_DECIDED._replace(words="The model does not show whether a condition of {target} holds.")
_PREPARES_FIRST = Rule("", "unknown", "{target} prepares a node before it is delegated, and may refuse this one.")


class _Reply(NamedTuple):
    answer: Answer
    binding: Binding | None = None
    matcher: Matcher | None = None


class LiteRtJudge(Judge):
    def decide(self, node: NodeView) -> Decision:
        seated = self.seats(node.operator, node.opset)
        if isinstance(seated, Decision):
            return seated
        if node.lacks_types:
            return Decision(_UNKNOWN_ELEMENT(), "unknown", _UNKNOWN_ELEMENT())
        replies = [self._ask(seat, node) for seat in seated[1]]
        own, binding, matcher = replies[0]
        causes = [_as_cause(seat, reply.answer) for seat, reply in zip(seated[1], replies, strict=True)]
        delegation, kernels = self.target.profile.delegation, (node.operator,)
        if node.widens_weights and delegation and delegation.float16_weights:  # it is not shown to the delegate
            return Decision(causes[-1], causes[-1].verdict, None if causes[-1] else causes[-1], kernels=kernels)
        return self._settle(Decision(own, "supported", None, binding, matcher, kernels=kernels), causes)

    def undefined(self, operator: Operator, opset: int | None) -> Decision:
        name = operator.name
        if operator.domain == self.base.default_domain:
            cause = _NEW_BUILTIN(target=self.base.name, name=name)
        elif name.startswith(_FLEX):
            cause = _FLEX_OPERATOR(name=name, original=name.removeprefix(_FLEX))
        else:
            cause = _CUSTOM_OPERATOR(name=name)
        own = cause if self.target is self.base else reasons.NO_KERNEL(target=self.target, name=name)
        return Decision(own, cause.verdict, cause)

    def _ask(self, seat: Seat, node: NodeView) -> _Reply:
        provider, version, matcher = seat
        if isinstance(matcher, Answer):
            return _Reply(matcher)
        delegation = provider.profile.delegation
        seen = node.with_stored_weights() if delegation and delegation.float16_weights else node
        binding = bind(matcher.signature, seen, self.options)
        if not binding.misfits:
            return _Reply(provider.kernel_for(matcher, version, binding), binding, matcher)
        binding = _loosened(binding, matcher)
        answer = provider.kernel_for(matcher, version, binding)
        is_forbidden = any(type_ not in matcher.allowed[key] for key, type_ in binding.types.items())
        if provider is self.base and (is_forbidden or answer.verdict in ("supported", "conditional")):
            answer = binding.misfits[0].then(_OUTSIDE_SIGNATURE(target=provider))
        elif is_forbidden:
            misfit = next(misfit for misfit in binding.misfits if misfit.rule == "type-not-allowed")
            answer = explained_misfit(misfit, matcher)
        return _Reply(answer, binding, matcher)

    def _settle(self, decision: Decision, causes: Sequence[Answer]) -> Decision:
        own, last = causes[0], causes[-1]

        def after_own(cause: Answer) -> Answer:
            return cause if own or cause is own else own.then(cause).about(own.conditions or cause.conditions)

        position = next((n for n, cause in enumerate(causes) if cause.verdict != "unsupported"), len(causes))
        failures = (taken_and_fails(cause) for cause in causes[:-1][:position])
        failure = next((failure for failure in failures if failure is not None), None)
        if failure is not None:
            return decision._replace(verdict=failure.verdict, cause=failure)
        if position == len(causes) or last.rule in NOT_REGISTERED:
            return decision._replace(verdict="unsupported", cause=after_own(last))
        if not causes[position]:
            runs = bool(last) and not any(
                condition.fails for cause in causes for condition in cause.conditions if not cause
            )
            return decision._replace(verdict="unknown", cause=after_own(causes[position]), runs_somewhere=runs)
        if not last:
            doubt = Answer("unknown", last.rule, _PREPARES_FIRST(target=self.base).reasons + last.reasons)
            return decision._replace(verdict="unknown", cause=after_own(doubt))
        if own:
            return decision._replace(runs_on=self.target)
        return decision._replace(verdict="fallback", cause=own, runs_on=self.providers[position])


def _as_cause(seat: Seat, answer: Answer) -> Answer:
    if answer.verdict != "conditional":
        return answer
    undecided = answer.undecided
    return _NOT_DECIDED(target=seat.provider).noting(reasons.PROVIDED(conditions=undecided)).about(undecided)


def _loosened(binding: Binding, matcher: Matcher) -> Binding:
    """A constraint that no kernel reads may have any type, and codes pass for plain integers."""
    read = {key for kernel in matcher.kernels for key, taken in kernel.types.items() if taken}
    kept = {}
    for key, type_ in binding.types.items():
        if type_ not in matcher.allowed[key] and stored_type(type_) in matcher.allowed[key]:
            kept[key] = stored_type(type_)
        elif type_ in matcher.allowed[key] or key in read:
            kept[key] = type_
    return binding.with_types(kept)


JUDGE = LiteRtJudge
