"""A target at one release, and its answers."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import index
from typing import NamedTuple

from ..errors import NotFoundError, OpmatrixError
from .answer import Answer
from .declarations import Declarations
from .dialects import DIALECTS, dialect_of
from .kernel import Kernel
from .layer import Layer
from .matcher import Matcher
from .operators import find_operator
from .profile import Profile, Release
from .question import ContradictionError, bind_types, named_output_type, plain_node
from .signature import Operator, Signature
from .types import ABSENT, TypeSet
from .verdicts import judge, matcher_at
from .versions import OPEN, OpsetRange, join_ranges

_MOST_ANSWERS_KEPT = 200_000


class Span(NamedTuple):
    """A run of opsets in which the same kernels serve the same version of an operator."""

    opsets: OpsetRange
    matcher: Matcher


class Target:
    """Something that runs operators. Get one from `Registry.target`."""

    def __init__(self, profile: Profile, release: Release, declarations: Declarations, layers: Sequence[Layer]) -> None:
        self.profile = profile
        self.release = release
        self.declarations = declarations
        self.layers = layers
        self.name = profile.name
        self._label = f"{profile.name}@{release.name}" if release.name else profile.name
        self.dialect = DIALECTS[profile.dialect]
        self.default_domain = self.dialect.default_domain
        self._named: dict[tuple[str, str | None], Operator] = {}
        self._spans: dict[Operator, list[Span]] = {}
        self._places: dict[tuple[str, int | None, str | None], tuple[int, Matcher | Answer]] = {}
        self._answers: dict[tuple[object, ...], Answer] = {}

    def __str__(self) -> str:
        return self._label

    def renamed(self, label: str) -> "Target":
        """Return the same target under another name in messages."""
        copy = Target(self.profile, self.release, self.declarations, self.layers)
        copy._label = label
        return copy

    def __repr__(self) -> str:
        return f"Target({str(self)!r})"

    def operators(self) -> list[Operator]:
        """Return the operators that it declares a kernel for, in order."""
        return self.declarations.operators()

    def operator(self, name: str, domain: str | None = None) -> Operator:
        """Return the operator that a name stands for. The dialect's own domain wins where names repeat."""
        operator = self._named.get((name, domain))
        if operator is None:
            operator = self._named[name, domain] = find_operator(self.layers, name, domain, self.default_domain)
        if (dialect := dialect_of(operator.domain)) is not self.dialect:
            raise NotFoundError(f"{operator} is an operator of {dialect.title}, and {self} runs {self.dialect.title}.")
        return operator

    def kernels(self, operator: Operator) -> Sequence[Kernel]:
        """Return the kernels as declared, including any types that the signature forbids."""
        return self.declarations.kernels(operator)

    def signatures(self, operator: Operator) -> Sequence[Signature]:
        return self.declarations.signatures(operator)

    def newest_opset(self, domain: str) -> int | None:
        """Return the last opset that the target can be said to load, or None if there is no such end."""
        limit = self.release.opsets.get(domain)
        if limit is not None and self.release.signatures:
            return limit  # its own signatures are complete, even where its last opset changed no operator
        known = self.release.known_opsets.get(domain) or self.declarations.view.newest_opset(domain)
        return min(filter(None, (limit, known)), default=None)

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
            starts |= {kernel.opsets.last + 1 for kernel in kernels}
        edges = [*sorted(start for start in starts if min(signatures, default=OPEN) <= start <= newest), OPEN + 1]
        spans: list[Span] = []
        for first, following in pairwise(edges):
            signature = signatures.get(first) or spans[-1].matcher.signature
            serving = [kernel for kernel in kernels if kernel.serves(signature.version, first, open_is_exact=exact)]
            matcher = Matcher(
                signature,
                [] if signature.deprecated and not self.profile.runs_deprecated else serving,
                self.profile.carries,
                self.profile.refused_types,
            )
            spans.append(Span(OpsetRange(first, following - 1), matcher))
        if spans and any(version > newest for version in signatures):
            spans[-1] = spans[-1]._replace(opsets=OpsetRange(spans[-1].opsets.first, newest))
        return spans

    def opsets_with_kernel(self, operator: Operator) -> list[OpsetRange]:
        return join_ranges(span.opsets for span in self.spans(operator) if span.matcher.offers or span.matcher.unknown)

    def supported_types(self, op: str, opset: int | None = None, *, domain: str | None = None) -> dict[str, TypeSet]:
        """Return, by constraint, the types that some kernel takes. Not every combination of them need be taken."""
        _, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            return {}
        named = {key for kernel in matcher.kernels for key in kernel.types}
        return {
            key: frozenset(type_ for type_ in allowed if matcher.candidates({key: type_}))
            for key, allowed in sorted(matcher.allowed.items())
            if key in matcher.keys or key in named
        }

    def combinations(self, op: str, opset: int | None = None, *, domain: str | None = None) -> list[dict[str, TypeSet]]:
        """Return the accepted types exactly: within one entry, any choice of a type per constraint is taken."""
        _, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            return []
        return [{k: s - {ABSENT} for k, s in zip(matcher.keys, box, strict=True)} for box in matcher.accepted()]

    def supports(
        self,
        op: str,
        opset: int | None = None,
        types: Mapping[str, object] | None = None,
        *,
        domain: str | None = None,
        attributes: Mapping[str, object] | None = None,
        facts: Mapping[str, object] | None = None,
    ) -> Answer:
        """Say whether the target runs an operator in a model of that opset, by default the newest that it loads.

        In TFLite, `opset` is the node's own version, by default the lowest that the target has.
        `types` are by constraint or by argument, and a constraint left out may take any type. The node has default
        attributes and no optional arguments, except as `attributes` and `facts` (``{"rank of X": 4}``) say.
        In TFLite, what they do not say is open, and a rule that needs it makes the answer conditional.
        """
        if attributes or facts:
            return self._answer(op, opset, domain, types or {}, attributes or {}, facts or {})
        try:
            question = (op, opset, domain, *types.items()) if types else (op, opset, domain)
            answer = self._answers.get(question)
        except (TypeError, AttributeError):
            raise OpmatrixError(f"each constraint takes one type, as in {{'T': 'float'}}, not {types!r}.") from None
        if answer is None:
            if len(self._answers) >= _MOST_ANSWERS_KEPT:
                self._answers.clear()
            answer = self._answers[question] = self._answer(op, opset, domain, types or {}, {}, {})
        return answer

    def locate(self, op: str, opset: int | None, domain: str | None) -> tuple[int, Matcher | Answer]:
        """Return the opset that is meant, with the operator's matcher there or the answer if it has none."""
        place = self._places.get((op, opset, domain))
        if place is None:
            operator = self.operator(op, domain)
            number = self._opset_number(operator, opset)
            place = self._places[op, opset, domain] = number, matcher_at(self, operator, number)
        return place

    def _opset_number(self, operator: Operator, opset: int | None) -> int:
        if opset is None:
            spans = self.spans(operator)
            if self.dialect.literal_versions:  # a converter writes the lowest version that will do
                return next((span.opsets.first for span in spans if span.matcher.offers or span.matcher.unknown), 1)
            return self.newest_opset(operator.domain) or (spans[-1].opsets.first if spans else 1)
        if not hasattr(opset, "__index__") or opset < 1:
            raise OpmatrixError(f"an opset is a whole number from 1 up, not {opset!r}.")
        return index(opset)

    def _answer(
        self,
        op: str,
        opset: int | None,
        domain: str | None,
        spelled: Mapping[str, object],
        attributes: Mapping[str, object],
        facts: Mapping[str, object],
    ) -> Answer:
        number, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            return matcher
        try:
            types = bind_types(
                matcher.signature,
                named_output_type(matcher.signature, attributes) | dict(spelled) if attributes else spelled,
            )
        except ContradictionError as error:
            return Answer("unsupported", "type-not-allowed", str(error))
        if attributes or facts or matcher.has_conditions:
            return judge(
                self,
                matcher,
                number,
                types,
                plain_node(matcher.signature, attributes, facts, spelled, self.profile.options),
            )
        return judge(self, matcher, number, types)
