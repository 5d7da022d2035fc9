"""Nodes that a target runs without complaint, and for which it gives wrong values."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import NamedTuple

from ..messages.wording import sentence, series
from .binding import Binding
from .facts import Missing
from .profile import WrongValue
from .provider import Provider
from .reading import facts_of
from .signature import Operator


def meets(fault: WrongValue, binding: Binding) -> bool | None:
    """Say whether a node is one that the fault is about. None if the node does not show it."""
    facts, is_open = facts_of(binding), False
    for guard in fault.guards:
        outcome = guard.evaluate(facts)
        if outcome is False or outcome is Missing.ABSENT:
            return False
        is_open |= outcome is Missing.UNKNOWN
    return None if is_open else True


def may_meet(fault: WrongValue, binding: Binding, combinations: Sequence[Mapping[str, frozenset[str]]]) -> bool:
    """Say whether a question leaves room for the fault, with some of these types."""
    facts = (fact for guard in fault.guards for fact in guard.facts())
    read = {binding.signature.key_of(fact.subject) for fact in facts if fact.kind == "type"}

    def choices() -> Iterator[dict[str, str]]:
        for taken in combinations:
            keys = [key for key in taken if key in read and key not in binding.types]
            yield from (dict(zip(keys, types, strict=True)) for types in product(*(taken[key] for key in keys)))

    return any(meets(fault, binding.with_types({**binding.types, **chosen})) is not False for chosen in choices())


class KnownFault(NamedTuple):
    """A fault of one operator on one target, as a reader is told of it."""

    id: str
    where: str | None  # the nodes that meet it
    reason: str
    only_with: str | None  # the data that it takes, if it does not strike every run
    instead: str | None  # what to do about it
    free_in: tuple[str, ...]  # the releases that have a kernel for the operator and not this fault, oldest first
    free_in_words: str

    @classmethod
    def of(cls, fault: WrongValue, provider: Provider, operator: Operator) -> "KnownFault":
        def is_free(other: Provider) -> bool:
            held = other.wrong_values_by_operator.get(operator, ())
            return all(each.id != fault.id for each in held) and bool(other.kernels(operator))

        runs = [[p.release.name or "" for p in run] for free, run in groupby(provider.every_release(), is_free) if free]
        spans = series(run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)
        words = f"Releases free of it: {spans}." if runs else "No recorded release is free of it."
        guards = fault.guards
        where = " and ".join(f"({g})" if g.alternatives and len(guards) > 1 else str(g) for g in guards) or None
        free_in = tuple(name for run in runs for name in run)
        return cls(fault.id, where, sentence(fault.reason), fault.only_with, fault.instead, free_in, words)

    def __str__(self) -> str:
        scope = [f"if {self.where}"] * bool(self.where) + [f"only with {self.only_with}"] * bool(self.only_with)
        when = f" It happens {', and '.join(scope)}." if scope else ""
        return f"{self.reason}{when} {self.free_in_words}"

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key != "free_in_words"}
