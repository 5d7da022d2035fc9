"""Calls a kernel, if the target declares one for the values at hand."""

import inspect
import reprlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np

from ..catalog.answer import Answer
from ..catalog.judge import Judge
from ..catalog.signature import Signature, at_place
from ..catalog.target import Target
from ..graph.values import (
    DType,
    ListAttribute,
    NodeContext,
    Value,
    describe,
    dtype_of,
    is_narrow_float,
    out_of_memory,
    type_of,
)
from ..messages.errors import NotFoundError, OpmatrixError, RefusedError, RunError, did_you_mean
from ..messages.wording import counted
from . import own
from .implementations import MEANINGLESS_ATTRIBUTES, OUTPUT_COUNT, implementation_of
from .live_call import LiveCall

_FLOAT32 = np.dtype(np.float32)
_INTEGERS = int, np.integer, np.bool_
_NUMBERS = *_INTEGERS, float, np.floating
_PLAIN_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "int": (_INTEGERS, "an integer"),
    "ints": (_INTEGERS, "a list of integers"),
    "float": (_NUMBERS, "a number"),
    "floats": (_NUMBERS, "a list of numbers"),
    "string": ((str,), "a string"),
    "strings": ((str,), "a list of strings"),
}


class _Admitted(NamedTuple):
    """What is known once the inputs' types have been accepted."""

    widened: list[int]  # the inputs to pass as float32
    converted: list[tuple[int, DType]]  # the outputs to convert, and to what
    checked: set[tuple[object, ...]]  # the outputs' types that have passed
    ready: set[DType]  # those in which a lone output has passed without being converted


class Dispatcher:
    """One operator with its attributes, ready to be called on values."""

    def __init__(
        self,
        target: Target,
        op: str,
        domain: str | None,
        opset: int | None,
        attributes: Mapping[str, object],
        output_count: int | None = None,
        node_context: NodeContext | None = None,
        doubter: Judge | None = None,
    ) -> None:
        """The `doubter` is a judge that could not tell from the model. What it refuses, given values, is refused."""
        self._doubter = doubter
        if found := own.locate(target, op, domain):
            target, operator = found
            self._opset = opset or target.default_opset(operator)
            matcher = target.matcher_at(operator, self._opset)
        else:
            self._opset, matcher = target.locate(op, opset, domain)
        self._target = target
        if isinstance(matcher, Answer):
            raise RefusedError(matcher.reason)
        self.signature = signature = matcher.signature
        implementation = implementation_of(signature)
        if implementation is None:
            raise RefusedError(f"{signature} has no reference implementation.")
        self._place = own.shown(implementation.location) if isinstance(implementation, own.OwnImplementation) else None
        if implementation.wide and signature.location is None and self._place:
            raise RunError(f"{self._place}: wide=True needs the signature of {signature.operator}, from a registry.")
        self.is_pure = not implementation.random and not implementation.stateful
        self._function, self._wide = implementation.function, implementation.wide
        self.output_count = output_count_of(signature, output_count)
        self._node_context = node_context
        if node_context and implementation.prepare:
            self._function = implementation.prepare(node_context)
        self._attributes = attributes
        self._keywords = _keywords(signature, attributes)
        if _takes_output_count(implementation.function):
            self._keywords[OUTPUT_COUNT] = self.output_count
        self._reads_values = False  # whether a decision has depended on more than types
        self._admitted: dict[tuple[object, ...], _Admitted] = {}

    def compute(self, inputs: Sequence[Value], subgraphs: Mapping[str, object] | None = None) -> list[Value]:
        key = _type_key(inputs)
        admitted = self._admitted.get(key)
        if admitted is None or self._reads_values:
            admitted = self._admitted[key] = self._admit(inputs)
        passed = inputs
        if admitted.widened:
            passed = [v.astype(_FLOAT32) if i in admitted.widened else v for i, v in enumerate(inputs)]
        try:
            result = self._function(*passed, **({**self._keywords, **subgraphs} if subgraphs else self._keywords))
        except OpmatrixError:
            raise
        except Exception as error:
            given = ", ".join(map(describe, inputs)) or "no inputs"
            cause = out_of_memory(error) if isinstance(error, MemoryError) else str(error) or type(error).__name__
            raise RunError(f"{self.signature} cannot compute from {given}: {cause}") from error
        if type(result) is np.ndarray and result.dtype in admitted.ready:
            return [result]
        returned = result[: self.output_count] if type(result) is tuple else (result,)
        outputs = [np.asarray(value) if isinstance(value, np.generic) else value for value in returned]
        if len(outputs) < self.output_count:
            lead = f"{self._place}: several outputs are returned as a tuple. " if self._place else ""
            raise RunError(
                f"{lead}{self.signature} gives {counted(len(outputs), 'output')} here, not {self.output_count}."
            )
        for position, dtype in admitted.converted:
            if outputs[position] is not None:
                outputs[position] = outputs[position].astype(dtype, copy=False)
        if (key := _type_key(outputs)) not in admitted.checked:
            self._check_outputs(inputs, outputs)
            admitted.checked.add(key)
        if type(result) is np.ndarray and outputs[0] is result:
            admitted.ready.add(result.dtype)
        return outputs

    def _check_outputs(self, inputs: Sequence[Value], outputs: Sequence[Value]) -> None:
        try:
            self._decide(inputs, outputs)
        except RefusedError as error:
            if not (self._place and self._target.profile.implementation):
                raise
            raise RunError(f"{self._place}: it returns {', '.join(map(describe, outputs))}. {error}") from None

    def _admit(self, inputs: Sequence[Value]) -> _Admitted:
        signature, types = self.signature, self._decide(inputs, [None] * self.output_count)
        if not self._wide:
            return _Admitted([], [], set(), set())
        widened = [i for i, v in enumerate(inputs) if isinstance(v, np.ndarray) and is_narrow_float(v.dtype)]
        converted = []
        for position in range(self.output_count):
            argument = at_place(signature.outputs, position)
            type_ = types.get(argument.type) if argument.type in signature.types else argument.type
            if type_ and type_.startswith("tensor(") and not argument.mixed:
                converted.append((position, dtype_of(type_)))
        return _Admitted(widened, converted, set(), set())

    def _decide(self, inputs: Sequence[Value], outputs: Sequence[Value]) -> Mapping[str, str]:
        """Return the call's types by kernel key, unless it is refused."""
        call = LiveCall(self.signature, self._opset, self._attributes, self._node_context, inputs, outputs)
        if self._doubter and (doubted := self._doubter.decide(call)).cause is not None and doubted.runs is False:
            raise RefusedError(doubted.cause.reason)
        decision = self._target.judge.decide(call)
        # A condition may read an output, or whether an input is constant, which values do not show.
        if decision.own.verdict in ("unsupported", "unknown"):
            raise RefusedError(decision.own.reason)
        self._reads_values |= call.was_read
        return decision.types


