"""Chooses the nodes from which an operator's conditions are learnt, and those on which they are then tested."""

from collections.abc import Iterator, Sequence
from random import Random

from ..catalog.arithmetic import listed
from ..catalog.conditions import Clause, Condition
from ..catalog.facts import Fact
from ..catalog.types import element_name
from ..trials.nodes import Node
from ..trials.variations import CONSTANTS, OPEN_BATCH, Change, reranked
from .bench import Observation, Session
from .combinations import TypeSearch
from .features import Atom

_EXTREMES = [Fact.parse(f"greatest of {kind} of every input") for kind in ("rank", "shape")]
_MOST_AT_RANDOM = 60
_LEAST_AIMED_AT = 8  # random changes seldom pass a higher limit
_MOST_FORMS_OPENED = 16
_TRIES_TOWARD = 12
_TRIES = 6  # for each random node, since many are not valid


class Explorer:
    def __init__(self, session: Session, searches: Sequence[TypeSearch], generator: Random) -> None:
        self._session = session
        self._searches = searches  # newest first
        self._generator = generator
        witness = searches[0].version.witness
        self._witness = witness or next(filter(None, map(searches[0].node_of, searches[0].version.forms)))
        self._breadth = len(searches[0].version.forms) + len(self._witness.knobs(searches[0].version.forms))

    def survey(self) -> None:
        """Try every form, then change one thing at a time, then several."""
        session, changes = self._session, self._witness.changes
        labels: set[str] = set()
        for search in self._searches:
            for form in search.version.forms:
                node = search.node_of(form)
                if node and (label := repr(node.spelt_out())) not in labels:
                    labels.add(label)
                    seen = session.first_valid([node.changed(*changes), node])
                    if seen and seen.fate in ("declined", "fails"):  # it may be a matter of constants alone
                        session.observe(seen.node.changed(CONSTANTS))
                    elif seen and search is self._searches[0] and len(labels) <= _MOST_FORMS_OPENED:
                        session.observe(seen.node.changed(OPEN_BATCH))
        forms = self._searches[0].version.forms
        for knob in self._witness.knobs(forms):
            for value in knob.values:
                session.first_valid(map(self._witness.changed, knob.changes(value)))
        self._other_types()
        self.at_random(min(self._breadth, _MOST_AT_RANDOM))

    def _other_types(self) -> None:
        """Try the most unusual nodes that run with the usual types in some other types too."""
        search = self._searches[0]
        running = [
            seen for seen in self._session.observations if seen.fate == "runs" and seen.node.form is self._witness.form
        ]
        unusual = [max(running, key=lambda seen: _amount(seen.fact(fact)) or 0).node for fact in _EXTREMES if running]
        by_first = {tuple(types.values())[:1]: types for types in reversed(search.taken)}
        kinds = {_kind_of(first): types for first, types in by_first.items() if types != self._witness.context.types}
        for types in kinds.values():
            for node in unusual:
                self._session.observe(node._replace(context=search.version.context(types)))

    def between(self, example: Observation, fact: Fact, passing: int) -> None:
        """Look for the boundary between an example's amount and one that fares better."""
        failing = _amount(example.fact(fact))
        while failing is not None and abs(failing - passing) > 1:
            seen = self.with_amount(example, fact, middle := _roundest_between(*sorted((failing, passing))))
            if seen is None:
                return
            failing, passing = (middle, passing) if seen.fate == example.fate else (failing, middle)

    def at_other_ranks(self, example: Observation) -> None:
        """Tell an axis that counts from the front from one that counts from the end."""
        rank = _amount(example.fact(Fact("rank", "the first input"))) or 0
        for side in (0, -1):
            ways = (Change(reranked, (None, side, with_lists), rank + 1) for with_lists in (True, False))
            self._session.first_valid(map(example.node.changed, ways))

    def with_amount(self, example: Observation, fact: Fact, amount: int) -> Observation | None:
        knobs = example.node.knobs(self._search_of(example.node).version.forms)
        own = [k for k in knobs if k.present == _amount(example.fact(fact)) and any(map(k.changes_fact, fact.leaves()))]
        changed = (example.node.changed(change) for knob in own for change in knob.changes(amount))
        return next((s for s in map(self._session.observe, changed) if s and _amount(s.fact(fact)) == amount), None)

    def at_random(self, count: int | None = None) -> None:
        generator = self._generator
        for _ in range(count or 6 + min(self._breadth, _MOST_AT_RANDOM) // 3):
            self._first_new(self._random_node(generator.choice([1, 1, 2, 3, 4])) for _ in range(_TRIES))

    def around(self, examples: Sequence[Observation], facts: Sequence[Fact], count: int) -> None:
        """Try nodes near these, which show what about them matters."""
        for _ in range(count):
            self._first_new(self._near(self._generator.choice(examples).node, facts) for _ in range(_TRIES))

    def toward(self, condition: Condition, starts: Sequence[tuple[Observation, Atom]]) -> Observation | None:
        """Change one fact of a node that fares well, until it breaks a condition. It should then fare badly."""
        for _ in range(_TRIES_TOWARD if starts else 0):
            start, unmet = self._generator.choice(starts)
            if isinstance(limit := unmet.limit, int) and limit >= _LEAST_AIMED_AT:
                beyond = limit + self._generator.randint(1, limit - 1) * (-1 if "below" in unmet.test else 1)
                if seen := self.with_amount(start, Fact.parse(unmet.subject), beyond):
                    return seen
                continue
            facts = Clause.parse(str(unmet)).facts()
            node, search = start.node, self._search_of(start.node)
            if any(fact.kind in ("type", "version") for fact in facts):
                other = self._a_search()
                moved = (
                    other.node_of(node.form, self._generator)
                    if any(f is node.form for f in other.version.forms)
                    else None
                )
                node = moved.changed(*node.changes) if moved else node
            else:
                node = node.turned_at_random(search.version.forms, self._generator, facts)
            if seen := self._session.observe_if(node, lambda facts: condition.evaluate(facts) is False):
                return seen
        return None

    def _first_new(self, nodes: Iterator[Node | None]) -> None:
        before = len(self._session.observations)
        for node in filter(None, nodes):
            if self._session.observe(node) and len(self._session.observations) > before:
                return

    def _a_search(self) -> TypeSearch:
        """Models mostly have the newer versions."""
        return self._generator.choices(
            self._searches, [3 + 3 * (s.version.opsets.last >= 11) + 3 * (not n) for n, s in enumerate(self._searches)]
        )[0]

    def _random_node(self, turns: int) -> Node | None:
        generator, search = self._generator, self._a_search()
        forms = search.version.forms
        node = search.node_of(generator.choice(forms), generator if generator.random() < 0.5 else None)
        if node and generator.random() < 0.7:
            node = node.changed(*self._witness.changes)
        for _ in range(turns):
            node = node and node.turned_at_random(forms, generator)
        return node

    def _search_of(self, node: Node) -> TypeSearch:
        return next(search for search in self._searches if search.version.signature is node.context.signature)

    def _near(self, node: Node, facts: Sequence[Fact]) -> Node | None:
        generator = self._generator
        search = self._search_of(node)
        if generator.random() < 0.3:
            other = self._a_search()
            forms = [node.form] if other is search else [f for f in other.version.forms if f is node.form]
            moved = forms and other.node_of(forms[0], generator)
            return moved.changed(*node.changes) if moved else None
        for _ in range(generator.choice([1, 1, 2])):
            node = node.turned_at_random(search.version.forms, generator, facts if generator.random() < 0.5 else ())
        return node


def _amount(value: object) -> int | None:
    entry = listed(value)[0] if listed(value) else None
    return entry if isinstance(entry, int) else None


def _kind_of(first: tuple[str, ...]) -> str:
    """Integers are much alike to a kernel, and so are the types that few have."""
    name = "".join(map(element_name, first))
    return name if name in ("float", "float16", "double", "bool", "int64") else "integer" if "int" in name else ""


def _roundest_between(low: int, high: int) -> int:
    """Return a number in the middle half. A round one is the least likely to fail for another reason."""
    quarter = (high - low) // 4
    steps = (1 << power for power in range(16, -1, -1))
    return next(n for step in steps if (n := (high - 1 - quarter) // step * step) > low + quarter or step == 1)
