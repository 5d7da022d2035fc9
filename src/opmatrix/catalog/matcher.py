"""The one matcher: which of an operator's kernels takes a node."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from . import boxes
from .boxes import Box
from .conditions import Condition, Fact, Facts, Missing
from .kernel import Kernel
from .signature import Signature
from .types import ABSENT


class Offer(NamedTuple):
    """Type combinations that one kernel really takes, and the conditions that types alone do not settle."""

    box: Box
    conditions: tuple[Condition, ...]
    kernel: Kernel

    def stated_conditions(self) -> tuple[Condition, ...]:
        """Return what to tell a reader: the conditions left, and those that ruled types out."""
        on_types = (c for c in self.kernel.conditions if all(fact.kind == "type" for fact in c.facts()))
        return tuple(dict.fromkeys([*on_types, *self.conditions])) if self.kernel.conditions else ()


class Fit(NamedTuple):
    offer: Offer | None = None
    undecided: tuple[Condition, ...] = ()  # the offer holds only if these do
    broken: tuple[Condition, ...] = ()  # with no offer: what kept the nearest kernel from the node


def unknown_facts(fact: Fact) -> object:
    return Missing.UNKNOWN


class Matcher:
    """The kernels that serve one version of one operator."""

    def __init__(self, signature: Signature, kernels: Sequence[Kernel]) -> None:
        self.signature = signature
        self.kernels = kernels
        self.keys = tuple(sorted(signature.types))
        self.allowed = signature.kernel_keys()
        self.registered = [
            Offer(box, kernel.conditions, kernel) for kernel in kernels if (box := kernel.box(signature)) is not None
        ]
        self.offers = [narrowed for offer in self.registered for narrowed in self._narrow(offer)]
        self.has_conditions = any(offer.conditions for offer in self.offers)
        self._takers: dict[str, dict[str, int]] = {}

    def candidates(self, types: Mapping[str, str]) -> int:
        """Return a bit for each offer that takes all these types."""
        mask = (1 << len(self.offers)) - 1
        for key, type_ in types.items():
            mask &= (self._takers.get(key) or self._index(key)).get(type_, 0)
        return mask

    def _index(self, key: str) -> dict[str, int]:
        takers = self._takers[key] = {}
        for position, offer in enumerate(self.offers):
            if key in self.signature.types:
                taken = offer.box[self.keys.index(key)]
            else:
                taken = self.allowed[key] & (offer.kernel.types.get(key) or self.allowed[key])
            for type_ in taken:
                takers[type_] = takers.get(type_, 0) | 1 << position
        return takers

    def fit(self, types: Mapping[str, str], facts: Facts = unknown_facts) -> Fit:
        """Find the best offer for canonical types by kernel key. A key left out may take any type."""
        best = Fit()
        mask = self.candidates(types)
        while mask:
            offer = self.offers[(mask & -mask).bit_length() - 1]
            mask &= mask - 1
            if not offer.conditions:
                return Fit(offer)
            for chosen in self._choices(offer, types):
                outcomes = self._evaluate(offer.conditions, chosen, facts)
                broken = tuple(condition for condition, holds in outcomes if holds is False)
                undecided = tuple(condition for condition, holds in outcomes if holds is None)
                if not broken and not undecided:
                    return Fit(offer)
                if best.offer is None and not broken:
                    best = Fit(offer, undecided)
                elif best == Fit():
                    best = Fit(broken=broken)
        return best if best.offer or best.broken else Fit(broken=self._broken_by_types(types))

    def _broken_by_types(self, types: Mapping[str, str]) -> tuple[Condition, ...]:
        for offer in self.registered:
            if offer.conditions and all(types[k] in s for k, s in zip(self.keys, offer.box, strict=True) if k in types):
                outcomes = self._evaluate(offer.conditions, next(self._choices(offer, types)), unknown_facts)
                return tuple(condition for condition, holds in outcomes if holds is False)
        return ()

    def _narrow(self, offer: Offer) -> list[Offer]:
        """Settle what the types and the version settle, so that no offer claims what a condition rules out."""
        if not offer.conditions:
            return [offer]
        by_remainder: dict[tuple[Condition, ...], list[Box]] = {}
        for chosen in self._choices(offer, {}):
            outcomes = self._evaluate(offer.conditions, chosen, unknown_facts)
            if all(holds is not False for _, holds in outcomes):
                box = tuple(
                    frozenset([chosen[key]]) if key in chosen else types
                    for key, types in zip(self.keys, offer.box, strict=True)
                )
                by_remainder.setdefault(tuple(c for c, holds in outcomes if holds is None), []).append(box)
        return [Offer(box, rest, offer.kernel) for rest, found in by_remainder.items() for box in boxes.merge(found)]

    def _choices(self, offer: Offer, types: Mapping[str, str]) -> Iterator[dict[str, str]]:
        """Yield the given types, completed in every way for the constraints that the conditions read."""
        read = {self.signature.key_of(f.subject) for c in offer.conditions for f in c.facts() if f.kind == "type"}
        free = {k: sorted(s) for k, s in zip(self.keys, offer.box, strict=True) if k in read and k not in types}
        for picked in product(*free.values()):
            yield {**types, **dict(zip(free, picked, strict=True))}

    def _evaluate(
        self, conditions: Sequence[Condition], types: Mapping[str, str], facts: Facts
    ) -> list[tuple[Condition, bool | None]]:
        signature = self.signature

        def value_of(fact: Fact) -> object:
            if fact.kind == "version":
                return signature.version
            if fact.kind == "attribute":
                return facts(fact) if fact.subject in signature.attributes else Missing.ABSENT
            key = signature.key_of(fact.subject)
            if fact.subject and key is None:  # an argument of another version
                return False if fact.kind == "present" else Missing.ABSENT
            if key and fact.kind == "type":
                type_ = types.get(key) or next(iter(self.allowed[key]))
                return Missing.ABSENT if type_ == ABSENT else type_
            return facts(fact)

        return [(condition, condition.evaluate(value_of)) for condition in conditions]

    def accepted(self) -> list[Box]:
        """Return every combination that some kernel takes."""
        return boxes.merge(offer.box for offer in self.offers)
