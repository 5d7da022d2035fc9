"""Learns an operator's conditions and faults, and tests them on nodes that they were not learnt from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import Literal, NamedTuple

from ..catalog.arithmetic import listed
from ..catalog.facts import Fact, Missing
from ..catalog.kernel import NOT_PROBED
from ..messages.wording import sentence
from ..reference.implementations import MEANINGLESS_ATTRIBUTES
from ..trials.variations import CONSTANTS, OPEN_BATCH
from ..verify.report import gist
from .bench import Fate, Observation
from .exploring import Explorer
from .features import Atom, atoms_of
from .learning import Rule, learn, loss, surround

_MOST_ROUNDS = 5
_CONFIRMATIONS = 2
_WORTH_A_RULE = 15  # nodes that would otherwise be unknown
_MOST_CLAUSES = 2  # in a rule that is trusted
_PLAINEST = 1.25  # the cost of a rule that needs no proof that it is the cause
_ROUNDS_FOR_VALUES = 1
_MOST_RULES_TESTED = 10  # in a round
_LONGEST_REASON = 120
# Each fate is told from those that a node may still have once it has got that far.
_PASSED: dict[Fate, tuple[Fate, ...]] = {
    "declined": ("fails", "wrong", "runs"),
    "fails": ("wrong", "runs"),
    "wrong": ("runs",),
}


class Lesson(NamedTuple):
    """A condition, or with the kind "wrong" a fault, in the words of the registry."""

    kind: Literal["declined", "fails", "wrong", "runs"]
    require: str | None
    guards: str | None
    is_uncertain: bool
    is_presumed: bool
    reason: str


class _Learnt(NamedTuple):
    fate: Fate
    rule: Rule
    examples: list[Observation]

    @property
    def is_well_founded(self) -> bool:
        """The longer a rule, the more easily it fits by chance."""
        is_plain = len(self.rule.atoms) <= _MOST_CLAUSES and not any(atom.may_be_chance for atom in self.rule.atoms)
        return self.rule.is_exact and is_plain and len(self.examples) >= 1 + 1.5 * self.rule.cost**2

    @property
    def name(self) -> tuple[str, ...]:
        return self.fate, *sorted(map(str, self.rule.atoms))


def lessons(explorer: Explorer, observed: Callable[[], list[Observation]]) -> list[Lesson]:
    """Learn, try new nodes, and learn again, until the rules have predicted a whole round."""
    confirmed: Counter[tuple[str, ...]] = Counter()
    provoked: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)

    def is_proved(each: _Learnt) -> bool:
        if each.fate == "wrong":  # it is no refusal, so it is not worth many cases
            return each.is_well_founded
        is_cause = len(provoked[each.name]) >= _CONFIRMATIONS or each.rule.cost <= _PLAINEST
        return confirmed[each.name] >= _CONFIRMATIONS and each.is_well_founded and is_cause

    atoms, learnt = _learn(observed())
    for number in range(_MOST_ROUNDS if learnt else 0):
        tested = [each for each in learnt if each.fate != "wrong" or number < _ROUNDS_FOR_VALUES]
        known = observed()
        for each in sorted(tested, key=lambda each: (is_proved(each), -len(each.examples)))[:_MOST_RULES_TESTED]:
            _find_boundaries(explorer, each)
            if each.rule.is_exact and each.fate != "wrong" and len(provoked[each.name]) < _CONFIRMATIONS:
                starts = list(_near_misses(each, known))
                found = (explorer.toward(each.rule.condition(), starts) for _ in range(_CONFIRMATIONS + 1))
                provoked[each.name] |= {id(seen) for seen in found if seen and seen.fate == each.fate}
            explorer.around(each.examples, each.rule.condition().facts(), 2 if is_proved(each) else 5)
        if any(each.fate != "wrong" for each in tested) and (
            running := [seen for seen in observed() if seen.fate == "runs"]
        ):
            explorer.around(running, [fact for each in tested for fact in each.rule.condition().facts()], 8)
        explorer.at_random()
        fresh = observed()[len(known) :]
        predicted = {each.name: _outcomes(each, fresh) for each in learnt}
        for each in learnt:
            met = [seen for seen, holds in zip(fresh, predicted[each.name], strict=True) if holds is False]
            confirmed[each.name] += sum(seen.fate == each.fate for seen in met)
        missed = {seen.fate for n, seen in enumerate(fresh) if not _is_predicted(seen, n, learnt, predicted)}
        atoms, learnt = _learn(observed())
        waiting = {each.fate for each in learnt if not is_proved(each)}
        if not (missed | waiting) - ({"wrong", "runs"} if number + 1 >= _ROUNDS_FOR_VALUES else set()):
            break
    proved = list(filter(is_proved, learnt))
    return list(map(_lesson, [*proved, *_around_the_rest(observed(), atoms, proved, [e.rule for e in learnt])]))


def _near_misses(learnt: _Learnt, observations: Sequence[Observation]) -> Iterator[tuple[Observation, Atom]]:
    """Yield each node that fares well and meets all of a rule's clauses but one, with that one."""
    for position, seen in enumerate(observations):
        unmet = [atom for atom in learnt.rule.atoms if not atom.true >> position & 1]
        if len(unmet) == 1 and seen.fate in _PASSED[learnt.fate]:
            yield seen, unmet[0]


