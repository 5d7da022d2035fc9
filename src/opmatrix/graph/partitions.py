"""Groups the nodes that a target takes into partitions, as a runtime hands them over."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from .model import Graph
from .order import reads


class Partitioner:
    """Partitions one graph, in linear time, for any choice of nodes. Those in `ordered` keep that order."""

    def __init__(self, graph: Graph, ordered: Sequence[int] = (), *, starts_off_target: bool = False) -> None:
        self._nodes = graph.nodes
        self._ordered = ordered
        self._starts_off_target = starts_off_target

    @cached_property
    def _edges(self) -> tuple[list[list[int]], list[int]]:
        """For each node, those that wait for it, and the number that it waits for."""
        nodes = self._nodes
        makers = {name: position for position, node in enumerate(nodes) for name in node.outputs if name}
        readers: list[list[int]] = [[] for _ in nodes]
        waiting = [0] * len(nodes)
        for position, node in enumerate(nodes):
            for name in reads(node):
                if name in makers:
                    readers[makers[name]].append(position)
                    waiting[position] += 1
        for earlier, later in pairwise(self._ordered):
            readers[earlier].append(later)
            waiting[later] += 1
        return readers, waiting

    def partitions(self, claimed: Sequence[bool | None]) -> list[list[int]]:
        """Return the runs of claimed nodes that can be executed without leaving the target.

        The first node that is ready opens a group, claimed or not, and every node of that sort joins once it is ready.
        A node marked None is gone before the model runs, and is listed with its first claimed reader.
        """
        nodes = self._nodes
        if False not in claimed:
            return [list(range(len(nodes)))] if nodes else []
        readers, waiting = self._edges[0], list(self._edges[1])
        ready: dict[bool | None, list[int]] = {True: [], False: [], None: []}
        for position, count in enumerate(waiting):
            if not count:
                ready[claimed[position]].append(position)

        def drain(side: bool | None) -> list[int]:
            taken = []
            while queue := ready[None] or ready[side]:
                taken.append(position := queue.pop())
                for reader in readers[position]:
                    waiting[reader] -= 1
                    if not waiting[reader]:
                        ready[claimed[reader]].append(reader)
            return taken

        order, groups = drain(None), []
        on_target = min(ready[True], default=len(nodes)) < min(ready[False], default=len(nodes))
        on_target = on_target and not (self._starts_off_target and ready[False])
        while ready[on_target]:
            group = drain(on_target)
            order += group
            if on_target:
                groups.append([position for position in group if claimed[position]])
            on_target = not on_target
        group_of = {position: number for number, group in enumerate(groups) for position in group}
        for position in reversed(order):
            if groups and claimed[position] is None:
                reading = [group_of[reader] for reader in readers[position] if reader in group_of]
                group_of[position] = min(reading, default=0)
                groups[group_of[position]].append(position)
        return [sorted(group) for group in groups]
