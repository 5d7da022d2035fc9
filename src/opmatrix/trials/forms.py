"""The language of recipes. A recipe is a list of forms, and a form describes a valid node whatever its types.

An input is a shape (a tuple), a `Draw`, literal values (a list or a scalar), None for one left out, or a function of
the `CaseContext` that returns one of these. A keyword is an attribute or an input, whichever the version has.
A form is skipped in the versions that it does not fit, so that one list serves them all.
"""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import Element, element_name
from ..catalog.versions import OpsetRange
from ..graph.values import Array, DType, dtype_of, element_of
from .case import Comparison, NotTriedError

T = TypeVar("T")
PLAIN_SHAPE = (3, 7)
EMPTY = object()
"""An optional that is passed, and holds nothing."""


class CaseContext(NamedTuple):
    """What a form is made into a node for: one version of an operator, with a type for each constraint."""

    target: Target
    signature: Signature
    opset: int
    types: Mapping[str, str]

    def type_of(self, name: str) -> str:
        """Return the type of a constraint or of an argument."""
        fixed = {arg.name: arg.type for arg in self.signature.arguments if arg.type not in self.signature.types}
        found = self.types.get(self.signature.key_of(name) or name) or fixed.get(name)
        if found is None:  # com.microsoft's signatures change between releases, and a user may write their own
            raise NotTriedError(f"The recipe needs the type of {name}, which this signature does not give.")
        return found

    def passes(self, *tests: "Test") -> bool:
        try:
            return all(test(self) for test in tests)
        except NotTriedError:
            return False

    def resolved(self, described: object) -> object:
        return described(self) if callable(described) else described

    def generator(self) -> np.random.Generator:
        """Versions of an operator get the same values, so that a difference between them is the backend's."""
        return np.random.default_rng(zlib.crc32(self.signature.operator.name.encode()))

    def dtype(self, name: str) -> DType:
        return dtype_of(self.type_of(name))

    def element(self, name: str) -> Element:
        return element_of(self.dtype(name))


Test = Callable[[CaseContext], bool]


@dataclass(frozen=True)
class Draw:
    """Seeded values from a range, as far as the type reaches."""

    shape: tuple[int, ...]
    low: float = -3
    high: float = 3


@dataclass(frozen=True)
class Form:
    inputs: tuple[object, ...] = ()
    named: Mapping[str, object] = field(default_factory=dict)
    name: str = ""  # for what the keywords do not show
    outputs: int = 0  # 0 for those that are required, or else the first
    versions: OpsetRange = OpsetRange(1)  # noqa: RUF009 (it is immutable)
    stores_weights: bool = False  # every input after the first is an initializer
    tests: tuple[Test, ...] = ()
    comparison: Comparison = Comparison()  # noqa: RUF009
    constants: frozenset[int] | None = None  # once it is spelt out: the positions of the inputs that are stored
    open_sizes: frozenset[int] = frozenset()  # the dimensions of these sizes are declared dynamic

    def values(self) -> list[object]:
        """Return what describes each input's values."""
        return list(self.inputs)

    @property
    def may_be_huge(self) -> bool:
        """Whether a changed node might have outputs that fill the memory, as pads on eight axes do."""
        shapes = [value.shape for value in self.values() if isinstance(value, Draw)]
        return self.constants is not None and any(len(shape) > 4 or max(shape, default=0) > 64 for shape in shapes)

    def with_values(self, values: Sequence[object]) -> Self:
        return replace(self, inputs=tuple(values))

    def fits(self, context: CaseContext) -> bool:
        return context.passes(*self.tests)

    def but(self, /, *inputs: object, **named: object) -> Self:
        """Return the form with other leading inputs or keywords. None takes a keyword away."""
        merged = {name: value for name, value in {**self.named, **named}.items() if value is not None}
        return replace(self, inputs=inputs + self.inputs[len(inputs) :], named=merged)

    def called(self, name: str) -> Self:
        return replace(self, name=name)

    def with_constants(self) -> Self:
        return replace(self, stores_weights=True, name=f"{self.name}, constant weights".lstrip(", "))

    def giving(self, outputs: int) -> Self:
        return replace(self, outputs=outputs)

    def at(self, versions: str) -> Self:
        return replace(self, versions=OpsetRange.parse(versions))

    def when(self, test: Test) -> Self:
        return replace(self, tests=(*self.tests, test))

    def compared(self, **how: Any) -> Self:
        return replace(self, comparison=self.comparison._replace(**how))

    def varied(self, /, **choices: Iterable[object]) -> list[Self]:
        """Return the form itself, and one for each choice of each keyword."""
        return [self, *(self.but(**{name: value}) for name, values in choices.items() for value in values)]

    def crossed(self, /, **choices: Iterable[object]) -> list[Self]:
        """Return a form for each way of taking one choice for every keyword."""
        return [self.but(**dict(zip(choices, values, strict=True))) for values in product(*choices.values())]


class Questions(NamedTuple):
    """The type combinations that a probe tries, where the dialect lists them."""

    crossed: Mapping[str, frozenset[str]]  # every way of taking one for each constraint
    pinned: Sequence[Mapping[str, str]]


Recipes = Mapping[str, Sequence[Form]]
"""By the names of operators, with spaces between those that share a recipe."""


def by_operator(domain: str, *tables: Mapping[str, T]) -> dict[Operator, T]:
    return {Operator(domain, name): entry for t in tables for names, entry in t.items() for name in names.split()}


def form(*inputs: object, **named: object) -> Form:
    return Form().but(*inputs, **named)


def from_signature(signature: Signature) -> list[Form]:
    """For operators that work element by element: inputs of one shape, and each float and word changed in turn."""
    plain = form(*(PLAIN_SHAPE for argument in signature.inputs if not argument.optional))
    floats = {name: attribute for name, attribute in signature.attributes.items() if attribute.type == "float"}
    plain = plain.but(**{name: 0.75 for name, attribute in floats.items() if attribute.default is None})
    worded = {name: each for name, each in signature.attributes.items() if each.words and each.type == "string"}
    plain = plain.but(**{name: each.words[0] for name, each in worded.items() if each.required})
    words = {name: [w for w in each.words if w != plain.named.get(name, each.default)] for name, each in worded.items()}
    return plain.varied(**{name: [0.375] for name in floats}, **words)


def positive(*shape: int) -> Draw:
    return Draw(shape, 0.5, 3)


def small(*shape: int) -> Draw:
    return Draw(shape, -1, 1)


def code_of(name: str) -> Callable[[CaseContext], int]:
    """Stand for the number of a constraint's or an argument's element type."""
    return lambda context: context.element(name).code


def typed(name: str, values: object) -> Callable[[CaseContext], Array]:
    """Stand for literal values in the type of a constraint or of an argument."""
    return lambda context: literal(values, context.dtype(name))


def literal(values: object, dtype: DType) -> Array:
    """Return the values in a type. An unsigned one takes their magnitudes."""
    array = np.array(values)
    if dtype.kind == "O":
        return array.astype(str).astype(object)
    return np.asarray(np.abs(array) if dtype.name.startswith("uint") else array).astype(dtype)


def holds(name: str, *elements: str) -> Test:
    return lambda context: element_name(context.type_of(name)) in elements


def lacks(name: str, *elements: str) -> Test:
    return lambda context: element_name(context.type_of(name)) not in elements


def is_float(name: str) -> Test:
    return lambda context: "float" in context.dtype(name).name


def is_integer(name: str) -> Test:
    return lambda context: "int" in context.dtype(name).name


def alike(*names: str) -> Test:
    return lambda context: len({context.dtype(name) for name in names}) == 1
