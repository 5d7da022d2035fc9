"""A node as a shape rule sees it, in any dialect.

A rule is a function of `Operands`. It refuses what certainly cannot work, and may return the outputs' shapes.
Whatever is not known passes every check.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, NoReturn

from ..catalog.node import Type
from ..catalog.signature import Signature
from ..catalog.types import ABSENT
from ..messages.wording import counted, series
from .dimensions import UNKNOWN, Dim, Dims, Symbolic, differ, product, same, written

Input = int | str
"""A position, or the name of an argument in the signature."""

Cause = Literal[
    "no-broadcast",
    "sizes-differ",
    "wrong-rank",
    "reshape-count",
    "size-baked-in",
    "axis-out-of-range",
    "index-out-of-range",
    "wrong-attribute-length",
    "invalid-value",
    "shape-refused",
]
"""The id of a finding's rule."""


class Basis(IntEnum):
    """What it takes to know a shape, which tells whether a runtime's loader knows it too."""

    STATED = 0  # the model's inputs and stored constants
    FOLDED = 1  # values that are computed from constants and static shapes
    RUN = 2  # more than a loader works out
    DECLARED = 3  # the model's word: a shape that nothing checks, or an input's default
    FAILED = 4  # a node before it cannot run


class Known(NamedTuple):
    """What is known of a value before a run."""

    shape: Dims | None = None
    values: tuple[Any, ...] | None = None  # of a small tensor, in one row. Whole numbers may be symbolic.
    basis: Basis = Basis.STATED
    extremes: tuple[int, ...] = ()  # the first and the last of a range that is too long for `values`

    @property
    def is_static(self) -> bool | None:
        """None where inference gave up."""
        dynamic = {UNKNOWN} if self.shape is None else {size for size in self.shape if not isinstance(size, int)}
        return None if dynamic == {UNKNOWN} else not dynamic


class MisfitError(Exception):
    """A node cannot work with these operands."""

    def __init__(self, cause: Cause, words: str, inputs: Sequence[int], at_load: bool) -> None:
        super().__init__(words)
        self.cause = cause
        self.words = words
        self.inputs = inputs  # those at fault
        self.at_load = at_load  # loading checks it, so it fails even in a branch that is not taken


