"""A node with its values, as the judge sees it."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

import numpy as np

from ..catalog.node import NodeView, Shape, Side, Type, ValueInfo
from ..catalog.signature import Signature, at_place
from ..catalog.types import ABSENT, short_name, stored_type
from ..graph.model import Declaration
from ..graph.values import NodeContext, Value, type_of
from ..messages.errors import RunError

_UNDECLARED = Declaration("")


class LiveCall(NodeView):
    """Its outputs are None until they are computed."""

    is_open = False
    is_whole = True

    def __init__(
        self,
        signature: Signature,
        opset: int,
        attributes: Mapping[str, object],
        node_context: NodeContext | None,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
    ) -> None:
        self.operator, self.opset, self.attributes = signature.operator, opset, attributes
        self.was_read = False  # whether anyone looked at more of a value than its type
        required = sum(not argument.optional for argument in signature.outputs)
        outputs = [*outputs, *[None] * (required - len(outputs))]  # a caller need not take them all
        self._values = {
            "input": _paired(inputs, node_context.inputs if node_context else ()),
            "output": _paired(outputs, node_context.outputs if node_context else ()),
        }
        self._types = {side: _types(signature, side, values) for side, values in self._values.items()}

    def types(self, side: Side) -> Sequence[Type]:
        return self._types[side]

    def value(self, side: Side, position: int) -> ValueInfo:
        self.was_read = True
        return self._values[side][position]


class _LiveValue(ValueInfo):
    def __init__(self, value: Value, declared: Declaration) -> None:
        self.value = value
        self.declared = declared

    def type(self) -> Type:
        """Only the model says which integers are codes."""
        actual, declared = type_of(self.value), self.declared.type
        if actual and declared and stored_type(declared) != actual:
            raise RunError(
                f"'{self.declared.name}' is declared as {short_name(declared)}, and is {short_name(actual)}."
            )
        return declared or actual

    def shape(self) -> Shape | None:
        return self.value.shape if isinstance(self.value, np.ndarray) else None

    def entries(self) -> Sequence[object] | None:
        entries: list[object] = self.value.ravel().tolist()
        return entries

    def quantization(self) -> tuple[Sequence[float], Sequence[int]]:
        found = self.declared.quantization
        return (found.scales, found.zero_points) if found else ((), ())


def _paired(values: Sequence[Value], declared: Sequence[Declaration]) -> list[_LiveValue]:
    return [_LiveValue(value, own or _UNDECLARED) for value, own in zip_longest(values, declared[: len(values)])]


def _types(signature: Signature, side: str, values: Sequence[_LiveValue]) -> list[Type]:
    """An optional is held as its content or as None, and a sparse tensor as a dense one."""
    keys = signature.input_keys if side == "input" else signature.output_keys
    types: list[Type] = []
    for position, value in enumerate(values):
        allowed, type_ = signature.allowed[at_place(keys, position)] if keys else (), value.type()
        if side == "input" and value.value is None:
            type_ = None if any(name.startswith("optional(") for name in allowed) else ABSENT
        elif type_ and type_ not in allowed:
            type_ = next((held for held in (f"optional({type_})", f"sparse_{type_}") if held in allowed), type_)
        types.append(type_)
    return types
