"""A target at one release, and its answers."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from operator import index
from typing import NamedTuple

from ..messages.errors import OpmatrixError
from . import boxes
from .answer import Answer
from .binding import bind
from .declarations import Declarations
from .judge import Judge
from .layer import RegistryLayer
from .matcher import Matcher, Offer
from .profile import Profile, Release
from .provider import Provider
from .question import Question, ask
from .signature import Operator
from .types import ABSENT, TypeSet
from .wrong_values import KnownFault, may_meet

_MOST_ANSWERS_KEPT = 5000  # for one topic


class _Topic(NamedTuple):
    """An operator in a run of opsets that are judged alike, with the answers so far to questions of types alone."""

    opset: int
    matcher: Matcher | Answer
    answers: dict[tuple[object, ...], Answer]


class Target(Provider):
    """Something that runs operators. Get one from `Registry.target`."""

    def __init__(
        self,
        profile: Profile,
        release: Release,
        declarations: Declarations,
        layers: Sequence[RegistryLayer],
        fallback: Callable[[], "Target | None"] = lambda: None,
    ) -> None:
        super().__init__(profile, release, declarations, layers)
        self.fallback = fallback
        self._topics: dict[tuple[str, int | None, str | None], _Topic] = {}
        self._alike: dict[tuple[Operator, int], _Topic] = {}

    def renamed(self, label: str) -> "Target":
        """Return the same target under another name in messages."""
        copy = Target(self.profile, self.release, self.declarations, self.layers, self.fallback)
        copy._label, copy.every_release = label, self.every_release
        return copy

    def __repr__(self) -> str:
        return f"Target({str(self)!r})"

    @cached_property
    def judge(self) -> Judge:
        return self.judge_with({})

    def judge_with(self, options: Mapping[str, object]) -> Judge:
        """Return the judge of the runtime that loads this target's models, under some of its options."""
        providers = [self]
        while (following := providers[-1].fallback()) and following not in providers:
            providers.append(following)
        runtime = import_module(f"opmatrix.runtimes.{providers[-1].profile.runtime}.judge")
        judge: Judge = runtime.JUDGE(providers, options)
        judge.lacks_fallback = following is None and providers[-1].profile.fallback is not None
        return judge

    def _loader_starts(self, operator: Operator) -> set[int]:
        base = self.profile.is_unprobed_delegate and self.fallback()
        return {span.opsets.first for span in base.spans(operator)} if base else set()

    def runnable(self, offers: Sequence[Offer], matcher: Matcher, opset: int) -> Sequence[Offer]:
        """Return offers without the types that a delegate's rules overlook, and its runtime is not known to load."""
        if not (offers and self.profile.is_unprobed_delegate):
            return offers
        loadable = self.judge.loadable_types(matcher, opset)

        def narrowed(key: str, types: TypeSet) -> TypeSet:
            kept = types & (loadable.get(key, types) | {ABSENT})
            return kept or frozenset([ABSENT] if matcher.signature.may_omit(key) else [])

        found = (offer._replace(box=tuple(map(narrowed, matcher.keys, offer.box))) for offer in offers)
        return [offer for offer in found if all(offer.box)]

    def supported_types(self, op: str, opset: int | None = None, *, domain: str | None = None) -> dict[str, TypeSet]:
        """Return, by constraint, the types that some kernel takes. Not every combination of them need be taken."""
        number, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            return {}
        found = boxes.project([o.box for o in self.runnable(matcher.offers, matcher, number)], len(matcher.keys))
        types = {key: taken - {ABSENT} for key, taken in zip(matcher.keys, found, strict=True)}
        named = {key for kernel in matcher.kernels for key in kernel.types} & matcher.allowed.keys()
        return dict(sorted(({key: matcher.accepted_types(key) for key in named} | types).items()))

    def combinations(self, op: str, opset: int | None = None, *, domain: str | None = None) -> list[dict[str, TypeSet]]:
        """Return the accepted types exactly: within one entry, any choice of a type per constraint is taken."""
        number, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            return []
        found = boxes.merge(offer.box for offer in self.runnable(matcher.offers, matcher, number))
        return [{k: s - {ABSENT} for k, s in zip(matcher.keys, box, strict=True)} for box in found]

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
        number, matcher, answers = self._topics.get((op, opset, domain)) or self._topic(op, opset, domain)
        if isinstance(matcher, Answer):
            return matcher
        if attributes or facts:
            question = Question(matcher.signature, number, types or {}, self.dialect.open_questions)
            question = question.with_details(attributes or {}, facts or {})
            return ask(self.judge_with(options) if (options := question.options()) else self.judge, question)
        try:
            key = tuple(types.items()) if types else ()
            answer = answers.get(key)
        except (TypeError, AttributeError):
            raise OpmatrixError(f"each constraint takes one type, as in {{'T': 'float'}}, not {types!r}.") from None
        if answer is None:
            answer = ask(self.judge, Question(matcher.signature, number, types or {}, self.dialect.open_questions))
            if len(answers) < _MOST_ANSWERS_KEPT:
                answers[key] = answer
        return answer

    def wrong_values(
        self,
        op: str,
        opset: int | None = None,
        types: Mapping[str, object] | None = None,
        *,
        domain: str | None = None,
        attributes: Mapping[str, object] | None = None,
        facts: Mapping[str, object] | None = None,
    ) -> list[KnownFault]:
        """Return the known faults that such a node may meet, although it runs. What is not given may be anything."""
        operator = self.operator(op, domain)
        number, matcher = self.locate(op, opset, domain)
        if operator not in self.wrong_values_by_operator or isinstance(matcher, Answer):
            return []
        question = Question(matcher.signature, number, types or {}, is_open=True)
        binding = bind(matcher.signature, question.with_details(attributes or {}, facts or {}))
        mask = matcher.candidates(binding.types)
        offered = [dict(zip(matcher.keys, o.box, strict=True)) for n, o in enumerate(matcher.offers) if mask >> n & 1]
        held = self.wrong_values_by_operator[operator]
        return [KnownFault.of(fault, self, operator) for fault in held if may_meet(fault, binding, offered)]

    def _topic(self, op: str, opset: int | None, domain: str | None) -> _Topic:
        number, matcher = self.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            topic = _Topic(number, matcher, {})
        else:
            key = matcher.signature.operator, self.judge.first_alike(matcher.signature, number)
            topic = self._alike.get(key) or self._alike.setdefault(key, _Topic(key[1], matcher, {}))
        self._topics[op, opset, domain] = topic
        return topic

    def locate(self, op: str, opset: int | None, domain: str | None) -> tuple[int, Matcher | Answer]:
        """Return the opset that is meant, with the operator's matcher there or the answer if it has none."""
        operator = self.operator(op, domain)
        if opset is not None and (not hasattr(opset, "__index__") or opset < 1):
            raise OpmatrixError(f"an opset is a whole number from 1 up, not {opset!r}.")
        number = self.default_opset(operator) if opset is None else index(opset)
        return number, self.matcher_at(operator, number)
