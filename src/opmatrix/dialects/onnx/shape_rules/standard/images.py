"""Resizing, sampling, regions and boxes."""

from math import inf

from .....graph.dimensions import UNKNOWN, differ
from .....graph.operands import Operands, ShapeRule
from .checks import require_at_least, require_at_most, require_choice

_COORDINATES = (
    *("half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners"),
    *("asymmetric", "tf_crop_and_resize", "tf_half_pixel_for_nn"),
)


def _resize(node: Operands) -> None:
    require_choice(node, "mode", "nearest", "linear", "cubic")
    require_choice(node, "coordinate_transformation_mode", *_COORDINATES)
    require_choice(node, "keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")
    if node.attribute("mode") == "nearest":
        require_choice(node, "nearest_mode", "round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "")
    if node.op == "Upsample":
        require_at_least(node, 1, "scales")
    if not all(0 < scale < inf for scale in node.values("scales") or ()):
        node.refuse("invalid-value", "scales must be finite and above 0", "scales")
    if node.has("sizes") and differ(node.size("scales"), 0):
        node.refuse("invalid-value", "scales and sizes cannot both be given", "scales", "sizes")
    if (rank := node.rank(0)) is None:
        return
    if node.attribute("coordinate_transformation_mode") == "tf_crop_and_resize" and not node.attribute("axes"):
        node.require_equal(node.size("roi"), 2 * rank, "the size of roi and twice the rank", "roi", 0)
    if node.attribute("keep_aspect_ratio_policy", "stretch") == "stretch":
        require_at_least(node, 0, "sizes")
        for axis, size in zip(node.attribute("axes") or range(rank), node.values("sizes") or (), strict=False):
            before = node.dim(0, axis)
            if (before == 0 and differ(size, 0)) or (size == 0 and differ(before, 0)):
                node.refuse("invalid-value", f"axis {axis} cannot be resized from {before} to {size}", 0, "sizes")


def _grid_sample(node: Operands) -> None:
    modes = ("bilinear", "nearest", "bicubic") if node.version < 20 else ("linear", "nearest", "cubic")
    require_choice(node, "mode", *modes)
    require_choice(node, "padding_mode", "zeros", "border", "reflection")
    if (rank := node.rank("X")) is not None and rank > 2:
        node.require_shape("grid", [node.dim("X", 0), *[UNKNOWN] * (rank - 2), rank - 2], "X")


def _affine_grid(node: Operands) -> None:
    node.require_rank("theta", 3)
    require_at_least(node, 0, "size")


def _depth_to_space(node: Operands) -> None:
    require_choice(node, "mode", "DCR", "CRD")
    node.require_multiple(node.dim(0, 1), node.attribute("blocksize") ** 2, "the number of channels", 0)


def _space_to_depth(node: Operands) -> None:
    node.require_multiple(node.dim(0, 2), node.attribute("blocksize"), "the height", 0)
    node.require_multiple(node.dim(0, 3), node.attribute("blocksize"), "the width", 0)


def _roi_align(node: Operands) -> None:
    if node.attribute("mode").lower() not in ("avg", "max"):
        require_choice(node, "mode", "avg", "max")
    require_at_least(node, 0, "output_height", "output_width")
    node.require_shape("rois", [node.dim("batch_indices", 0), 4], "batch_indices")


def _max_roi_pool(node: Operands) -> None:
    node.require_shape("rois", [UNKNOWN, 5])
    for image in (node.values("rois") or ())[::5]:
        if isinstance(batch := node.dim(0, 0), int) and not -1 < image < batch:
            node.refuse("index-out-of-range", f"rois names image {image:g} of a batch of {batch}", "rois", 0)


def _non_max_suppression(node: Operands) -> None:
    require_choice(node, "center_point_box", 0, 1)
    node.require_shape("boxes", [UNKNOWN, UNKNOWN, 4])
    node.require_shape("scores", [node.dim("boxes", 0), UNKNOWN, node.dim("boxes", 1)], "boxes")


def _crop(node: Operands) -> None:
    node.require_rank(0, 4)
    border, scale = node.attribute("border", ()), node.attribute("scale", ())
    if len(border) != 4:
        node.refuse("wrong-attribute-length", f"border must have 4 values, and has {len(border)}")
    if len(scale) == 1:
        node.require_length("scale", 2)
    left, top, right, bottom = border
    height, width = scale if len(scale) == 2 else (0, 0)
    require_at_most(node, top + max(bottom, height), node.dim(0, 2), "the height that is cropped", 0)
    require_at_most(node, left + max(right, width), node.dim(0, 3), "the width that is cropped", 0)


def _image_scaler(node: Operands) -> None:
    node.require_rank(0, at_least=4)
    node.require_equal(len(node.attribute("bias", ())), node.dim(0, 1), "the length of bias and the channels", 0)


RULES: dict[str, ShapeRule] = {
    "AffineGrid": _affine_grid,
    "Crop": _crop,
    "DepthToSpace": _depth_to_space,
    "GridSample": _grid_sample,
    "ImageScaler": _image_scaler,
    "MaxRoiPool": _max_roi_pool,
    "NonMaxSuppression": _non_max_suppression,
    "Resize": _resize,
    "RoiAlign": _roi_align,
    "SpaceToDepth": _space_to_depth,
    "Upsample": _resize,
}
