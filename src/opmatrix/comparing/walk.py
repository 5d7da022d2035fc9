"""Runs a graph one node at a time on the runtime, and judges each on the inputs that it had there.

The reference also runs on its own values, which shows how error accumulates. Nothing is kept past its last reader.
"""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

import numpy as np

from ..graph.model import Graph, Model, Node
from ..graph.order import reads, run_order
from ..graph.scope import Path
from ..graph.values import Resource, Value, arrays_in, element_of
from ..messages.errors import OpmatrixError
from ..messages.wording import sentence
from ..reference.evaluator import needed_nodes
from ..reference.implementations import changes_state, is_random
from ..reference.node_context import State
from .judging import Bench, fault_in, has_body, judge, measure
from .leeway import Leeways, is_inexact
from .pieces import Cutter, Piece, Values
from .report import Fault, Onset, Side, Step
from .sides import NotRunError, on_reference
from .special_values import has_nan, overflows, why_open

_MOST_ENTRIES = 4  # of a subgraph's runs, how many are looked into


class Walk:
    def __init__(
        self, bench: Bench, model: Model, graph: Graph, inputs: Values, fixed: Collection[str] = (), path: Path = ()
    ) -> None:
        self._bench = bench
        self._path = path
        self.cutter = Cutter(model, graph)
        self.leeways = Leeways(graph, bench.tolerance)
        self._positions = {id(node): position for position, node in enumerate(graph.nodes)}
        outputs = [value.name for value in graph.outputs]
        self.nodes = needed_nodes([graph.nodes[position] for position in run_order(graph, model.path)], (), outputs)
        self.last_read = {name: turn for turn, node in enumerate(self.nodes) for name in reads(node)}
        self.last_read |= dict.fromkeys(outputs, len(self.nodes))
        self.fixed = {"", *fixed, *(graph.constants.keys() - inputs.keys())}
        self.exact, self.theirs = dict(inputs), dict(inputs)  # the reference's values, and the runtime's
        self._exact_state, self._their_state = State(), State()
        self.steps: list[Step] = []
        self.faults: list[Fault] = []
        self.reproduction: Piece | None = None
        self.overflow: Onset | None = None
        self.nan: Onset | None = None
        self.refusal = ""  # of the first node that the runtime does not run
        self.unfollowed: Node | None = None  # the first node whose values the reference had to take from the runtime

    @property
    def is_not_finite(self) -> bool:
        return bool(self.overflow or self.nan)

    def path_of(self, node: Node) -> Path:
        return *self._path, self._positions[id(node)]

    def run(self, *, past_refusals: bool = True) -> "Walk":
        for turn, node in enumerate(self.nodes):
            outputs = [name for name in node.outputs if name and name in self.last_read]
            if (step := self._step(node, outputs, past_refusals)) is None:
                break
            self.steps.append(step)
            for name in reads(node):
                if self.last_read[name] == turn:
                    self.exact.pop(name, None)
                    self.theirs.pop(name, None)
        return self

    def _step(self, node: Node, outputs: list[str], past_refusals: bool) -> Step | None:
        own = self.cutter.cut([node], outputs, self.exact, self.fixed)
        try:
            exact: Values = on_reference(self._bench.reference, own, self._exact_state)
        except OpmatrixError as error:
            return self._without_reference(node, outputs, error)
        piece, expected = self._on_their_inputs(node, own, exact)
        piece = piece.giving(expected)
        actual, reason = self._on_runtime(node, piece, expected)
        if self.refusal and not past_refusals:
            return None
        step = Step(node, self.path_of(node), "not judged", None, None, reason=reason)
        if not reason:
            step = self._judged(step, piece, actual, expected)
        self._watch(node, piece, actual, own, exact)
        if step.verdict == "at fault":  # only finite floats go on, since a wrong index or size would stop the rest
            actual = {
                name: actual[name] if _can_go_on(actual[name], value) else value for name, value in expected.items()
            }
        elif step.verdict == "not judged" and not reason and is_random(node, piece.model):
            self.unfollowed, exact = self.unfollowed or node, actual
        drift = measure(piece, self.leeways, actual, exact).gap.error
        if drift == 0 and not changes_state(node):
            actual = exact  # one copy serves both, and the reference computes their readers once
        self.exact |= exact
        self.theirs |= actual
        if (
            all(name in self.fixed for name in reads(node))
            and not changes_state(node)
            and not is_random(node, piece.model)
        ):
            self.fixed.update(outputs)
        return step._replace(accumulated=drift)

    def _on_their_inputs(self, node: Node, own: Piece, exact: Values) -> tuple[Piece, Values]:
        """Return the node with the runtime's inputs, and what the reference makes of them."""
        if changes_state(node) or any(self.theirs.get(name) is not self.exact.get(name) for name in reads(node)):
            piece = self.cutter.cut([node], own.output_names, self.theirs, self.fixed)
            with suppress(OpmatrixError):  # they have drifted out of what the node takes
                return piece, on_reference(self._bench.reference, piece, self._their_state)
        return own, exact

    def _on_runtime(self, node: Node, piece: Piece, expected: Values) -> tuple[Values, str]:
        """Return the runtime's outputs, or else the reference's and why."""
        values = (*piece.inputs.values(), *expected.values())
        if not expected or any(isinstance(value, Resource) for value in values):
            return expected, "It works on state, which only the whole model has."
        try:
            return self._alone(piece), ""
        except NotRunError as error:
            self.refusal = self.refusal or f"It fails at {node.label()}: {sentence(str(error))}"
            return expected, f"The runtime does not run it alone: {sentence(str(error))}"

    def _alone(self, piece: Piece) -> dict[str, Value]:
        runtime = self._bench.runtime
        if runtime.backend.optimiser:
            with suppress(NotRunError):  # some nodes run only once they are rewritten
                return runtime.run(piece, optimise=False)
        return runtime.run(piece, optimise=True)

    def _without_reference(self, node: Node, outputs: list[str], error: OpmatrixError) -> Step:
        try:
            actual = self._alone(self.cutter.cut([node], outputs, self.theirs, self.fixed))
        except NotRunError:
            raise type(error)(f"{self.cutter.model.path}: {error}") from None
        self.unfollowed = self.unfollowed or node
        self.exact |= actual
        self.theirs |= actual
        reason = f"The reference does not compute it: {str(error).removeprefix(node.label() + ': ')}"
        return Step(node, self.path_of(node), "not judged", None, None, reason=reason)

    def _judged(self, step: Step, piece: Piece, actual: Values, expected: Values) -> Step:
        node, verdict = step.node, measure(piece, self.leeways, actual, expected)
        is_inside = has_body(piece, node) and self._look_inside(step, piece, _MOST_ENTRIES if verdict.is_wrong else 1)
        if verdict.is_wrong and not verdict.gap.is_misshapen and not is_inside:
            if reason := why_open(node, piece, actual, expected):
                return step._replace(reason=reason)
            verdict = judge(self._bench, piece, self.leeways, actual, expected)
        if verdict.is_wrong and not is_inside:
            self.faults.append(fault_in(piece, node, step.path, verdict, {**piece.inputs, **expected}))
            self.reproduction = self.reproduction or piece
        step = step._replace(error=verdict.gap.error, tolerance=verdict.gap.tolerance)
        return step._replace(verdict="at fault" if verdict.is_wrong or is_inside else "agrees")

    def _look_inside(self, step: Step, piece: Piece, most: int) -> bool:
        """Walk the first runs of each of a node's subgraphs, or its function. Say whether a node there is at fault."""
        labels = {id(graph): label for label, graph in step.node.subgraphs()}
        entries: list[tuple[Model, Graph, Values]] = []
        counts: Counter[int] = Counter()

        def entering(model: Model, graph: Graph, values: Values) -> None:
            counts[id(graph)] += 1
            if (counts[id(graph)] <= most and id(graph) in labels) or not entries:
                entries.append((model, graph, dict(values)))

        with suppress(OpmatrixError):
            on_reference(self._bench.reference, piece, entering=entering)
        walks: dict[int, Walk] = {}
        for model, graph, values in entries:
            fixed = [n for n, value in values.items() if isinstance(value, np.ndarray) and not value.flags.writeable]
            path = *step.path, labels.get(id(graph), str(step.node.operator))
            if id(graph) not in walks or not walks[id(graph)].faults:
                walks[id(graph)] = Walk(self._bench, model, graph, values, fixed, path).run()
        for walk in walks.values():
            self.steps += walk.steps
            self.faults += walk.faults
            self.reproduction = self.reproduction or walk.reproduction
            self.overflow, self.nan = self.overflow or walk.overflow, self.nan or walk.nan
        return any(walk.faults for walk in walks.values())

    def _watch(self, node: Node, piece: Piece, actual: Values, own: Piece, exact: Values) -> None:
        for name in exact:
            sides = (piece, actual[name]), (own, exact[name])
            if self.overflow is None:
                self.overflow = self._onset(node, name, exact[name], *(overflows(node, *side) for side in sides))
            if self.nan is None:
                self.nan = self._onset(node, name, exact[name], *(has_nan(value) for _, value in sides))

    def _onset(self, node: Node, name: str, value: Value, on_runtime: bool, on_ours: bool) -> Onset | None:
        if not on_runtime and not on_ours:
            return None
        type_ = next((element_of(array.dtype).name for array in arrays_in([value])), "")
        side: Side = "both" if on_runtime and on_ours else "the runtime" if on_runtime else "the reference"
        return Onset(node, self.path_of(node), name, type_, side)


def _can_go_on(actual: Value, expected: Value) -> bool:
    if not (isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray) and is_inexact(expected.dtype)):
        return False
    is_alike = (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    return is_alike and np.array_equal(np.isfinite(actual), np.isfinite(expected))
