"""A scan as one self-contained page."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from ..dialects.loading import load_model
from ..graph.model import Graph
from ..messages.errors import OpmatrixError
from ..scanning.report import Report
from ..system import locations
from ..system.files import read_text
from .picture import steps, stripes
from .rendering import fill

_STYLE_SHEETS = ("site/assets/base.css", "templates/site/report.css")


def style_sheet(*more: str) -> str:
    return "".join(read_text(os.path.join(locations.ROOT, name)) for name in (*_STYLE_SHEETS, *more))


def graph_in_file(path: str) -> Graph | None:
    """A pipe cannot be read a second time, and its picture is then the plainer one."""
    try:
        return load_model(path).graph if os.path.isfile(path) else None
    except OpmatrixError:
        return None


def render_report(
    reports: Sequence[Report], errors: Mapping[str, str] = {}, graph_of: Callable[[str], Graph | None] = graph_in_file
) -> str:
    """`errors` are by the model that could not be read, and `graph_of` gives the main graph of a report's model."""
    latest_graph = lru_cache(maxsize=1)(graph_of)
    sections = []
    for report in reports:
        graph = latest_graph(report.model) if report.verdict != "unsupported" else None
        is_same = graph is not None and len(graph.nodes) == report.node_count
        sections.append((report, stripes(report), steps(report, graph) if graph and is_same else []))
    return fill(
        "site/report.html.j2",
        sections=sections,
        models=list(dict.fromkeys(report.model for report in reports)),
        targets=list(dict.fromkeys(report.target for report in reports)),
        numbers={(report.model, report.target): number for number, report in enumerate(reports)},
        errors=errors,
        style=style_sheet(),
    )
