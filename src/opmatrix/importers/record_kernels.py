"""Records the kernels of one release of a target, and keeps what people wrote on them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ..catalog import boxes
from ..catalog.conditions import Condition
from ..catalog.declarations import by_operator
from ..catalog.dialects import Dialect
from ..catalog.kernel import Kernel
from ..catalog.signature import Operator, Signature
from ..catalog.types import short_names
from ..catalog.versions import OPEN, OpsetRange
from ..spec.documents import Entry, File
from ..spec.editor import Editor, Item, SortKey
from ..spec.kernels import read_kernel
from ..spec.models import FORMAT, ConditionEntry, KernelEntry
from .history import TAKES_ALL, Fact, Remarks, Track, fold
from .workspace import Workspace

_MOST_IN_ONE_FILE = 250
_LETTER_GROUPS = ("a-f", "g-m", "n-r", "s-z")

History = frozenset[tuple[int, Fact]]
"""Kernels, each with the position of a release that has it."""


class KernelRecorder:
    """Plans the entries that change. `write` may be repeated, with more of them marked as imported."""

    def __init__(
        self, workspace: Workspace, target: str, releases: Sequence[str], dialect: Dialect, *, open_is_exact: bool
    ) -> None:
        self._workspace = workspace
        self._target = target
        self._releases = releases
        self._dialect = dialect
        self._open_is_exact = open_is_exact
        registry, profile = workspace.registry, workspace.registry.layers[-1].profile(target)
        pins = {release.name: release.signatures for release in (profile.releases if profile else ())}
        self._views = [
            registry.signature_view(pins.get(name, next(reversed(pins.values()), None))) for name in releases
        ]
        self._existing: dict[Operator, list[tuple[Entry[KernelEntry], History]]] = {}
        for file in workspace.files_of(target):
            for entry in file.kernels_and_probes():
                self._existing.setdefault(entry.operator(entry.model.op), []).append((entry, self._history(entry)))
        self._removed: list[Entry[KernelEntry]] = []
        self._added: list[tuple[Operator, Track]] = []
        self._is_large: set[str] = set()
        self.orphaned: list[Entry[KernelEntry]] = []  # entries with remarks, whose kernels are in no release any more

    def _history(self, entry: Entry[KernelEntry]) -> History:
        def forms(mask: int) -> list[Signature]:
            views = (view for position, view in enumerate(self._views) if mask >> position & 1)
            return [signature for view in views for signature in view.signatures(entry.operator(entry.model.op))]

        lists = self._workspace.type_lists
        declared = read_kernel(entry, self._releases, lists, forms, open_is_exact=self._open_is_exact)
        assert declared.opsets, "the workspace is valid"
        remarks = Remarks(tuple(entry.model.when), entry.model.note)
        facts = [
            (held, Fact.of(declared.opsets, types, remarks, entry.model.unknown)) for held, types in declared.variants
        ]
        return frozenset((i, fact) for held, fact in facts for i in range(len(self._releases)) if held >> i & 1)

    def plan(self, release: str, kernels: Sequence[Kernel], only: Collection[Operator] | None = None) -> None:
        position = self._releases.index(release)
        registered = by_operator(kernels)
        for operator in sorted(only or {*registered, *self._existing}):
            entries = self._existing.get(operator, [])
            by_release: list[set[Fact]] = [set() for _ in self._releases]
            for _, history in entries:
                for index, fact in history:
                    by_release[index].add(fact)
            nearest = sorted(range(len(by_release)), key=lambda index: abs(index - position))
            earlier = next((by_release[index] for index in nearest if by_release[index]), set())
            facts = {fact for kernel in registered.get(operator, ()) for fact in self._with_remarks(kernel, earlier)}
            if facts != by_release[position]:
                by_release[position] = facts
                self._replace(operator, entries, fold(by_release))
        for domain in {operator.domain for operator in registered}:
            if (
                sum(op.domain == domain and track.shape.unknown is None for op, track in self._added)
                > _MOST_IN_ONE_FILE
            ):
                self._is_large.add(domain)

    def _replace(
        self, operator: Operator, entries: list[tuple[Entry[KernelEntry], History]], tracks: list[Track]
    ) -> None:
        wanted = {track.facts(): track for track in tracks}
        remarks = {track.shape.remarks for track in tracks}
        for entry, history in entries:
            if wanted.pop(history, None) is None:
                self._removed.append(entry)
                if Remarks(tuple(entry.model.when), entry.model.note) not in {Remarks(), *remarks}:
                    self.orphaned.append(entry)
        self._added += [(operator, track) for track in wanted.values()]

    def _with_remarks(self, kernel: Kernel, earlier: Collection[Fact]) -> Iterator[Fact]:
        """Yield the kernel with the remarks of those it succeeds, in pieces if they are meant for only a part."""
        remarks = Remarks(tuple(map(_as_entry, kernel.conditions)), kernel.note)
        fact = Fact.of(kernel.opsets, kernel.types, remarks, kernel.unknown)
        related = [
            (old, box)
            for old in (earlier if any(any(old.remarks) for old in earlier) else ())
            if old.unknown == fact.unknown
            and self._versions(old.opsets).overlaps(self._versions(fact.opsets))
            and boxes.overlap(box := _aligned(old, fact), fact.types)
        ]
        if any(fact.remarks) or len({old.remarks for old, _ in related}) < 2:
            yield fact if any(fact.remarks) or not related else fact._replace(remarks=related[0][0].remarks)
            return
        for old, box in related:
            first, last = max(old.opsets.first, fact.opsets.first), min(old.opsets.last, fact.opsets.last)
            shared = tuple(map(frozenset.intersection, box, fact.types))
            yield fact._replace(opsets=OpsetRange(first, last), types=shared, remarks=old.remarks)
        edges = {edge for old, _ in related for edge in (old.opsets.first, old.opsets.last + 1)}
        starts = sorted({fact.opsets.first, *(edge for edge in edges if self._versions(fact.opsets).holds(edge))})
        for first, following in zip(starts, [*starts[1:], fact.opsets.last + 1], strict=True):
            taken = [box for old, box in related if old.opsets.holds(first)]
            for rest in boxes.subtract([fact.types], taken):
                yield fact._replace(opsets=OpsetRange(first, following - 1), types=rest)

    def _versions(self, opsets: OpsetRange) -> OpsetRange:
        return OpsetRange(opsets.first, opsets.first) if self._open_is_exact and opsets.last == OPEN else opsets

    def write(self, editor: Editor, imported: Collection[tuple[Operator, History]] = ()) -> None:
        for entry in {id(entry.node): entry for entry in self._removed}.values():
            name = "kernels" if any(entry.node is item for item in entry.file.node.get("kernels") or ()) else "probed"
            section = editor.section(entry.file, name, _order)
            section.removed[id(entry.node)] = any(entry.node is orphan.node for orphan in self.orphaned)
            gone = {other.model.op for other in self._removed if other.node is entry.node}
            if isinstance(entry.node["op"], list) and (rest := [op for op in entry.node["op"] if op not in gone]):
                first = next(other for other in section.entries if other.node is entry.node)
                section.added.append(Item.of(_order(first), {**entry.node, "op": rest if rest[1:] else rest[0]}))
        alike: dict[object, tuple[Operator, Track, list[str]]] = {}  # the probes of many operators are the same
        for operator, track in self._added:
            is_imported = (operator, track.facts()) in imported
            key = operator.domain, track.facts(), is_imported, track.shape.unknown is None and operator
            alike.setdefault(key, (operator, track, []))[2].append(operator.name)
        for operator, track, names in alike.values():
            self._add(editor, operator, track, names, is_imported=(operator, track.facts()) in imported)

    def _add(self, editor: Editor, operator: Operator, track: Track, names: list[str], *, is_imported: bool) -> None:
        section = "kernels" if track.shape.unknown is None else "probed"
        name, file = self._home(operator) if section == "kernels" else self._home_of_probes()
        domain = file.domain if file else operator.domain if section == "kernels" else self._dialect.default_domain
        if file:
            added = editor.section(file, section, _order).added
        else:
            added = editor.create(name, [f"format: {FORMAT}", f"target: {self._target}", f"domain: {domain}"], section)
        fields: dict[str, object] = {"op": names if names[1:] else names[0]}
        if domain != operator.domain:
            fields["domain"] = operator.domain
        fields |= track.fields(self._releases, self._workspace.namer)
        if self._dialect.is_own:
            del fields["opset"]
        if is_imported:
            fields["imported"] = True
        first_row = [short_names(types) for types in track.rows[min(track.rows)]]
        place = *operator, track.shape.opsets.first, bool(track.shape.unknown), min(track.rows), first_row
        added.append(Item.of(place, fields))

    def _home_of_probes(self) -> tuple[str, File | None]:
        own = self._workspace.files_of(self._target)
        only = own[0] if own and self._workspace.is_one_file else None
        return f"{self._target}/probed.yaml", next((file for file in own if "probed" in file.node), only)

    def history_of(self, entry: Entry[KernelEntry]) -> tuple[Operator, History]:
        return entry.operator(entry.model.op), self._history(entry)

    def _home(self, operator: Operator) -> tuple[str, File | None]:
        """Return the file for an operator's new entries: where its others are, or where its neighbours would be."""
        if kernels := [entry for entry, _ in self._existing.get(operator, ()) if entry.model.unknown is None]:
            return kernels[-1].file.name, kernels[-1].file
        own = self._workspace.files_of(self._target)
        group = next((group for group in _LETTER_GROUPS if operator.name[0].lower() <= group[-1]), _LETTER_GROUPS[-1])
        whole, part = f"{operator.domain}.yaml", f"{operator.domain}/{group}.yaml"
        file = next((file for file in own if f"/{file.name}".endswith((f"/{whole}", f"/{part}"))), None)
        if file is None and len(own) == 1 and own[0].entries(KernelEntry):
            file = own[0]
        is_split = operator.domain in self._is_large or any(f"/{operator.domain}/" in file.name for file in own)
        return f"{self._target}/{part if is_split else whole}", file


def _order(entry: Entry[Any]) -> SortKey:
    first = OpsetRange.parse(entry.model.opset).first if entry.model.opset else 0
    return *entry.operator(entry.model.op), first, bool(entry.model.unknown)


def _aligned(old: Fact, new: Fact) -> boxes.Box:
    """Return the old kernel's types under the new one's keys."""
    types: Mapping[str, frozenset[str]] = dict(zip(old.keys, old.types, strict=True))
    return tuple(
        own if types.get(key, TAKES_ALL) == TAKES_ALL else types[key]
        for key, own in zip(new.keys, new.types, strict=True)
    )


def _as_entry(condition: Condition) -> ConditionEntry:
    guards = " and ".join(guard.in_words() for guard in condition.guards) or None
    fields = {"id": condition.id, "require": condition.require.in_words(), "if": guards, "reason": condition.reason}
    return ConditionEntry.model_validate(fields)
