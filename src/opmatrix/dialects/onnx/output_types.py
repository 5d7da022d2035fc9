"""The output types that do not follow from a signature's constraints alone.

A rule is given a node's attributes and input types, and returns the types of its first outputs. None leaves one to the
signature.
"""

from collections.abc import Callable, Mapping, Sequence

from ...catalog.node import Type
from ...catalog.signature import Operator, Signature, at_place
from ...catalog.types import ABSENT, element_name, type_of_code
from ...graph.model import Declaration, Tensor

Attributes = Mapping[str, object]
Rule = Callable[[Attributes, Sequence[Type]], Sequence[Type]]

FLOAT, INT64, STRING, UINT8 = "tensor(float)", "tensor(int64)", "tensor(string)", "tensor(uint8)"
_CONSTANT_KINDS = {"float": FLOAT, "int": INT64, "string": STRING, "double": "tensor(double)", "int64": INT64}


def _input(inputs: Sequence[Type], position: int, default: Type = None) -> Type:
    return inputs[position] if position < len(inputs) and inputs[position] != ABSENT else default


def _wrapped(container: str, type_: Type) -> Type:
    return type_ and f"{container}({type_})"


def _unwrapped(container: str, type_: Type) -> Type:
    return type_[len(container) + 1 : -1] if type_ and type_.startswith(f"{container}(") else type_


