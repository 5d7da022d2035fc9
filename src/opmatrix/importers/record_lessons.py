"""Records the conditions and faults that a probe learnt, in a file of their own, keeping what people wrote."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..catalog.dialects import dialect_of
from ..catalog.signature import Operator
from ..catalog.versions import Interval
from ..probe.lessons import Lesson
from ..spec.documents import Entry, File
from ..spec.editor import Editor, Item, SortKey
from ..spec.models import FORMAT, SharedConditionEntry, WrongValueEntry
from .history import interval_within, runs
from .workspace import Workspace

FILE_NAME = "learnt.yaml"
_SECTIONS: dict[str, Any] = {"conditions": SharedConditionEntry, "wrong_values": WrongValueEntry}
_MEANING = ("require", "if", "fails", "uncertain", "presumed")
_OWN_REASON = re.compile(r"(In one case|Not probed)")
_HEADING = (
    "# Written by opmatrix probe, which keeps your reasons and comments. Put conditions of your own in another file."
)

Fields = dict[str, Any]
Meaning = tuple[object, ...]


def learnt_file(files: Sequence[File]) -> File | None:
    return next((file for file in files if f"/{file.name}".endswith(f"/{FILE_NAME}")), None)


def record_lessons(
    workspace: Workspace, editor: Editor, target: str, releases: Sequence[str], release: str,
    lessons: Mapping[Operator, Sequence[Lesson]], *, has_fallback: bool,
) -> None:  # fmt: skip
    """`lessons` has every operator that was probed, and the entries of the others stay as they are."""
    file = learnt_file(workspace.files_of(target))
    for name, kind in _SECTIONS.items():
        wanted = {
            (_meaning(fields), operator): fields
            for operator, own in lessons.items()
            for fields in (
                _fields(lesson, has_fallback) for lesson in own if (lesson.kind == "wrong") == (name != "conditions")
            )
        }
        added: list[Item] = []
        entries = sorted(file.entries(kind) if file else (), key=lambda entry: not entry.model.releases.holds(release))
        for entry in entries:
            fields = entry.model.model_dump(by_alias=True, exclude_defaults=True)
            held = {position for position, number in enumerate(releases) if entry.model.releases.holds(number)}
            rest, here = held - {releases.index(release)}, {releases.index(release)}
            now = {
                operator: held
                if operator not in lessons
                else rest | here
                if wanted.pop((_meaning(fields), operator), None)
                else rest
                for operator in map(entry.operator, entry.model.ops)
            }
            if any(positions != held for positions in now.values()):
                is_lost = not any(now.values()) and not _OWN_REASON.match(fields.get("reason", "Not probed"))
                editor.section(entry.file, name, _order).removed[id(entry.node)] = is_lost
                added += _items(fields, now, releases, entry.file.domain)
        alike: dict[tuple[Meaning, str], dict[Operator, Fields]] = {}
        for (meaning, operator), fields in wanted.items():
            alike.setdefault((meaning, operator.domain), {})[operator] = fields
        for (_, domain), by_operator in alike.items():
            (first, fields), *others = by_operator.items()
            if any(other["reason"] != fields["reason"] for _, other in others):
                fields = fields | {"reason": fields["reason"].replace("In one case", f"In one case of {first.name}", 1)}
            home = file.domain if file else dialect_of(domain).default_domain
            added += _items(fields, {operator: {releases.index(release)} for operator in by_operator}, releases, home)
        if added and file:
            editor.section(file, name, _order).added.extend(added)
        elif added:
            home = dialect_of(next(iter(lessons)).domain).default_domain
            header = [_HEADING, f"format: {FORMAT}", f"target: {target}", f"domain: {home}", "evidence: run"]
            editor.create(f"{target}/{FILE_NAME}", header, name).extend(added)


def _fields(lesson: Lesson, has_fallback: bool) -> Fields:
    words = re.findall(r"[a-z0-9]+", (lesson.require or f"wrong if {lesson.guards}").lower().replace(" -", " minus "))
    name = "-".join([word for word in words if word not in ("is", "are", "of", "attribute")][:8])
    fields = {"id": name, "require": lesson.require, "if": lesson.guards, "presumed": lesson.is_presumed}
    if lesson.kind == "wrong":
        fields["only_with"] = lesson.is_uncertain and "some of the nodes that were tried"
    else:
        fields |= {"fails": has_fallback and lesson.kind == "fails", "uncertain": lesson.is_uncertain}
    return {key: value for key, value in (fields | {"reason": lesson.reason}).items() if value}


def _meaning(fields: Fields) -> Meaning:
    return *(fields.get(key) for key in _MEANING), "only_with" in fields


def _items(fields: Fields, held: Mapping[Operator, set[int]], releases: Sequence[str], home: str) -> list[Item]:
    """Return an entry for each run of releases, with the operators that it holds for."""
    by_run: dict[tuple[range, str], list[str]] = {}
    for operator, positions in held.items():
        for run in runs(positions):
            by_run.setdefault((run, operator.domain), []).append(operator.name)
    rest = {
        key: value for key, value in fields.items() if key not in ("id", "ops", "domain", "reason", *Interval._fields)
    }
    items = []
    for (run, domain), names in by_run.items():
        dates = interval_within(run, range(len(releases)), releases)._asdict()
        whole = {"id": fields["id"], "ops": names, "domain": domain != home and domain, **rest, **dates}
        whole = {key: value for key, value in (whole | {"reason": fields.get("reason")}).items() if value}
        items.append(Item.of((domain, f"{names[0]} {fields['id']}", run.start), whole))
    return items


def _order(entry: Entry[Any]) -> SortKey:
    operator = entry.operator(entry.model.ops[0])
    return operator.domain, f"{operator.name} {entry.model.id}", 0
