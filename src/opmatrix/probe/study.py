"""Everything that a probe does for one operator."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from ..catalog import boxes
from ..catalog.conditions import Condition
from ..catalog.kernel import NOT_PROBED, Kernel
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import TypeSet
from ..catalog.versions import OPEN, OpsetRange
from ..catalog.wrong_values import meets
from .bench import Bench, Observation, Session
from .combinations import TypeSearch
from .exploring import Explorer
from .lessons import Lesson, lessons, untried_parts
from .versions import Version, find_witnesses, versions_of

NOT_RUN = "No probe of this operator ran."
_BY_OPSET = "It ran at some opsets of this version and not at later ones."


class Findings(NamedTuple):
    operator: Operator
    kernels: list[Kernel]  # with marks for what is unknown. What is in none of them is refused.
    lessons: list[Lesson]
    cases: int  # 0 if nothing at all is known of it


class Study:
    def __init__(self, bench: Bench, target: Target, operator: Operator, known: Sequence[Condition]) -> None:
        self.session = Session(bench, known)
        self._operator = operator
        self._faults = target.wrong_values_by_operator.get(operator, ())
        self._generator = Random(zlib.crc32(str(operator).encode()))  # the same nodes for every release
        self._versions = versions_of(target, operator)
        self._searches: list[TypeSearch] = []
        self._registered = bench.backend.versions(operator, bench.verifier.ask)

    def find_types(self) -> None:
        if self._registered is None:
            find_witnesses(self.session, self._versions, self._generator)
        for version in self._versions if self._registered else ():
            version.taken_at, version.opsets = self._registered or [], (self._registered or [])[0]
        live = [version for version in self._versions if version.taken_at and version.forms]
        self._searches += (TypeSearch(self.session, version, self._searches) for version in live)
        for search in self._searches:
            search.run(self._generator)

    def survey(self) -> Explorer | None:
        searches = [search for search in self._searches if search.taken]
        if not searches:
            return None
        explorer = Explorer(self.session, searches, self._generator)
        explorer.survey()
        return explorer

    def learn(self) -> list[Lesson]:
        if not (explorer := self.survey()):
            return []
        found = lessons(explorer, lambda: list(filterfalse(self._is_recorded, self._of_kernels())))
        return [*found, *untried_parts(self._of_kernels())]

    def _is_recorded(self, seen: Observation) -> bool:
        if seen.fate == "wrong":
            return any(meets(fault, seen.binding) is not False for fault in self._faults)
        return bool(self.session.causes_of(seen))

    def _of_kernels(self) -> list[Observation]:
        """Return the observations that opsets and types alone do not account for."""
        by_signature = {id(search.version.signature): search for search in self._searches}
        return [
            seen
            for seen in self.session.observations
            if (search := by_signature.get(id(seen.node.context.signature)))
            and any(opsets.holds(seen.node.context.opset) for opsets in search.version.taken_at)
            and search.takes(seen.binding.types)
        ]

    def findings(self, found: list[Lesson]) -> Findings:
        cases = len(self.session.observations) or int(self._registered is not None)
        return Findings(self._operator, list(self._kernels()) if cases else [], found, cases)

    def _kernels(self) -> Iterator[Kernel]:
        """Join the entries of versions that follow each other, where the newer says all that the older does."""
        by_version = {id(search.version): search for search in self._searches}
        rows = [row for v in self._versions for row in self._rows(v, by_version.get(id(v)))]
        joined: list[_Row] = []
        for row in rows:
            newer = next((other for other in reversed(joined) if other.unknown == row.unknown), None)
            if (
                newer
                and newer.opsets.first == row.opsets.last + 1
                and _within(newer, row.version) == _within(row, row.version)
            ):
                joined[joined.index(newer)] = newer._replace(opsets=OpsetRange(row.opsets.first, newer.opsets.last))
            else:
                joined.append(row)
        end = self._versions[0].opsets.last if self._versions and self._registered is None else None
        for version, (first, last), entries, unknown in reversed(joined):
            opsets = OpsetRange(first, OPEN if last == end else last)
            if version.target.profile.open_is_exact:  # only versions count, and an open range has just one
                first = max(each.signature.version for each in self._versions if each.signature.version <= first)
                opsets = OpsetRange(first, opsets.last if first == version.signature.version else last)
            yield from (Kernel(self._operator, opsets, types, unknown=unknown) for types in entries)

    def _rows(self, version: Version, search: TypeSearch | None) -> Iterator["_Row"]:
        is_literal = version.target.dialect.literal_versions
        if search is None:
            is_open = bool(self._registered) or (self._registered is None and not version.is_tried)
            may_run = self.session.bench.backend.knows_names and self._registered is None and not self._searches
            is_open = is_open or may_run or self.session.is_inconclusive
            ranges = (version.taken_at or [version.opsets]) if is_open else []
            yield from (_Row(version, opsets, [{}], NOT_PROBED) for opsets in ranges)
        elif self._registered and not search.taken and all(why == NOT_PROBED for _, why in search.unknown):
            # The fault may lie with the recipe, since the runtime says that it has the operator.
            yield from (_Row(version, opsets, [{}], NOT_RUN) for opsets in version.taken_at)
        elif not is_literal and (len(version.taken_at) > 1 or version.taken_at[0].last != version.opsets.last):
            yield _Row(version, version.opsets, [{}], _BY_OPSET)  # a kernel lasts as long as its version
        else:
            for opsets in reversed(version.taken_at):
                yield _Row(version, opsets, search.boxes, None)
                for why in dict.fromkeys(why for _, why in search.unknown):
                    yield _Row(version, opsets, [types for types, own in search.unknown if own == why], why)


class _Row(NamedTuple):
    version: Version
    opsets: OpsetRange
    entries: Sequence[dict[str, TypeSet]]
    unknown: str | None


def _within(row: _Row, version: Version) -> dict[tuple[str, ...], list[boxes.Box]]:
    """Return what a row's entries would mean for a version."""
    signature = version.signature
    by_keys: dict[tuple[str, ...], list[boxes.Box]] = {}
    for types in row.entries:
        box = Kernel(signature.operator, row.opsets, types).box(signature)
        if box is not None:
            by_keys.setdefault(tuple(sorted(types.keys() & signature.types.keys())), []).append(box)
    return {keys: boxes.merge(found) for keys, found in by_keys.items()}