def _named_by(attribute: str, default: Type = None, *, like: int | None = None) -> Rule:
    """The type is the one that an attribute names, or else that of the input `like`, or else the default."""

    def rule(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
        if attributes.get(attribute):
            return [type_of_code(attributes[attribute])]
        return [default if like is None else _input(inputs, like, default)]

    return rule


def _constant(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    name, value = next(iter(attributes.items()), ("", None))
    return [value.type if isinstance(value, Tensor) else _CONSTANT_KINDS.get(name.removeprefix("value_").rstrip("s"))]


def _filled(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    value = attributes.get("value")
    return [value.type if isinstance(value, Tensor) else FLOAT]


def _optional(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    declared = attributes.get("type")
    return [_wrapped("optional", _input(inputs, 0, declared.type if isinstance(declared, Declaration) else None))]


def _labels(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    return [STRING if attributes.get("classlabels_strings") else INT64]


def _swapped_label(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    return [{STRING: INT64, INT64: STRING}.get(_input(inputs, 0) or "")]


def _label_encoder(attributes: Attributes, inputs: Sequence[Type]) -> Sequence[Type]:
    for name, value in attributes.items():
        if name.startswith("values_"):
            return [value.type if isinstance(value, Tensor) else _CONSTANT_KINDS.get(name[len("values_") : -1])]
    return _swapped_label(attributes, inputs)


def _statistics(count: int) -> Rule:
    return lambda attributes, _: [None, *[type_of_code(attributes.get("stash_type", 1))] * count]


def _cache(position: int, count: int) -> Rule:
    """After the first output come states of the type of a past one, or of the first input."""
    return lambda _, inputs: [None, *[_input(inputs, position, _input(inputs, 0))] * count]


_DEFAULT: dict[str, Rule] = {
    **dict.fromkeys(["Cast", "BitCast"], _named_by("to")),
    **dict.fromkeys(["Bernoulli", "EyeLike", "RandomNormalLike", "RandomUniformLike"], _named_by("dtype", like=0)),
    **dict.fromkeys(["RandomNormal", "RandomUniform"], _named_by("dtype", FLOAT)),
    **dict.fromkeys(["BlackmanWindow", "HammingWindow", "HannWindow"], _named_by("output_datatype", FLOAT)),
    **dict.fromkeys(["ConcatFromSequence", "SequenceAt"], lambda _, inputs: [_unwrapped("seq", _input(inputs, 0))]),
    **dict.fromkeys(["SequenceConstruct", "SplitToSequence"], lambda _, inputs: [_wrapped("seq", _input(inputs, 0))]),
    "Constant": _constant,
    "ConstantOfShape": _filled,
    "DequantizeLinear": _named_by("output_dtype", like=1),
    "DequantizePacked": _named_by("output_dtype", like=1),
    "LayerNormalization": _statistics(2),
    "LinearAttention": _cache(3, 2),
    "MelWeightMatrix": _named_by("output_datatype", FLOAT),
    "Multinomial": _named_by("dtype", "tensor(int32)"),
    "Optional": _optional,
    "OptionalGetElement": lambda _, inputs: [_unwrapped("optional", _input(inputs, 0))],
    "QuantizeLinear": _named_by("output_dtype", UINT8, like=2),
    "SequenceEmpty": lambda attributes, _: [_wrapped("seq", type_of_code(attributes.get("dtype", 1)))],
    "SimplifiedLayerNormalization": _statistics(1),
}
_ML: dict[str, Rule] = {
    **dict.fromkeys(["LinearClassifier", "SVMClassifier", "TreeEnsembleClassifier"], _labels),
    "CastMap": lambda a, _: [_CONSTANT_KINDS.get(str(a.get("cast_to", "TO_FLOAT")).removeprefix("TO_").lower())],
    "CategoryMapper": _swapped_label,
    "DictVectorizer": lambda _, inputs: [(type_ := _input(inputs, 0)) and f"tensor({element_name(type_)})"],
    "LabelEncoder": _label_encoder,
    "ZipMap": lambda a, _: [f"seq(map({'string' if a.get('classlabels_strings') else 'int64'},{FLOAT}))"],
}
_MICROSOFT: dict[str, Rule] = {
    **dict.fromkeys(["DecoderMaskedMultiHeadAttention", "MultiHeadAttention"], _cache(0, 3)),
    **dict.fromkeys(["DequantizeBFP", "GemmFloat8"], _named_by("dtype", FLOAT)),
    "DequantizeWithOrder": _named_by("to"),
    "GridSample": lambda _, inputs: [_input(inputs, 0)],
    "GroupQueryAttention": _cache(3, 2),
    "LinearAttention": _cache(3, 1),
    "MatMulInteger16": lambda _, inputs: ["tensor(uint32)" if set(inputs) == {"tensor(uint16)"} else "tensor(int32)"],
    "MurmurHash3": lambda a, _: ["tensor(uint32)" if a.get("positive", 1) == 1 else "tensor(int32)"],
    "QGemm": lambda _, inputs: [_input(inputs, 8, FLOAT)],
    "QuantizeLinear": lambda _, inputs: [_input(inputs, 2, UINT8)],
}
RULES = {
    Operator(domain, name): rule
    for domain, rules in (("ai.onnx", _DEFAULT), ("ai.onnx.ml", _ML), ("com.microsoft", _MICROSOFT))
    for name, rule in rules.items()
}


def output_types(
    signature: Signature | None,
    attributes: Attributes,
    inputs: Sequence[Type],
    present: Sequence[object],
    known: Sequence[Type] = (),
) -> tuple[Type, ...]:
    """Return the outputs' types: those that are `known`, or else from the operator's rule or its constraints."""
    if signature is None:
        return tuple((known[n] if n < len(known) else None) if has else ABSENT for n, has in enumerate(present))
    if not known and (rule := RULES.get(signature.operator)):
        known = rule(attributes, inputs)
    bound = {key: type_ for key, type_, is_mixed in reversed(signature.keyed(inputs, ())) if not is_mixed}
    types: list[Type] = []
    for position, is_present in enumerate(present):
        type_ = known[position] if position < len(known) else None
        if type_ is None and signature.outputs:
            key = at_place(signature.output_keys, position)
            allowed = signature.allowed[key]
            type_ = next(iter(allowed)) if len(allowed) == 1 else bound.get(key)
        types.append(type_ if is_present else ABSENT)
    return tuple(types)


def subgraph_inputs(op: str, version: int, inputs: Sequence[Type]) -> Sequence[Type]:
    """Return the types that a control-flow operator passes to its body."""
    if op == "Loop":
        return [INT64, "tensor(bool)", *inputs[2:]]
    if op == "Scan":
        return inputs[1:] if version == 8 else inputs  # Scan-8 begins with the lengths of its sequences
    return [_unwrapped("seq", type_) for type_ in inputs] if op == "SequenceMap" else []


def subgraph_outputs(op: str, results: Sequence[Type]) -> Sequence[Type]:
    """Return a control-flow operator's output types, from those of its body."""
    if op == "SequenceMap":
        return [_wrapped("seq", type_) for type_ in results]
    if op == "Loop":
        return results[1:]  # after the condition
    return results if op in ("If", "Scan") else []
