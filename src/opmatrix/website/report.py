"""A scan as one self-contained page."""

import os
import shlex
from collections.abc import Collection, Mapping, Sequence
from importlib.metadata import version
from itertools import takewhile
from typing import NamedTuple

from ..catalog.registry import Registry
from ..messages.wording import first_few, percent
from ..scanning import overview, summary
from ..scanning.report import Report
from ..system import locations
from ..system.files import read_text
from . import totals
from .advice import Advice, advice, merge_of
from .picture import Drawing, draw
from .rendering import fill

_STYLE_SHEETS = ("site/assets/base.css", "templates/site/page.css")
_ROOM = 8_000  # the rows of a page's drawings, and again the entries of its long lists. Its reports share them.
_LEAST_ROOM_TO_DRAW = 30
_LEAST_FINDINGS = 12
_MOST_UNFOLDED = 3


def style_sheet(own: str) -> str:
    return "".join(read_text(os.path.join(locations.ROOT, name)) for name in (*_STYLE_SHEETS, own))


class Section(NamedTuple):
    id: str
    report: Report
    target: str  # perhaps with a range of releases
    advice: Advice | None
    drawing: Drawing | None
    names: Mapping[object, str]  # of the main graph's nodes, which in TFLite only their outputs have


def _shared_folder(paths: Sequence[str]) -> str:
    levels = zip(*(path.split(os.sep)[:-1] for path in paths), strict=False)
    return os.sep.join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def render_report(
    reports: Sequence[Report],
    errors: Mapping[str, str],
    unread: Collection[str],
    registry: Registry,
    words: Sequence[str],
) -> str:
    """`errors` are by path, `unread` are those paths that could not be read, and `words` are the command's."""
    models = list(dict.fromkeys(report.model for report in reports))
    rows = overview.rows(reports, registry) if len(models) == 1 else [overview.Row(r, r.target) for r in reports]
    room = _ROOM // max(len(rows), 1)
    sections = []
    for number, (report, target) in enumerate(rows):
        drawing = draw(report, report.flow, room) if report.flow and room >= _LEAST_ROOM_TO_DRAW else None
        names: dict[object, str] = {node.position: node.name for node in report.flow.nodes} if report.flow else {}
        sections.append(Section(f"report-{number}", report, target, advice(report), drawing, names))
    worst_first = sorted(reports, key=lambda report: -overview.OUTCOMES.index(overview.outcome(report)))
    return fill(
        "site/report.html.j2",
        sections=sections,
        is_folded=len(sections) > _MOST_UNFOLDED,
        room=room,
        most_findings=max(room // 20, _LEAST_FINDINGS),
        headline=totals.headline(reports) if len(reports) > 1 else "",
        conclusions=overview.conclusions(reports, registry) if len(models) == 1 else [],
        models=list(dict.fromkeys(report.model for report in worst_first)),
        folder=_shared_folder(models),
        totals=overview.totals(reports),
        causes=totals.causes(reports, registry),
        section_of={(section.report.model, section.report.target): section for section in sections},
        unread={path: message for path, message in errors.items() if path in unread},
        refusals=list(dict.fromkeys(message for path, message in errors.items() if path not in unread)),
        version=version("opmatrix"),
        command=shlex.join(["opmatrix", *words]),
        style=style_sheet("templates/site/report.css"),
        summary=summary,
        outcome=overview.outcome,
        merge_of=merge_of,
        first_few=first_few,
        percent=percent,
    )
