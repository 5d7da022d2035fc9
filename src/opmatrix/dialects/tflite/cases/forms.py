"""What TFLite's recipes add to the language of forms: how each value is stored, and what the outputs are.

Inputs go by position and keywords are options, as the schema names them. Literal values are constants, as a converter
writes them; drawn ones are fed. Values are real numbers, which a quantised type holds on the operand's grid.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

import numpy as np

from ....catalog.types import EVERY_ELEMENT, element_name, stored_type
from ....trials import forms
from ....trials.forms import CaseContext, Draw, Test
from ..writer import GraphSpec, NodeSpec, TensorSpec

HANDLES = frozenset(["tensor(resource)", "tensor(variant)"])  # only other nodes can make these


class Grid(NamedTuple):
    scale: Any  # a number, or one for each channel along the axis
    zero_point: int = 0
    axis: int = 0


class QuantisedValue(NamedTuple):
    """A quantised value that needs a grid."""

    type: str
    shape: Sequence[int]
    earlier: Sequence[TensorSpec | None]  # the node's inputs before it

    @property
    def bits(self) -> int:
        return EVERY_ELEMENT[element_name(self.type)].bits

    @property
    def codes(self) -> tuple[int, int]:
        """The least and the greatest code in use. Wider types keep to 16 bits, which a float32 scale can tell apart."""
        count = 2 ** min(self.bits, 16)
        return (0, count - 1) if "uint" in self.type else (-count // 2, count // 2 - 1)


GridRule = Callable[[QuantisedValue], Grid]


def over(low: float, high: float, *, symmetric: bool = False) -> GridRule:
    """Cover a range. Signed types other than int8 have no zero point, as LiteRT's kernels expect."""

    def grid(value: QuantisedValue) -> Grid:
        least, most = value.codes
        if least and (symmetric or value.bits != 8):
            return Grid(max(-low, high) / most)
        scale = (high - low) / (most - least)
        return Grid(scale, least + round(-low / scale))

    return grid


def fixed(low: int, high: int) -> GridRule:
    """The grid that the quantisation specification fixes for an output with this range, such as LOGISTIC's."""

    def grid(value: QuantisedValue) -> Grid:
        least, most = value.codes
        if value.bits == 16 and getattr(value.earlier[0], "type", None) == value.type:
            return Grid(max(-low, high) / 2**15)
        scale = (high - low) / (most - least + 1)
        return Grid(scale, min(least + round(-low / scale), most))

    return grid


def per_channel(axis: int) -> GridRule:
    return lambda value: Grid(np.linspace(1, 1.5, value.shape[axis]) / value.codes[1], 0, axis)


def product_of(*positions: int) -> GridRule:
    """The grid of a bias."""

    def grid(value: QuantisedValue) -> Grid:
        scales = (getattr(value.earlier[position], "scale", None) for position in positions)
        first, second = (np.float32(1) if scale is None else np.asarray(scale, np.float32) for scale in scales)
        return Grid(first * second)

    return grid


USUAL = over(-3.5, 4.5)
"""Shared by a node's values unless a recipe says otherwise, since most kernels only move the codes."""


@dataclass(frozen=True)
class Operand:
    values: object = ()  # as in any form; for an output, its shape where the kernel does not work that out
    grid: GridRule = USUAL
    constant: bool = False
    variable: bool = False
    type: str | None = None  # where the signature leaves it open
    fields: Callable[[], Mapping[str, object]] = dict


@dataclass(frozen=True)
class Form(forms.Form):
    results: tuple[Operand, ...] = (Operand(),)
    intermediates: tuple[Operand, ...] = ()
    around: Callable[[NodeSpec], GraphSpec] | None = None  # the graph that a node needs, if it cannot run alone
    pinned: Mapping[str, str] = field(default_factory=dict)

    def fits(self, context: CaseContext) -> bool:
        if self.pinned:
            return self.pinned == context.types
        return HANDLES.isdisjoint(context.types.values()) and super().fits(context)

    def values(self) -> list[object]:
        return [given and given.values for given in map(operand_of, self.inputs)]

    def with_values(self, values: Sequence[object]) -> Self:
        pairs = zip(map(operand_of, self.inputs), values, strict=False)
        return replace(
            self, inputs=tuple(None if new is None else old and replace(old, values=new) for old, new in pairs)
        )

    def to(self, *results: Operand | GridRule) -> Self:
        return replace(self, results=tuple(r if isinstance(r, Operand) else Operand((), r) for r in results))

    def giving(self, outputs: int) -> Self:
        return self.to(*[Operand()] * outputs)

    def shaped(self, *shape: int) -> Self:
        return self.to(replace(self.results[0], values=shape))

    def within(self, around: Callable[[NodeSpec], GraphSpec]) -> Self:
        return replace(self, around=around)

    def with_input(self, position: int, described: object, name: str) -> Self:
        inputs = (*self.inputs[:position], described, *self.inputs[position + 1 :])
        return replace(self, inputs=inputs, name=name)

    def fed(self) -> Self:
        """Return the form with no constants but scalars, which the wrapper cannot feed in every type."""
        operands = map(operand_of, self.inputs)
        inputs = tuple(given and replace(given, constant=isinstance(given.values, int | float)) for given in operands)
        return replace(self, inputs=inputs, name="fed")

    def only(self, **types: str) -> Self:
        """Return the form for one combination of types, which is asked about apart from the others."""
        return replace(self, pinned={key: f"tensor({name})" for key, name in types.items()})


Recipes = Mapping[str, Sequence[Form]]
"""By the names of operators. For any types, the first form that fits decides whether they are supported."""

Asked = Mapping[str, Mapping[str, str]]
"""By the names of operators: the types worth asking about, for the constraints where that is not all of them."""


def form(*inputs: object, **options: object) -> Form:
    return Form().but(*inputs, **options)


def operand_of(described: object) -> Operand | None:
    if described is None or isinstance(described, Operand):
        return described
    return Operand(described, constant=not isinstance(described, tuple | Draw))


def fed(values: object, grid: GridRule = USUAL) -> Operand:
    return Operand(values, grid)


def weights(*shape: int, grid: GridRule | None = None) -> Operand:
    return Operand(Draw(shape, -1, 1), grid or over(-1, 1, symmetric=True), constant=True)


def state(*shape: int, grid: GridRule = USUAL) -> Operand:
    return Operand(shape, grid, variable=True)


def centred(plain: Form) -> list[Form]:
    """For a kernel that ignores the zero point: the form with none, and then as it is."""

    def moved(operand: Operand) -> Operand:
        return replace(operand, grid=lambda value: Grid(4.5 / value.codes[1]))

    inputs = tuple(given and moved(given) for given in map(operand_of, plain.inputs))
    first = replace(plain, inputs=inputs, results=tuple(map(moved, plain.results)), name="no zero point")
    return [first.when(quantised("T")), plain]


def is_quantised(type_: str) -> bool:
    return stored_type(type_) != type_


def quantised(name: str) -> Test:
    return lambda context: is_quantised(context.type_of(name))


def type_name(name: str) -> Callable[[CaseContext], str]:
    """Stand for the name of a constraint's type, as an option holds it."""
    return lambda context: element_name(stored_type(context.type_of(name)))
