"""How OpenVINO's rewrites of quantised nodes fail. Each is a habit, which the YAML dates."""

from typing import Any

from ...catalog.types import FOUR_BITS
from ...dialects.onnx.operators import DEQUANTIZE, QUANTIZE
from ...graph.scope import NodePlace
from ..engine_groups import BYTES, Fault, Side, is_a, maker_of, reader_of, side_of

_COMPRESSED = (*BYTES, *FOUR_BITS)
_CONVOLUTIONS = ("Conv", "ConvTranspose")
_LEAST_GROUPED = 4  # a shorter inner axis is not taken for groups of weights
_GROUP = 32  # inputs that it quantises together as it runs


def _compressed_weights(product: NodePlace) -> Side | None:
    weights = side_of(maker_of(product, 1), DEQUANTIZE.name)
    is_matrix = weights and len(weights.shape) > 1 and set(weights.shape[:-2]) <= {1}
    return weights if weights and is_matrix and weights.is_stored and weights.type in _COMPRESSED else None


def _may_be_integer(product: NodePlace, weights: Side) -> bool:
    """Say whether it may become a product of 8-bit integers, whose weights are not unpacked."""
    data = side_of(maker_of(product), DEQUANTIZE.name)
    return bool(data and data.type in _COMPRESSED and weights.type in BYTES and not weights.is_shifted)


def _has_inner_scales(product: NodePlace) -> bool | None:
    if not (weights := _compressed_weights(product)) or len(product.scope.shape(product.node.inputs[0]) or ()) == 1:
        return False
    inner, outer = (-1, -2) if product.node.attributes.get("transB") else (-2, -1)
    shape = weights.shape
    if weights.axis != inner % len(shape) or (shape[inner] or 0) < _LEAST_GROUPED or shape[outer] == 1:
        return False
    return None if weights.is_uniform and _may_be_integer(product, weights) else True


def _has_padded_weights(product: NodePlace) -> bool | None:
    if not (weights := _compressed_weights(product)) or len(weights.shape) <= 3:
        return False
    return None if _may_be_integer(product, weights) else True


def _has_4_bit_input(product: NodePlace) -> bool | None:
    data, weights = side_of(maker_of(product), DEQUANTIZE.name), _compressed_weights(product)
    if not (data and weights and data.type in FOUR_BITS and weights.type in BYTES):
        return False
    inner = weights.shape[-1 if product.node.attributes.get("transB") else -2]
    return None if inner and inner % _GROUP == 0 else False


def _has_shifted_input(conv: NodePlace) -> bool | None:
    """With such an input and result, the only kernel is for uint8 values and int8 weights."""
    data, weights = (side_of(maker_of(conv, position), DEQUANTIZE.name) for position in (0, 1))
    result = side_of(reader_of(conv), QUANTIZE.name)
    if not (data and weights and result) or weights.is_shifted is not False or result.type not in BYTES:
        return False
    if not conv.scope.fixed.issuperset(filter(None, result.place.node.inputs[1:])):
        return False
    after = reader_of(result.place)
    if after and is_a(after, DEQUANTIZE.name) and not result.is_shifted and not reader_of(after):
        return False  # the pair becomes one node, which gives floats
    if data.type not in _COMPRESSED or data.axis is not None or weights.axis or not weights.is_stored:
        return False
    return _lacks_kernel(data, weights) and (None if _is_strided_point(conv, weights) else True)


def _lacks_kernel(data: Side, weights: Side) -> bool:
    """What is quantised within the model is made unsigned, which shifts it."""
    is_signed, is_made_here = data.type.startswith("int"), maker_of(data.place) is not None
    if weights.type == "uint8":
        return bool(data.is_shifted) or (is_signed and is_made_here)
    stays_signed = is_signed and (not is_made_here or data.type == "int4")
    return weights.type == "int8" and stays_signed and bool(data.is_shifted)


def _is_strided_point(conv: NodePlace, weights: Side) -> bool:
    """Its strides may be moved to a pool."""
    strides: Any = conv.node.attributes.get("strides", ())
    return set(weights.shape[2:]) == {1} and not set(strides) <= {1}


def _has_other_axis(place: NodePlace) -> bool | None:
    """Fused into a node, it must be along that node's channels. Alone and of open size, it cannot be along axis 2."""
    own, maker = side_of(place, QUANTIZE.name), maker_of(place)
    if not own or own.axis not in (1, 2) or not 2 < len(own.shape) <= 5 or own.is_stored:
        return False
    if not (maker and is_a(maker, *_CONVOLUTIONS, "MatMul")):
        is_alone = maker is None and own.type in _COMPRESSED
        return own.axis == 2 and None in own.shape and (is_alone or None)
    data, weights = (side_of(maker_of(maker, position), DEQUANTIZE.name) for position in (0, 1))
    if is_a(maker, "MatMul") and own.axis == 1:  # with stored weights, it is not fused
        is_fused = not maker.scope.fixed.issuperset(maker.node.inputs[1:]) or len(own.shape) > 3
        is_fused = is_fused and not _compressed_weights(maker)
        return is_fused and (True if not own.is_uniform and not (weights and weights.axis is not None) else None)
    if own.axis == (len(own.shape) - 1 if is_a(maker, "MatMul") else 1):
        return False
    return True if not own.is_uniform and (is_a(maker, "ConvTranspose") or (data and weights)) else None


def _adds_requantised_constant(add: NodePlace) -> bool:
    sides = [side for position in (0, 1) if (side := side_of(maker_of(add, position), DEQUANTIZE.name))]
    made = [side for side in sides if side.type in _COMPRESSED and is_a(maker_of(side.place), QUANTIZE.name)]
    stored = [side for side in made if side.is_stored]
    if len(made) < 2 or len(stored) != 1 or set(stored[0].shape) <= {1}:
        return False
    quantiser = maker_of(stored[0].place)
    return quantiser is not None and maker_of(quantiser) is None  # one that a node passes on was seen to run


def _cannot_be_stripped(place: NodePlace) -> bool:
    own, after = side_of(place, QUANTIZE.name), reader_of(place)
    if not (own and after and own.type in ("int16", "uint16") and own.axis is None and is_a(after, DEQUANTIZE.name)):
        return False
    return is_a(maker_of(place), "MaxPool") and any(map(after.scope.leaves_graph, after.node.outputs))


FAULTS = {
    "fails-on-float-bias": Fault(
        ("Add",), _adds_requantised_constant, "A constant is quantised within the model. Store it quantised."
    ),
    "fails-on-4-bit-input": Fault(
        ("Gemm", "MatMul"), _has_4_bit_input, "With 4-bit values and 8-bit weights, it corrupts the process's memory."
    ),
    "fails-on-inner-scales": Fault(
        ("Gemm", "MatMul"), _has_inner_scales, "The weights have a scale for each row. Give one for each column."
    ),
    "fails-on-padded-weights": Fault(
        ("MatMul",), _has_padded_weights, "The weights are one matrix with more than three axes. Give them two."
    ),
    "fails-on-shifted-input": Fault(
        ("Conv",),
        _has_shifted_input,
        "No kernel takes this input's zero point with these types. Use uint8 values and int8 weights.",
    ),
    "fails-on-other-axes": Fault(
        (QUANTIZE.name,), _has_other_axis, "Its scales are not along the channels. Quantise it per tensor."
    ),
    "fails-to-strip-16-bits": Fault(
        (QUANTIZE.name,), _cannot_be_stripped, "It cannot drop 16-bit quantisation between a MaxPool and an output."
    ),
}
