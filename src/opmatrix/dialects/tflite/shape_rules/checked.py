"""Operators whose operands are only checked. Their outputs keep the shapes that the model declares."""

from ....graph.dimensions import UNKNOWN
from ....graph.operands import Operands, ShapeRule
from .operands import naturals, require_same_shapes


def _same_shapes(node: Operands) -> None:
    require_same_shapes(node, 0, 1)


def _suppression(node: Operands) -> None:
    node.require_shape("boxes", [UNKNOWN, 4])
    node.require_shape("scores", [node.dim("boxes", 0)], "boxes")
    for position in range(2, len(node.inputs)):
        node.require_rank(position, 0)
    naturals(node, node.values("max_output_size") or (), "max_output_size")


def _transposed_convolution_3d(node: Operands) -> None:
    node.require_shape("output_shape", [5])
    node.require_rank("input", 5)
    if sizes := naturals(node, node.values("output_shape") or (), "output_shape"):
        node.require_equal(sizes[0], node.dim("input", 0), "the batch sizes", "output_shape", "input")
    node.require_shape("filter", [*[UNKNOWN] * 4, node.dim("input", 4)], "input")
    if node.has("bias"):
        node.require_equal(node.size("bias"), node.dim("filter", 3), "the bias's size and the filters", "bias", 1)


def _fourier(node: Operands) -> None:
    node.require_rank("input", at_least=2)
    node.require_shape("fft_length", [2])
    naturals(node, node.values("fft_length") or (), "fft_length")


def _table_lookup(node: Operands) -> None:
    node.require_rank("lookups", 1)
    node.require_rank("values", at_least=1)
    node.require_shape("keys", [node.dim("values", 0)], "values")


def _sparse_lookup(node: Operands) -> None:
    node.require_rank("ids", 1)
    node.require_shape("indices", [node.dim("ids", 0), UNKNOWN], "ids")
    node.require_rank("dense_shape", 1)
    node.require_shape("weights", [node.dim("ids", 0)], "ids")
    node.require_rank("values", at_least=2)


def _multinomial(node: Operands) -> None:
    node.require_rank("logits", 2)
    node.require_rank("num_samples", 0)
    naturals(node, node.values("num_samples") or (), "num_samples")


RULES: dict[str, ShapeRule] = {
    "CONV_3D_TRANSPOSE": _transposed_convolution_3d,
    "EMBEDDING_LOOKUP_SPARSE": _sparse_lookup,
    "HASHTABLE_LOOKUP": _table_lookup,
    "MULTINOMIAL": _multinomial,
    "NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5": _suppression,
    "RFFT2D": _fourier,
    "STABLEHLO_ADD STABLEHLO_AND STABLEHLO_MAXIMUM STABLEHLO_MINIMUM STABLEHLO_MULTIPLY": _same_shapes,
    "UNIQUE": lambda node: node.require_rank(0, 1),
}
