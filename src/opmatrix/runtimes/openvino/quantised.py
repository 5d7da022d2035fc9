"""How OpenVINO's rewrites of quantised nodes fail. Each is a habit, which the YAML dates."""

from ...catalog.types import element_name
from ...dialects.onnx.operators import DEQUANTIZE, QUANTIZE
from ...graph.scope import NodePlace
from ..engine_groups import BYTES, FOUR_BITS, Fault, Side, has_zero_point, is_a, maker_of, reader_of, side_of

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
    if is_a(conv, "QLinearConv"):
        types = [element_name(conv.scope.types.get(name) or "") for name in conv.node.inputs[:4:3]]
        is_symmetric = len(types) == 2 and has_zero_point(conv, 5) is False
        return (
            is_symmetric
            and conv.scope.fixed.issuperset(filter(None, conv.node.inputs[1:8]))
            and _lacks_kernel(conv, conv, *types)
        )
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
    return _lacks_kernel(conv, data.place, data.type, weights.type)


def _lacks_kernel(conv: NodePlace, reader: NodePlace, data: str, weights: str) -> bool | None:
    """`reader` has the quantised input first, and its zero point third."""
    maker, is_shifted = maker_of(reader), bool(has_zero_point(reader, 2))
    is_signed = data.startswith("int")
    if weights == "uint8":  # what is quantised in the model is made unsigned, which shifts it
        lacks = is_shifted or (is_signed and maker is not None)
    else:
        lacks = weights == "int8" and is_signed and is_shifted and (maker is None or data == "int4")
    is_strided = conv.node.attributes.get("strides") not in (None, (1,), (1, 1), (1, 1, 1))
    filters = conv.scope.shape(conv.node.inputs[3 if conv is reader else 1]) or ()
    is_rewritten = is_strided and set(filters[2:]) == {1}  # its strides move to a pool
    return lacks and (None if is_rewritten or (maker and not is_a(maker, QUANTIZE.name)) else True)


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


def _cannot_be_stripped(place: NodePlace) -> bool:
    own, after = side_of(place, QUANTIZE.name), reader_of(place)
    if not (own and after and own.type in ("int16", "uint16") and own.axis is None and is_a(after, DEQUANTIZE.name)):
        return False
    return is_a(maker_of(place), "MaxPool") and any(map(after.scope.leaves_graph, after.node.outputs))


FAULTS = {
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
        ("Conv", "QLinearConv"),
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
