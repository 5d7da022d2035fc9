"""How an operator is written on each side of an opset at which it changed.

Only what its signatures do not tell is here. An attribute that was added, and whose default keeps the old meaning,
needs no adapter.
"""

from collections.abc import Callable, Sequence

from ..dialects.onnx.output_types import FLOAT
from .changes import require
from .sketch import CODES, MOVED, Sketch

Adapter = Callable[[Sketch, bool], str | None]
"""Changes the node, for a later opset if told so. It may instead write the nodes itself, and return the result."""

ADAPTERS: dict[str, list[tuple[int, Adapter]]] = {}
SAMPLING_MODES = {"bilinear": "linear", "bicubic": "cubic"}
_BROADCASTING = ("Add", "And", "Div", "Equal", "Greater", "Less", "Mul", "Or", "Pow", "Sub", "Xor", "Gemm")
_QUANTISERS = ("QuantizeLinear", "DequantizeLinear")


def _adapts(ops: str | Sequence[str], opset: int) -> Callable[[Adapter], Adapter]:
    def register(adapter: Adapter) -> Adapter:
        for op in [ops] if isinstance(ops, str) else ops:
            ADAPTERS.setdefault(op, []).append((opset, adapter))
        return adapter

    return register


def _moved(node: Sketch, upwards: bool) -> None:
    moved = MOVED[node.op][1]
    if node.op == "DFT":  # its default changed too, and its length was always an input
        moved = moved[1:]
        if upwards or not node.input(2):
            node.attributes.setdefault("axis", 1 if upwards else -2)
    if upwards:
        node.inputs = node.moved_to_inputs(node.op, node.inputs, node.attributes)
        return
    first, end = len(MOVED[node.op][1]) - len(moved) + 1, len(MOVED[node.op][1]) + 1
    for (name, type_, rank), given in zip(moved, node.inputs[first:], strict=False):
        if given and (values := node.values(given)):
            require(type_ or node.type() != "tensor(double)")  # an attribute is a float
            is_list = rank and node.op != "TopK"
            node.attributes[name] = tuple(values) if is_list else values[0] if type_ else float(values[0])
            node.attributes.pop("noop_with_empty_axes", None)
        elif given:
            require(node.op.startswith("Reduce"))
    for given in filter(None, node.inputs[end:]):  # Slice's steps, and Dropout's training_mode
        require(set(node.values(given)) == {int(node.op == "Slice")})
    del node.inputs[first:]


for _op, (_opset, _) in MOVED.items():
    _adapts(_op, _opset)(_moved)


@_adapts(_BROADCASTING, 7)
def _broadcast(node: Sketch, upwards: bool) -> None:
    axis = node.attributes.pop("axis", None)
    if node.attributes.pop("broadcast", 0) and axis is not None:
        rank = node.rank(node.inputs[1])
        if added := list(range(rank, node.rank() - axis % node.rank())):
            node.inputs[1] = node.add("Unsqueeze", node.inputs[1], axes=added)


@_adapts("PRelu", 7)
def _slopes(node: Sketch, upwards: bool) -> None:
    require(node.rank(node.inputs[1]) == node.rank() or set(node.sizes(node.inputs[1])) <= {1})


@_adapts(("BatchNormalization", "Dropout"), 7)
@_adapts("BatchNormalization", 14)
def _inference_only(node: Sketch, upwards: bool) -> None:
    node.attributes.pop("is_test", None)
    require(not any(node.node.outputs[1:]))


@_adapts(("GRU", "LSTM", "RNN"), 7)
def _always_a_sequence(node: Sketch, upwards: bool) -> None:
    node.attributes.pop("output_sequence", None)


@_adapts(("Max", "Mean", "Min", "Sum"), 8)
def _variadic_broadcast(node: Sketch, upwards: bool) -> None:
    require(upwards or all(node.sizes(name) == node.sizes() for name in node.inputs[1:]))


