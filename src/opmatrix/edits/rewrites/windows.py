"""Convolutions, pools and padding."""

from math import inf

from ..changes import require
from ..sketch import Sketch
from .table import Table

TABLE = rewrite = Table()
_SAME = ("SAME_UPPER", "SAME_LOWER")
_LOWEST = {"tensor(int8)": -128, "tensor(uint8)": 0}


def _per_axis(node: Sketch, name: str, default: int, sides: int = 1) -> list[int]:
    count = sides * (node.rank() - 2)
    values = list(node.attributes.get(name) or [default] * count)
    require(len(values) == count)
    return values


def _settle_pads(node: Sketch) -> None:
    mode = node.attributes.pop("auto_pad", None)
    require(mode in (None, "NOTSET") or not any(node.attributes.get("pads", ())))  # runtimes differ on which wins
    if mode not in _SAME:
        return
    weights = node.input(3 if node.op == "QLinearConv" else 1)
    kernel = node.attributes.get("kernel_shape") or node.sizes(weights, slice(2, None))
    steps = zip(kernel, _per_axis(node, "dilations", 1), _per_axis(node, "strides", 1), node.shape()[2:], strict=False)
    totals = []
    for width, dilation, stride, size in steps:
        require(stride == 1 or (stride > 1 and size is not None))
        totals.append(max(0, (width - 1) * dilation + 1 - ((size or 0) % stride or stride)))
    smaller, larger = [total // 2 for total in totals], [total - total // 2 for total in totals]
    node.attributes["pads"] = smaller + larger if mode == "SAME_UPPER" else larger + smaller
    node.attributes.pop("ceil_mode", None)


@rewrite("AveragePool Conv ConvInteger FusedConv LpPool MaxPool QLinearConv", "Give explicit pads in place of SAME.")
def explicit_pads(node: Sketch) -> list[str]:
    require(node.attributes.get("auto_pad") in _SAME)
    _settle_pads(node)
    return node.again()


@rewrite("AveragePool Conv LpPool MaxPool", "Pad in a node of its own.")
def separate_pads(node: Sketch) -> str:
    _settle_pads(node)
    pads, data = _per_axis(node, "pads", 0, 2), node.inputs[0]
    require(any(pads) and not node.attributes.get("ceil_mode"))
    del node.attributes["pads"]
    whole = [0, 0, *pads[: len(pads) // 2], 0, 0, *pads[len(pads) // 2 :]]
    if node.op == "MaxPool":
        node.inputs[0] = node.add("Pad", data, pads=whole, value=_LOWEST.get(node.type(), -inf))
        return node.again()[0]

    def pooled(name: str) -> str:
        node.inputs[0] = node.barrier(node.add("Pad", name, pads=whole))  # or the optimiser would fold it back
        return node.again()[0]

    if node.op != "AveragePool" or node.attributes.get("count_include_pad"):
        return pooled(data)
    return node.add("Div", pooled(data), pooled(node.add("Expand", node.scalar(1), node.add("Shape", data))))


@rewrite("GlobalAveragePool GlobalMaxPool", "Use a reduction over the spatial axes.")
def reduction(node: Sketch) -> str:
    axes = list(range(2, node.rank()))
    op = "ReduceMax" if node.op == "GlobalMaxPool" else "ReduceMean"
    return node.add(op, node.inputs[0], axes=axes) if axes else node.inputs[0]


@rewrite("ConvTranspose", "Add the output's padding in a node of its own.")
def separate_output_padding(node: Sketch) -> str:
    added, pads = _per_axis(node, "output_padding", 0), _per_axis(node, "pads", 0, 2)
    require(any(added) and node.attributes.get("auto_pad") not in _SAME and "output_shape" not in node.attributes)
    del node.attributes["output_padding"]
    ends = [pad - more for pad, more in zip(pads[len(added) :], added, strict=True)]
    node.attributes |= {"pads": pads[: len(added)] + [max(0, end) for end in ends], "auto_pad": "NOTSET"}
    bias, node.inputs = node.input(2), node.inputs[:2]
    padded = node.add("Pad", node.again()[0], pads=[0] * (len(added) + 4) + [max(0, -end) for end in ends])
    if not bias:
        return padded
    return node.add("Add", padded, node.add("Unsqueeze", bias, axes=list(range(1, len(added) + 1))))


@rewrite("Pad", "Gather the padded entries by their indexes.")
def gathered_pads(node: Sketch) -> str:
    mode, rank, result = node.attributes.get("mode", "constant"), node.rank(), node.inputs[0]
    require(mode in ("reflect", "wrap", "edge") or not rank)
    pads = node.attributes["pads"] if "pads" in node.attributes else node.values(node.input(1))
    axes = node.values(node.input(3)) if node.input(3) else range(rank)
    require(len(pads) == 2 * len(axes) and all(0 <= pad < 1 << 16 for pad in pads))
    for axis, before, after in zip(axes, pads, pads[len(axes) :], strict=False):
        if before or after:
            (size,) = node.sizes(axes=slice(axis, axis + 1 or None))
            require(0 < size < 1 << 16)
            places, period = range(-before, size + after), max(1, 2 * size - 2)
            indexes = {
                "edge": [min(max(place, 0), size - 1) for place in places],
                "wrap": [place % size for place in places],
                "reflect": [min(place % period, -place % period) for place in places],
            }
            result = node.add("Gather", result, node.constant(indexes[mode]), axis=axis % rank)
    return result


@rewrite("LRN", "Spell it with an AveragePool across the channels.")
def pooled_channels(node: Sketch) -> str:
    given, data = node.attributes, node.inputs[0]
    size = given.get("size", 0)
    require(size > 0)
    squares = node.add("Unsqueeze", node.add("Reshape", node.add("Mul", data, data), shape=[0, 0, -1]), axes=[1])
    pads = [(size - 1) // 2, 0, size // 2, 0]
    means = node.add("AveragePool", squares, kernel_shape=[size, 1], pads=pads, count_include_pad=1)
    scaled = node.add("Mul", node.add("Reshape", means, node.add("Shape", data)), node.scalar(given.get("alpha", 1e-4)))
    base = node.add("Add", scaled, node.scalar(given.get("bias", 1.0)))
    return node.add("Div", data, node.add("Pow", base, node.scalar(given.get("beta", 0.75))))
