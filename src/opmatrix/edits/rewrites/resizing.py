"""Resize and Upsample."""

from math import prod

from ...dialects.onnx.output_types import FLOAT
from ..adapters import resize_every_axis
from ..changes import require
from ..sketch import Sketch
from .table import Table

TABLE = rewrite = Table()


def _amounts(node: Sketch) -> tuple[int, list[float]]:
    """Return the position of the scales or the sizes, and their value for each axis."""
    given = node.attributes
    require(given.get("keep_aspect_ratio_policy", "stretch") == "stretch")
    require(given.get("coordinate_transformation_mode") != "tf_crop_and_resize")
    position = 3 if node.input(3) else 2 if node.input(2) else 1
    values, axes = node.values(node.input(position)), given.pop("axes", range(node.rank()))
    require(len(values) == len(axes) and node.rank())
    amounts = dict(zip((axis % node.rank() for axis in axes), values, strict=True))
    return position, [amounts.get(axis, size if position == 3 else 1.0) for axis, size in enumerate(node.sizes())]


@rewrite("Resize", "Give a scale or a size for every axis.")
def every_axis(node: Sketch) -> list[str]:
    require("axes" in node.attributes)
    resize_every_axis(node)
    return node.again()


@rewrite("Resize", "Give scales in place of sizes.")
def scales_for_sizes(node: Sketch) -> list[str]:
    position, amounts = _amounts(node)
    require(position == 3 and 0 not in node.sizes())
    scales = [wanted / size for wanted, size in zip(amounts, node.sizes(), strict=True)]
    require(all((scale * 256).is_integer() for scale in scales))  # any other might round to another size
    node.inputs[2:] = [node.constant(scales, FLOAT)]
    return node.again()


@rewrite("Resize Upsample", "Resize one axis at a time.")
def one_axis_at_a_time(node: Sketch) -> str:
    require("int" not in node.type())  # each step would round
    (position, amounts), sizes, result = _amounts(node), node.sizes(), node.inputs[0]
    wanted = node.sizes(node.node.outputs[0])
    for axis, amount in enumerate(amounts):
        if amount != (sizes[axis] if position == 3 else 1):
            outer, inner = prod(sizes[:axis]), prod(sizes[axis + 1 :])
            node.inputs[0] = node.add("Reshape", result, shape=[1, outer, sizes[axis], inner])
            is_sizes = position == 3
            step = node.constant([1, outer, amount, inner]) if is_sizes else node.constant([1, 1, amount, 1], FLOAT)
            node.inputs[position] = step
            result, sizes[axis] = node.again()[0], wanted[axis]
    return node.add("Reshape", result, shape=wanted)
