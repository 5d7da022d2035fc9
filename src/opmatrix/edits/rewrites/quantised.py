"""Operators on quantised values."""

from math import prod
from typing import TYPE_CHECKING

from ...dialects.onnx.output_types import FLOAT, UINT8
from ...graph.model import Tensor
from ..changes import require
from ..sketch import Sketch
from .table import Table

if TYPE_CHECKING:
    from ...graph.values import Array

TABLE = rewrite = Table()
INT8, INT32 = "tensor(int8)", "tensor(int32)"
_LEAST = {UINT8: 0, INT8: -128, "tensor(uint16)": 0, "tensor(int16)": -32768}
_CODES = dict.fromkeys(["ConvInteger", "MatMulInteger"], ((1, 3), (0, 2)))
_CODES |= dict.fromkeys(["QLinearConv", "QLinearMatMul"], ((3, 5), (0, 2)))
"""The positions of the weights and their zero point, and then those of the data."""


@rewrite(" ".join(_CODES), "Store the weights with the other signedness, and move their zero point by 128.")
def other_signedness(node: Sketch) -> list[str]:
    _flip_sign(node, *_CODES[node.op][0])
    node.set_input(2, node.input(2) or node.scalar(0))  # some kernels take the zero points only together
    return node.again()


@rewrite("ConvInteger MatMulInteger", "Make both operands unsigned, and move their zero points by 128.")
def unsigned_operands(node: Sketch) -> list[str]:
    require(node.type() == INT8)
    for codes, zero_point in _CODES[node.op]:
        if node.type(node.input(codes)) == INT8:
            _flip_sign(node, codes, zero_point)
    return node.again()


def _flip_sign(node: Sketch, codes: int, zero_point: int) -> None:
    old = node.type(node.input(codes))
    require(old in (INT8, UINT8))
    new, dtype, shift = (UINT8, "uint8", 128) if old == INT8 else (INT8, "int8", -128)

    def moved(name: str) -> str:
        if node.is_stored(name):
            return node.computed(name, new, lambda values: (values.astype("int16") + shift).astype(dtype))
        return node.cast(node.add("Add", node.cast(name, INT32), node.scalar(shift, INT32)), new)

    node.inputs[codes] = moved(node.inputs[codes])
    node.set_input(zero_point, moved(node.input(zero_point)) if node.input(zero_point) else node.scalar(shift, new))


@rewrite("MatMulInteger", "Subtract the zero points, and multiply as int32.")
def integer_product(node: Sketch) -> str:
    sides = []
    for position in (0, 1):
        require(node.type(node.input(position)) in _LEAST)
        sides.append(node.cast(node.inputs[position], INT32))
        if zero_point := node.input(position + 2):
            wide = node.cast(zero_point, INT32)
            if position == 0 and node.rank(zero_point) == 1 and node.sizes(zero_point) != [1]:  # one for each row
                wide = node.add("Unsqueeze", wide, axes=[1])
            sides[-1] = node.add("Sub", sides[-1], wide)
    return node.add("MatMul", *sides)


@rewrite("ConvInteger", "Convolve with one byte of the weights at a time, and subtract their zero point afterwards.")
def bytewise_weights(node: Sketch) -> str:
    weights, zero_point = node.input(1), node.input(3)
    require(node.type(weights) in _LEAST)
    least, shape = _LEAST[node.type(weights)], node.sizes(weights)
    if node.type() == INT8:
        _flip_sign(node, 0, 2)

    def convolved(name: str) -> str:
        node.inputs = [node.inputs[0], name, node.input(2)]
        return node.again()[0]

    def byte(number: int) -> str:
        return node.computed(weights, UINT8, lambda w: (w.astype("int32") - least >> 8 * number).astype("uint8"))

    total = convolved(byte(0))
    if "16" in node.type(weights):
        total = node.add("Add", total, node.add("Mul", convolved(byte(1)), node.scalar(256, INT32)))
    offset = node.scalar(-least, INT32)
    if zero_point:
        for_channels = node.add("Reshape", node.cast(zero_point, INT32), shape=[-1] + [1] * (len(shape) - 2))
        offset = node.add("Add", for_channels, offset)
    sums = convolved(node.add("Expand", node.scalar(1, UINT8), node.constant(shape)))
    return node.add("Sub", total, node.add("Mul", sums, offset))


@rewrite("DequantizeLinear QuantizeLinear", "Give the one block's scale as that of the whole tensor.")
def one_scale(node: Sketch) -> list[str]:
    require(node.attributes.pop("block_size", 0) and prod(node.sizes(node.input(1))) == 1)
    node.inputs[1:] = (name and node.add("Reshape", name, shape=[]) for name in node.inputs[1:])
    return node.again()


@rewrite("QLinearAdd QLinearLeakyRelu QLinearMul QLinearSigmoid", "Compute it in float, and quantise the result.")
def in_float(node: Sketch) -> str:
    count, operands = 2 if node.op in ("QLinearAdd", "QLinearMul") else 1, []
    for codes, scale, zero_point in ([node.input(3 * n + k) for k in range(3)] for n in range(count)):
        require("int" in node.type(codes) and scale)
        centred = node.cast(codes, FLOAT)
        centred = node.add("Sub", centred, node.cast(zero_point, FLOAT)) if zero_point else centred
        operands.append(node.add("Mul", centred, scale))
    result = node.add(node.op.removeprefix("QLinear"), *operands, **node.attributes)
    return node.add("QuantizeLinear", result, node.input(3 * count), node.input(3 * count + 1) or node.scalar(0))


@rewrite("MatMulNBits", "Unpack and scale the weights in nodes of their own, for a plain MatMul.")
def plain_product(node: Sketch) -> str:
    given, type_ = node.attributes, node.type()
    bits, depth, width, block = given.get("bits", 4), given.get("K", 0), given.get("N", 0), given.get("block_size", 0)
    require(
        bits in (2, 4, 8) and min(depth, width, block) > 0 and depth < 1 << 24 and not given.get("weight_prepacked")
    )
    blocks = -(-depth // block)

    def unpacked(name: str, count: int) -> str:
        packed = node.stored(name)
        require(prod(packed.shape) == width * -(-count * bits // 8))

        def load() -> "Array":
            from ...dialects.stored_values import unpacked

            return unpacked(packed.load().ravel(), bits, prod(packed.shape) * 8 // bits).reshape(width, -1)[:, :count]

        return node.cast(node.tensor(Tensor(UINT8, (width, count), load)), type_)

    def by_column(name: str) -> str:
        groups = node.input(4) or node.constant([entry // block for entry in range(depth)])
        return node.add("Gather", node.add("Reshape", name, shape=[width, blocks]), groups, axis=1)

    codes = node.add("Slice", unpacked(node.input(1), blocks * block), starts=[0], ends=[depth], axes=[1])
    zero_points = node.input(3)
    if zero_points:
        zero_points = by_column(unpacked(zero_points, blocks) if node.type(zero_points) == UINT8 else zero_points)
    centred = node.add("Sub", codes, zero_points or node.scalar(1 << bits - 1))
    weights = node.add("Transpose", node.add("Mul", centred, by_column(node.input(2))), perm=[1, 0])
    result = node.add("MatMul", node.inputs[0], weights)
    return node.add("Add", result, node.input(5)) if node.input(5) else result
