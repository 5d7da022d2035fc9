"""LiteRT checks no signature: each kernel and each delegate looks at what it cares about.

The interpreter must know and prepare every node of a model, even those that it then hands to a delegate.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...catalog import reasons
from ...catalog.answer import Answer, Rule
from ...catalog.binding import MISSING_ARGUMENT, TWO_TYPES, Binding, bind
from ...catalog.judge import Decision, Judge, Seat, explained_misfit, taken_and_fails
from ...catalog.matcher import Matcher
from ...catalog.node import NodeView
from ...catalog.provider import Provider
from ...catalog.reasons import NOT_REGISTERED
from ...catalog.signature import Operator
from ...catalog.types import TypeSet, stored_type
from ...dialects.tflite.schema import WITH_STRUCTS
from .hindrances import loadable_types, with_hindrance
from .xnnpack import Xnnpack

_FLEX = "Flex"
_XNNPACK_MIXES = ({"tensor(float)", "tensor(float16)"}, {"tensor(qint8)", "tensor(quint8)"})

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
    def __init__(self, providers: Sequence[Provider], options: Mapping[str, object] = {}) -> None:
        super().__init__(providers, options)
        delegation = self.target.profile.delegation
        self._is_built_in = bool(delegation and delegation.built_in)
        self._is_default = self.target.name == self.base.profile.default_delegate
        is_applied = (self.target is self.base or self._is_built_in) and self.options.get("xnnpack") != "off"
        self._xnnpack = Xnnpack(self.base) if is_applied or self._is_default else None

    def further_records(self, operator: Operator) -> object:
        return self.target.habits, self.base.habits, self._xnnpack and self._xnnpack.records(operator)

    def edges(self, operator: Operator) -> set[int]:
        return super().edges(operator) | (self._xnnpack.edges(operator) if self._xnnpack else set())

    def grounds(self, operator: Operator, opset: int | None) -> list[object]:
        return [*super().grounds(operator, opset), self.target.release.evidence]

    def loadable_types(self, matcher: Matcher, opset: int) -> Mapping[str, TypeSet]:
        return loadable_types(self.target, self.base, matcher, opset)

    def decide(self, node: NodeView) -> Decision:
        seated = self.seats(node.operator, node.opset)
        if isinstance(seated, Decision):
            return seated
        if node.lacks_types:
            return Decision(_UNKNOWN_ELEMENT(), "unknown", _UNKNOWN_ELEMENT())
        replies = [self._ask(seat, node) for seat in seated[1]]
        own, binding, matcher = replies[0]
        if self._is_built_in and not self._is_default:
            replies[-1] = self._prepared_first(own, replies[-1], seated[1][-1], node)
        if node.operator.domain != self.base.default_domain and self._is_left_to_application(node, replies):
            return self.undefined(node.operator, node.opset)
        causes = [_as_cause(seat, reply.answer) for seat, reply in zip(seated[1], replies, strict=True)]
        delegation, kernels = self.target.profile.delegation, (node.operator,)
        if node.widens_weights and delegation and delegation.float16_weights:  # it is not shown to the delegate
            return Decision(causes[-1], causes[-1].verdict, None if causes[-1] else causes[-1], kernels=kernels)
        decision = self._settle(
            Decision(own, "supported", None, binding, matcher, kernels=kernels), causes, node.operator
        )
        if delegation and own.runs is not False:
            return with_hindrance(decision, self.target, self.base, replies[-1].answer)
        return decision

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

    def _prepared_first(self, own: Answer, usual: _Reply, seat: Seat, node: NodeView) -> _Reply:
        """The builtin kernels prepare every node for this delegate. XNNPACK then gets those that it leaves."""
        if usual.answer and usual.answer.rule != "xnnpack":
            return usual
        builtin = self._ask(seat, node, alone=True)
        answer, binding, _ = builtin
        is_custom = node.operator.domain != self.base.default_domain
        is_about_types = answer.rule in ("no-kernel-for-type", "not-probed") or (
            is_custom and answer.rule == "no-kernel"
        )
        if own.runs is not False:  # a kernel that was run has been prepared with its types
            return usual._replace(answer=own) if is_about_types and self.target.release.evidence == "run" else builtin
        if answer or not usual.answer or binding is None:
            return usual
        if is_about_types:
            return builtin if self._has_habit("checks-types-early", binding) else usual
        return (
            builtin
            if self._fails_to_prepare(answer, node.operator)
            else builtin._replace(answer=_doubted(answer, self.base))
        )

    def _fails_to_prepare(self, refusal: Answer, operator: Operator) -> bool:
        """Say whether a builtin kernel is known to refuse a node before any delegate sees it, not only as it runs."""
        if refusal.verdict != "unsupported":
            return False
        if refusal.rule == "condition":
            return operator.name in self.base.habits.get("checks-conditions-early", ())
        return refusal.reasons[0][0] is TWO_TYPES or refusal.rule == MISSING_ARGUMENT.id

    def _ask(self, seat: Seat, node: NodeView, *, alone: bool = False) -> _Reply:
        provider, version, matcher = seat
        if isinstance(matcher, Answer):
            return _Reply(matcher)
        delegation = provider.profile.delegation
        seen = node.with_stored_weights() if delegation and delegation.float16_weights else node
        is_widened = delegation and delegation.built_in  # its kernels were probed with the types that nodes declare
        binding = bind(matcher.signature, node if is_widened else seen, self.options).with_node(seen)
        misfits = binding.misfits
        is_base = provider is self.base
        xnnpack = self._xnnpack if is_base and not alone else None
        if not misfits:
            answer = provider.kernel_for(matcher, version, binding)
            is_known = answer.rule != "no-kernel-for-version"  # the loader looks a builtin up before XNNPACK sees it
            return _Reply(xnnpack.answer(answer, binding) if xnnpack and is_known else answer, binding, matcher)
        binding = _loosened(binding, matcher)
        answer = provider.kernel_for(matcher, version, binding)
        is_forbidden = any(type_ not in matcher.allowed[key] for key, type_ in binding.types.items())
        if is_base and answer.rule not in NOT_REGISTERED and (checked := self._checked_misfit(binding)) is not None:
            answer = checked
        elif is_base and (is_forbidden or answer.runs is not False or (xnnpack and xnnpack.knows(binding))):
            if answer.rule != "not-probed" and not (answer and self._only_output_type_differs(binding)):
                answer = misfits[0].then(_OUTSIDE_SIGNATURE(target=provider))
        elif is_forbidden:
            misfit = next(misfit for misfit in misfits if misfit.rule == "type-not-allowed")
            answer = explained_misfit(misfit, matcher)
        return _Reply(answer, binding, matcher)

    def _is_left_to_application(self, node: NodeView, replies: Sequence[_Reply]) -> bool:
        """Say whether a custom operator that only XNNPACK knows finds no taker."""
        is_taken = replies[0].answer or replies[-1].answer.rule not in ("no-kernel", "not-probed")
        return not is_taken and node.operator.name in WITH_STRUCTS

    def _has_habit(self, habit: str, binding: Binding) -> bool:
        return binding.signature.operator.name in self.base.habits.get(habit, ())

    def _checked_misfit(self, binding: Binding) -> Answer | None:
        """Return a way of breaking the signature that the kernel is known to refuse."""
        for misfit in binding.misfits:
            rule = misfit.reasons[0][0]
            if rule is TWO_TYPES:
                both: Any = misfit.field("both")
                habit = "checks-input-types" if _is_among_inputs(misfit, binding) else "checks-output-type"
                is_mixable = self._xnnpack and self._xnnpack.knows(binding) and set(both) in _XNNPACK_MIXES
                if self._has_habit(habit, binding) and len(set(map(stored_type, both))) > 1 and not is_mixable:
                    return misfit
            elif rule.id == MISSING_ARGUMENT.id:
                is_needed = rule is MISSING_ARGUMENT and self._has_habit("needs-arguments", binding)
                if is_needed or self._has_habit("counts-arguments", binding):
                    return misfit
        return None

    def _only_output_type_differs(self, binding: Binding) -> bool:
        """The 16x8 converter leaves some outputs as float, and the kernel overwrites that type."""
        node = binding.node
        return (
            self._has_habit("sets-output-type", binding)
            and all(each.reasons[0][0] is TWO_TYPES and not _is_among_inputs(each, binding) for each in binding.misfits)
            and node.observe(_has_no_fussy_reader)
        )

    def _settle(self, decision: Decision, causes: Sequence[Answer], operator: Operator) -> Decision:
        own, last = causes[0], causes[-1]

        def after_own(cause: Answer) -> Answer:
            return cause if own or cause is own else own.then(cause).about(own.conditions or cause.conditions)

        position = next((n for n, cause in enumerate(causes) if cause.verdict != "unsupported"), len(causes))
        failures = (taken_and_fails(cause) for cause in causes[:-1][:position])
        failure = next((failure for failure in failures if failure is not None), None)
        if failure is not None:
            return decision._replace(verdict=failure.verdict, cause=failure)
        is_early = not self._is_default and self._fails_to_prepare(last, operator)
        if position == len(causes) or last.rule in NOT_REGISTERED or (is_early and self._is_built_in):
            return decision._replace(verdict="unsupported", cause=after_own(last))
        if not causes[position]:
            runs = bool(last) and not any(
                condition.fails for cause in causes for condition in cause.conditions if not cause
            )
            return decision._replace(verdict="unknown", cause=after_own(causes[position]), runs_somewhere=runs)
        if not last:
            return decision._replace(verdict="unknown", cause=after_own(_doubted(last, self.base)))
        if own:
            return decision._replace(runs_on=self.target)
        return decision._replace(verdict="fallback", cause=own, runs_on=self.providers[position])


def _doubted(refusal: Answer, base: Provider) -> Answer:
    return Answer("unknown", refusal.rule, _PREPARES_FIRST(target=base).reasons + refusal.reasons)


def _is_among_inputs(misfit: Answer, binding: Binding) -> bool:
    """Say whether it is inputs that have two types for one constraint, rather than an input and an output."""
    keyed = binding.signature.keyed(binding.node.types("input"), ())
    return len({type_ for key, type_, _ in keyed if key == misfit.field("key")}) > 1


def _has_no_fussy_reader(node: NodeView) -> bool:
    """QUANTIZE takes floats and codes alike. What other readers make of an unexpected type is not known."""
    readers = (node.value("output", position).readers() for position in range(len(node.types("output"))))
    return all(names is not None and set(names) <= {"QUANTIZE"} for names in readers)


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
