"""Folds each release's kernels into a few entries with intervals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..catalog.types import TypeSet, type_order
from ..catalog.versions import Interval, OpsetRange
from ..spec.models import ConditionEntry
from ..spec.type_lists import ALL
from ..spec.writer import TypeNamer

Row = tuple[TypeSet, ...]
TAKES_ALL = frozenset([ALL])


class Remarks(NamedTuple):
    """What people wrote on a kernel."""

    when: tuple[ConditionEntry, ...] = ()
    note: str | None = None


class Fact(NamedTuple):
    """One kernel of a known operator, in a form that can be compared and hashed."""

    opsets: OpsetRange
    keys: tuple[str, ...]
    types: Row
    remarks: Remarks = Remarks()
    unknown: str | None = None  # as on an entry: None for a kernel, and text for a probe

    @classmethod
    def of(
        cls, opsets: OpsetRange, types: Mapping[str, TypeSet | None], remarks: Remarks, unknown: str | None
    ) -> "Fact":
        keys = tuple(sorted(types))
        row = tuple(TAKES_ALL if types[key] is None else types[key] or frozenset() for key in keys)
        return cls(opsets, keys, row, remarks, unknown)


class Track(NamedTuple):
    """One entry: a kernel, or one for each type of a constraint, followed through consecutive releases."""

    shape: Fact  # without types
    each: int | None  # that constraint's position
    rows: dict[int, Row]  # by the release's position

    def facts(self) -> frozenset[tuple[int, Fact]]:
        return frozenset(
            (release, self.shape._replace(types=kernel))
            for release, row in self.rows.items()
            for kernel in ([row] if self.each is None else _apart(row, self.each))
        )

    def fields(self, releases: Sequence[str], namer: TypeNamer) -> dict[str, object]:
        """Return the entry's fields, from `opset` on."""
        shape, span = self.shape, range(min(self.rows), max(self.rows) + 1)
        types = {key: self._dated_types(axis, span, releases, namer) for axis, key in enumerate(shape.keys)}
        several = self.each is not None and any(len(row[self.each]) > 1 for row in self.rows.values())
        first, last = shape.opsets  # 0 stands for those with a kernel
        fields = {
            "opset": first and (first if first == last else str(shape.opsets)),
            "each": shape.keys[self.each] if several and self.each is not None else None,
            "types": {key: ALL if names == [ALL] else names for key, names in types.items()},
            **interval_within(span, range(len(releases)), releases)._asdict(),
            "inconclusive": shape.unknown,
            "when": [_condition_fields(condition) for condition in shape.remarks.when],
            "note": shape.remarks.note,
        }
        return {key: value for key, value in fields.items() if value}

    def _dated_types(self, axis: int, span: range, releases: Sequence[str], namer: TypeNamer) -> list[str]:
        by_run: dict[range, list[str]] = {}
        for type_ in frozenset[str]().union(*(row[axis] for row in self.rows.values())):
            for run in runs(release for release in span if type_ in self.rows[release][axis]):
                by_run.setdefault(run, []).append(type_)
        return [
            f"{name} {interval_within(run, span, releases)}".strip()
            for run in sorted(by_run, key=lambda run: (run.start, -run.stop))
            for name in namer.names(by_run[run])
        ]


def _condition_fields(condition: ConditionEntry) -> dict[str, object]:
    fields = condition.model_dump(by_alias=True, exclude_defaults=True)
    return dict(sorted(fields.items(), key=lambda field: field[0] in Interval._fields))


def runs(positions: Iterable[int]) -> Iterator[range]:
    for _, pairs in groupby(enumerate(sorted(positions)), key=lambda pair: pair[1] - pair[0]):
        run = [position for _, position in pairs]
        yield range(run[0], run[-1] + 1)


def interval_within(run: range, whole: range, releases: Sequence[str]) -> Interval:
    """Return a run of releases as an interval that is open wherever the run reaches the end of the whole."""
    return Interval(releases[run[0]] if run[0] > whole[0] else None, releases[run[-1]] if run[-1] < whole[-1] else None)


def fold(by_release: Sequence[Iterable[Fact]]) -> list[Track]:
    """Return entries that declare exactly these kernels in each release."""
    by_shape: dict[tuple[Fact, tuple[bool, ...]], list[list[Row]]] = {}
    for position, facts in enumerate(by_release):
        for fact in facts:
            shape = fact._replace(types=()), tuple(types == TAKES_ALL for types in fact.types)
            by_shape.setdefault(shape, [[] for _ in by_release])[position].append(fact.types)
    tracks = []
    for (shape_fact, takes_all), rows in by_shape.items():
        axes = [None, *(axis for axis, is_all in enumerate(takes_all) if not is_all)]
        shortest = min((_follow(shape_fact, rows, axis) for axis in axes), key=len)
        tracks += shortest
    return tracks


def _follow(shape: Fact, by_release: Sequence[list[Row]], axis: int | None) -> list[Track]:
    tracks: list[Track] = []
    alive: list[Track] = []
    for position, rows in enumerate(by_release):
        previous = {(track.each, track.rows[position - 1]): track for track in alive}
        gathered = sorted(_gather(rows, axis), key=lambda pair: [sorted(map(type_order, types)) for types in pair[1]])
        continued = {pair: previous.pop(pair, None) for pair in gathered}
        alive = []
        for (each, row), track in continued.items():
            track = track or _take_closest(previous, each, row)
            if track is None:
                tracks.append(track := Track(shape, each, {}))
            track.rows[position] = row
            alive.append(track)
    return tracks


def _take_closest(previous: dict[tuple[int | None, Row], Track], each: int | None, row: Row) -> Track | None:
    shared = {key: [len(a & b) for a, b in zip(key[1], row, strict=True)] for key in previous if key[0] == each}
    related = [key for key, sizes in shared.items() if all(sizes)]
    return previous.pop(max(related, key=lambda key: sum(shared[key]))) if related else None


def _gather(rows: Iterable[Row], axis: int | None) -> list[tuple[int | None, Row]]:
    """Join the kernels that differ only in a single type on the axis."""
    if axis is None:
        return [(None, row) for row in rows]
    gathered: list[tuple[int | None, Row]] = []
    singles: dict[Row, TypeSet] = {}
    for row in rows:
        if len(row[axis]) == 1:
            rest = row[:axis] + row[axis + 1 :]
            singles[rest] = singles.get(rest, frozenset()) | row[axis]
        else:
            gathered.append((None, row))
    return gathered + [(axis, (*rest[:axis], types, *rest[axis:])) for rest, types in singles.items()]


def _apart(row: Row, axis: int) -> list[Row]:
    return [(*row[:axis], frozenset([type_]), *row[axis + 1 :]) for type_ in row[axis]]
