"""What an operator is, apart from who implements it."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from typing import Literal, NamedTuple, TypeVar

from ..messages.errors import Location, did_you_mean
from .dialects import DIALECTS, dialect_of
from .facts import PLACES
from .types import ABSENT, TypeSet, short_name

DEFAULT_DOMAINS = {name: dialect.default_domain for name, dialect in DIALECTS.items()}
"""Each dialect's own domain."""

NAME_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_.\-]{0,199}"
"""Of an operator, a domain, an argument or a target."""

_MOST_WORTH_LISTING = 20

ATTRIBUTE_TYPES = (
    *("float", "int", "string", "tensor", "graph", "sparse_tensor", "type_proto"),
    *("floats", "ints", "strings", "tensors", "graphs", "sparse_tensors", "type_protos"),
)
OWN_ATTRIBUTE_TYPES = ("bool", "scalar", "bools", "scalars")
"""Those that no model format has, and a registry's own dialect may."""

_CLASSES = {"int": (int,), "float": (int, float), "string": (str,), "bool": (bool,), "scalar": (int, float, bool)}

TypedArgument = tuple[str, str, bool]
"""A kernel key, a type, and whether that may differ from the key's others."""

T = TypeVar("T")


def at_place(arguments: Sequence[T], position: int) -> T:
    """Return the argument, or the key, of a node's value. The last may be variadic, and takes any that are left."""
    return arguments[min(position, len(arguments) - 1)]


class Operator(NamedTuple):
    domain: str
    name: str

    @classmethod
    def named(cls, text: str, domain: str) -> "Operator":
        """Read ``domain::Name``, or a name in the domain given."""
        own, _, name = text.rpartition("::")
        return cls(own or domain, name)

    def __str__(self) -> str:
        return self.name if self.domain in DEFAULT_DOMAINS.values() else f"{self.domain}::{self.name}"


class Argument(NamedTuple):
    """An input or output. Its type is a constraint's name, such as T, or one fixed type."""

    name: str
    type: str
    optional: bool = False
    variadic: bool = False
    mixed: bool = False  # the values of a variadic argument may differ in type

    def __str__(self) -> str:
        flags = [flag for flag in ("optional", "variadic", "mixed") if getattr(self, flag)]
        return " ".join([*flags, short_name(self.type)])


class Attribute(NamedTuple):
    type: str
    required: bool = False
    default: object = None
    words: tuple[str, ...] = ()  # the only values of a string, where its signature lists them

    @classmethod
    def parse(cls, text: str) -> "Attribute":
        """Read ``int``, ``required int``, ``int = 0`` or ``string of a or b = a``. A default is JSON, or a word."""
        head, equals, literal = (part.strip() for part in text.partition("="))
        kind, of, listed = head.removeprefix("required ").strip().partition(" of ")
        if kind not in (known := ATTRIBUTE_TYPES + OWN_ATTRIBUTE_TYPES):
            hint = did_you_mean(kind, known) or f" Write one of {', '.join(known)}."
            raise ValueError(f"unknown attribute type '{kind}'.{hint}")
        words = tuple(re.split(",? or |, ", listed)) if of else ()
        if words and not (kind.startswith("string") and all(re.fullmatch(NAME_PATTERN, word) for word in words)):
            raise ValueError("only a string lists its values, as in 'string of linear or cubic'.")
        attribute = cls(kind, head.startswith("required "), None, words)
        if not equals:
            return attribute
        try:
            is_word = kind == "string" and not literal.startswith('"')
            default = literal if is_word else json.loads(literal if "string" in kind else _lowered(literal))
        except (ValueError, RecursionError):
            default = None
        if not (attribute.is_plain and attribute.takes(default)):
            raise ValueError(f"'{literal[:40]}' is not a value of type {head.removeprefix('required ')}.")
        return attribute._replace(default=tuple(default) if isinstance(default, list) else default)

    @property
    def is_plain(self) -> bool:
        """Whether it is a number, a word or a list of them, and not a tensor or a graph."""
        return self.type.removesuffix("s") in _CLASSES

    def takes(self, value: object) -> bool:
        """Say whether a value is of its type. Only a plain one is looked at."""
        classes = _CLASSES.get(self.type.removesuffix("s"))
        items = value if isinstance(value, list | tuple) else [value]
        fit = all(type(item) in (classes or ()) and (not self.words or item in self.words) for item in items)
        return not classes or (fit and (items is value) == self.type.endswith("s"))

    def __str__(self) -> str:
        head = f"required {self.type}" if self.required else self.type
        head += f" of {' or '.join(self.words)}" if self.words else ""
        if self.default is None:
            return head
        is_word = isinstance(self.default, str) and self.default.isidentifier()
        return f"{head} = {self.default if is_word else json.dumps(self.default)}"


def _lowered(literal: str) -> str:
    """Python and PyTorch write True and False."""
    return literal.replace("True", "true").replace("False", "false")


