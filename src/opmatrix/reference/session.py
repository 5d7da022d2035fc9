"""The reference as callers meet it: their values in, and values that are theirs to keep out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..catalog.dialects import DIALECTS, ONNX, dialect_of
from ..catalog.operators import find_operator
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.types import short_name, stored_type
from ..dialects.given_shapes import has_shape
from ..dialects.loading import load_model, with_signature
from ..graph.model import Declaration
from ..graph.values import DType, TensorSequence, Value, arrays_in, as_value, describe, dtype_of, out_of_memory, type_of
from ..messages.errors import NotFoundError, OpmatrixError, RunError, did_you_mean
from ..messages.wording import series
from ..spec import index
from . import own
from .dispatch import Dispatcher, output_count_of
from .evaluator import Context, Plan
from .node_context import State, lone_context

if TYPE_CHECKING:
    from .target_plan import TargetPlan

_MOST_PLANS = 16
_UFUNC_BUFFER = 1024  # NumPy copies a broadcast operand into its buffer where rows are shorter, at twice the cost


@cache
def _bundled(name: str) -> Target:
    return index.load().target(name)


def _resolve(target: Target | str) -> Target:
    return _bundled(target) if isinstance(target, str) else target


@cache
def _reference_for(op: str, domain: str | None) -> Target:
    onnx = _bundled(ONNX.reference)
    found = own.locate(onnx, op, domain)
    operator = found[1] if found else find_operator(onnx.layers, op, domain, onnx.default_domain)
    return _bundled(dialect_of(operator.domain).reference)


@cache
def _reuse_freed_memory() -> None:
    """glibc maps every large array afresh, at a page fault for each 4 kB, until it has seen a larger one freed.

    It counts those up to 32 MB. This one is never touched, so it costs no memory under any allocator.
    """
    np.empty(31 << 20, np.uint8)


def call(
    op: str,
    *inputs: object,
    opset: int | None = None,
    domain: str | None = None,
    attributes: Mapping[str, object] | None = None,
    outputs: int | None = None,
    input_types: Sequence[object] = (),
    output_types: Sequence[object] = (),
    target: Target | str | None = None,
) -> Value:
    """Compute one operator. Return its output, or a tuple if it has several or `outputs` says how many are wanted.

    Raise `RefusedError` unless the target declares a kernel for these types. It is by default the reference.

    A TFLite operator takes from `input_types` and `output_types` what its model would declare: a name, or `Quantized`.
    """
    chosen, node_context = _reference_for(op, domain) if target is None else _resolve(target), None
    values = [_converted(value, f"input {position}") for position, value in enumerate(inputs)]
    count = len(output_types) if output_types and outputs is None else outputs
    if chosen.dialect is not ONNX and not chosen.dialect.is_own:
        signature = chosen.signatures(chosen.operator(op, domain))[0]
        node_context = lone_context(values, input_types, output_types, output_count_of(signature, count))
    elif input_types or output_types:
        raise OpmatrixError("an ONNX operator's types follow from its values and attributes, and cannot be given.")
    dispatcher = Dispatcher(chosen, op, domain, opset, attributes or {}, count, node_context)
    try:
        with np.errstate(all="ignore"):
            np.setbufsize(_UFUNC_BUFFER)
            results = _owned(dispatcher.compute(values), [*values, *(attributes or {}).values()])
    except MemoryError as error:
        raise RunError(f"{dispatcher.signature}: {out_of_memory(error)}") from None
    return results[0] if outputs is None and len(results) == 1 else tuple(results)


def run(
    model: object,
    inputs: Mapping[str, object] | None = None,
    *,
    outputs: Sequence[str] | None = None,
    target: Target | str | None = None,
    signature: str | None = None,
) -> dict[str, Value]:
    """Run a model once, and return its outputs by name. `outputs` may name values in between instead."""
    return Session(model, target=target).run(inputs, outputs=outputs, signature=signature)


class Session:
    """A model that is read once and run many times. It is a path, an `onnx.ModelProto` or bytes.

    With a `target`, it runs in that target's partitions, and is refused if neither it nor its fallback takes a node.
    """

    def __init__(self, model: object, *, target: Target | str | None = None) -> None:
        self.model = load_model(model)
        dialect = DIALECTS[self.model.dialect]
        chosen = _resolve(dialect.reference if target is None else target)
        if chosen.dialect is not dialect:
            chosen.require_format()
            raise OpmatrixError(
                f"{self.model.path}: this model is {dialect.title}, and {chosen} runs {chosen.dialect.title}."
            )
        self.target = chosen
        self._reference = chosen if chosen.profile.implementation else Registry(chosen.layers).target(dialect.reference)
        self._state = State()
        graph = self.model.graph
        self._declared = {value.name: value for value in graph.inputs}
        self.input_names = [
            name for name, value in self._declared.items() if name not in graph.constants and not value.variable
        ]
        self.output_names = [value.name for value in graph.outputs]
        self.signatures = list(self.model.signatures)
        self._by_signature: dict[str, Session] = {}
        self._plans: dict[tuple[frozenset[str], tuple[str, ...]], Plan] = {}
        self._accepted: dict[str, tuple[DType, tuple[int, ...]]] = {}  # the array that each input was last given
        _reuse_freed_memory()

    def reset(self) -> None:
        """Forget what earlier runs of a TFLite model left in its variables, tables and random streams."""
        self._state, self._plans, self._by_signature = State(), {}, {}

    @cached_property
    def staging(self) -> "TargetPlan | None":
        """How a target other than the reference would run the model. Raise `RefusedError` if it would not."""
        if self.target is self._reference:
            return None
        from .target_plan import stage

        return stage(self.model, self.target)

    @np.errstate(all="ignore")
    def run(
        self,
        inputs: Mapping[str, object] | None = None,
        *,
        outputs: Sequence[str] | None = None,
        signature: str | None = None,
    ) -> dict[str, Value]:
        """Return the outputs by name. `outputs` may name values in between instead, and only what they need runs.

        `signature` chooses an entry point of a TFLite model. The names that it gives will do for inputs and `outputs`.
        """
        if signature is not None:
            return self._session_for(signature).run(inputs, outputs=outputs)
        np.setbufsize(_UFUNC_BUFFER)  # errstate restores it
        names = self.output_names if outputs is None else outputs
        wanted = asked = (names,) if isinstance(names, str) else tuple(names)
        if aliases := self.model.graph.output_aliases:
            wanted = tuple(aliases.get(name, name) for name in asked)
        try:
            values = self.checked({} if inputs is None else inputs)
            key = frozenset(values), wanted
            plan = self._plans.get(key) or self._plan(*key)
            for name in plan.outer_names:
                values[name] = None  # an optional that is not given
            results = _owned(plan.run(values), (*values.values(), *self._state.variables.values()))
        except MemoryError as error:
            raise RunError(f"{self.model.path}: {out_of_memory(error)}") from None
        except OpmatrixError as error:
            if str(error).startswith(f"{self.model.path}:"):
                raise
            raise type(error)(f"{self.model.path}: {error}") from error.__cause__
        return dict(zip(asked, results))  # noqa: B905  # strict is slow

    def _session_for(self, signature: str) -> "Session":
        if signature not in self._by_signature:
            session = self._by_signature[signature] = Session(with_signature(self.model, signature), target=self.target)
            session._state = self._state  # signatures share the model's variables
        return self._by_signature[signature]

    def _plan(self, given: frozenset[str], wanted: tuple[str, ...]) -> Plan:
        graph, judges = (self.staging.graph, self.staging.judges) if self.staging else (self.model.graph, {})
        plan = Plan(Context(self.model, self._reference, self._state, judges, {}), graph, given, wanted)
        missing = [name for name in plan.outer_names if name in self._declared]
        if missing := [name for name in missing if not (self._declared[name].type or "").startswith("optional(")]:
            raise RunError(f"no value is given for {series(_expected(self._declared[name]) for name in missing)}.")
        for name in (*plan.outer_names, *(name for name in wanted if not name)):
            if name not in self._declared:
                made = (output for node in graph.nodes for output in node.outputs)
                raise NotFoundError(f"nothing in the model defines '{name}'.{did_you_mean(name, made)}")
        self._plans = dict([*self._plans.items(), ((given, wanted), plan)][-_MOST_PLANS:])
        return plan

    def checked(self, inputs: Mapping[str, object]) -> dict[str, Value]:
        """Return the inputs under their own names and as kernels take them, if they are what the model declares."""
        if type(inputs) is not dict and not isinstance(inputs, Mapping):
            raise OpmatrixError(f"the inputs are a mapping from names to values, not {type(inputs).__name__}.")
        values = dict(inputs)
        for alias, name in self.model.graph.input_aliases.items():
            if alias in values and name in values:
                raise RunError(f"one input is given twice, as '{alias}' and as '{name}'.")
            if alias in values:
                values[name] = values.pop(alias)
        for name, given in values.items():
            if type(given) is not np.ndarray or self._accepted.get(name) != (given.dtype, given.shape):
                values[name] = value = self._input(name, given)
                if type(value) is np.ndarray and value.dtype != object:
                    self._accepted[name] = value.dtype, value.shape
        return values

    def _input(self, name: str, given: object) -> Value:
        declared = self._declared.get(name)
        if declared is None:
            aliases = [*self.model.graph.input_aliases]
            listed = f" Its inputs are {series(aliases or self.input_names) or 'none'}."
            hint = did_you_mean(name, [*aliases, *self._declared]) or listed
            raise NotFoundError(f"the model has no input '{name}'.{hint}")
        type_ = declared.type and stored_type(declared.type)
        if type_ is None or (given is None and type_.startswith("optional(")):
            return _converted(given, f"input '{name}'")
        type_ = type_.removeprefix("optional(")[:-1] if type_.startswith("optional(") else type_.removeprefix("sparse_")
        value = _converted(_typed(given, type_), f"input '{name}'")
        fits = declared.shape is None or not isinstance(value, np.ndarray) or has_shape(value.shape, declared.shape)
        if (type_of(value) or type_) != type_ or value is None or not fits:
            raise RunError(f"the model takes {_expected(declared)}, and was given {describe(value)}.")
        return value


def _expected(declared: Declaration) -> str:
    shape = "" if declared.shape is None else f"[{', '.join('?' if n is None else str(n) for n in declared.shape)}]"
    return f"'{declared.name}' ({short_name(declared.type or 'any type')}{shape})"


def _typed(given: object, type_: str) -> object:
    """Give the declared type to what has none of its own: Python's numbers, a map's values, an empty sequence."""
    dtype = dtype_of(type_)
    try:
        if type_.startswith("map(") and isinstance(given, dict):
            return {key: v if isinstance(v, np.generic) else np.array(v, dtype)[()] for key, v in given.items()}
        if type_.startswith("seq(tensor(") and isinstance(given, list | tuple):
            items = [item if type(item) is np.ndarray else _typed(item, type_[len("seq(") : -1]) for item in given]
            return items or TensorSequence([], dtype)
        if isinstance(given, np.generic):
            return given
        if type_.startswith("tensor(") and isinstance(given, list | tuple | int | float):
            typed = np.array(given, dtype)
            return typed if "float" in dtype.name or np.array_equal(typed, given) else given
    except (ValueError, TypeError, OverflowError):
        pass  # it is then reported as being of the wrong type
    return given


def _converted(given: object, what: str) -> Value:
    try:
        value = as_value(given)
        type_of(value)
    except (ValueError, NotFoundError) as error:
        raise RunError(f"{what} is not a value of an ONNX type: {error}") from None
    except MemoryError as error:
        raise RunError(f"{what}: {out_of_memory(error)}") from None
    return value


def _owned(results: Iterable[Value], given: Iterable[object]) -> list[Value]:
    """Kernels may return views, and their inputs themselves. A caller who changes a result must change nothing else.

    Constants and whatever kernels cache are read-only, as are their views. Other arrays are known by their bases.
    """
    taken = {id(array if array.base is None else array.base) for array in arrays_in(given)}
    return [_unshared(value, taken) for value in results]


def _unshared(value: Value, taken: set[int]) -> Value:
    if isinstance(value, np.ndarray):
        base = value if value.base is None else value.base
        if id(base) in taken or not value.flags.writeable or type(base) is not np.ndarray or base.base is not None:
            return value.copy()
        taken.add(id(base))
        return value
    if isinstance(value, list):
        items = [_unshared(item, taken) for item in value]
        return TensorSequence(items, value.dtype) if isinstance(value, TensorSequence) else items
    return value.copy() if isinstance(value, dict) else value
