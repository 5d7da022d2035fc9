"""The one matcher: which of an operator's kernels takes a node."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from . import boxes
from .binding import Binding
from .boxes import Box
from .conditions import Clause, Condition
from .dialects import dialect_of
from .kernel import Kernel
from .node import NodeView
from .reading import facts_of
from .signature import Signature, once_for_each
from .types import TypeSet, element_name, short_name


class Offer(NamedTuple):
    """Type combinations that one kernel really takes, and the conditions that types alone do not settle."""

    box: Box
    conditions: tuple[Condition, ...]
    kernel: Kernel
    carried: tuple[tuple[str, str], ...] = ()  # constraints whose type the kernel gets converted, each with the carrier

    def stated_conditions(self) -> tuple[Condition, ...]:
        """Return what to tell a reader: the conditions left, and those that ruled types out."""
        on_types = (c for c in self.kernel.conditions if all(fact.kind == "type" for fact in c.facts()))
        return tuple(dict.fromkeys([*on_types, *self.conditions])) if self.kernel.conditions else ()


class Fit(NamedTuple):
    offer: Offer | None = None
    undecided: tuple[Condition, ...] = ()  # the offer holds only if these do
    broken: tuple[Condition, ...] = ()  # with no offer: what kept the nearest kernel from the node


class _Outcome(NamedTuple):
    broken: tuple[Condition, ...]
    undecided: tuple[Condition, ...]


class _Known(NamedTuple):
    """What types alone say of a condition. Most releases repeat it."""

    condition: Condition
    reads_types: bool
    by_types: dict[tuple[tuple[str, str], ...], bool | None]


_NO_FIT = Fit()


@lru_cache(maxsize=4096)
def _without(types: TypeSet, elements: tuple[str, ...]) -> TypeSet:
    return frozenset(type_ for type_ in types if element_name(type_) not in elements)


class Matcher:
    """The kernels that serve one version of one operator."""

    def __init__(
        self,
        signature: Signature,
        kernels: Sequence[Kernel],
        carries: Mapping[str, str] = {},
        refused: tuple[str, ...] = (),
    ) -> None:
        self.signature = signature
        self.declared = kernels
        self.kernels = [kernel for kernel in kernels if kernel.unknown is None]
        self._gaps = [kernel for kernel in kernels if kernel.unknown is not None]
        self._carries = carries
        self._refused = refused  # elements that the loader turns away, whatever a kernel would take
        self.keys = tuple(sorted(signature.types))
        self.allowed = signature.allowed
        self._takers: dict[str, dict[str, int]] = {}

    def _as_declared(self, kernels: Sequence[Kernel]) -> list[Offer]:
        return [Offer(box, k.conditions, k) for k in kernels if (box := k.box(self.signature)) is not None]

    @cached_property
    def registered(self) -> list[Offer]:
        return self._as_declared(self.kernels)

    @cached_property
    def unknown(self) -> list[Offer]:
        """The combinations about which nothing is known, unless an offer takes them."""
        return self._as_declared(self._gaps)

    @cached_property
    def offers(self) -> list[Offer]:
        native = [narrowed for offer in self._loadable() for narrowed in self._narrow(offer)]
        return native + [found for offer in native if self._carries for found in self._carried(offer, native)]

    @cached_property
    def has_kernels(self) -> bool:
        return bool(self.offers or self.unknown)

    @cached_property
    def _conditional(self) -> list[Offer]:
        return [offer for offer in self.registered if offer.conditions]

    def _loadable(self) -> list[Offer]:
        if not self._refused:
            return self.registered
        kept = ((tuple([_without(types, self._refused) for types in offer.box]), offer) for offer in self.registered)
        return [Offer(box, offer.conditions, offer.kernel) for box, offer in kept if all(box)]

    def gap(self, types: Mapping[str, str]) -> str | None:
        """Return why nothing is known about these types, if that is so. An optional one counts only if it is given."""
        for box, _, kernel, _ in self.unknown:
            holds = all(types[key] in taken for key, taken in zip(self.keys, box, strict=True) if key in types)
            if holds and all(key in types or not self.signature.may_omit(key) for key in kernel.types):
                return kernel.unknown
        return None

    def _carried(self, offer: Offer, native: Sequence[Offer]) -> Iterator[Offer]:
        """Yield what a kernel also takes once types are converted to their carriers.

        A type that is cast to is never carried, nor one that is reduced into: the carrier would give other values.
        """
        signature = self.signature
        dialect = dialect_of(signature.operator.domain)
        read = {argument.type for argument in signature.inputs if argument.name not in dialect.type_only_inputs}
        demands = [
            clause for clause in map(Clause.parse, dialect.carried_if) if clause.fact.subject in signature.attributes
        ]
        conditions = (*offer.conditions, *(Condition(f"carried-{clause.fact.subject}", clause) for clause in demands))
        ways = [
            [None, *(t for t, carrier in self._carries.items() if key in read and carrier in taken)]
            for key, taken in zip(self.keys, offer.box, strict=True)
        ]
        covered = [other.box for other in native if other.conditions in ((), offer.conditions)]
        for way in product(*ways):
            carried = {key: type_ for key, type_ in zip(self.keys, way, strict=True) if type_}
            if carried and all(type_ in self.allowed[key] for key, type_ in carried.items()):
                box = tuple(frozenset([type_]) if type_ else taken for type_, taken in zip(way, offer.box, strict=True))
                words = {f"{short_name(t)} is carried as {short_name(self._carries[t])}": 0 for t in carried.values()}
                note = f"{' and '.join(words)}, through a conversion at the target's boundary."
                kernel = offer.kernel._replace(note=f"{offer.kernel.note} {note}" if offer.kernel.note else note)
                carriers = tuple((key, self._carries[type_]) for key, type_ in carried.items())
                yield from (Offer(part, conditions, kernel, carriers) for part in boxes.subtract([box], covered))

    def candidates(self, types: Mapping[str, str]) -> int:
        """Return a bit for each offer that takes all these types."""
        mask = (1 << len(self.offers)) - 1
        for key, type_ in types.items():
            mask &= (self._takers[key] if key in self._takers else self._index(key)).get(type_, 0)
        return mask

    def _index(self, key: str) -> dict[str, int]:
        takers = self._takers[key] = {}
        for position, offer in enumerate(self.offers):
            if key in self.signature.types:
                taken = offer.box[self.keys.index(key)]
            else:
                taken = self.allowed[key] & (offer.kernel.types.get(key) or self.allowed[key])
            if takers.keys().isdisjoint(taken):  # as it nearly always is
                takers |= dict.fromkeys(taken, 1 << position)
            else:
                takers |= {type_: takers.get(type_, 0) | 1 << position for type_ in taken}
        return takers

    def fit(self, binding: Binding) -> Fit:
        """Find the best offer for a node."""
        best = _NO_FIT
        mask = self.candidates(binding.types)
        while mask:
            offer = self.offers[(mask & -mask).bit_length() - 1]
            mask &= mask - 1
            if not offer.conditions:
                return Fit(offer)
            for chosen in self._choices(offer, binding.types):
                broken, left_open = _evaluate(offer.conditions, binding.with_types(chosen | dict(offer.carried)))
                undecided = tuple(condition for condition in left_open if not condition.presumed)
                if not broken and not undecided:
                    binding.node.assume(left_open)
                    return Fit(offer)
                if best.offer is None and not broken:
                    best = Fit(offer, undecided)
                elif best is _NO_FIT or (best.broken and broken and broken[0].uncertain):
                    best = Fit(None, undecided, broken)
        return self._ruled_out_by_types(binding) if best is _NO_FIT and self._conditional else best

    def _ruled_out_by_types(self, binding: Binding) -> Fit:
        types = binding.types
        for offer in self._conditional:
            if all(types[key] in taken for key, taken in zip(self.keys, offer.box, strict=True) if key in types):
                chosen = next(self._choices(offer, types))
                if broken := self._by_types_alone(offer.conditions, chosen).broken:
                    more, undecided = _evaluate(offer.conditions, binding.with_types(chosen))
                    return Fit(None, undecided, more if all(c.fails or c.uncertain for c in broken) else broken)
        return _NO_FIT

    def _narrow(self, offer: Offer) -> list[Offer]:
        """Settle what the types and the version settle, so that no offer claims what a condition rules out."""
        if not offer.conditions:
            return [offer]
        by_remainder: dict[tuple[Condition, ...], list[Box]] = {}
        for chosen in self._choices(offer, {}):
            broken, undecided = self._by_types_alone(offer.conditions, chosen)
            if not broken:
                box = tuple(
                    frozenset([chosen[key]]) if key in chosen else types
                    for key, types in zip(self.keys, offer.box, strict=True)
                )
                by_remainder.setdefault(undecided, []).append(box)
        return [Offer(box, rest, offer.kernel) for rest, found in by_remainder.items() for box in boxes.merge(found)]

    def _by_types_alone(self, conditions: tuple[Condition, ...], types: Mapping[str, str]) -> _Outcome:
        signature, known = self.signature, _known_outcomes(self.signature)
        outcomes = []
        for condition in conditions:
            if id(condition) not in known:
                reads_types = any(fact.kind == "type" or fact.sources() for fact in condition.facts())
                known[id(condition)] = _Known(condition, reads_types, {})
            _, reads_types, by_types = known[id(condition)]
            if (key := tuple(types.items()) if reads_types else ()) not in by_types:
                by_types[key] = condition.evaluate(facts_of(Binding(signature, NodeView(), types)))
            outcomes.append((condition, by_types[key]))
        return _sorted_out(outcomes)

    def _choices(self, offer: Offer, types: Mapping[str, str]) -> Iterator[dict[str, str]]:
        """Yield the given types, completed in every way for the constraints that the conditions read."""
        read = {self.signature.key_of(f.subject) for c in offer.conditions for f in c.facts() if f.kind == "type"}
        free = {k: sorted(s) for k, s in zip(self.keys, offer.box, strict=True) if k in read and k not in types}
        for picked in product(*free.values()):
            yield {**types, **dict(zip(free, picked, strict=True))}

    def accepted_types(self, key: str) -> TypeSet:
        return frozenset(self._takers.get(key) or self._index(key)) & self.allowed[key]

    def accepted(self) -> list[Box]:
        """Return every combination that some kernel takes."""
        return boxes.merge(offer.box for offer in self.offers)


@once_for_each
def _known_outcomes(_: Signature) -> dict[int, _Known]:
    """They are by a condition's id, which is quicker than its hash."""
    return {}


def _evaluate(conditions: Sequence[Condition], binding: Binding) -> _Outcome:
    facts = stated = facts_of(binding)
    if any(condition.presumed for condition in conditions):
        stated = facts_of(binding.with_node(binding.node.as_stated()))
    return _sorted_out([(each, each.evaluate(stated if each.presumed else facts)) for each in conditions])


def _sorted_out(outcomes: Sequence[tuple[Condition, bool | None]]) -> _Outcome:
    broken = tuple(condition for condition, holds in outcomes if holds is False)
    undecided = tuple(condition for condition, holds in outcomes if holds is None)
    if certain := tuple(condition for condition in broken if not condition.uncertain):
        return _Outcome(certain, (*undecided, *(condition for condition in broken if condition.uncertain)))
    return _Outcome(broken, undecided)
