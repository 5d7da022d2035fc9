"""The shapes that If, Loop and Scan pass to their subgraphs, and make of the results."""

from collections.abc import Sequence
from typing import Any

from ...graph.dimensions import UNKNOWN, Dim, common_shape, differ, written
from ...graph.model import Graph, Node
from ...graph.operands import Basis, Known, MisfitError
from ...messages.wording import counted, series

_AT_RUN = Known(basis=Basis.RUN)


def _scalar(known: Known) -> Any:
    value = known.values[0] if known.values and known.basis < Basis.DECLARED else None
    return value if isinstance(value, int) else None


def is_taken(condition: Known, branch: str) -> bool | None:
    value = _scalar(condition)
    return None if value is None else bool(value) == (branch == "then_branch")


def either(condition: Known, results: dict[str, list[Known]]) -> list[Known]:
    """Return the outputs of an If, from those of its branches."""
    taken = [outputs for branch, outputs in results.items() if is_taken(condition, branch) is not False]
    if len(taken) == 1:
        return [known._replace(basis=max(known.basis, condition.basis, Basis.RUN)) for known in taken[0]]
    pairs = zip(taken[0], taken[-1], strict=False) if taken else ()
    return [Known(common_shape(a.shape, b.shape), None, max(a.basis, b.basis)) for a, b in pairs]


class Iteration:
    """A Loop or a Scan, whose body is inferred for the first round."""

    def __init__(self, node: Node, inputs: Sequence[Known]) -> None:
        self._node = node
        self._rounds: Dim = UNKNOWN
        self._lengths: list[Dim] = []
        self._is_loop = node.operator.name == "Loop"
        self.is_entered: bool | None
        if self._is_loop:
            limits = [_scalar(known) if name else 1 for name, known in zip(node.inputs[:2], inputs, strict=False)]
            self.is_entered = False if any(n is not None and n <= 0 for n in limits) else None not in limits or None
            self._states = [_loosened(known) for known in inputs[2:]]
            self.passed = [_AT_RUN, _AT_RUN, *self._states]
            self._compared = [_AT_RUN, *inputs[1:2]]
        else:
            count = node.attributes.get("num_scan_inputs")
            first = len(inputs) - count if isinstance(count, int) and 0 < count <= len(inputs) else len(inputs)
            self._states = [_loosened(known) for known in inputs[:first]]
            self.passed = [*self._states, *(self._slice_of(known, n) for n, known in enumerate(inputs[first:]))]
            self._compared = [*inputs[:first], *self.passed[first:]] if first < len(inputs) else []
            self.is_entered = self._rounds != 0 or None

    def misfit(self, body: Graph) -> MisfitError | None:
        """Check the inputs against each other, and against the shapes that the body declares."""
        count = self._node.attributes.get("num_scan_inputs")
        if isinstance(count, int) and count > len(self._node.inputs):
            words = f"num_scan_inputs is {count}, and it has {counted(len(self._node.inputs), 'input')}"
            return MisfitError("invalid-value", words, [], at_load=True)
        for position, (value, known) in enumerate(zip(body.inputs, self._compared, strict=False)):
            if value.shape is None or known.shape is None or known.basis != Basis.STATED:
                continue
            declared = [UNKNOWN if size is None else size for size in value.shape]
            if len(declared) != len(known.shape) or any(map(differ, declared, known.shape)):
                words = f"its body declares {written(declared)} for '{value.name}', and gets {written(known.shape)}"
                return MisfitError("sizes-differ", words, [position], at_load=True)
        if len(fixed := {length for length in self._lengths if isinstance(length, int)}) > 1:
            words = f"the scanned inputs must have one length, and have {series(map(str, sorted(fixed)))}"
            return MisfitError("sizes-differ", words, [], at_load=False)
        return None

    def _axis(self, attribute: str, position: int, rank: int) -> int | None:
        axes = self._node.attributes.get(attribute)
        axis = axes[position] if isinstance(axes, tuple) and position < len(axes) else 0
        return axis % rank if isinstance(axis, int) and -rank <= axis < rank else None

    def _slice_of(self, known: Known, position: int) -> Known:
        axis = self._axis("scan_input_axes", position, len(known.shape or ()))
        if known.shape is None or axis is None:
            return Known(basis=known.basis)
        self._rounds = known.shape[axis]
        self._lengths.append(self._rounds)
        return Known(known.shape[:axis] + known.shape[axis + 1 :], None, known.basis)

    def outputs(self, results: Sequence[Known]) -> list[Known] | None:
        """Return None if a carried shape may change, so that the first round does not stand for the others."""
        results = results[1:] if self._is_loop else results
        pairs = list(zip(self._states, results, strict=False))
        if any(before.shape not in (None, after.shape) for before, after in pairs):
            return None
        stacked = [self._stacked(known, n) for n, known in enumerate(results[len(self._states) :])]
        return [*(before._replace(basis=max(before.basis, after.basis)) for before, after in pairs), *stacked]

    def _stacked(self, known: Known, position: int) -> Known:
        axis, basis = self._axis("scan_output_axes", position, len(known.shape or ()) + 1), max(known.basis, Basis.RUN)
        if known.shape is None or axis is None or not self.is_entered:
            return Known(basis=basis)
        return Known((*known.shape[:axis], self._rounds, *known.shape[axis:]), None, basis)


def _loosened(known: Known) -> Known:
    """A loader does not pass a carried value's shape to the body."""
    return Known(known.shape, None, max(known.basis, Basis.RUN))
