"""The multiply-adds of ONNX's operators, by name, in any domain. Others count one for each element."""

from math import prod

from ...graph.costs import CostRule, Sized, each_result, each_row_by_weights, nothing, product, window

_AFTER_THE_FIRST = slice(1, None)


def _pool(node: Sized) -> int:
    return node.results * max(node.number("kernel_shape"), 1)


def _scores(node: Sized) -> int:
    """Each query meets each key, and then each value."""
    keys = node.size(1, -2) if node.shape(1) else node.size(0, -2)
    return 2 * node.results * keys


def _attention(node: Sized) -> int:
    """com.microsoft's has the weights of its projections, where the standard one is given their results."""
    if len(node.shape(1)) != 2:
        return _scores(node)
    return node.rows * prod(node.shape(1)) + 2 * node.results * node.size(0, -2)


def _experts(node: Sized) -> int:
    return each_row_by_weights(node) * max(node.number("k"), 1) // max(node.size(1, -1), 1)


def _einsum(node: Sized) -> int:
    """One for each combination of its letters. An ellipsis stands for the first sizes."""
    sizes: dict[str, int] = {}
    terms = str(node.node.attributes.get("equation")).replace(" ", "").partition("->")[0].split(",")
    for term, shape in zip(terms, node.inputs, strict=False):
        letters = term.replace("...", "")
        first = max(len(shape) - len(letters), 0)
        for letter, size in [("...", prod(shape[:first])), *zip(letters, shape[first:], strict=False)]:
            sizes[letter] = max(sizes.get(letter, 1), size)
    return prod(sizes.values())


def _fourier(node: Sized) -> int:
    return node.results * max(node.outputs[0] if node.outputs else (), default=1).bit_length()


_BY_NAMES: dict[str, CostRule] = {
    "Flatten Identity Reshape Shape Size Squeeze Unsqueeze If Loop Scan": nothing,
    "Gather GatherElements GatherND Slice": each_result,
    "Conv ConvInteger DeformConv DmlFusedConv FusedConv NhwcConv NhwcFusedConv": window(1, _AFTER_THE_FIRST),
    "QLinearConv": window(3, _AFTER_THE_FIRST),
    "ConvTranspose ConvTransposeWithDynamicPads DmlFusedConvTranspose": window(1, _AFTER_THE_FIRST, over=0),
    "QLinearConvTranspose": window(3, _AFTER_THE_FIRST, over=0),
    """Gemm DmlFusedGemm FusedGemm GemmFastGelu GemmFloat8 QGemm MatMul DmlFusedMatMul DynamicQuantizeMatMul FusedMatMul
    FusedMatMulActivation MatMulBlockQuantizedFp4Weight MatMulBlockQuantizedFp8Weight MatMulBnb4 MatMulFpQ4
    MatMulInteger MatMulInteger16 MatMulIntegerToFloat MatMulNBits MatMulNBitsQLoRA MatMulPacked QLinearMatMul
    QOrderedMatMul TransposeMatMul""": product("transA"),
    "AttnLSTM DynamicQuantizeLSTM GRU LSTM RNN MatMulNBitsMlp MatMulNBitsQkv": each_row_by_weights,
    "Attention DecoderMaskedSelfAttention LongformerAttention PackedAttention QAttention": _attention,
    "DecoderMaskedMultiHeadAttention GroupQueryAttention MultiHeadAttention SparseAttention": _scores,
    "MoE QMoE": _experts,
    "AveragePool LpPool MaxPool NhwcMaxPool QLinearAveragePool": _pool,
    "DFT STFT": _fourier,
    "Einsum": _einsum,
}
RULES = {name: rule for names, rule in _BY_NAMES.items() for name in names.split()}
