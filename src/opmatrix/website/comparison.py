"""A comparison as one self-contained page, with a chart of error along the graph."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..comparing.report import Comparison, Step, place
from .rendering import fill
from .report import style_sheet

_MOST_COLUMNS, _MOST_ROWS = 400, 10
_LOWEST, _HIGHEST = -9, 1  # the powers of ten at the ends of the axis


class Column(NamedTuple):
    """The worst of some nodes in a row. Heights are percentages, and None where nothing was measured."""

    step: Step
    style: str
    own: float | None
    accumulated: float | None
    marks: Sequence[str]


def _height(error: float | None) -> float | None:
    if error is None:
        return None
    power = min(max(math.log10(error), _LOWEST), _HIGHEST) if error else _LOWEST
    return round(100 * (power - _LOWEST) / (_HIGHEST - _LOWEST), 1)


def _steps(comparison: Comparison) -> Sequence[Step]:
    steps, fault = comparison.steps, comparison.fault
    if fault and fault.together:  # it agreed when it ran alone
        steps = [
            step._replace(verdict="at fault", error=fault.error, tolerance=fault.tolerance)
            if step.path == fault.path
            else step
            for step in steps
        ]
    return steps


def _columns(comparison: Comparison, steps: Sequence[Step]) -> list[Column]:
    events = {"first fault": comparison.fault, "overflow": comparison.overflow, "NaN": comparison.nan}
    size, columns = math.ceil(len(steps) / _MOST_COLUMNS) or 1, []
    for group in (steps[start : start + size] for start in range(0, len(steps), size)):
        worst = max(group, key=lambda step: (step.verdict == "at fault", step.error is not None, step.error))
        drift = max(
            (step.accumulated for step in group if step.accumulated), default=None
        )  # sizes and constants have none
        style = {"agrees": "yes", "at fault": "no", "not judged": "unknown"}[worst.verdict]
        marks = [name for name, event in events.items() if event and event.path in [step.path for step in group]]
        columns.append(Column(worst, style, _height(worst.error), _height(drift), marks))
    return columns


def render_comparison(comparison: Comparison, remarks: Sequence[str] = ()) -> str:
    steps = _steps(comparison)
    erring = (step for step in steps if step.error)
    return fill(
        "site/comparison.html.j2",
        comparison=comparison,
        remarks=remarks,
        place=place,
        columns=_columns(comparison, steps),
        ticks=[(f"1e{power}" if power else "1", _height(10.0**power)) for power in range(_LOWEST + 1, _HIGHEST, 2)],
        largest=sorted(erring, key=lambda step: (step.verdict != "at fault", -(step.error or 0)))[:_MOST_ROWS],
        style=style_sheet("templates/site/comparison.css"),
    )
