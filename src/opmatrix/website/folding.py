"""A model's graph as parts within parts: nodes, partitions and the steps between them, folded where they repeat."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Literal, NamedTuple

from ..graph.flow import FlowNode
from ..scanning.report import WRONG_VALUE, Report

MOST_PARTS = 150  # in one drawing. The rest are folded into its last.
_LONGEST_PERIOD = 120
_FEWEST_FOLDED = 4  # nodes, below which a fold saves nothing
_STYLES = {"unsupported": "no", "unknown": "unknown", "fallback": "indirect"}

Kind = Literal["node", "partition", "elsewhere", "stretch", "repeat", "rest"]


class Part(NamedTuple):
    kind: Kind
    style: str
    nodes: Sequence[FlowNode]
    findings: tuple[int, ...]  # their places in the report
    inner: Sequence["Part"] = ()
    number: int = 0  # of a partition, counted from 1. For a repeat, how many parts it repeats.

    def likeness(self) -> tuple[object, ...]:
        return self.kind, self.style, self.findings, *(node.op for node in self.nodes)


def parts_of(report: Report, nodes: Sequence[FlowNode]) -> list[Part]:
    """Return steps for a model that is shared with a fallback, and otherwise its nodes. Each follows its sources."""
    singles = list(_singles(report, nodes))
    if report.work:
        return _steps(report, singles)
    if not any(part.findings for part in singles):
        return singles
    runs = [list(run) for _, run in groupby(singles, lambda part: bool(part.findings))]
    is_calm = [not run[0].findings and len(run) >= _FEWEST_FOLDED for run in runs]
    folds = ([_joined("stretch", run[0].style, run)] if calm else run for run, calm in zip(runs, is_calm, strict=True))
    return [part for fold in folds for part in fold]


def _singles(report: Report, nodes: Sequence[FlowNode]) -> Iterator[Part]:
    blamed: dict[object, dict[int, None]] = {}
    for number, finding in enumerate(report.findings):
        for node in finding.nodes if finding.severity() else ():
            blamed.setdefault(node.path[0], {})[number] = None
    for each in nodes:
        numbers = tuple(blamed.get(each.position, ()))
        worst = max((report.findings[n] for n in numbers), key=lambda finding: finding.severity(), default=None)
        if worst:
            style = "no" if worst.rule == WRONG_VALUE else _STYLES[worst.verdict]
        elif report.runs is False or (report.shape_nodes and not each.is_on_target):
            style = "undefined"
        else:
            style = "yes" if each.is_on_target else "indirect"
        yield Part("node", style, [each], numbers)


def _steps(report: Report, singles: Sequence[Part]) -> list[Part]:
    """Partitions take the odd stages. Another node runs as soon as it can, and arithmetic on shapes at once."""
    own = {position: 2 * number + 1 for number, nodes in enumerate(report.partitions) for position in nodes}
    members: dict[int, list[Part]] = {stage: [] for stage in own.values()}
    stages: dict[int | None, int] = {None: 0}
    for part in singles:
        [node] = part.nodes
        earliest = max(map(stages.__getitem__, node.sources.values()), default=0)
        usual = earliest if part.style == "undefined" else earliest + earliest % 2
        stages[node.position] = max(own[node.position] if node.is_on_target else usual, earliest)
        members.setdefault(stages[node.position], []).append(part)
    return [
        _joined("partition", "yes", inner, stage // 2 + 1) if stage % 2 else _joined("elsewhere", _worst(inner), inner)
        for stage, inner in sorted(members.items())
    ]


def _worst(parts: Sequence[Part]) -> str:
    styles = {part.style for part in parts}
    return next((style for style in ("unknown", "indirect", "no") if style in styles), "undefined")


def _joined(kind: Kind, style: str, inner: Sequence[Part], number: int = 0) -> Part:
    findings = tuple(dict.fromkeys(finding for part in inner for finding in part.findings))
    return Part(kind, style, [node for part in inner for node in part.nodes], findings, inner, number)


def folded(parts: Sequence[Part], *, finds_repeats: bool) -> list[Part]:
    """Show each pattern once, with one part for all its repeats."""
    numbers: dict[tuple[object, ...], int] = {}
    keys = [numbers.setdefault(part.likeness(), len(numbers)) for part in parts] if finds_repeats else []
    shown: list[Part] = []
    start = 0
    while start < len(parts) and len(shown) < MOST_PARTS:
        period, end = _repetition(keys, start)
        repeats = parts[start + period : end]
        if sum(len(part.nodes) for part in islice(repeats, _FEWEST_FOLDED)) >= _FEWEST_FOLDED and len(repeats) > 1:
            shown += [*parts[start : start + period], _joined("repeat", "undefined", repeats, period)]
            start = end
        else:
            shown.append(parts[start])
            start += 1
    rest = parts[start:]
    return [*shown, _joined("rest", "undefined", rest)] if len(rest) > 1 else [*shown, *rest]


def _repetition(keys: Sequence[int], start: int) -> tuple[int, int]:
    """Return the length of the pattern from here whose repeats hide the most, and where they end."""
    best, best_end = 1, start + 1
    for period in range(1, min(_LONGEST_PERIOD, (len(keys) - start) // 2) + 1):
        if keys[start + period] == keys[start] and not (period % best == 0 and start + 2 * period <= best_end):
            pattern, end = keys[start : start + period], start + period
            while keys[end : end + period] == pattern:
                end += period
            if end - period > best_end - best:
                best, best_end = period, end
    return best, best_end