class _Definition(NamedTuple):
    operator: Operator
    version: int
    inputs: tuple[Argument, ...]
    outputs: tuple[Argument, ...]
    types: Mapping[str, TypeSet]
    attributes: Mapping[str, Attribute]
    deprecated: bool = False
    function_from: int | None = None  # the first opset at which it has a function body
    assumed: bool = False  # not recorded anywhere, and made up from the kernels that were imported
    location: Location | None = None
    is_versioned: bool = True  # in a registry's own dialect, it is not


class Signature(_Definition):
    """One version of an operator. A kernel *key* is a constraint, or the name of an argument whose type is fixed."""

    def __str__(self) -> str:
        is_literal = dialect_of(self.operator.domain).literal_versions  # then one signature serves many versions
        return str(self.operator) if is_literal or not self.is_versioned else f"{self.operator}-{self.version}"

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return self.inputs + self.outputs

    def definition(self) -> tuple[object, ...]:
        """Return all that a runtime's own list of signatures says, for comparing."""
        return self.version, self.inputs, self.outputs, self.types, self.attributes, self.deprecated

    @cached_property
    def allowed(self) -> dict[str, TypeSet]:
        """The types that it allows, by kernel key."""
        fixed = {arg.name: frozenset([arg.type]) for arg in self.arguments if arg.type not in self.types}
        return {**fixed, **self.types}

    @cached_property
    def input_keys(self) -> list[str]:
        return [arg.type if arg.type in self.types else arg.name for arg in self.inputs]

    @cached_property
    def output_keys(self) -> list[str]:
        return [arg.type if arg.type in self.types else arg.name for arg in self.outputs]

    @cached_property
    def mixed_names(self) -> set[str]:
        return {name for arg in self.arguments if arg.mixed for name in (arg.name, arg.type)}

    @cached_property
    def optional_constraints(self) -> dict[str, tuple[str, ...]]:
        """Those that govern only optional arguments, each with their names."""
        required = {arg.type for arg in self.arguments if not arg.optional}
        return {key: tuple(a.name for a in self.arguments if a.type == key) for key in self.types.keys() - required}

    @cached_property
    def keys(self) -> dict[str, str]:
        """The kernel key that each name of a constraint or of an argument stands for."""
        named = zip(self.arguments, (*self.input_keys, *self.output_keys), strict=True)
        return {arg.name: key for arg, key in reversed(list(named))} | {key: key for key in self.types}

    def key_of(self, name: str) -> str | None:
        return self.keys.get(self.argument_named(name))

    def keyed(self, inputs: Sequence[str | None], outputs: Sequence[str | None]) -> list[TypedArgument]:
        """Return the known types of a node's values. The last argument takes any that are left."""
        typed = []
        sides = (self.inputs, self.input_keys, inputs), (self.outputs, self.output_keys, outputs)
        for arguments, keys, types in sides:
            for position, type_ in enumerate(types if arguments else ()):
                if type_ is not None and type_ != ABSENT:
                    place = min(position, len(arguments) - 1)
                    typed.append((keys[place], type_, arguments[place].mixed))
        return typed

    def position_of(self, name: str) -> tuple[Literal["input", "output"], int, bool]:
        """Return the side and the position of an argument, or of "the second input", and whether it is variadic."""
        return (*PLACES[name], False) if name in PLACES else self._positions[name]

    @cached_property
    def _positions(self) -> dict[str, tuple[Literal["input", "output"], int, bool]]:
        found: dict[str, tuple[Literal["input", "output"], int, bool]] = {}
        for position, argument in enumerate(self.inputs):
            found.setdefault(argument.name, ("input", position, argument.variadic))
        for position, argument in enumerate(self.outputs):
            found.setdefault(argument.name, ("output", position, argument.variadic))
        return found

    def argument_named(self, subject: str) -> str:
        """Return the argument that "the second input" falls in. Any other subject stays as it is."""
        if subject not in PLACES:
            return subject
        side, position = PLACES[subject]
        arguments = self.inputs if side == "input" else self.outputs
        is_held = position < len(arguments) or (arguments and arguments[-1].variadic)
        return at_place(arguments, position).name if is_held else subject

    def may_omit(self, key: str) -> bool:
        """Say whether a node can be without any argument that the key governs."""
        return all(arg.optional for arg in self.arguments if self.key_of(arg.name) == key or arg.type == key)

    def is_unrestricted(self, key: str) -> bool:
        """Say whether a constraint only ties arguments together, so that listing its types would tell nothing."""
        return not dialect_of(self.operator.domain).checks_signatures and len(self.types[key]) > _MOST_WORTH_LISTING

    def parameters(self) -> str:
        """Return the inputs and outputs as OperatorKernels.md lists them: ``in X:T, out Y:T``."""
        sides = (("in", self.inputs), ("out", self.outputs))
        return ", ".join(f"{side} {arg.name}:{arg.type}" for side, arguments in sides for arg in arguments)


def once_for_each(function: Callable[[Signature], T]) -> Callable[[Signature], T]:
    """Keep a function's result with the signature, which many releases share and which is slow to hash."""

    @wraps(function)
    def kept(signature: Signature) -> T:
        results: dict[str, T] = vars(signature)
        if function.__qualname__ not in results:
            results[function.__qualname__] = function(signature)
        return results[function.__qualname__]

    return kept
