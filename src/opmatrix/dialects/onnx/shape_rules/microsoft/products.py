"""Matrix products, and weights that are quantised in blocks."""

from .....graph.dimensions import UNKNOWN, Dim, Dims
from .....graph.operands import Operands, Outputs, ShapeRule
from ..core.along_axes import RULES as CORE
from ..standard.checks import require_at_least, require_at_most, require_choice, require_same_shape, require_scalar
from .common import positive, require_any_shape, sizes, with_shapes

_mat_mul = CORE["MatMul"]
_OTHER_PACKINGS = {"quant_type", "weights_prepacked", *(f"fc{layer}_expert_weight_bits" for layer in (1, 2, 3))}


def _transposed(node: Operands, position: int, letter: str) -> Dims | None:
    shape = node.shape(position)
    if shape is None or len(shape) < 2:
        return shape
    if node.attribute(f"transBatch{letter}"):
        shape = (*shape[1:-1], shape[0], shape[-1])
    return (*shape[:-2], shape[-1], shape[-2]) if node.attribute(f"trans{letter}") else shape


def _fused_mat_mul(node: Operands) -> Outputs:
    if node.attribute("transBatchA") or node.attribute("transBatchB"):
        node.require_rank(0, at_least=3)
        node.require_rank(1, at_least=3)
        node.require_equal(node.rank(0) or UNKNOWN, node.rank(1) or UNKNOWN, "with transBatch, the ranks", 0, 1)
    return _mat_mul(with_shapes(node, {0: _transposed(node, 0, "A"), 1: _transposed(node, 1, "B")}))


def _scaled_product(node: Operands) -> Outputs:
    (output,) = _mat_mul(node) or [None]
    if (
        isinstance(output, tuple)
        and node.rank("B") in (1, 2)
        and node.rank("b_scale") == 1
        and node.rank("a_scale") in (0, None)
    ):
        node.broadcast("B", "b_scale", shapes=[output, node.shape("b_scale")])
    return [output]


def _gemm(node: Operands) -> Outputs:
    rows, inner = sizes(node, "A", 2)[:: -1 if node.attribute("transA") else 1]
    other, columns = sizes(node, "B", 2)[:: -1 if node.attribute("transB") else 1]
    node.require_equal(inner, other, "the inner sizes", "A", "B")
    node.require_broadcast_to("C", [rows, columns], "A", "B")
    if node.op == "QGemm":
        require_scalar(node, "a_scale", "a_zero_point", "y_scale", "y_zero_point")
        require_any_shape(node, "b_scale", [[], [1], [columns]], "B")
        require_same_shape(node, "b_zero_point", "b_scale")
    return [(rows, columns)]


def _packed_product(node: Operands) -> Outputs:
    names = ("K", "N") if node.attribute("transB", 1) else ("N", "K")
    inner, columns = map(node.attribute, names)
    node.at_load = True
    node.require_rank("A", at_least=1)
    node.require_equal(node.dim("A", -1), inner, f"the last size of A and the attribute {names[0]}", "A")
    node.require_shape("bias", [columns])
    require_choice(node, "quant_type", 0, 1)
    require_at_least(node, 0, "N")
    shape = node.shape("A")
    return [None if shape is None else (*shape[:-1], columns)]