class Operands:
    def __init__(
        self,
        signature: Signature,
        attributes: Mapping[str, object],
        inputs: Sequence[Known],
        types: Sequence[Type],
        output_types: Sequence[Type],
    ) -> None:
        self.signature = signature
        self.op = signature.operator.name
        self.version = signature.version
        self.attributes = attributes  # those that the node states
        self.inputs = inputs
        self.types = types
        self.output_types = output_types
        self.at_load = False  # a rule sets it while it makes the checks that loading makes
        self.baked_in: MisfitError | None = None  # it works for one size of a dynamic dimension alone

    def position(self, which: Input) -> int:
        """An argument that this version lacks comes after the last input."""
        if isinstance(which, int):
            return which
        return next((n for n, argument in enumerate(self.signature.inputs) if argument.name == which), len(self.inputs))

    def name(self, which: Input) -> str:
        """Name an input for a message."""
        arguments, position = self.signature.inputs, self.position(which)
        is_named = position < len(arguments) and not arguments[position].variadic
        return arguments[position].name if is_named else f"input {position}"

    def type(self, which: Input) -> Type:
        position = self.position(which)
        return self.types[position] if position < len(self.types) else ABSENT

    def has(self, which: Input) -> bool:
        return self.type(which) != ABSENT

    def has_output(self, position: int) -> bool:
        return position < len(self.output_types) and self.output_types[position] != ABSENT

    def attribute(self, name: str, default: object = None) -> Any:
        """Return what the node states, or else the signature's default, or else this one."""
        declared = self.signature.attributes.get(name)
        return self.attributes.get(name, default if declared is None or declared.default is None else declared.default)

    def shape(self, which: Input = 0) -> Dims | None:
        """None if not even the rank is known, or the input is left out."""
        position = self.position(which)
        return self.inputs[position].shape if position < len(self.inputs) else None

    def rank(self, which: Input = 0) -> int | None:
        shape = self.shape(which)
        return None if shape is None else len(shape)

    def dim(self, which: Input, axis: int) -> Dim:
        shape = self.shape(which) or ()
        return shape[axis] if -len(shape) <= axis < len(shape) else UNKNOWN

    def size(self, which: Input = 0) -> Dim:
        shape = self.shape(which)
        return UNKNOWN if shape is None else product(shape)

    def values(self, which: Input) -> tuple[Any, ...] | None:
        position = self.position(which)
        return self.inputs[position].values if position < len(self.inputs) else None

    def ints(self, which: Input) -> tuple[int, ...] | None:
        """Return its values if each is a known whole number."""
        values = self.values(which)
        return values if values is not None and all(isinstance(value, int) for value in values) else None

    def listed(self, name: str) -> tuple[int, ...] | None:
        """Return whole numbers that are an input in some versions and an attribute in others: () if left out."""
        return self.ints(name) if self.has(name) else tuple(self.attribute(name, ()))

    def refuse(self, cause: Cause, words: str, *at_fault: Input) -> NoReturn:
        """The words are a clause with no full stop. The finding adds the node, and the shapes at fault."""
        positions = [self.position(which) for which in at_fault if self.has(which)]
        raise MisfitError(cause, words, list(dict.fromkeys(positions)), self.at_load)

    def require_rank(self, which: Input, *ranks: int, at_least: int | None = None) -> None:
        rank = self.rank(which)
        if rank is not None and rank not in ranks and (at_least is None or rank < at_least):
            wanted = series([*map(str, ranks), *([] if at_least is None else [f"at least {at_least}"])], "or")
            self.refuse("wrong-rank", f"{self.name(which)} must have rank {wanted}, and has rank {rank}", which)

    def require_equal(self, first: Dim, second: Dim, what: str, *at_fault: Input) -> Dim:
        """Return the better known of two sizes. `what` names both, as in "the inner sizes"."""
        if differ(first, second):
            self.refuse("sizes-differ", f"{what} must be equal, and are {first} and {second}", *at_fault)
        return second if first == UNKNOWN or isinstance(second, int) else first

    def can_equal(self, first: Dim, second: Dim, *at_fault: int) -> bool:
        """Say whether two sizes may be equal, and note if that holds a dynamic dimension to one size."""
        dynamic, fixed = (first, second) if isinstance(first, Symbolic) else (second, first)
        if not (isinstance(dynamic, Symbolic) and isinstance(fixed, int) and len(dynamic.terms) == 1):
            return not differ(first, second)
        ((names, factor),) = dynamic.terms
        if fixed % factor == 0:
            words = f"{'*'.join(names)} is {fixed // factor}"
            self.baked_in = MisfitError("size-baked-in", words, [n for n in at_fault if self.has(n)], False)
        return fixed % factor == 0

    def require_shape(self, which: Input, wanted: Sequence[Dim], *because_of: Input) -> None:
        """UNKNOWN stands for any size."""
        shape = self.shape(which)
        if shape is not None and (len(shape) != len(wanted) or any(map(differ, shape, wanted))):
            cause: Cause = "sizes-differ" if len(shape) == len(wanted) else "wrong-rank"
            self.refuse(cause, f"{self.name(which)} must have the shape {written(wanted)}", which, *because_of)

    def require_multiple(self, size: Dim, of: Dim, what: str, *at_fault: Input) -> None:
        if isinstance(size, int) and isinstance(of, int) and of and size % of:
            self.refuse("sizes-differ", f"{what} must be a multiple of {of}, and is {size}", *at_fault)

    def require_length(self, attribute: str, length: int | None, *because_of: Input) -> None:
        stated: Any = self.attributes.get(attribute)
        if stated is not None and length is not None and len(stated) != length:
            words = f"{attribute} must have {counted(length, 'value')}, and has {len(stated)}"
            self.refuse("wrong-attribute-length", words, *because_of)

    def axis(self, axis: int, which: Input = 0, *, added: int = 0) -> int:
        """Check an axis of an input that gains `added` dimensions. Count it from the front, if the rank is known."""
        rank = self.rank(which)
        if rank is None:
            return axis
        rank += added
        if not -rank <= axis < rank:
            allowed = f"outside the range from {-rank} to {rank - 1}" if rank else "asked of a scalar"
            self.refuse("axis-out-of-range", f"axis {axis} is {allowed}", which)
        return axis % rank

    def broadcast(self, *inputs: Input, shapes: Sequence[Dims | None] = ()) -> Dims | None:
        """Return the shape to which these inputs broadcast, or else the `shapes` that stand for them."""
        shapes = shapes or [self.shape(which) for which in inputs if self.has(which)]
        result: Dims = ()
        for shape in filter(None, shapes):
            pairs = zip_longest(reversed(result), reversed(shape), fillvalue=1)
            result = tuple([self._broadcast(first, second, inputs) for first, second in pairs][::-1])
        return None if None in shapes else result

    def require_broadcast_to(self, which: Input, wanted: Sequence[Dim] | None, *because_of: Input) -> None:
        """Check that an input stretches to a shape, which does not stretch in turn."""
        shape = self.shape(which)
        if shape is not None and wanted is not None:
            pairs = zip(reversed(shape), reversed(wanted), strict=False)
            if len(shape) > len(wanted) or any(differ(own, 1) and differ(own, other) for own, other in pairs):
                words = f"{self.name(which)} does not broadcast to {written(wanted)}"
                self.refuse("no-broadcast", words, which, *because_of)

    def _broadcast(self, first: Dim, second: Dim, inputs: Sequence[Input]) -> Dim:
        if first == 1 or second == 1 or same(first, second):
            return second if first == 1 else first
        if differ(first, second) and differ(first, 1) and differ(second, 1):
            self.refuse("no-broadcast", f"the sizes {first} and {second} do not broadcast", *inputs)
        return first if isinstance(first, int) else second if isinstance(second, int) else UNKNOWN


Outputs = Sequence[Sequence[Dim] | Known | None] | None
"""For each of the first outputs a shape, a `Known` or None. None for the whole, from a rule that only checks."""

ShapeRule = Callable[[Operands], Outputs]
