"""A target's kernels at one release, by operator and opset, and what they alone say of a node."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..messages.errors import NotFoundError, OpmatrixError
from ..messages.wording import series
from . import reasons
from .answer import Answer
from .binding import Binding
from .declarations import Declarations
from .dialects import dialect_named
from .kernel import Kernel
from .layer import RegistryLayer
from .matcher import Matcher, Offer
from .operators import dialect_in, find_operator
from .profile import Profile, Release, WrongValue
from .signature import Operator, Signature
from .versions import OPEN, OpsetRange, join_ranges


class Span(NamedTuple):
    """A run of opsets in which the same kernels serve the same version of an operator."""

    opsets: OpsetRange
    matcher: Matcher


class Provider:
    def __init__(
        self, profile: Profile, release: Release, declarations: Declarations, layers: Sequence[RegistryLayer]
    ) -> None:
        self.profile = profile
        self.release = release
        self.declarations = declarations
        self.layers = layers
        self.name = profile.name
        self.every_release: Callable[[], Sequence[Provider]] = lambda: ()  # oldest first. Its registry knows them.
        self._label = f"{profile.name}@{release.name}" if release.name else profile.name
        self.dialect = dialect_named(profile.dialect)
        self.default_domain = self.dialect.default_domain
        self._named: dict[tuple[str, str | None], Operator] = {}
        self._spans: dict[Operator, list[Span]] = {}
        self._served: dict[Operator, list[OpsetRange]] = {}
        self._newest: dict[str, int | None] = {}

    def __str__(self) -> str:
        return self._label

    @cached_property
    def habits(self) -> dict[str, tuple[str, ...]]:
        """Those that hold in this release, each with the operators that it is about."""
        held: dict[str, tuple[str, ...]] = {}
        for habit in self.profile.habits:
            if habit.releases.holds(self.release.name if self.profile.fallback else self.release.build):
                held[habit.id] = held.get(habit.id, ()) + habit.ops
        return held

    def habits_about(self, operator: Operator) -> list[str]:
        """Return those that may decide whether a kernel takes a node of it."""
        return [habit for habit, names in self.habits.items() if operator.name in names or habit == "runs-deprecated"]

    @cached_property
    def wrong_values_by_operator(self) -> dict[Operator, list[WrongValue]]:
        """Those that hold in this release."""
        held: dict[Operator, list[WrongValue]] = {}
        for fault in self.profile.wrong_values:
            for operator in fault.operators if fault.holds_in(self.release) else ():
                held.setdefault(operator, []).append(fault)
        return held

    def require_format(self) -> None:
        """Refuse a target that no model can be for."""
        if self.dialect.is_own:
            raise OpmatrixError(
                f"{self} is of the dialect {self.dialect.name}, which has no model format, and this needs a model. "
                "query, docs, diff, check, import and site work without one."
            )

    def operators(self) -> list[Operator]:
        """Return the operators that it declares a kernel for, in order."""
        return self.declarations.operators()

    def operator(self, name: str, domain: str | None = None) -> Operator:
        """Return the operator that a name stands for. The dialect's own domain wins where names repeat."""
        operator = self._named.get((name, domain))
        if operator is None:
            operator = find_operator(self.layers, name, domain, self.default_domain)
            if (other := dialect_in(self.layers, operator.domain)) is not self.dialect:
                raise NotFoundError(
                    f"{operator} is an operator of {other.title}, and {self} runs {self.dialect.title}."
                )
            self._named[name, domain] = operator
        return operator

    def kernels(self, operator: Operator) -> Sequence[Kernel]:
        """Return the kernels as declared, including any types that the signature forbids."""
        return self.declarations.kernels(operator)

    def signatures(self, operator: Operator) -> Sequence[Signature]:
        return self.declarations.signatures(operator)

    def newest_opset(self, domain: str) -> int | None:
        """Return the last opset that the target can be said to load, or None if there is no such end."""
        if domain not in self._newest:
            limit = self.release.opsets.get(domain)
            if limit is None or not self.release.signatures:  # its own signatures are complete, up to its limit
                known = self.release.known_opsets.get(domain) or self.declarations.view.newest_opset(domain)
                limit = min(filter(None, (limit, known)), default=None)
            self._newest[domain] = limit
        return self._newest[domain]

    def spans(self, operator: Operator) -> list[Span]:
        """Split the opsets, from the operator's first to the last that the target loads, where support may change."""
        if operator not in self._spans:
            self._spans[operator] = self._split(operator)
        return self._spans[operator]

    def _split(self, operator: Operator) -> list[Span]:
        signatures = {signature.version: signature for signature in self.signatures(operator)}
        kernels = self.kernels(operator)
        exact = self.profile.open_is_exact
        newest = self.newest_opset(operator.domain) or OPEN
        starts = {*signatures} if exact else {*signatures, *(kernel.opsets.first for kernel in kernels)}
        if self.dialect.literal_versions:
            starts |= {kernel.opsets.last + 1 for kernel in kernels} | self._loader_starts(operator)
        edges = [*sorted(start for start in starts if min(signatures, default=OPEN) <= start <= newest), OPEN + 1]
        spans: list[Span] = []
        for first, following in pairwise(edges):
            signature = signatures.get(first) or spans[-1].matcher.signature
            serving = [kernel for kernel in kernels if kernel.serves(signature.version, first, open_is_exact=exact)]
            matcher = Matcher(
                signature,
                [] if signature.deprecated and "runs-deprecated" not in self.habits else serving,
                self.profile.carries,
                self.profile.refused_types,
            )
            spans.append(Span(OpsetRange(first, following - 1), matcher))
        if spans and any(version > newest for version in signatures):
            spans[-1] = spans[-1]._replace(opsets=OpsetRange(spans[-1].opsets.first, newest))
        return spans

    def _loader_starts(self, operator: Operator) -> set[int]:
        """Return the versions at which the runtime that hands it its nodes may change its answer."""
        return set()

    def opsets_with_kernel(self, operator: Operator) -> list[OpsetRange]:
        return join_ranges(span.opsets for span in self.spans(operator) if span.matcher.has_kernels)

    def default_opset(self, operator: Operator) -> int:
        spans = self.spans(operator)
        if self.dialect.literal_versions:  # a converter writes the lowest version that will do
            return next((span.opsets.first for span in spans if span.matcher.has_kernels), 1)
        return self.newest_opset(operator.domain) or (spans[-1].opsets.first if spans else 1)

    def matcher_at(self, operator: Operator, opset: int) -> Matcher | Answer:
        """Return the operator's matcher at an opset, or the answer where limits and signatures already settle it."""
        domain = operator.domain
        limit, newest = self.release.opsets.get(domain), self.newest_opset(domain)
        if limit is not None and opset > limit:
            return reasons.OPSET_TOO_NEW(target=self, domain=domain, limit=limit, opset=opset)
        if newest is not None and opset > newest:
            return reasons.OPSET_NOT_RECORDED(target=self, domain=domain, newest=newest)
        spans = self.spans(operator)
        for (first, last), matcher in spans:
            if first <= opset <= last:
                if matcher.signature.deprecated and not (matcher.kernels or matcher.unknown):
                    since = "" if self.dialect.is_own else f" from opset {matcher.signature.version}"
                    answer = reasons.DEPRECATED(operator=operator, since=since)
                    return self._served_elsewhere(answer, operator)
                return matcher
        if spans:
            return reasons.NOT_IN_OPSET(operator=operator, opset=opset, first=spans[0].opsets.first)
        if self.profile.implementation and any(layer.signatures(operator) for layer in self.layers[1:]):
            return reasons.OWN_REFERENCE(operator=operator)
        rule = reasons.NOT_IN_DOCUMENT if self.release.upper_bound and limit is None else reasons.NOT_IN_RELEASE
        where = "" if self.dialect.is_own else " at any opset that it loads"
        return rule(target=self, operator=operator, where=where)

    def kernel_for(self, matcher: Matcher, opset: int, binding: Binding) -> Answer:
        """Say whether one of its kernels takes a node. Other ways to run it are the judge's to find."""
        signature, types = matcher.signature, binding.types
        if signature.assumed:
            return reasons.NO_SIGNATURE(target=self, signature=signature)
        offer, undecided, broken = matcher.fit(binding)
        if offer is not None:
            if self.release.upper_bound and len(merged := _merged_keys(offer, binding)) > 1:
                return reasons.UPPER_BOUND(target=self, signature=signature, keys=series(merged))
            reason = reasons.KERNEL, {"target": self, "matcher": matcher, "types": types, "offer": offer}
            rule = "carried" if offer.carried else "kernel"
            verdict = "conditional" if undecided else reasons.KERNEL.verdict
            return Answer(verdict, rule, (reason,), offer.conditions, undecided, offer.carried)
        if broken and broken[0].uncertain:
            doubts = reasons.with_reasons(broken)
            return reasons.NOT_PROBED(target=self, matcher=matcher, types=types, why=doubts).about(
                broken, broken + undecided
            )
        if broken:
            return reasons.CONDITION(target=self, signature=signature, broken=broken).about(broken, undecided)
        if matcher.unknown and (why := matcher.gap(types)):
            return reasons.NOT_PROBED(target=self, matcher=matcher, types=types, why=why)
        if matcher.has_kernels:
            return reasons.NO_KERNEL_FOR_TYPE(target=self, matcher=matcher, types=types)
        operator = signature.operator
        if self.kernels(operator):
            name = f"{operator} version {opset}" if self.dialect.literal_versions else signature
            return self._served_elsewhere(reasons.NO_KERNEL_FOR_VERSION(target=self, name=name), operator)
        if self.release.upper_bound:
            return reasons.NOT_IN_DOCUMENT(target=self, operator=operator)
        return reasons.NO_KERNEL(target=self, name=operator)

    def _served_elsewhere(self, answer: Answer, operator: Operator) -> Answer:
        if operator not in self._served:
            self._served[operator] = self.opsets_with_kernel(operator)
        ranges = self._served[operator]
        return answer.noting(reasons.SERVED_AT(word=self.dialect.version_word, ranges=ranges)) if ranges else answer


def _merged_keys(offer: Offer, binding: Binding) -> list[str]:
    return [key for key in binding.types if len(offer.kernel.types.get(key) or ()) > 1]
