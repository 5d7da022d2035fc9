"""Whether a node fits its operator's signature, which a runtime checks before it looks for a kernel."""

from collections.abc import Mapping, Sequence

from ..catalog.answer import Answer
from ..catalog.signature import Argument, Signature
from ..catalog.types import ABSENT, short_name, short_names
from ..errors import did_you_mean
from ..graph.model import Declaration, Graph, Tensor
from ..graph.onnx_types import Type
from ..wording import counted, series

_ATTRIBUTE_KINDS = {
    int: "int",
    float: "float",
    str: "string",
    Tensor: "tensor",
    Graph: "graph",
    Declaration: "type_proto",
}


def bind(signature: Signature, inputs: Sequence[Type], outputs: Sequence[Type]) -> tuple[dict[str, str], Answer | None]:
    """Return the node's types by kernel key, and the refusal if the signature does not allow them."""
    types: dict[str, str] = {}
    allowed = signature.kernel_keys()
    refusal = None
    for arguments, values in ((signature.inputs, inputs), (signature.outputs, outputs)):
        for position, type_ in enumerate(values if arguments else ()):
            if type_ is None or type_ == ABSENT:
                continue
            argument = arguments[min(position, len(arguments) - 1)]
            key = argument.type if argument.type in signature.types else argument.name
            if types.setdefault(key, type_) != type_ and not argument.mixed:
                both = f"{short_name(types[key])} and {short_name(type_)}"
                refusal = refusal or f"{signature} needs one type for all of {key}, not {both}."
            elif type_ not in allowed[key]:
                listed = series(short_names(allowed[key]))
                refusal = (
                    refusal
                    or f"The signature of {signature} does not allow {key}={short_name(type_)}. It allows {listed}."
                )
    return types, Answer("unsupported", "type-not-allowed", refusal) if refusal else None


def check_form(
    signature: Signature,
    inputs: Sequence[Type],
    outputs: Sequence[Type],
    attributes: Mapping[str, object],
    *,
    unchecked: bool,
    needs_attributes: bool = True,
) -> Answer | None:
    """Return the refusal, if the node has the wrong arguments or attributes."""
    for side, arguments, values in (("input", signature.inputs, inputs), ("output", signature.outputs, outputs)):
        if fault := _count_fault(side, arguments, values):
            return Answer("unsupported", "wrong-argument-count", f"{signature} {fault}.")
    for name, value in attributes.items():
        attribute = signature.attributes.get(name)
        if attribute is None and not unchecked and not name.startswith("__"):
            reason = f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}"
            return Answer("unsupported", "unknown-attribute", reason)
        if attribute and (given := _attribute_kind(value)) not in (attribute.type, None):
            reason = f"The attribute '{name}' of {signature} is of type {attribute.type}, not {given}."
            return Answer("unsupported", "wrong-attribute-type", reason)
    for name, attribute in signature.attributes.items():
        if needs_attributes and attribute.required and name not in attributes:
            return Answer("unsupported", "missing-attribute", f"{signature} needs the attribute '{name}'.")
    return None


def _count_fault(side: str, arguments: Sequence[Argument], values: Sequence[Type]) -> str | None:
    if len(values) > len(arguments) and not (arguments and arguments[-1].variadic):
        return f"has at most {counted(len(arguments), side)}, not {len(values)}"
    for position, argument in enumerate(arguments):
        if not argument.optional and (
            position >= len(values) or (values[position] == ABSENT and not argument.variadic)
        ):
            return f"needs its {side} '{argument.name}'"
    return None


def _attribute_kind(value: object) -> str | None:
    if type(value) is tuple:
        return f"{_attribute_kind(value[0])}s" if value else None
    return "sparse_tensor" if isinstance(value, Tensor) and value.sparse else _ATTRIBUTE_KINDS.get(type(value))
