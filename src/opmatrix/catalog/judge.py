"""The one judge: whether a node runs, and where. A runtime's folder has a subclass for what it does differently."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..messages.errors import OpmatrixError
from ..messages.wording import series
from . import reasons
from .answer import RUNS, Answer, Verdict
from .binding import Binding, bind
from .matcher import Matcher
from .node import NodeView
from .operators import operators_named
from .provider import Provider
from .signature import Operator, Signature
from .types import TypeSet

_MAYBE_A_KERNEL = ("upper-bound", "not-in-document", "no-signature", "opset-not-recorded", "not-probed")


class Decision(NamedTuple):
    own: Answer  # whether the target itself takes the node
    verdict: Verdict  # what the node makes of its model: supported, fallback, unknown or unsupported
    cause: Answer | None = None  # why that is not "supported"
    binding: Binding | None = None
    matcher: Matcher | None = None  # of the target, at the node's opset
    runs_on: Provider | None = None
    kernels: Sequence[Operator] = ()  # those that run it. None do if it is gone after loading.
    is_invalid: bool = False  # it fails the load even where it would never run
    is_partial: bool = False  # it is a part of its function body that runs elsewhere
    runs_somewhere: bool = False  # only the place is unknown
    hindrance: Answer | None = None  # why a node that a delegate accepts does not, or may not, run there

    @property
    def answer(self) -> Answer:
        """Whether the target itself runs the node, which is what a question asks."""
        return self.own if self.hindrance is None else self.hindrance

    @property
    def runs(self) -> bool | None:
        return self.runs_somewhere or RUNS[self.verdict]

    @property
    def types(self) -> Mapping[str, str]:
        return self.binding.types if self.binding else {}

    @property
    def is_claimed(self) -> bool:
        return self.own.runs is True

    @property
    def is_refused(self) -> bool:
        return self.own.runs is False

    def in_doubt(self, remark: Answer) -> "Decision":
        """Return a no, or a fallback, as unknown: something that is not recorded may spare the node."""
        if self.cause is None:
            return self
        cause = self.cause.noting(remark, "unknown")
        return self._replace(own=cause, verdict="unknown", cause=cause, runs_somewhere=self.runs is True)


def settled(answer: Answer, binding: Binding | None = None, matcher: Matcher | None = None) -> Decision:
    """Return the decision on a node that no kernel gets to see."""
    return Decision(answer, answer.verdict, answer, binding, matcher, is_invalid=answer.verdict == "unsupported")


class Seat(NamedTuple):
    """A provider, with its kernels for one operator at one opset."""

    provider: Provider
    opset: int
    matcher: Matcher | Answer  # an answer where there is no signature to match against

    def ask(self, binding: Binding) -> Answer:
        provider, opset, matcher = self
        if isinstance(matcher, Answer):
            return matcher
        if matcher.signature is not binding.signature:
            binding = bind(matcher.signature, binding.node, binding.options)
        return provider.kernel_for(matcher, opset, binding)


class Judge:
    """A target with those that it falls back on. The last of them, the base, loads the model."""

    def __init__(self, providers: Sequence[Provider], options: Mapping[str, object] = {}) -> None:
        self.providers = providers
        self.target, self.base = providers[0], providers[-1]
        self.options = _chosen_options(providers, options)
        self.lacks_fallback = False  # the base names one, and none of its releases is the same build
        self._seats: dict[tuple[Operator, int | None], tuple[Matcher, list[Seat]] | Decision] = {}

    def decide(self, node: NodeView) -> Decision:
        """The first provider with a kernel for the node takes it."""
        seated = self.seats(node.operator, node.opset)
        if isinstance(seated, Decision):
            return seated
        matcher, seats = seated
        binding = bind(matcher.signature, node, self.options)
        if binding.misfits and not matcher.signature.assumed and (refusal := self.refusal(binding, matcher, seats[-1])):
            return refusal
        own = seats[0].ask(binding)
        if own.verdict == "supported":
            decision = Decision(own, "supported", None, binding, matcher, self.target, (node.operator,))
        else:
            decision = self.unclaimed(own, binding, matcher, seats)
        if node.lacks_types and decision.verdict != "unsupported":
            return decision._replace(verdict="unknown", cause=reasons.UNKNOWN_TYPE(), runs_somewhere=False)
        return decision

    def lowest_opset(self, domain: str) -> int:
        """Return the first opset of a model in which the target takes any node."""
        return 1

    def loadable_types(self, matcher: Matcher, opset: int) -> Mapping[str, TypeSet]:
        """Return, for each constraint that its runtime limits, the types with which a delegate is known to run."""
        return {}

    def further_records(self, operator: Operator) -> object:
        """Return what else decides on an operator, beside the providers' own kernels, to compare between releases."""
        return None

    def edges(self, operator: Operator) -> set[int]:
        """Return the opsets at which an answer about an operator may differ from that at the one before."""
        found = {1}
        for provider in self.providers:
            ends = (provider.newest_opset(operator.domain), provider.release.opsets.get(operator.domain))
            found |= {end + 1 for end in ends if end}
            found |= {edge for (first, last), _ in provider.spans(operator) for edge in (first, last + 1)}
        return found

    def grounds(self, operator: Operator, opset: int | None) -> list[object]:
        """Return all that decides a question's verdict and rule. Releases and opsets with equal grounds agree."""
        seated = self.seats(operator, opset)
        if isinstance(seated, Decision):
            return [seated.own.rule, seated.verdict]
        found: list[object] = [self.lacks_fallback, self.further_records(operator)]
        for provider, number, matcher in seated[1]:
            found.append(matcher.rule if isinstance(matcher, Answer) else (matcher.signature, matcher.declared))
            found += [provider.dialect.literal_versions and number, bool(provider.kernels(operator))]
            found += [provider.release.upper_bound, provider.profile]
            found.append(provider.habits_about(operator))
        return found

    def first_alike(self, signature: Signature, opset: int) -> int:
        """Return the first opset at which a node of this signature fares as it does at that one."""
        if len(self.providers) > 1 or self.target.dialect.literal_versions:
            return opset
        for (first, last), _ in self.target.spans(signature.operator):
            if first <= opset <= last:
                return first
        return opset

    def seats(self, operator: Operator, opset: int | None) -> tuple[Matcher, list[Seat]] | Decision:
        """Return the first matcher on offer and each provider's seat, or the decision if nobody has a signature."""
        seated = self._seats.get((operator, opset))
        if seated is None:
            seated = self._seats[operator, opset] = self._seat(operator, opset)
        return seated

    def _seat(self, operator: Operator, opset: int | None) -> tuple[Matcher, list[Seat]] | Decision:
        if not self.target.spans(operator) and operator not in operators_named(self.target.layers, operator.name):
            return self.undefined(operator, opset)
        if opset is not None and opset < 1:
            return settled(reasons.OPSET_TOO_OLD(domain=operator.domain, opset=opset))
        seats = []
        for provider in self.providers:
            number = opset or provider.default_opset(operator)
            seats.append(Seat(provider, number, provider.matcher_at(operator, number)))
        for seat in seats:
            if isinstance(seat.matcher, Matcher):
                return seat.matcher, seats
        own, last = seats[0].matcher, seats[-1].matcher
        assert isinstance(own, Answer) and isinstance(last, Answer), "no seat has a matcher"
        return settled(last)._replace(own=own)

    def undefined(self, operator: Operator, opset: int | None) -> Decision:
        """Decide on an operator that no registry defines."""
        (domain, name), base = operator, self.base
        newest = base.newest_opset(domain)
        if newest is None:
            return settled(reasons.CUSTOM_OPERATOR(operator=operator))
        if domain not in base.release.opsets and opset is not None and opset > newest:
            return settled(reasons.OPSET_NOT_RECORDED(target=base, domain=domain, newest=newest))

        def names() -> list[str]:  # slow, and the search for remedies never reads it
            return [other.name for other in base.operators() if other.domain == domain]

        return settled(reasons.UNKNOWN_OPERATOR(domain=domain, name=name, names=names))

    def refusal(self, binding: Binding, matcher: Matcher, last: Seat) -> Decision | None:
        """Decide on a node that does not fit its signature, or return None to let the kernels see it."""
        return settled(explained_misfit(binding.misfits[0], matcher), binding, matcher)

    def unclaimed(self, own: Answer, binding: Binding, matcher: Matcher, seats: Sequence[Seat]) -> Decision:
        """Decide on a node that the target's kernels do not certainly take."""
        doubts = []
        answer = own
        for seat in seats:
            answer = own if seat is seats[0] else seat.ask(binding)
            if answer.verdict == "supported":
                kernels = (binding.signature.operator,)
                rest = Decision(own, "fallback", own, binding, matcher, seat.provider, kernels)
                break
            if seat is not seats[-1] and (failure := taken_and_fails(answer)) is not None:
                return Decision(own, failure.verdict, failure, binding, matcher)
            if answer.verdict == "conditional" or answer.rule in _MAYBE_A_KERNEL:
                doubts.append(answer)
        else:
            rest = self._without_taker(own, answer, binding, matcher, seats[-1])
        if not doubts:
            return rest
        may_fail = answer.verdict == "conditional" or any(c.fails for doubt in doubts for c in doubt.undecided)
        if doubts[0] is not own and rest.verdict == "fallback" and not may_fail:
            return rest  # it is off the target in any case
        cause = doubts[0]
        if cause.verdict == "conditional":
            cause = reasons.NOT_DECIDED().noting(cause).about(cause.undecided, cause.undecided)
        if rest.verdict == "fallback" and rest.runs_on and not may_fail:
            cause = cause.noting(reasons.OTHERWISE(target=rest.runs_on))
        kernels = (binding.signature.operator,)
        runs = rest.runs is True and not may_fail
        return rest._replace(own=own, verdict="unknown", cause=cause, kernels=kernels, runs_somewhere=runs)

    def _without_taker(self, own: Answer, last: Answer, binding: Binding, matcher: Matcher, seat: Seat) -> Decision:
        lack = last if own is last or own.reason == last.reason else own.then(last)
        if self.lacks_fallback:
            cause = lack.noting(reasons.NO_FALLBACK(fallback=self.base.profile.fallback), "unknown")
            return Decision(cause if self.has_other_ways(binding) else own, "unknown", cause, binding, matcher)
        refused = Decision(own, "unsupported", lack, binding, matcher)
        return refused if last.rule == "condition" else self.without_kernel(refused, binding, seat)

    def without_kernel(self, refused: Decision, binding: Binding, seat: Seat) -> Decision:
        """Return another way to run a node that no provider has a kernel for, or else the refusal."""
        return refused

    def has_other_ways(self, binding: Binding) -> bool:
        """Say whether `without_kernel` may find a way for some choice of the types that are left open."""
        return False


def explained_misfit(misfit: Answer, matcher: Matcher) -> Answer:
    is_forbidden = misfit.field("type") is not None
    return misfit.noting(reasons.ALLOWED(matcher=matcher, key=misfit.field("key"))) if is_forbidden else misfit


def taken_and_fails(answer: Answer) -> Answer | None:
    """Return the model's fate if a provider does not, or may not, decline a node that it cannot run."""
    if answer.rule != "condition" or not all(condition.fails for condition in answer.conditions):
        return None
    may_decline = any(not condition.fails for condition in answer.undecided)
    return answer.then(reasons.MAY_FAIL() if may_decline else reasons.TAKEN_AND_FAILS())


def _chosen_options(providers: Sequence[Provider], given: Mapping[str, object]) -> dict[str, object]:
    """Return the value of each option that the providers have. One that only another target has is ignored."""
    options = {name: values for provider in reversed(providers) for name, values in provider.profile.options.items()}
    for name, value in given.items():
        if name in options and value not in options[name]:
            raise OpmatrixError(f"the option {name} is {series(options[name], 'or')}, not '{value}'.")
    return {name: given.get(name, values[0]) for name, values in options.items()}