def _find_boundaries(explorer: Explorer, learnt: _Learnt) -> None:
    if any("shape of" in atom.subject and "static" not in atom.test for atom in learnt.rule.atoms):
        explorer.at_other_ranks(learnt.examples[0])
    for atom in (atom for atom in learnt.rule.atoms if learnt.rule.is_exact and isinstance(atom.limit, int)):
        fact, limit = Fact.parse(atom.subject), int(atom.limit or 0)
        nearest = min(learnt.examples, key=lambda seen: abs(listed(seen.fact(fact))[0] - limit))
        if "multiple" in atom.test:
            for amount in (limit, 3 * limit, 3 * limit // 2):
                explorer.with_amount(learnt.examples[0], fact, amount)
        else:
            explorer.between(nearest, fact, limit)


def _around_the_rest(
    observations: Sequence[Observation], atoms: Sequence[Atom], proved: Sequence[_Learnt], guesses: Sequence[Rule]
) -> Iterator[_Learnt]:
    """What no proved rule explains is unknown, and so is all that resembles it."""
    is_plain = (all(change in (CONSTANTS, OPEN_BATCH) for change in seen.node.changes) for seen in observations)
    ordinary = sum(flag << position for position, flag in enumerate(is_plain))
    for fate in _PASSED:
        explained = reduce(or_, (each.rule.true | each.rule.undecided for each in proved if each.fate == fate), 0)
        causes, others = _causes(observations, fate)
        for cause in sorted(causes, key=lambda bits: -bits.bit_count()):
            whole = [cause & ~explained] * bool(cause & ~explained)
            # Failures with one message may still have several causes, which the rules that were not proved hint at.
            parts = [part for guess in guesses if (part := cause & ~explained & (guess.true | guess.undecided))]
            split = whole if fate == "wrong" else [*parts, *whole]
            for left in min(whole, split, key=partial(_cost_around, atoms, others, ordinary)):
                if left := left & ~explained:
                    rule = surround(atoms, left, others, ordinary)
                    explained |= rule.true | rule.undecided
                    yield _Learnt(fate, rule, _chosen(observations, left))


def _cost_around(atoms: Sequence[Atom], others: int, ordinary: int, parts: Sequence[int]) -> int:
    covered = count = 0
    for part in parts:
        if part & ~covered:
            rule = surround(atoms, part & ~covered, others, ordinary)
            covered, count = covered | rule.true | rule.undecided, count + 1
    return loss(covered & others, ordinary) + _WORTH_A_RULE * count


def _outcomes(learnt: _Learnt, observations: Sequence[Observation]) -> list[bool | None]:
    condition = learnt.rule.condition()
    return [condition.evaluate(seen.fact) for seen in observations]


def _is_predicted(
    seen: Observation, position: int, learnt: Sequence[_Learnt], predicted: dict[tuple[str, ...], list[bool | None]]
) -> bool:
    outcomes = [(each, predicted[each.name][position]) for each in learnt]
    if any(holds is False and each.rule.is_exact and seen.fate in _PASSED[each.fate] for each, holds in outcomes):
        return False
    return seen.fate == "runs" or any(holds is not True and each.fate == seen.fate for each, holds in outcomes)


def _learn(observations: Sequence[Observation]) -> tuple[list[Atom], list[_Learnt]]:
    if all(seen.fate == "runs" for seen in observations):
        return [], []
    atoms, learnt = atoms_of(observations), []
    for fate in _PASSED:
        causes, others = _causes(observations, fate)
        rules = learn(atoms, causes, others)
        learnt += [_Learnt(fate, rule, _chosen(observations, rule.true & sum(causes))) for rule in rules]
    return atoms, learnt


def _causes(observations: Sequence[Observation], fate: Fate) -> tuple[list[int], int]:
    """Return, as bits, the observations of one fate by their message, and those that got further."""
    causes: dict[object, int] = {}
    for position, seen in enumerate(observations):
        if seen.fate == fate:
            cause = () if fate == "wrong" else gist(seen.detail)
            causes[cause] = causes.get(cause, 0) | 1 << position
    further = ((n, seen) for n, seen in enumerate(observations) if seen.fate in _PASSED[fate])
    # A difference that was excused does not show that the values are right.
    return list(causes.values()), sum(1 << n for n, seen in further if fate != "wrong" or not seen.detail)


def _chosen(observations: Sequence[Observation], bits: int) -> list[Observation]:
    return [seen for position, seen in enumerate(observations) if bits >> position & 1]


def _lesson(learnt: _Learnt) -> Lesson:
    fate, rule, examples = learnt
    usual = Counter(gist(seen.detail) for seen in examples).most_common(1)[0][0]
    example = min((seen for seen in examples if gist(seen.detail) == usual), key=lambda seen: len(seen.node.changes))
    said = example.detail
    if len(said) > _LONGEST_REASON:  # the cause comes last, after the context
        said = "... " + said[-_LONGEST_REASON:].split(" ", 1)[-1]
    said = "".join(character for character in said if character.isprintable())
    is_uncertain, is_presumed = not rule.is_exact, rule.condition().presumed
    if fate == "wrong":
        return Lesson(fate, None, str(rule), is_uncertain, is_presumed, sentence(f"In one case, {said}"))
    guards, demand = rule.clauses()
    is_presumed = is_presumed or (not guards and demand.endswith(" is present"))  # a question names few arguments
    return Lesson(fate, demand, guards, is_uncertain, is_presumed, sentence(f"In one case: {said}"))


def untried_parts(observations: Sequence[Observation]) -> Iterator[Lesson]:
    """Yield a doubt about each attribute and optional argument that no node had, or had otherwise."""
    signatures = {id(seen.binding.signature): seen.binding.signature for seen in observations}.values()
    demands: dict[str, None] = {}
    for signature in signatures:
        for argument in (argument for argument in signature.arguments if argument.optional):
            if not any(seen.fact(Fact("present", argument.name)) is True for seen in observations):
                demands[f"{argument.name} is not present"] = None
        for name, attribute in signature.attributes.items():
            if name not in MEANINGLESS_ATTRIBUTES and attribute.type in ("int", "ints", "float", "string", "strings"):
                found = {seen.fact(Fact("attribute", name)) for seen in observations} - {Missing.ABSENT}
                if not found:
                    demands[f"attribute {name} is not present"] = None
                elif found == {attribute.default} and str(attribute.default).isalnum():
                    demands[f"attribute {name} is {attribute.default}"] = None
    yield from (Lesson("fails", demand, None, True, True, NOT_PROBED) for demand in demands)
