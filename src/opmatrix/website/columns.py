"""A target at each of its releases, and the cells that an operator has there."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ..catalog.answer import Verdict
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.versions import OPEN
from ..query.history import History, history_of
from .cells import BY_KERNEL, RUNNING, Cell, State, summary
from .survey import Answers, Runs, Survey


def releases_of(registry: Registry, name: str) -> list[Target]:
    return [registry.target(f"{name}@{r}") for r in registry.releases_by_age(name)] or [registry.target(name)]


def label_of(target: Target) -> str:
    """Return what people call its release."""
    return target.release.label or target.release.name or ""


def reach_of(target: Target, operator: Operator) -> int:
    """Return the last opset that "any opset" takes in."""
    return target.newest_opset(operator.domain) or OPEN


class Column:
    def __init__(self, registry: Registry, target: Target, page: str, oldest: Target | None = None) -> None:
        """With `oldest`, it has only the releases from that one to the target's own."""
        self.target = target  # at the release that was asked for
        self.name, self.label = target.name, target.profile.label or target.name
        self.group = target.profile.group or ""
        self.is_own = target.name in registry.names(own=True)
        self.is_reference = bool(target.profile.implementation)
        self.page = page  # from the site's root, with no suffix
        self.releases = releases_of(registry, target.name)  # oldest first
        if oldest:
            self.releases = self.releases[self.releases.index(oldest) : self.releases.index(target) + 1]
        self.release_labels = {each.release.name or "": label_of(each) for each in self.releases}
        self.release_names = list(self.release_labels)
        patches = registry.patches(target.name)
        self.stands_for = {version: name for name in self.release_names for version in patches.get(name, ())}
        self.shown = self.release_names.index(target.release.name or "")
        self._registry = registry
        self.dates = cache(self._dates)

    def _dates(self, states: tuple[State, ...]) -> list[str]:
        """Say, for each release, when it began or ceased to run what has these states in them."""
        order, labels = self._registry.releases(self.name), self.release_labels
        by_name = dict.fromkeys(order, "unknown") | dict(zip(self.release_names, states, strict=True))

        def history(target: Target, yeses: Collection[State]) -> History:
            def verdict(name: str) -> Verdict:
                return "supported" if by_name[name] in yeses else "unsupported"

            return history_of(self._registry, target, lambda names: ((name, verdict(name)) for name in names))

        def beginning(found: History) -> str:
            position = order.index(found.since) if found.since else 0
            if position == 0 or by_name[order[position - 1]] == "unknown":
                return ""
            first, before = labels[order[position]], labels[order[position - 1]]
            return f"since {first}" if found.since_is_exact else f"added after {before}"

        def date(target: Target, state: State) -> str:
            running = history(target, RUNNING)
            if state == "no":
                changes = {"lost after": running.until, "arrives in": running.arrives}
                return ", ".join(f"{words} {labels[name]}" for words, name in changes.items() if name)
            kernel = history(target, BY_KERNEL)
            words = beginning(kernel) if kernel.since != running.since else ""
            return f"kernel {words}" if words else beginning(running)

        return list(map(date, self.releases, states))


class Variant(NamedTuple):
    """What some of a target's releases have in one place."""

    value: Hashable
    releases: str  # their names, or nothing if it is all of them
    is_shown: bool


def variants(column: Column, by_release: Iterable[Hashable]) -> list[Variant]:
    names: dict[Hashable, list[str]] = {}
    for name, value in zip(column.release_names, by_release, strict=True):
        names.setdefault(value, []).append(name)
    shown = column.release_names[column.shown]
    return [Variant(value, " ".join(own) if len(names) > 1 else "", shown in own) for value, own in names.items()]


class Support:
    """An operator in a column."""

    def __init__(self, column: Column, operator: Operator, signatures: Sequence[Signature]) -> None:
        self.column, self.operator = column, operator
        survey = Survey(operator, signatures)
        self.runs: list[Runs] = [survey.runs(target) for target in column.releases]
        self._reaches = [reach_of(target, operator) for target in column.releases]
        self._distinct = list({answers: None for runs in self.runs for _, answers in runs})
        self._cells: dict[tuple[State, ...], tuple[Cell, ...]] = {}

    def cells(self, key: str | None = None, type_: str = "") -> tuple[Cell, ...]:
        """Return each release's cell for any opset, with a type for one constraint or with any types."""
        states = tuple([answers.state(key, type_) for answers in self._distinct])
        if states not in self._cells:
            self._cells[states] = self._dated(dict(zip(self._distinct, states, strict=True)))
        return self._cells[states]

    def _dated(self, states: Mapping[Answers, State]) -> tuple[Cell, ...]:
        dialect = self.column.target.dialect
        cells = [
            summary(tuple([(opsets, states[answers]) for opsets, answers in runs]), reach, dialect)
            for runs, reach in zip(self.runs, self._reaches, strict=True)
        ]
        return tuple(map(Cell.noting, cells, self.column.dates(tuple([cell.state for cell in cells]))))

    def types(self, key: str) -> set[str]:
        return {type_ for answers in self._distinct for type_ in answers.by_key.get(key, ())}

    def state_at(self, release: int, opset: int) -> State:
        return next(answers.overall for opsets, answers in self.runs[release] if opsets.holds(opset))