def _type_key(values: Sequence[Value]) -> tuple[object, ...]:
    return tuple([value.dtype if type(value) is np.ndarray else type_of(value) or type(value) for value in values])


@cache
def _takes_output_count(function: Callable[..., Any]) -> bool:
    return OUTPUT_COUNT in inspect.signature(function).parameters


def output_count_of(signature: Signature, given: int | None) -> int:
    outputs = signature.outputs
    variadic = bool(outputs) and outputs[-1].variadic
    if given is None and variadic:
        raise OpmatrixError(f"{signature} has any number of outputs. Say how many, with outputs=N.")
    may_have_none = not outputs or (outputs[0].optional and variadic)  # TFLite has nodes that only change state
    least = 0 if may_have_none else 1
    count = given if given is not None else max(least, len([each for each in outputs if not each.optional]))
    if count < least or (count > len(outputs) and not variadic):
        raise RunError(f"{signature} has {counted(len(outputs), 'output')}, not {count}.")
    return count


def _keywords(signature: Signature, attributes: Mapping[str, object]) -> dict[str, object]:
    for name in attributes.keys() - signature.attributes.keys():
        if not name.startswith("__"):  # ONNX reserves these for tools
            raise NotFoundError(f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}")
    for name, attribute in signature.attributes.items():
        if attribute.required and name not in attributes and name not in MEANINGLESS_ATTRIBUTES:
            raise RunError(f"{signature} needs the attribute '{name}'.")
    names = attributes.keys() & signature.attributes.keys() - MEANINGLESS_ATTRIBUTES
    return {name: _attribute(signature, name, attributes[name]) for name in names}


def _attribute(signature: Signature, name: str, value: object) -> object:
    """Return the value as a kernel takes it, if it is of the kind that the signature gives."""
    kind = signature.attributes[name].type
    if kind in _PLAIN_KINDS and value is not None:
        classes, wanted = _PLAIN_KINDS[kind]
        is_list = isinstance(value, list | tuple)
        items = cast("Sequence[object]", value) if is_list else [value]
        if is_list != kind.endswith("s") or not all(issubclass(found, classes) for found in set(map(type, items))):
            raise RunError(f"{signature} needs {wanted} as its attribute '{name}', not {reprlib.repr(value)}.")
    return ListAttribute(value) if isinstance(value, list | tuple) else value
