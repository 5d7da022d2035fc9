"""Finds the fewest plain rules that tell some observations from the others."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from ..catalog.conditions import Clause, Condition
from .features import Atom

_MOST_ATOMS = 3
_MOST_ATOMS_AROUND = 3
_WORTH_A_CLAUSE = 0.7  # the share of the others that may be left
_ORDINARY_WEIGHT = 2
_BEAM = 14
_COST_WEIGHT = 0.8  # in observations explained
_COST_POWER = 1.4
_UNDECIDED_WEIGHT = 0.4
_EVERY_ENTRY = {"greatest": ("at most",), "least": ("at least", "above")}


class Rule(NamedTuple):
    """Clauses that together hold only of the observations in question, or, unless it `is_exact`, mostly of them."""

    atoms: tuple[Atom, ...]
    is_exact: bool = True

    @property
    def true(self) -> int:
        return reduce(and_, (atom.true for atom in self.atoms))

    @property
    def undecided(self) -> int:
        return reduce(and_, (atom.true | atom.undecided for atom in self.atoms)) & ~self.true

    @property
    def cost(self) -> float:
        return sum(atom.cost for atom in self.atoms)

    def in_order(self) -> list[Atom]:
        """The rarest thing comes last, where a condition has its demand."""
        return sorted(self.atoms, key=lambda atom: (not atom.is_setting, -atom.true.bit_count(), str(atom)))

    def clauses(self) -> tuple[str | None, str]:
        """Return the guards and the demand of the condition that it breaks."""
        *guards, last = self.in_order()
        demand = f"{last.subject} is {last.opposite}"
        summary = re.fullmatch(r"(greatest|least) of ([^(]+)", last.subject)
        if summary and last.opposite.startswith(_EVERY_ENTRY[summary[1]]):
            demand = f"{summary[2]} is {last.opposite}"
        return " and ".join(map(_worded, map(str, guards))) or None, _worded(demand)

    def condition(self) -> Condition:
        guards, demand = self.clauses()
        is_presumed = any(atom.is_presumed for atom in self.atoms) and not self.undecided
        return Condition.parse("", demand, guards, presumed=is_presumed)

    def __str__(self) -> str:
        return " and ".join(_worded(str(atom)) for atom in self.in_order())


def _worded(clause: str) -> str:
    return re.sub(r"\bthe (?!same|end|first)", "", Clause.parse(clause).in_words())


def learn(atoms: Sequence[Atom], causes: Sequence[int], others: int) -> list[Rule]:
    """Each cause has a bit for the observations that failed alike, and `others` one for each that did not fail."""
    every = reduce(or_, causes, 0)
    rules: list[Rule] = []
    left = every
    for cause in sorted(causes, key=lambda bits: -bits.bit_count()):
        while cause & left:
            rule = _widened(_best(atoms, cause & left, left, others), atoms, every, others)
            rules.append(rule)
            left &= ~(rule.true | rule.undecided)  # an undecided node is unknown, which is no wrong answer
    for rule in sorted(rules, key=lambda rule: (rule.is_exact, rule.true.bit_count())):
        rest = [other for other in rules if other is not rule]
        covered = reduce(or_, (other.true for other in rest if other.is_exact or not rule.is_exact), 0)
        doubted = reduce(or_, (other.true | other.undecided for other in rest), 0)
        if not (rule.true & every & ~covered or rule.undecided & every & ~doubted):
            rules = rest
    return rules


def loss(bits: int, ordinary: int) -> int:
    """Count observations, and several times those of nodes that are like the ones in real models."""
    return bits.bit_count() + _ORDINARY_WEIGHT * (bits & ordinary).bit_count()


def surround(atoms: Sequence[Atom], wanted: int, others: int, ordinary: int = 0) -> Rule:
    """Return a short rule that holds, or may hold, of all the observations wanted, and of few others."""
    shared = [atom for atom in atoms if not wanted & ~(atom.true | atom.undecided) and atom.true & wanted]
    chosen: tuple[Atom, ...] = ()
    while shared and len(chosen) < _MOST_ATOMS_AROUND:

        def breadth(atom: Atom, chosen: tuple[Atom, ...] = chosen) -> float:
            rule = Rule((*chosen, atom))
            return (loss((rule.true | rule.undecided) & others, ordinary) + 3) * atom.cost

        narrowest = min(shared, key=breadth)
        shared.remove(narrowest)
        if chosen and breadth(narrowest) > _WORTH_A_CLAUSE * (loss(Rule(chosen).true & others, ordinary) + 3):
            break
        chosen += (narrowest,)
    return Rule(chosen, is_exact=False)


def _best(atoms: Sequence[Atom], wanted: int, left: int, others: int) -> Rule:
    """Search by adding one clause at a time to the most promising few."""
    useful = [atom for atom in atoms if atom.true & wanted]
    beam: list[tuple[tuple[Atom, ...], int]] = [((), wanted | others)]
    finished: list[Rule] = []
    nearest: list[Rule] = []
    for _ in range(_MOST_ATOMS):
        scored: dict[int, tuple[float, tuple[Atom, ...]]] = {}
        for chosen, true in beam:
            for atom, narrowed, score in _refinements(useful, chosen, true, wanted, others):
                if narrowed not in scored or score > scored[narrowed][0]:
                    scored[narrowed] = score, (*chosen, atom)
                if not narrowed & others:
                    finished.append(Rule((*chosen, atom)))
        reach = max(((rule.true & wanted).bit_count() for rule in finished), default=0)
        open_ = [
            (true, *pair) for true, pair in scored.items() if true & others and (true & wanted).bit_count() > reach
        ]
        beam = [(chosen, true) for true, _, chosen in sorted(open_, key=lambda each: -each[1])[:_BEAM]]
        nearest += [Rule(chosen, is_exact=False) for chosen, _ in beam]

    def worth(rule: Rule) -> float:
        explained = (rule.true & wanted).bit_count() + 0.3 * (rule.true & left & ~wanted).bit_count()
        lost = (rule.true & others).bit_count() + _UNDECIDED_WEIGHT * math.sqrt((rule.undecided & others).bit_count())
        return float(
            (explained - lost + 2 * rule.is_exact) / rule.cost**_COST_POWER
            if explained > lost
            else explained - lost - rule.cost
        )

    return max(finished or nearest or [Rule((atom,), is_exact=False) for atom in useful], key=worth)


def _refinements(
    atoms: Sequence[Atom], chosen: Sequence[Atom], true: int, wanted: int, others: int
) -> Iterator[tuple[Atom, int, float]]:
    """Score each clause that rules out some of the others by the information that the whole rule gives."""
    before = math.log(wanted.bit_count() / (wanted | others).bit_count())
    cost, remaining = sum(atom.cost for atom in chosen), true & others
    for atom in atoms:
        narrowed = true & atom.true
        if (hits := (narrowed & wanted).bit_count()) and (narrowed & others != remaining or not remaining):
            gain = hits * (math.log(hits / narrowed.bit_count()) - before)
            yield atom, narrowed, gain - _COST_WEIGHT * (cost + atom.cost)


def _widened(rule: Rule, atoms: Sequence[Atom], every: int, others: int) -> Rule:
    """Move each bound as far as nothing contradicts it, and add to each choice the other values that fail alike."""
    for position, own in enumerate(rule.atoms if rule.is_exact else ()):
        side = own.subject, own.test.split()[0]
        for bound in (
            atom for atom in atoms if side[1] in ("above", "below") and (atom.subject, atom.test.split()[0]) == side
        ):
            wider = Rule((*rule.atoms[:position], bound, *rule.atoms[position + 1 :]))
            is_looser = bound.limit is not None and not rule.atoms[position].true & ~bound.true
            if is_looser and not wider.true & others:
                rule = wider
        siblings = (atom for atom in atoms if own.values and atom.values and atom.subject == own.subject)
        for sibling in siblings:
            wider = Rule((*rule.atoms[:position], rule.atoms[position].joined(sibling), *rule.atoms[position + 1 :]))
            if not wider.true & others and wider.true & every & ~rule.true:
                rule = wider
    return rule
