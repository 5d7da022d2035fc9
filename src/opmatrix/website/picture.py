"""Lays out a model's partitions: what runs on the target, what runs elsewhere, and the values that cross."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..graph.model import Graph
from ..graph.order import reads, run_order
from ..scanning.report import Report

_MOST_STRIPES = 600


class Stripe(NamedTuple):
    """Consecutive nodes, in the order of the file."""

    first: int
    last: int
    style: str


class Step(NamedTuple):
    """A partition, or the nodes that run elsewhere before the next one can."""

    partition: int | None  # counted from 1
    size: int
    operators: list[tuple[str, int]]  # the commonest first
    crossing: int  # values that it reads from the other side


def stripes(report: Report) -> list[Stripe]:
    """In a large model a stripe stands for several nodes, and shows the worst, so that no refusal is lost."""
    styles = ["yes", "undefined", "unknown", "indirect", "no"]
    fails = report.verdict == "unsupported"
    ranks = [styles.index("undefined" if fails else "indirect")] * report.node_count
    for position in (position for nodes in report.partitions for position in nodes):
        ranks[position] = 0
    for verdict, style in (("unknown", "unknown"), ("fallback", "indirect"), ("unsupported", "no")):
        for node in (node for finding in report.findings if finding.verdict == verdict for node in finding.nodes):
            if isinstance(outermost := node.path[0], int) and ranks[outermost]:
                ranks[outermost] = styles.index(style)
    width = -(-len(ranks) // _MOST_STRIPES) or 1
    found = []
    for rank, run in groupby(range(0, len(ranks), width), key=lambda start: max(ranks[start : start + width])):
        starts = list(run)
        found.append(Stripe(starts[0], min(starts[-1] + width, len(ranks)) - 1, styles[rank]))
    return found


def steps(report: Report, graph: Graph) -> list[Step]:
    """Return the steps in an order in which they can run. Partitions take the odd places."""
    places = {position: 2 * number + 1 for number, nodes in enumerate(report.partitions) for position in nodes}
    makers = {name: position for position, node in enumerate(graph.nodes) for name in node.outputs if name}
    members: dict[int, list[int]] = {}
    for position in run_order(graph, report.model):
        if position not in places:
            latest = max((places[makers[name]] for name in reads(graph.nodes[position]) if name in makers), default=0)
            places[position] = latest + latest % 2
        members.setdefault(places[position], []).append(position)

    def step(place: int, positions: Sequence[int]) -> Step:
        nodes = [graph.nodes[position] for position in positions]
        read = {name for node in nodes for name in reads(node) if name in makers}
        crossing = sum(places[makers[name]] % 2 != place % 2 for name in read)
        operators = Counter(node.operator.name for node in nodes).most_common()
        return Step(place // 2 + 1 if place % 2 else None, len(nodes), operators, crossing)

    return [step(place, members[place]) for place in sorted(members)]