@_adapts(("Softmax", "LogSoftmax", "Hardmax"), 13)
def _one_axis(node: Sketch, upwards: bool) -> str | None:
    """It used to work on all the axes from `axis` on."""
    axis, data = node.attributes.setdefault("axis", 1 if upwards else -1), node.inputs[0]
    if axis == -1 or axis == node.rank() - 1:
        return None
    require(-node.rank() <= axis < node.rank())
    if upwards:
        node.inputs, node.attributes = [node.add("Flatten", data, axis=axis)], {"axis": 1}
        return node.add("Reshape", node.again()[0], node.add("Shape", data))
    order = list(range(node.rank()))
    order[axis], order[-1] = order[-1], order[axis]
    node.inputs, node.attributes = [node.add("Transpose", data, perm=order)], {"axis": node.rank() - 1}
    return node.add("Transpose", node.again()[0], perm=order)


@_adapts("Resize", 11)
def _coordinates(node: Sketch, upwards: bool) -> None:
    require(upwards)
    scales = node.input(1)
    if node.attributes.get("mode", "nearest") == "nearest":  # runtimes round otherwise when they shrink
        require(node.node.operator.name == "Upsample" or min(node.values(scales), default=1) >= 1)
        node.attributes["nearest_mode"] = "floor"
    node.attributes["coordinate_transformation_mode"] = "asymmetric"
    node.inputs[1:] = [node.constant([], FLOAT), scales]


@_adapts("Resize", 13)
def _empty_inputs(node: Sketch, upwards: bool) -> None:
    require(node.attributes.get("coordinate_transformation_mode") != "tf_half_pixel_for_nn")
    if upwards and node.input(3):
        node.inputs[2] = ""
    for position in () if upwards else (1, 2):
        node.set_input(position, node.input(position) or node.constant([], FLOAT))


@_adapts("Resize", 18)
def _resized_axes(node: Sketch, upwards: bool) -> None:
    if "axes" in node.attributes:
        resize_every_axis(node)


def resize_every_axis(node: Sketch) -> None:
    require(node.attributes.get("keep_aspect_ratio_policy", "stretch") == "stretch")
    require(node.attributes.get("coordinate_transformation_mode") != "tf_crop_and_resize")
    axes, position = [axis % node.rank() for axis in node.attributes.pop("axes")], 3 if node.input(3) else 2
    given = dict(zip(axes, node.values(node.input(position)), strict=False))
    if position == 2:
        node.inputs[2] = node.constant([given.get(axis, 1.0) for axis in range(node.rank())], FLOAT)
    else:
        sizes = [given.get(axis, size) for axis, size in enumerate(node.shape())]
        require(None not in sizes)
        node.inputs[3] = node.constant(sizes)


@_adapts("Pad", 18)
def _padded_axes(node: Sketch, upwards: bool) -> None:
    if node.input(3):
        rank, pads, axes = node.rank(), node.values(node.inputs[1]), node.values(node.inputs.pop())
        places = [side + axis % rank for side in (0, rank) for axis in axes]
        given = dict(zip(places, pads, strict=False))
        node.inputs[1] = node.constant([given.get(place, 0) for place in range(2 * rank)])


