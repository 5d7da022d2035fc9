"""Narrows a fault that no node shows alone, such as an optimiser's, to the fewest nodes in a row that show it."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..messages.errors import OpmatrixError
from ..reference.evaluator import needed_nodes
from .judging import Bench, Verdict, fault_in, judge
from .pieces import Piece, Values, free_values
from .report import Fault
from .sides import NotRunError, on_reference
from .walk import Walk


class _Showing(NamedTuple):
    piece: Piece
    verdict: Verdict


class Search:
    def __init__(self, bench: Bench, walk: Walk, inputs: Values) -> None:
        self._bench = bench
        self._walk = walk
        self._inputs = inputs

    def narrowed(self, whole: Piece, verdict: Verdict) -> tuple[Fault, Piece]:
        """Find by bisection the earliest node at which a run from the start is wrong, and then the latest start."""
        found, count = _Showing(whole, verdict), len(self._walk.nodes)

        def shows(start: int, stop: int, outputs: Sequence[str] = ()) -> bool:
            nonlocal found
            with suppress(OpmatrixError, NotRunError):
                piece = self._window(start, stop, outputs)
                if (verdict := self._verdict(piece, optimise=True)).is_wrong:
                    found = _Showing(piece, verdict)
                    return True
            return False

        stop = bisect_left(range(count), True, 1, key=lambda stop: shows(0, stop))
        value = found.verdict.value
        start = bisect_left(range(stop), True, key=lambda start: not shows(start, stop, [value])) - 1
        if start > 0:  # with less before it, less is put down to rounding, and the fault may show sooner
            bisect_left(range(stop), True, start + 1, key=lambda stop: shows(start, stop))
        return self._fault(*found)

    def _window(self, start: int, stop: int, outputs: Sequence[str]) -> Piece:
        """Return these nodes, with the reference's values as inputs. They keep the nodes that make their constants."""
        walk = self._walk
        before, inside = walk.nodes[:start], walk.nodes[start:stop]
        made = (name for node in inside for name in node.outputs if name not in walk.fixed)
        outputs = outputs or [name for name in made if walk.last_read.get(name, 0) >= stop]
        constant = [node for node in before if all(name in walk.fixed for name in node.outputs)]
        nodes = needed_nodes([*constant, *inside], (), outputs)
        earlier = {name for node in before for name in node.outputs}
        return walk.cutter.cut(nodes, outputs, self._values([name for name in free_values(nodes) if name in earlier]))

    def _values(self, names: Sequence[str]) -> Values:
        piece = self._walk.cutter.cut(self._walk.nodes, names, self._inputs)
        return {**self._inputs, **on_reference(self._bench.reference, piece)}

    def _verdict(self, piece: Piece, *, optimise: bool) -> Verdict:
        if not piece.output_names:
            raise NotRunError("it has only constants")
        expected = on_reference(self._bench.reference, piece)
        actual = self._bench.runtime.run(piece.giving(expected), optimise=optimise)
        return judge(self._bench, piece, self._walk.leeways, actual, expected)

    def _fault(self, piece: Piece, verdict: Verdict) -> tuple[Fault, Piece]:
        walk = self._walk
        node = next((node for node in piece.nodes if verdict.value in node.outputs), piece.nodes[-1])
        values = self._values([name for name in dict.fromkeys((*node.inputs, *node.outputs)) if name])
        fault = fault_in(piece, node, walk.path_of(node), verdict, values)
        together = [each for each in piece.nodes if each.inputs]
        only_with_optimiser = None
        if self._bench.runtime.backend.optimiser:
            with suppress(NotRunError):
                only_with_optimiser = not self._verdict(piece, optimise=False).is_wrong
        piece = piece.giving(on_reference(self._bench.reference, piece))
        return fault._replace(together=together, only_with_optimiser=only_with_optimiser), piece
