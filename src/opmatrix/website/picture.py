"""Draws a model's graph from top to bottom: a row for each part, with the arrows between them in a margin."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ..graph.crossings import Crossing
from ..graph.flow import Flow, FlowNode, Sources
from ..scanning.report import Report
from .folding import Part, folded, parts_of

_DEEPEST = 4
_MOST_LANES = 16  # further arrows share the outermost
_LANE_WIDTH, _WIDEST_MARGIN, _DOT_ROOM = 7, 48, 9  # in pixels, as are the heights. report.css has them too.
_DOT_HEIGHT, _BOX_DOT_HEIGHT, _LABEL_HEIGHT = 14, 24, 20
_BELOW = 10**7  # a line runs on until its row clips it


@dataclass
class Row:
    part: Part | None  # None for the values that enter or leave the drawing
    names: Sequence[str] = ()  # of those values
    arrows: dict[int, list[Crossing]] = field(default_factory=dict)  # by the row that each starts from
    within: list[Crossing] = field(default_factory=list)  # those that cross between its own nodes
    is_repeated: bool = False
    lines: dict[bool, str] = field(default_factory=dict)  # SVG paths, by whether values cross along them
    inside: "Drawing | None" = None

    @property
    def crossings(self) -> list[Crossing]:
        return [crossing for crossings in self.arrows.values() for crossing in crossings]

    @property
    def operators(self) -> list[str]:
        counts = Counter(node.op for node in self.part.nodes) if self.part else Counter()
        return [op if times == 1 else f"{op} \N{MULTIPLICATION SIGN}{times:,}" for op, times in counts.most_common()]


class Drawing(NamedTuple):
    rows: list[Row]
    margin: int


def draw(report: Report, flow: Flow, most_rows: int) -> Drawing:
    """A part opens into a drawing of its own while there are rows to spare, the outer ones first."""
    parts = parts_of(report, flow.nodes)
    arriving = _first_readers(report.crossings, [node for part in parts for node in part.nodes])
    whole = _drawing(folded(parts, finds_repeats=True), arriving, flow.outputs)
    spare, waiting = most_rows - len(whole.rows), deque((row, 1) for row in whole.rows)
    while waiting and spare > 0:
        row, depth = waiting.popleft()
        if row.part and row.part.inner and depth < _DEEPEST:
            inner = folded(row.part.inner, finds_repeats=row.part.kind != "repeat")
            if len(inner) < spare:
                row.inside = _drawing(inner, arriving, {})
                spare -= len(row.inside.rows)
                waiting += ((each, depth + 1) for each in row.inside.rows)
    return whole


def _first_readers(crossings: Sequence[Crossing], nodes: Sequence[FlowNode]) -> dict[tuple[int, str], Crossing]:
    """A value crosses once, for its first reader on the far side. A kernel may also read one from the CPU's memory."""
    by_name = {crossing.value: crossing for crossing in crossings}
    readers: dict[str, list[FlowNode]] = {}
    for node in nodes:
        for name in by_name.keys() & node.sources.keys():
            readers.setdefault(name, []).append(node)
    return {
        (max(found, key=lambda n: n.is_on_target == (by_name[name].direction == "in")).position, name): by_name[name]
        for name, found in readers.items()
    }


def _drawing(parts: Sequence[Part], arriving: Mapping[tuple[int, str], Crossing], outputs: Sources) -> Drawing:
    row_of: dict[int | None, int] = {node.position: n for n, part in enumerate(parts, 1) for node in part.nodes}
    rows, entering = [Row(None), *map(Row, parts)], dict[str, None]()
    for number, part in enumerate(parts, 1):
        row = rows[number]
        for node in part.nodes:
            for name, maker in node.sources.items():
                start, crossing = row_of.get(maker, 0), arriving.get((node.position, name))
                carried = row.within if start == number else row.arrows.setdefault(start, [])
                carried += [crossing] if crossing else []
                entering |= {} if start else {name: None}
        for repeated in rows[number - part.number : number] if part.kind == "repeat" else ():
            repeated.is_repeated = True
    if outputs:
        entering |= {name: None for name, maker in outputs.items() if maker is None}
        rows.append(Row(None, list(outputs), {row_of.get(maker, 0): [] for maker in outputs.values()}))
    rows[0].names = list(entering)
    return Drawing(rows, _trace(rows))


class _Lane(NamedTuple):
    """The line from one row to those of its readers that do not follow it at once."""

    number: int
    last: int
    last_crossing: int


def _lanes(rows: Sequence[Row]) -> dict[int, _Lane]:
    """Return them by the rows that they start from. A shorter one lies further in, so that few cross."""
    readers: dict[int, list[int]] = {}
    for number, row in enumerate(rows):
        for start in (start for start in row.arrows if start < number - 1):
            readers.setdefault(start, []).append(number)
    lanes: dict[int, _Lane] = {}
    for start, ends in sorted(readers.items(), key=lambda pair: pair[1][-1] - pair[0]):
        taken = {lane.number for first, lane in lanes.items() if first < ends[-1] and start < lane.last}
        free = next(number for number in count(1) if number not in taken)
        last_crossing = max((end for end in ends if rows[end].arrows[start]), default=-1)
        lanes[start] = _Lane(min(free, _MOST_LANES), ends[-1], last_crossing)
    return lanes


def _trace(rows: Sequence[Row]) -> int:
    """Give each row its lines, and return the width that they need."""
    lanes = _lanes(rows)
    widest = max((lane.number for lane in lanes.values()), default=0)
    gap = min(_LANE_WIDTH, _WIDEST_MARGIN // max(widest, 1))
    dot = _DOT_ROOM + (widest and widest * gap + 4)
    for number, row in enumerate(rows):
        lines = dict.fromkeys(_lines(rows, number, lanes, dot, gap))
        for does_cross in sorted({does_cross for does_cross, _ in lines}):
            row.lines[does_cross] = "".join(line for own, line in lines if own == does_cross)
    return dot + _DOT_ROOM


def _lines(
    rows: Sequence[Row], number: int, lanes: Mapping[int, _Lane], dot: int, gap: int
) -> Iterator[tuple[bool, str]]:
    row = rows[number]
    is_small = row.part is None or row.part.kind == "node"
    y = (_DOT_HEIGHT if is_small else _BOX_DOT_HEIGHT) + _LABEL_HEIGHT * bool(row.crossings)
    if number - 1 in row.arrows:
        yield bool(row.arrows[number - 1]), f"M{dot} 0V{y - 6}l-3-4m3 4l3-4"
    if number + 1 < len(rows) and number in (following := rows[number + 1].arrows):
        yield bool(following[number]), f"M{dot} {y}V{_BELOW}"
    for start, lane in lanes.items():
        x = dot - 6 - lane.number * gap
        if start == number:
            yield lane.last_crossing > number, f"M{dot} {y}C{dot} {y + 10} {x} {y + 4} {x} {y + 14}V{_BELOW}"
        elif start < number < lane.last:
            yield lane.last_crossing > number, f"M{x} 0V{_BELOW}"
        if start < number - 1 and start in row.arrows:
            does_cross = bool(row.arrows[start])
            runs_on = number < (lane.last_crossing if does_cross else lane.last)
            top = y - 8 if runs_on else 0
            yield does_cross, f"M{x} {top}V{y - 8}Q{x} {y} {x + 4} {y}H{dot - 6}l-4-3m4 3l-4 3"
