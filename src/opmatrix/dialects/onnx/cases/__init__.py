"""Valid nodes of ONNX's operators, and the models that try them."""

from ....catalog.signature import Signature
from ....trials.forms import CaseContext, Form, by_operator, from_signature
from ....trials.own_samples import own_forms
from .models import arguments_of, build_trial, lay_out, spelt_out
from .recipes import (
    arithmetic,
    containers,
    cuda,
    generation,
    layers,
    layouts,
    microsoft,
    ml,
    networks,
    quantisation,
    shapes,
    signals,
    sparse_attention,
    transformers,
    windows,
)

__all__ = ["arguments_of", "build_trial", "can_exist", "forms_for", "spelt_out", "type_questions"]

_STANDARD = arithmetic, containers, networks, quantisation, shapes, signals, windows
RECIPES = by_operator("ai.onnx", *(family.RECIPES for family in _STANDARD)) | by_operator("ai.onnx.ml", ml.RECIPES)
RECIPES |= by_operator("com.microsoft", microsoft.RECIPES, transformers.RECIPES, layers.RECIPES, generation.RECIPES)
RECIPES |= by_operator("com.microsoft", cuda.RECIPES, sparse_attention.RECIPES) | by_operator(
    "com.microsoft.nchwc", layouts.BLOCKED
)
RECIPES |= by_operator("com.ms.internal.nhwc", layouts.CHANNELS_LAST)
_TIES = by_operator("ai.onnx", containers.TIES, shapes.TIES) | by_operator("ai.onnx.ml", ml.TIES)
_TIES |= by_operator("com.microsoft", microsoft.TIES)
# Runtimes pack the constant weights of these at load, and then run other code.
_PACKED = {
    *("Conv", "ConvTranspose", "FusedConv", "QLinearConv", "MatMul", "Gemm", "FusedMatMul", "MatMulInteger"),
    *("QLinearMatMul", "QGemm", "MatMulNBits", "DynamicQuantizeMatMul", "MatMulIntegerToFloat", "QAttention"),
    *("GRU", "LSTM", "LayerNormalization", "SkipLayerNormalization"),
}


def forms_for(signature: Signature) -> list[Form]:
    forms = own_forms(signature, RECIPES.get(signature.operator) or from_signature(signature))
    packed = [each.with_constants() for each in forms if signature.operator.name in _PACKED]
    return [each for each in (*forms, *packed) if lay_out(each, signature)]


def type_questions(signature: Signature) -> None:
    """No list says which combinations are worth trying, so a probe searches among all that the signature allows."""


def can_exist(context: CaseContext) -> bool:
    """Say whether any valid node has these types. A signature cannot say that SequenceAt keeps the element type."""
    tie = _TIES.get(context.signature.operator)
    return tie is None or not context.passes(lambda each: not tie(each))
