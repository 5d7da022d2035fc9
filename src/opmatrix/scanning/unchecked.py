"""Where a node runs if its runtime checks no signature, and leaves each provider to look at what it cares about."""

from collections.abc import Mapping, Sequence

from ..catalog.answer import Answer
from ..catalog.conditions import Fact
from ..catalog.matcher import Matcher
from ..catalog.operators import operators_named
from ..catalog.reasons import with_reasons
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import stored_type
from ..catalog.verdicts import judge
from ..graph.inference import Kind
from ..graph.onnx_types import Type
from .placement import NodeFacts, Placement, Runtime
from .validity import bind, check_form

NOT_REGISTERED = ("no-kernel", "no-kernel-for-version")
_FLEX = "Flex"


class UncheckedRuntime(Runtime):
    """The last provider must know every operator of the model, even those that it then hands to a delegate."""

    def place(self, kind: Kind, opsets: Mapping[str, int], facts: NodeFacts, depth: int = 0) -> Placement:
        if kind.operator not in operators_named(self.target.layers, kind.operator.name):
            cause = self._unrecorded(kind.operator)
            own = cause if self.target is self.base else Answer("unsupported", "no-kernel", cause.reason)
            return Placement(cause.verdict, cause, own=own)
        if None in (*kind.inputs, *kind.outputs):
            cause = Answer("unknown", "unknown-element", "It has a value of a type that this opmatrix does not know.")
            return Placement("unknown", cause, own=cause)
        asked = [self._ask(provider, kind, facts) for provider in self.providers]
        answers = [answer for answer, _, _ in asked]
        delegation = self.target.profile.delegation
        if kind.only_widens and delegation and delegation.float16_weights:  # it is not shown to the delegate
            last = answers[-1]
            return Placement(last.verdict, None if last else last, kernels=frozenset([kind.operator]))
        own, types, matcher = asked[0]
        placement = self._settle(answers)
        return placement._replace(types=types, matcher=matcher, kernels=frozenset([kind.operator]), own=own)

    def _unrecorded(self, operator: Operator) -> Answer:
        name = operator.name
        if operator.domain == self.base.default_domain:
            reason = (
                f"No recorded release of {self.base.name} has a kernel for {name}. A later one, or a delegate, may."
            )
            return Answer("unsupported", "no-kernel", reason)
        if name.startswith(_FLEX):
            reason = (
                f"{name} is TensorFlow's {name.removeprefix(_FLEX)}, kept as a Flex operator. "
                "It runs only if the Flex delegate (select TensorFlow operators) is linked in."
            )
            return Answer("unknown", "flex-operator", reason)
        reason = f"{name} is a custom operator. It runs only if the application registers a kernel for it."
        return Answer("unknown", "custom-operator", reason)

    def _ask(self, provider: Target, kind: Kind, facts: NodeFacts) -> tuple[Answer, dict[str, str], Matcher | None]:
        version, matcher = provider.locate(kind.operator.name, kind.opset, kind.operator.domain)
        if isinstance(matcher, Answer):
            return matcher, {}, None
        signature, delegation = matcher.signature, provider.profile.delegation
        is_direct = bool(delegation and delegation.float16_weights)
        inputs = kind.direct_inputs if is_direct else kind.inputs

        def value_of(fact: Fact) -> object:
            if fact.kind == "option":
                return self.option(provider, fact.subject)
            return facts(signature, fact._replace(through_widening=is_direct))

        types, misfit = _bind_loosely(matcher, inputs, kind.outputs)
        answer = judge(provider, matcher, version, types, value_of, kernels_only=True)
        if answer.verdict == "conditional":
            reason = (
                f"The model does not show whether a condition of {provider} holds. {with_reasons(answer.undecided)}"
            )
            answer = Answer("unknown", "condition-not-decided", reason, answer.undecided)
        if provider is self.base and answer.rule not in NOT_REGISTERED:
            if misfit is None and answer:
                misfit = check_form(signature, inputs, kind.outputs, {}, unchecked=True, needs_attributes=False)
            if misfit is not None and (answer or answer.rule == "type-not-allowed"):
                reason = f"{misfit.reason} What {provider} does with any other node is not recorded."
                answer = Answer("unknown", "outside-signature", reason)
        return answer, types, matcher

    def _settle(self, answers: Sequence[Answer]) -> Placement:
        own, last = answers[0], answers[-1]
        position = next((n for n, answer in enumerate(answers) if answer.verdict != "unsupported"), None)
        if position is None or last.rule in NOT_REGISTERED:
            return Placement("unsupported", last if own else _joined(own, last))
        taker = answers[position]
        if not taker:
            return Placement("unknown", _joined(own, taker))
        if not last:
            reason = f"{self.base} prepares a node before it is delegated, and may refuse this one. {last.reason}"
            doubt = Answer("unknown", last.rule, reason)
            return Placement("unknown", doubt if own else _joined(own, doubt))
        if own:
            return Placement("supported", runs_on=self.target)
        return Placement("fallback", own, runs_on=self.providers[position])


def _joined(own: Answer, other: Answer) -> Answer:
    if own is other:
        return own
    return Answer(other.verdict, other.rule, f"{own.reason} {other.reason}", own.conditions or other.conditions)


def _bind_loosely(
    matcher: Matcher, inputs: Sequence[Type], outputs: Sequence[Type]
) -> tuple[dict[str, str], Answer | None]:
    """Give each constraint the type of its first argument. One that no kernel reads may have any type."""
    types, misfit = bind(matcher.signature, inputs, outputs)
    if misfit is None:
        return types, None
    named = {key for kernel in matcher.kernels for key, taken in kernel.types.items() if taken}
    kept = {}
    for key, type_ in types.items():
        if type_ not in matcher.allowed[key] and stored_type(type_) in matcher.allowed[key]:
            kept[key] = stored_type(type_)
        elif type_ in matcher.allowed[key] or key in named:
            kept[key] = type_
    return kept, misfit
