"""How to make valid nodes of each operator, in the language of `forms`."""

from collections.abc import Sequence

from ....catalog.signature import Operator, Signature
from ...forms import Context, Form, Recipes, form
from . import arithmetic, containers, microsoft, ml, networks, quantisation, shapes, signals, transformers, windows

_FAMILIES: dict[str, list[Recipes]] = {
    "ai.onnx": [
        family.RECIPES for family in (arithmetic, containers, networks, quantisation, shapes, signals, windows)
    ],
    "ai.onnx.ml": [ml.RECIPES],
    "com.microsoft": [microsoft.RECIPES, transformers.RECIPES],
}
RECIPES = {
    Operator(domain, name): forms
    for domain, families in _FAMILIES.items()
    for family in families
    for names, forms in family.items()
    for name in names.split()
}
_TIES = {
    Operator(domain, name): test
    for domain, families in {"ai.onnx": [containers, shapes], "ai.onnx.ml": [ml], "com.microsoft": [microsoft]}.items()
    for family in families
    for names, test in family.TIES.items()
    for name in names.split()
}
# Runtimes pack the constant weights of these at load, and then run other code.
_PACKED = {
    *("Conv", "ConvTranspose", "FusedConv", "QLinearConv", "MatMul", "Gemm", "FusedMatMul", "MatMulInteger"),
    *("QLinearMatMul", "QGemm", "MatMulNBits", "DynamicQuantizeMatMul", "MatMulIntegerToFloat", "QAttention"),
    *("GRU", "LSTM", "LayerNormalization", "SkipLayerNormalization"),
}


def recipe_for(signature: Signature) -> Sequence[Form]:
    forms = RECIPES.get(signature.operator) or _from_signature(signature)
    return [*forms, *(each.with_constants() for each in forms)] if signature.operator.name in _PACKED else forms


def can_exist(context: Context) -> bool:
    """Say whether any valid node has these types. A signature cannot say that SequenceAt keeps the element type."""
    tie = _TIES.get(context.signature.operator)
    return tie is None or not context.passes(lambda each: not tie(each))


def _from_signature(signature: Signature) -> list[Form]:
    """For operators that work element by element: inputs of one shape, and each float attribute changed in turn."""
    shape = (3, 7)
    plain = form(*(shape for argument in signature.inputs if not argument.optional))
    floats = {name: attribute for name, attribute in signature.attributes.items() if attribute.type == "float"}
    plain = plain.but(**{name: 0.75 for name, attribute in floats.items() if attribute.default is None})
    return plain.varied(**{name: [0.375] for name in floats})
