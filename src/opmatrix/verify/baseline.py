"""The results of `verify`, as a baseline holds them."""

from collections.abc import Sequence

from ..system.baseline import Baseline, Found
from .results import Result


def found_in(results: Sequence[Result]) -> Found:
    found: dict[str, list[str]] = {}
    for result in (result for result in results if result.kind != "not tried"):
        found.setdefault(str(result.case), []).extend([result.kind] * (result.is_accepted or result.is_finding))
    return found


def with_accepted(results: Sequence[Result], baseline: Baseline) -> list[Result]:
    return [r._replace(is_accepted=r.is_finding and baseline.accepts(str(r.case), r.kind)) for r in results]
