"""Calls a kernel, if the target declares one for the values at hand."""

import inspect
import reprlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np

from ..catalog.answer import Answer
from ..catalog.conditions import Fact
from ..catalog.signature import Argument, Signature
from ..catalog.target import Target
from ..catalog.types import short_name, stored_type
from ..catalog.verdicts import judge
from ..errors import NotFoundError, OpmatrixError, RefusedError, RunError, did_you_mean
from ..graph.model import Declaration
from ..values import DType, ListAttribute, Site, Value, describe, dtype_of, is_narrow_float, out_of_memory, type_of
from ..wording import counted
from .implementations import MEANINGLESS_ATTRIBUTES, OUTPUT_COUNT, implementation_of
from .value_facts import Call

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

    types: dict[str, str]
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
        site: Site | None = None,
        judges: Sequence[Target] = (),
    ) -> None:
        """If there are `judges`, values that all of them refuse are refused too."""
        self._judges = judges
        self._target = target
        self._opset, matcher = target.locate(op, opset, domain)
        if isinstance(matcher, Answer):
            raise RefusedError(matcher.reason)
        self._matcher = matcher
        self.signature = signature = matcher.signature
        implementation = implementation_of(signature)
        if implementation is None:
            raise RefusedError(f"{signature} has no reference implementation.")
        self.is_pure = not implementation.random and not implementation.stateful
        self._function, self._wide = implementation.function, implementation.wide
        self.output_count = output_count_of(signature, output_count)
        self._site = site
        if site and implementation.prepare:
            self._function = implementation.prepare(site)
        self._attributes = attributes
        self._keywords = _keywords(signature, attributes)
        if _takes_output_count(implementation.function):
            self._keywords[OUTPUT_COUNT] = self.output_count
        self._reads_values = bool(judges) or any(
            f.kind not in ("type", "attribute", "version") for f in self._facts_read()
        )
        self._admitted: dict[tuple[object, ...], _Admitted] = {}

    def _facts_read(self) -> list[Fact]:
        return [fact for offer in self._matcher.offers for condition in offer.conditions for fact in condition.facts()]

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
            raise RunError(f"{self.signature} gives {counted(len(outputs), 'output')} here, not {self.output_count}.")
        for position, dtype in admitted.converted:
            if outputs[position] is not None:
                outputs[position] = outputs[position].astype(dtype, copy=False)
        if (key := _type_key(outputs)) not in admitted.checked:
            types = _types(outputs, self._site.outputs if self._site else ())
            self._judge(_bind(self.signature, self.signature.outputs, types, admitted.types), inputs, outputs)
            admitted.checked.add(key)
        if type(result) is np.ndarray and outputs[0] is result:
            admitted.ready.add(result.dtype)
        return outputs

    def _admit(self, inputs: Sequence[Value]) -> _Admitted:
        signature = self.signature
        _check_inputs_given(signature, inputs)
        types = _bind(signature, signature.inputs, _types(inputs, self._site.inputs if self._site else ()), {})
        if self._site:
            types = _bind(signature, signature.outputs, [declared.type for declared in self._site.outputs], types)
        self._judge(types, inputs)
        if not self._wide:
            return _Admitted(types, [], [], set(), set())
        widened = [
            i for i, value in enumerate(inputs) if isinstance(value, np.ndarray) and is_narrow_float(value.dtype)
        ]
        converted = []
        for position in range(self.output_count):
            argument = signature.outputs[min(position, len(signature.outputs) - 1)]
            type_ = types.get(argument.type) if argument.type in signature.types else argument.type
            if type_ and type_.startswith("tensor(") and not argument.mixed:
                converted.append((position, dtype_of(type_)))
        return _Admitted(types, widened, converted, set(), set())

    def _judge(self, types: Mapping[str, str], inputs: Sequence[Value], outputs: Sequence[Value] = ()) -> None:
        call = Call(self.signature, self._attributes, self._site, inputs, outputs, self.output_count)
        refusals = [self._refusal(target, types, call) for target in self._judges]
        if refusals and all(refusals):
            raise RefusedError(" ".join(dict.fromkeys(refusals)))
        answer = judge(self._target, self._matcher, self._opset, types, call.fact)
        # A condition may read an output, or whether an input is constant, which values do not show.
        if answer.verdict in ("unsupported", "unknown"):
            raise RefusedError(answer.reason)

    def _refusal(self, target: Target, types: Mapping[str, str], call: Call) -> str:
        """Return why a target cannot run the call, or nothing if it may."""
        domain, op = self.signature.operator
        opset, found = target.locate(op, self._opset, domain)
        if not isinstance(found, Answer):
            known = {key: type_ for key, type_ in types.items() if key in found.allowed}
            found = judge(target, found, opset, known, call._replace(signature=found.signature).fact)
        return found.reason if found.verdict == "unsupported" else ""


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
    least = int(bool(outputs) and not (outputs[0].optional and variadic))  # TFLite has nodes that only change state
    count = sum(not argument.optional for argument in outputs) or least if given is None else given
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


def _check_inputs_given(signature: Signature, inputs: Sequence[Value]) -> None:
    arguments = signature.inputs
    if len(inputs) > len(arguments) and not (arguments and arguments[-1].variadic):
        raise RunError(f"{signature} takes {counted(len(arguments), 'input')}, not {len(inputs)}.")
    for position, argument in enumerate(arguments):
        may_be_empty = any(type_.startswith("optional(") for type_ in signature.types.get(argument.type, ()))
        if not argument.optional and (position >= len(inputs) or (inputs[position] is None and not may_be_empty)):
            raise RunError(f"{signature} needs its input '{argument.name}'.")


def _types(values: Sequence[Value], declared: Sequence[Declaration]) -> list[str | None]:
    """Return the values' types. Only the model says which integers are codes."""
    types = [type_of(value) for value in values]
    for position, (type_, declaration) in enumerate(zip(types, declared, strict=False)):
        if type_ and declaration.type and stored_type(declaration.type) != type_:
            raise RunError(
                f"'{declaration.name}' is declared as {short_name(declaration.type)}, and is {short_name(type_)}."
            )
        types[position] = type_ and (declaration.type or type_)
    return types


def _bind(
    signature: Signature, arguments: Sequence[Argument], found: Sequence[str | None], known: Mapping[str, str]
) -> dict[str, str]:
    """Return the arguments' types by kernel key."""
    types = dict(known)
    allowed = signature.kernel_keys()
    for position, type_ in enumerate(found):
        argument = arguments[min(position, len(arguments) - 1)]
        key = argument.type if argument.type in signature.types else argument.name
        if type_ is None:
            continue
        if type_ not in allowed[key]:  # an optional is held as its content, and a sparse tensor as a dense one
            type_ = next((t for t in (f"optional({type_})", f"sparse_{type_}") if t in allowed[key]), type_)
        if argument.mixed and type_ in allowed[key]:
            types.setdefault(key, type_)
        elif argument.mixed:
            types[key] = type_
        elif types.setdefault(key, type_) != type_:
            both = f"{short_name(types[key])} and {short_name(type_)}"
            raise RefusedError(f"{signature} needs one type for all of {key}, not {both}.")
    return types