@_adapts("Split", 18)
def _part_count(node: Sketch, upwards: bool) -> None:
    count = len(node.node.outputs)
    if upwards and not node.input(1):
        node.attributes["num_outputs"] = count
    elif node.attributes.pop("num_outputs", None):
        (size,) = node.sizes(axes=slice(axis := node.attributes.get("axis", 0), axis + 1 or None))
        part = -(-size // count)
        if size % count:
            node.set_input(1, node.constant([max(0, min(part, size - n * part)) for n in range(count)]))


@_adapts("Reshape", 14)
def _zero_sizes(node: Sketch, upwards: bool) -> None:
    if node.attributes.pop("allowzero", 0):
        require(0 not in node.values(node.input(1)))


@_adapts("Shape", 15)
def _sliced_shape(node: Sketch, upwards: bool) -> str | None:
    start, end = node.attributes.pop("start", 0), node.attributes.pop("end", None)
    if (start, end) == (0, None):
        return None
    return node.add("Slice", node.again()[0], starts=[start], ends=[2**31 - 1 if end is None else end])


@_adapts("Gemm", 11)
def _no_bias(node: Sketch, upwards: bool) -> None:
    node.set_input(2, node.input(2) or node.scalar(0))


@_adapts("RoiAlign", 16)
def _pixel_centres(node: Sketch, upwards: bool) -> None:
    if upwards:
        node.attributes["coordinate_transformation_mode"] = "output_half_pixel"
    else:
        require(node.attributes.pop("coordinate_transformation_mode", None) == "output_half_pixel")


@_adapts("GridSample", 20)
def _mode_names(node: Sketch, upwards: bool) -> None:
    require(upwards or node.rank() == 4)
    names = SAMPLING_MODES if upwards else {new: old for old, new in SAMPLING_MODES.items()}
    if mode := node.attributes.get("mode"):
        node.attributes["mode"] = names.get(mode, mode)


@_adapts(_QUANTISERS, 13)
def _one_scale(node: Sketch, upwards: bool) -> None:
    require(upwards or set(node.sizes(node.input(1))) <= {1})
    node.attributes.pop("axis", None)


@_adapts("QuantizeLinear", 21)
def _named_type(node: Sketch, upwards: bool) -> None:
    type_by_zero_point(node)


def type_by_zero_point(node: Sketch) -> None:
    if node.attributes.pop("output_dtype", 0) and not node.input(2):
        sizes, count = node.sizes(node.input(1)), len(node.values(node.input(1)))
        node.set_input(2, node.constant([0] * count, node.type(node.node.outputs[0]), sizes))


@_adapts(_QUANTISERS, 23)
def _type_of_scale(node: Sketch, upwards: bool) -> None:
    name = "precision" if node.op == "QuantizeLinear" else "output_dtype"
    if not upwards and node.attributes.get(name) == CODES[node.type(node.input(1))]:
        del node.attributes[name]


@_adapts(("Cast", "CastLike", "QuantizeLinear"), 19)
@_adapts(("Cast", "CastLike"), 24)
def _rounding(node: Sketch, upwards: bool) -> None:
    if {"saturate", "round_mode"} & node.attributes.keys() and "float8" not in node.type(node.node.outputs[0]):
        node.attributes = {k: v for k, v in node.attributes.items() if k not in ("saturate", "round_mode")}


@_adapts(("Cast", "CastLike"), 24)
def _saturated_infinity(node: Sketch, upwards: bool) -> None:
    require("fnuz" not in node.type(node.node.outputs[0]) or not node.attributes.get("saturate", 1))  # it was NaN


@_adapts("Gemm", 29)
def _matrices(node: Sketch, upwards: bool) -> None:
    require(upwards or node.rank() == node.rank(node.input(1)) == 2)


@_adapts("Mod", 28)
def _floored_floats(node: Sketch, upwards: bool) -> None:
    require(upwards or node.attributes.get("fmod") or "int" in node.type())


@_adapts("Dropout", 12)
def _seed(node: Sketch, upwards: bool) -> None:
    node.attributes.pop("seed", None)


def _new_values(attribute: str, *values: str) -> Adapter:
    return lambda node, upwards: require(upwards or node.attributes.get(attribute) not in values)


_adapts("Pad", 19)(_new_values("mode", "wrap"))
_adapts("Resize", 19)(_new_values("coordinate_transformation_mode", "half_pixel_symmetric"))
_adapts(("ScatterElements", "ScatterND"), 18)(_new_values("reduction", "max", "min"))
for _op, _opset in {"GroupNormalization": 21, "HammingWindow": 29, "LabelEncoder": 2, "Scan": 9, "Tile": 6}.items():
    _adapts(_op, _opset)(lambda node, upwards: require(False))  # it means something else there
