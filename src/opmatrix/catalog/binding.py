"""Holds a node against its signature. This is the only place that binds types and counts arguments."""

from collections.abc import Iterator, Mapping, Sequence

from ..messages.errors import did_you_mean
from ..messages.wording import counted
from .answer import Answer, Rule
from .node import NodeView, Side, Type
from .signature import Argument, Signature
from .types import ABSENT, short_name

TWO_TYPES = Rule(
    "type-not-allowed",
    "unsupported",
    lambda signature, key, both: (
        f"{signature} needs one type for all of {key}, not {' and '.join(map(short_name, both))}."
    ),
)
FORBIDDEN_TYPE = Rule(
    "type-not-allowed",
    "unsupported",
    lambda signature, key, type: f"The signature of {signature} does not allow {key}={short_name(type)}.",
)
TOO_MANY = Rule("wrong-argument-count", "unsupported", "{signature} has at most {most}, not {count}.")
MISSING_ARGUMENT = Rule("wrong-argument-count", "unsupported", "{signature} needs its {side} '{name}'.")
UNKNOWN_ATTRIBUTE = Rule(
    "unknown-attribute",
    "unsupported",
    lambda signature, name: f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}",
)
WRONG_ATTRIBUTE = Rule(
    "wrong-attribute-type", "unsupported", "The attribute '{name}' of {signature} is of type {wanted}, not {given}."
)
MISSING_ATTRIBUTE = Rule("missing-attribute", "unsupported", "{signature} needs the attribute '{name}'.")


class Binding:
    """A node under a signature: its types by kernel key, and each way in which it does not fit."""

    __slots__ = ("misfits", "node", "options", "signature", "types")

    def __init__(
        self,
        signature: Signature,
        node: NodeView,
        types: Mapping[str, str],
        options: Mapping[str, object] = {},
        misfits: Sequence[Answer] = (),
    ) -> None:
        self.signature = signature
        self.node = node
        self.types = types  # a key that is left out may take any type
        self.options = options  # the settings of the target that is asked
        self.misfits = misfits

    def with_types(self, types: Mapping[str, str]) -> "Binding":
        return Binding(self.signature, self.node, types, self.options, self.misfits)

    def with_node(self, node: NodeView) -> "Binding":
        return Binding(self.signature, node, self.types, self.options, self.misfits)

    def input_keys(self) -> set[str]:
        """Return the keys of the inputs that the node has."""
        pairs = zip(self.signature.input_keys, self.node.types("input"), strict=False)
        return {key for key, type_ in pairs if type_ != ABSENT}


def bind(signature: Signature, node: NodeView, options: Mapping[str, object] = {}) -> Binding:
    """Each key takes the type of its first argument, which is the one that a kernel tests."""
    types: dict[str, str] = {}
    misfits = []
    allowed = signature.allowed
    for key, type_, is_mixed in node.typed_arguments(signature):
        if types.setdefault(key, type_) != type_ and not is_mixed:
            misfits.append(TWO_TYPES(signature=signature, key=key, both=(types[key], type_)))
        elif type_ not in allowed[key]:
            misfits.append(FORBIDDEN_TYPE(signature=signature, key=key, type=type_))
    if node.is_whole:
        misfits += _wrong_counts(signature, "input", signature.inputs, node.types("input"))
        misfits += _wrong_counts(signature, "output", signature.outputs, node.types("output"))
        misfits += _wrong_attributes(signature, node.attribute_kinds())
    return Binding(signature, node, types, options, misfits)


def _wrong_counts(
    signature: Signature, side: Side, arguments: Sequence[Argument], types: Sequence[Type]
) -> Iterator[Answer]:
    if len(types) > len(arguments) and not (arguments and arguments[-1].variadic):
        yield TOO_MANY(signature=signature, most=counted(len(arguments), side), count=len(types))
    for position, argument in enumerate(arguments):
        is_left_out = position >= len(types) or (types[position] == ABSENT and not argument.variadic)
        if is_left_out and not argument.optional:
            yield MISSING_ARGUMENT(signature=signature, side=side, name=argument.name)


def _wrong_attributes(signature: Signature, kinds: Mapping[str, str | None] | None) -> Iterator[Answer]:
    if kinds is None:
        return
    for name, kind in kinds.items():
        attribute = signature.attributes.get(name)
        if attribute is None:
            yield UNKNOWN_ATTRIBUTE(signature=signature, name=name)
        elif kind not in (attribute.type, None):
            yield WRONG_ATTRIBUTE(signature=signature, name=name, wanted=attribute.type, given=kind)
    for name, attribute in signature.attributes.items():
        if attribute.required and name not in kinds:
            yield MISSING_ATTRIBUTE(signature=signature, name=name)
