"""Runs two models on the reference, and measures how far their outputs are apart."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

import numpy as np

from ..catalog.dialects import ONNX
from ..catalog.registry import Registry
from ..catalog.types import element_name
from ..graph.analysis import Analysis
from ..graph.model import Graph, Model, Node
from ..graph.values import Array, Value
from ..messages.errors import OpmatrixError
from ..messages.wording import sentence
from ..reference.seeded import seeded_inputs
from ..reference.session import Session
from ..scanning.scanner import Scanner, Shapes
from .applying import Draft
from .outcome import Difference, Outcome
from .search import Attempt, Search

_TOLERANCES = {"bfloat16": 5e-2, "float16": 1e-2, "float": 1e-4, "double": 1e-6}  # attributes are floats
_AFTER_QUANTISING = 2e-2  # the last digit of a float may move a value to the next step
_RANDOM = ("Bernoulli", "Multinomial", "Random")
_HUGE = 1e30  # a mask's values set no scale


Values = Mapping[str, Value]


class Proof:
    def __init__(
        self,
        original: Draft,
        registry: Registry,
        inputs: Mapping[str, object] | None,
        shapes: Shapes,
        seed: int,
        tolerance: float | None,
    ) -> None:
        self._original, self._registry, self._reference = original, registry, registry.target(ONNX.reference)
        self._inputs, self._shapes, self._seed, self._tolerance = inputs, shapes, seed, tolerance

    @cached_property
    def _standard(self) -> Attempt:
        """An original that breaks the standard has values only once it is repaired, for no target in particular."""
        search = Search(Scanner(self._registry), [self._reference], allow_lossy=False)
        return search.running(search.attempt(self._original), lambda report: report.runs is not False)

    @cached_property
    def _expected(self) -> list[tuple[Mapping[str, object], Values]]:
        """Pairs of inputs and outputs. Seeded inputs are tried again with their switches on, for the other branches."""
        model = self._standard.draft.analysis.model
        session = Session(_with_seeds(model), target=self._reference)
        if self._inputs is not None:
            return [(self._inputs, session.run(self._inputs))]
        inputs = seeded_inputs(model, self._shapes, self._seed, self._registry.signature_view())
        runs: list[tuple[Mapping[str, object], Values]] = [(inputs, session.run(inputs))]
        arrays = {name: value for name, value in inputs.items() if isinstance(value, np.ndarray)}
        if on := {name: np.ones_like(a) for name, a in arrays.items() if a.dtype == bool and a.size == 1}:
            with suppress(OpmatrixError):  # they may need other inputs
                runs.append((inputs | on, session.run(inputs | on)))
        return runs

    def held_to(self, outcome: Outcome, written: Model, draft: Draft) -> Outcome:
        """Return the outcome with its largest difference, and with a problem unless that is allowed."""
        try:
            expected = self._expected
        except OpmatrixError as error:
            cause = _cause(error, self._original.analysis.model)
            advice = " If the seeded inputs do not suit it, give your own with --input." * (self._inputs is None)
            return outcome._replace(problem=f"The reference cannot run the original. {cause}{advice}")
        if not any(_has_numbers(outputs) for _, outputs in expected):
            return outcome._replace(
                problem="These inputs give only NaN, which proves nothing. Give others with --input."
            )
        analyses = self._standard.draft.analysis, draft.analysis
        tolerance = _tolerance_for(analyses) if self._tolerance is None else self._tolerance
        try:
            session = Session(_with_seeds(written), target=self._reference)
            found = [each for inputs, old in expected for each in _differences(old, session.run(inputs), tolerance)]
        except OpmatrixError as error:
            return outcome._replace(problem=f"The reference cannot run the edited model. {_cause(error, written)}")
        worst = max(found, key=lambda each: (each.relative > each.tolerance, each.relative), default=None)
        problem = "The edits change its values." if worst and worst.relative > worst.tolerance else None
        return outcome._replace(problem=problem, difference=worst, repairs=self._standard.applied())


def _with_seeds(model: Model) -> Model:
    """Make both models draw the same random numbers."""

    def seeded(graph: Graph) -> Graph:
        return graph._replace(nodes=[seeded_node(node) for node in graph.nodes])

    def seeded_node(node: Node) -> Node:
        added: dict[str, object] = {name: seeded(graph) for name, graph in node.subgraphs() if name in node.attributes}
        if node.operator.domain == ONNX.default_domain and node.operator.name.startswith(_RANDOM):
            added["seed"] = 1.0
        return node._replace(attributes={**node.attributes, **added}) if added else node

    functions = {key: each._replace(body=seeded(each.body)) for key, each in model.functions.items()}
    return model._replace(graph=seeded(model.graph), functions=functions)


def _cause(error: OpmatrixError, model: Model) -> str:
    return sentence(str(error).removeprefix(f"{model.path}: "))


def _tolerance_for(analyses: Iterable[Analysis]) -> float:
    """It is that of the coarsest type in which any of the models computes."""
    kinds = [kind for analysis in analyses for kind in analysis.kinds if not kind.is_constant]
    elements = {element_name(type_) for kind in kinds for type_ in (*kind.inputs, *kind.outputs) if type_}
    quantises = any(part in kind.operator.name for kind in kinds for part in ("QuantizeLinear", "QLinear"))
    return max([_AFTER_QUANTISING * quantises, *(_TOLERANCES.get(element, 0.0) for element in elements)])


def _has_numbers(outputs: Values) -> bool:
    """Outputs that are all NaN would agree with any others of the kind."""
    arrays = [array for name, value in outputs.items() for array, _ in _pairs(value, value) if array.size]
    return not arrays or not all(_is_inexact(array) and np.isnan(array.astype(complex)).all() for array in arrays)


def _differences(old: Values, new: Values, tolerance: float) -> Iterator[Difference]:
    for name, value in old.items():
        for expected, actual in _pairs(value, new.get(name)):
            allowed = tolerance if _is_inexact(expected) else 0.0
            yield Difference(name, *_gaps(expected, actual), allowed)


def _pairs(old: Value, new: Value) -> Iterator[tuple[Array, Array]]:
    """Yield the tensors that belong together. Where the forms differ, the second of a pair equals nothing."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        yield np.array(list(old.values())), np.array([new[key] for key in old])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _pairs(*pair)
    elif isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
        yield old, new
    elif old is not None or new is not None:
        yield np.zeros(1), np.zeros(2)


def _is_inexact(array: Array) -> bool:
    return "float" in array.dtype.name or array.dtype.kind == "c"


@np.errstate(all="ignore")
def _gaps(expected: Array, actual: Array) -> tuple[float, float]:
    if expected.shape != actual.shape or expected.dtype.kind in "OU":
        return (0.0, 0.0) if np.array_equal(expected, actual) else (np.inf, np.inf)
    wide = complex if expected.dtype.kind == "c" else float
    old, new = expected.astype(wide), actual.astype(wide)
    are_equal = (old == new) | (np.isnan(old) & np.isnan(new)) if _is_inexact(expected) else expected == actual
    least = 0 if _is_inexact(expected) else 1  # large integers that differ may be one double
    gaps = np.where(are_equal, 0, np.nan_to_num(np.maximum(np.abs(old - new), least), nan=np.inf, posinf=np.inf))
    sizes = np.abs(old)
    scales = np.where(np.isfinite(sizes) & (sizes >= _HUGE), sizes, sizes[sizes < _HUGE].max(initial=0))
    return float(gaps.max(initial=0)), float(np.where(gaps == 0, 0, gaps / scales).max(initial=0))
