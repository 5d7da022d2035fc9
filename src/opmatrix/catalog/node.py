"""One view of a node, be it a question, a node of a model or a call on live values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from .conditions import Condition
from .facts import Fact
from .signature import Operator, Signature, TypedArgument
from .types import ABSENT

T = TypeVar("T")
Type = str | None
"""ABSENT for an argument that is left out, and None where the type is not known."""

Shape = tuple[int | None, ...]
"""None stands for a dimension that is only known at run time."""

Side = Literal["input", "output"]


class ValueInfo:
    """What is known of one input or output. None means that it is not known."""

    def shape(self) -> Shape | None:
        return None

    def is_static(self) -> bool | None:
        """None also where a dimension is open only because inference gave up."""
        shape = self.shape()
        return None if shape is None else None not in shape

    def is_constant(self) -> bool | None:
        return None

    def is_variable(self) -> bool | None:
        """Whether it is state that lasts from one run to the next."""
        return None

    def is_unpacked(self) -> bool | None:
        """Whether it is a constant that nodes have only widened, dequantised or made dense."""
        return None

    def entries(self) -> Sequence[object] | None:
        """Return its values, in one row."""
        return None

    def quantization(self) -> tuple[Sequence[float], Sequence[int]] | None:
        """Return its scales and zero points, of which a plain value has none."""
        return None

    def maker(self) -> str | None:
        """Return the name of the operator that makes it, or "nothing"."""
        return None

    def readers(self) -> tuple[str, ...] | None:
        """Return the names of the operators that read it, and "output" if it leaves its graph."""
        return None


class NodeView:
    """A node of which nothing is known. Each kind of view overrides what it can tell."""

    operator: Operator
    opset: int | None = None  # None for the newest that the target has
    opsets: Mapping[str, int] = {}  # of the model around it
    attributes: Mapping[str, object] = {}
    stated: Mapping[Fact, object] = {}  # facts that are given outright
    is_open = True  # what it does not mention is unknown, rather than left out or at its default
    is_whole = False  # it shows every argument that it has, so that they can be counted
    lacks_types = False  # it has a value whose type could not be inferred
    is_constant = False  # all its inputs are the same in every run
    is_reached: bool | None = True  # False in a branch that a constant rules out, and None if one may
    widens_weights = False  # it does nothing but make a wider copy of a float16 constant
    place: Any = None  # where it stands in a model, for a runtime's own checks

    def types(self, side: Side) -> Sequence[Type]:
        return ()

    def value(self, side: Side, position: int) -> ValueInfo:
        return ValueInfo()

    def repeated_inputs(self) -> int | None:
        """Count the inputs, other than constants, that are the same value as an earlier one."""
        return None

    def typed_arguments(self, signature: Signature) -> Iterable[TypedArgument]:
        return signature.keyed(self.types("input"), self.types("output"))

    def attribute_kinds(self) -> Mapping[str, str | None] | None:
        """Return the kind of each attribute, such as "ints", if they are to be held against the signature."""
        return None

    def as_stated(self) -> "NodeView":
        """Return the node as a presumed condition sees it: with no default that is only assumed."""
        return self

    def with_stored_weights(self) -> "NodeView":
        """Return the node as it would be if it read float16 constants in place of their wider copies."""
        return self

    def assume(self, conditions: Sequence[Condition]) -> None:
        """Hear that a kernel takes the node on presumed conditions which it leaves open. A scan reports them."""

    def observe(self, read: Callable[..., T], *arguments: object) -> T:
        """Return ``read(self, *arguments)``. A scan notes each, and reuses a decision for nodes that answer alike."""
        return read(self, *arguments)

    def has_argument(self, side: Side, position: int) -> bool:
        types = self.types(side)
        return position < len(types) and types[position] != ABSENT
