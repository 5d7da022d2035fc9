"""The operators that stand alone, many of them forerunners of standard ones."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_at_most, require_choice, require_one_value, require_scalar
from .borrowed import shape_as
from .common import like_input, positive, require_any_shape, sizes


def _bifurcation(node: Operands) -> None:
    require_at_most(node, positive(node, "min_ngram_size"), node.attribute("max_ngram_size"), "min_ngram_size")


def _distances(node: Operands) -> Outputs:
    (rows, width), (columns, other) = sizes(node, "A", 2), sizes(node, "B", 2)
    node.require_equal(width, other, "the lengths of the rows", "A", "B")
    return [(rows, columns)]


def _crop_and_resize(node: Operands) -> Outputs:
    require_choice(node, "mode", "bilinear", "nearest")
    node.require_shape("rois", [UNKNOWN, 4])
    node.require_shape("batch_indices", [node.dim("rois", 0)], "rois")
    node.require_rank("crop_size", 1)
    require_at_least(node, 0, "crop_size")
    height, width, *_ = (*(node.values("crop_size") or ()), UNKNOWN, UNKNOWN)
    return [(node.dim("rois", 0), sizes(node, "X", 4)[1], height, width)]


def _time_warping(node: Operands) -> Outputs:
    require_any_shape(node, 0, [[UNKNOWN, UNKNOWN], [1, UNKNOWN, UNKNOWN]])
    return [(2, UNKNOWN)]


def _expand_dims(node: Operands) -> Outputs:
    require_one_value(node, "axis")
    shape, given = node.shape(), node.ints("axis")
    if shape is None or not given:
        return []
    axis = node.axis(given[0], added=1)
    return [(*shape[:axis], 1, *shape[axis:])]


def _gather_nd(node: Operands) -> Outputs:
    return [shape_as(node, "GatherND", 11, range(2))]


def _grid_sample(node: Operands) -> Outputs:
    require_choice(node, "mode", "bilinear", "nearest", "bicubic")
    require_choice(node, "padding_mode", "zeros", "border", "reflection")
    batch, channels, *_ = sizes(node, 0, 4)
    node.require_shape(1, [batch, UNKNOWN, UNKNOWN, 2], 0)
    return [(batch, channels, node.dim(1, 1), node.dim(1, 2))]


def _matrices(node: Operands) -> Outputs:
    node.require_rank(0, at_least=2)
    if node.op == "Inverse":
        node.require_equal(node.dim(0, -2), node.dim(0, -1), "the last two sizes", 0)
    require_scalar(node, "k")
    return [node.shape()]


def _repeat_block(node: Operands) -> Outputs:
    positive(node, "ngram_size")
    node.require_shape("scores", [sizes(node, "input_ids", 2)[0], UNKNOWN], "input_ids")
    return [node.shape("scores")]


def _pad(node: Operands) -> Outputs:
    require_choice(node, "mode", "constant", "reflect", "edge", "wrap")
    require_one_value(node, "value")
    shape, pads = node.shape(), node.values("pads")
    count = UNKNOWN if shape is None else 2 * len(shape)
    require_any_shape(node, "pads", [[count], [1, count]], 0)
    if shape is None or pads is None:
        return []
    return [[size + pads[n] + pads[n + len(shape)] for n, size in enumerate(shape)]]


def _range(node: Operands) -> Outputs:
    require_scalar(node, 0, 1, 2)
    if node.values("delta") == (0,):
        node.refuse("invalid-value", "delta is 0", "delta")
    return [(UNKNOWN,)]


def _tokenizer(node: Operands) -> None:
    node.require_rank(0, 1, 2)
    shortest, separators = positive(node, "mincharnum"), node.attribute("separators")
    if not (separators or node.attribute("tokenexp")):
        node.refuse("invalid-value", "it needs either separators or tokenexp")
    if separators == ("",) and shortest > 1:
        node.refuse("invalid-value", "mincharnum must be 1 where each character is a token")


def _unfold(node: Operands) -> Outputs:
    shape, axis, step = node.shape(), node.axis(node.attribute("dim")), positive(node, "step")
    if shape is None:
        return []
    require_at_most(node, size := positive(node, "size"), shape[axis], "the attribute size", 0)
    return [(*shape[:axis], (shape[axis] - size) // step + 1, *shape[axis + 1 :], size)]


def _unique(node: Operands) -> Outputs:
    return [(UNKNOWN,), sizes(node, 0, 1), (UNKNOWN,)]


def _word_embedding(node: Operands) -> Outputs:
    for name, rank in (("Sequence", 2), ("W", 4), ("C", 2)):
        node.require_rank(name, at_least=rank)
    require_at_most(node, node.dim("W", 2), node.dim("Sequence", 1), "the filters' window", "W", "Sequence")
    node.require_equal(node.dim("C", 1), node.dim("W", 3), "the characters' width and the filters'", "C", "W")
    for name, axis in (("embedding_size", 0), ("conv_window_size", 2), ("char_embedding_size", 3)):
        if (stated := node.attribute(name, -1)) != -1:
            node.require_equal(stated, node.dim("W", axis), f"{name} and axis {axis} of W", "W")
    return [(node.dim("Sequence", 0), node.dim("W", 0))]


RULES: dict[str, ShapeRule] = {
    "BifurcationDetector": _bifurcation,
    "CDist": _distances,
    "CropAndResize": _crop_and_resize,
    "DynamicTimeWarping": _time_warping,
    "ExpandDims": _expand_dims,
    "GatherND": _gather_nd,
    "GridSample": _grid_sample,
    "NGramRepeatBlock": _repeat_block,
    "Pad": _pad,
    "Range": _range,
    "Tokenizer": _tokenizer,
    "UnfoldTensor": _unfold,
    "Unique": _unique,
    "WordConvEmbedding": _word_embedding,
    **dict.fromkeys(["Inverse", "Trilu"], _matrices),
    **dict.fromkeys(["MurmurHash3", "SampleOp"], like_input),
}