def _q4_product(node: Operands) -> Outputs:
    if len(shape := node.ints("B_shape") or ()) != 2:
        return []
    if (kind := node.attribute("blk_quant_type", 1)) in (0, 1):  # 32 values, a scale, and with 1 a zero point
        packed = shape[1] * ((shape[0] + 31) // 32) * (20 + kind)
        node.require_equal(node.size("B"), packed, "the size of B and that of its blocks", "B", "B_shape")
    return _mat_mul(with_shapes(node, {1: shape}))


def _gather_blocks(node: Operands) -> Outputs:
    node.require_rank("data", at_least=2)
    gathered, blocked = node.axis(node.attribute("gather_axis")), node.axis(node.attribute("quantize_axis"))
    data, picked, block = node.shape("data"), node.shape("indices"), node.attribute("block_size")
    if data is None or node.type("data") is None:
        return []
    unpacked = list(data)
    if node.type("data") == "tensor(uint8)":
        if gathered != 0:
            node.refuse("invalid-value", "uint8 data must be gathered along its first axis", "data")
        if blocked != len(data) - 1:  # releases differ on which axis is packed
            return []
        unpacked[-1] *= 8 // positive(node, "bits") if "bits" in node.attributes else 2
    if block > 0 and "int" in (node.type("data") or ""):
        blocks = [(size + block - 1) // block if n == blocked else size for n, size in enumerate(unpacked)]
        node.require_shape("scales", blocks, "data")
        if node.type("data") == "tensor(uint8)":
            blocks[-1] = UNKNOWN  # releases differ on whether they are packed
        node.require_shape("zero_points", blocks, "scales")
    elif block > 0:  # of floats, whose scales may broadcast along the other axes
        blocks = [(size + block - 1) // block if n == blocked else size for n, size in enumerate(data)]
        shared = [1 if n != blocked and node.dim("scales", n) == 1 else size for n, size in enumerate(blocks)]
        node.require_shape("scales", shared, "data")
    return [None if picked is None else (*unpacked[:gathered], *picked, *unpacked[gathered + 1 :])]


def _experts(node: Operands) -> Outputs:
    node.require_rank(0, 2, 3)
    rows = {2: node.dim(0, 0), 3: node.dim(0, 0) * node.dim(0, 1)}.get(node.rank(0) or 0, UNKNOWN)
    node.require_shape("router_probs", [rows, UNKNOWN], 0)
    experts, hidden = node.dim("router_probs", 1), node.dim(0, -1)
    for layer in ("fc1", "fc2", "fc3"):
        node.require_shape(f"{layer}_experts_weights", [experts, UNKNOWN, UNKNOWN], "router_probs")
        node.require_shape(f"{layer}_experts_bias", [experts, hidden if layer == "fc2" else UNKNOWN], "router_probs", 0)
    require_choice(node, "activation_type", "relu", "gelu", "silu", "swiglu", "identity")
    require_at_most(node, node.attribute("k"), experts, "k", "router_probs")
    if node.attribute("use_sparse_mixer") == 1 and node.attribute("k") != 2:
        node.refuse("invalid-value", "the sparse mixer needs k to be 2")
    bits = node.attribute("expert_weight_bits", 8)
    if isinstance(hidden, int) and hidden and bits in (2, 4, 8) and not node.attributes.keys() & _OTHER_PACKINGS:
        _check_expert_layers(node, experts, hidden, 8 // bits)
    return [node.shape()]


def _check_expert_layers(node: Operands, experts: Dim, hidden: int, packed: int) -> None:
    """Old exporters store the weights transposed. A gate may be fused into the first layer, which doubles it."""
    first, second = "fc1_experts_weights", "fc2_experts_weights"
    inner = node.dim(second, 1) * node.dim(second, 2) * packed // hidden
    widths = [inner, 2 * inner] if node.op == "QMoE" or node.attribute("activation_type") == "swiglu" else [inner]
    for layer, outputs, inputs in (("fc2", [hidden], inner), ("fc1", widths, hidden)):
        pairs = [pair for size in outputs for pair in ((size, inputs), (inputs, size))]
        weights = first if layer == "fc1" else second
        require_any_shape(node, weights, [[experts, rows, row // packed] for rows, row in pairs], 0, second)
        vectors = [[experts, size] for size in outputs]
        require_any_shape(node, f"{layer}_experts_bias", vectors, weights)
        require_any_shape(node, f"{layer}_scales", [*vectors, *([*each, UNKNOWN] for each in vectors)], weights)


RULES: dict[str, ShapeRule] = {
    "GatherBlockQuantized": _gather_blocks,
    "MatMulFpQ4": _q4_product,
    "MatMulInteger16": _mat_mul,
    **dict.fromkeys(["DynamicQuantizeMatMul", "MatMulIntegerToFloat"], _scaled_product),
    **dict.fromkeys(["FusedMatMul", "TransposeMatMul"], _fused_mat_mul),
    **dict.fromkeys(["FusedGemm", "QGemm"], _gemm),
    **dict.fromkeys(["MatMulBnb4", "MatMulNBits"], _packed_product),
    **dict.fromkeys(["MoE", "QMoE"], _experts),
}
