import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from litert_checks import (
    assert_agrees,
    assert_graph_agrees,
    floats,
    graph_of,
    ints,
    scalar,
    tensor,
    weights,
)

from litert import constant
from opmatrix.dialects.tflite.writer import schema

small, paddings = st.integers(1, 3), st.sampled_from(["SAME", "VALID"])
pairs = st.tuples(small, small)
# The types of the data, the weights and the bias, and whether the weights have a scale for each channel.
SCHEMES = [
    ("float32", "float32", "float32", False),
    ("quint8", "quint8", "qint32", False),
    ("qint8", "qint8", "qint32", False),
    ("qint8", "qint8", "qint32", True),
    ("qint8", "qint4", "qint32", True),
    ("qint16", "qint8", "qint64", True),
    ("float32", "qint8", "float32", True),
]


def layer(scheme, data_shape, weight_shape, axis=0):
    data_type, weight_type, bias_type, by_channel = scheme
    data, count = tensor(data_type, *data_shape), weight_shape[axis]
    scales = np.linspace(1, 2, count) / (28 if weight_type == "qint4" else 500)
    filters = weights(weight_type, *weight_shape, **({"scale": scales, "axis": axis} if by_channel else {}))
    scaled = {"scale": np.float32(filters.scale) * data.scale} if data.scale else {}
    return data, filters, weights(bias_type, count, seed=2, **scaled)


def sliding(strides, dilations):
    names = "stride_h", "stride_w", "dilation_h_factor", "dilation_w_factor"
    return dict(zip(names, (*strides, *dilations), strict=False))


@given(st.sampled_from(SCHEMES), pairs, pairs, pairs, paddings, st.sampled_from(["NONE", "RELU6"]))
def test_conv_2d(scheme, taps, strides, dilations, padding, activation):
    inputs = layer(scheme, (2, 7, 8, 4), (6, *taps, 4))
    options = sliding(strides, dilations) | {"padding": padding, "fused_activation_function": activation}
    assert_agrees("CONV_2D", inputs, tensor(scheme[0]), **options)


@given(st.sampled_from(SCHEMES), pairs, pairs, pairs, paddings, small)
def test_depthwise_conv_2d(scheme, taps, strides, dilations, padding, multiplier):
    inputs = layer(scheme, (2, 7, 8, 4), (1, *taps, 4 * multiplier), axis=3)
    options = sliding(strides, dilations) | {"padding": padding, "depth_multiplier": multiplier}
    assert_agrees("DEPTHWISE_CONV_2D", inputs, tensor(scheme[0]), **options)


@pytest.mark.parametrize(
    ("scheme", "data", "filters"),
    [
        (SCHEMES[0], (1, 5, 5, 6), (4, 2, 2, 3)),
        (SCHEMES[3], (1, 5, 5, 6), (4, 2, 2, 3)),
        (SCHEMES[0], (2, 70, 64, 8), (8, 3, 3, 8)),
        (SCHEMES[0], (1, 5, 1, 1), (1, 1, 1, 1)),
        (("float32", "qint8", "float32", False), (2, 5, 5, 4), (3, 2, 2, 4)),
    ],
    ids=["groups", "quantised groups", "bands", "one channel", "hybrid"],
)
def test_other_convolutions(scheme, data, filters):
    assert_agrees("CONV_2D", layer(scheme, data, filters), tensor(scheme[0]), stride_h=1, stride_w=1)


@given(st.sampled_from([*SCHEMES[:4], *SCHEMES[5:]]), pairs, pairs, paddings, st.integers(5, 8))
def test_transpose_conv(scheme, taps, strides, padding, size):
    steps = [(size - (1 if padding == "SAME" else n)) // stride + 1 for n, stride in zip(taps, strides, strict=True)]
    data, filters, bias = layer(scheme, (2, *steps, 4), (3, *taps, 4))
    options = sliding(strides, ()) | {"padding": padding, "fused_activation_function": "RELU"}
    assert_agrees("TRANSPOSE_CONV", [ints(2, size, size, 3), filters, data, bias], tensor(scheme[0]), **options)


@pytest.mark.parametrize(("padding", "steps"), [("SAME", (2, 5, 6)), ("VALID", (2, 3, 4))])
def test_convolutions_of_volumes(padding, steps):
    options = {"padding": padding, "stride_d": 2, "stride_h": 1, "stride_w": 1, "dilation_h_factor": 2}
    filters = weights("float32", 2, 2, 3, 2, 4)
    assert_agrees("CONV_3D", [floats(2, 4, 5, 6, 2), filters, weights("float32", 4)], floats(), **options)
    inputs = [ints(2, 4, 5, 6, 2), filters, floats(2, *steps, 4), weights("float32", 2)]
    assert_agrees("CONV_3D_TRANSPOSE", inputs, floats(), **options)


@given(
    st.sampled_from(["AVERAGE_POOL_2D", "MAX_POOL_2D", "L2_POOL_2D"]),
    st.sampled_from(["float32", "qint8", "quint8", "qint16"]),
    pairs,
    pairs,
    paddings,
)
def test_pooling(op, type_, taps, strides, padding):
    assume(op != "L2_POOL_2D" or type_ == "float32")
    options = sliding(strides, ()) | {"padding": padding, "filter_height": taps[0], "filter_width": taps[1]}
    assert_agrees(op, [tensor(type_, 2, 5, 6, 3)], tensor(type_), fused_activation_function="RELU_N1_TO_1", **options)


@pytest.mark.parametrize(
    "scheme", [*SCHEMES, *[("float32", type_, "float32", False) for type_ in ("qint8", "qint4")]], ids=str
)
@pytest.mark.parametrize("options", [{}, {"keep_num_dims": True, "asymmetric_quantize_inputs": True}], ids=str)
def test_fully_connected(scheme, options):
    assert_agrees("FULLY_CONNECTED", layer(scheme, (2, 3, 8), (6, 8)), tensor(scheme[0]), **options)


@pytest.mark.parametrize("op", ["FULLY_CONNECTED", "EMBEDDING_LOOKUP"])
def test_weights_with_a_scale_for_each_block(op):
    scales, table = constant(np.linspace(0.01, 0.1, 16, dtype=np.float16).reshape(8, 2)), weights("qint4", 8, 64)
    blocks = schema().BlockwiseQuantizationT(scales=0, zeroPoints=-1, blockSize=32)
    kind = schema().QuantizationDetails.BlockwiseQuantization
    table.fields = {"quantization": schema().QuantizationParametersT(detailsType=kind, details=blocks)}
    graph = graph_of(op, [floats(3, 64), table, None] if op == "FULLY_CONNECTED" else [ints(7, 2), table], [floats()])
    graph.first = [scales]
    assert_graph_agrees(graph)


@pytest.mark.parametrize("type_", ["float32", "qint8"])
def test_a_sparse_constant_is_made_dense(type_):
    rows = {"arraySegments": [0, 2, 2, 3], "arrayIndices": [0, 3, 1]}
    compressed = schema().DimensionMetadataT(format=schema().DimensionType.SPARSE_CSR)
    for name, values in rows.items():
        vars(compressed).update({name: schema().Int32VectorT(values), f"{name}Type": 1})
    sparse = weights(type_, 3)
    levels = [schema().DimensionMetadataT(denseSize=3), compressed]
    sparse.shape, sparse.fields = (3, 4), {"sparsity": schema().SparsityParametersT([0, 1], [], levels)}
    assert_agrees("DENSIFY", [sparse], tensor(type_, scale=sparse.scale), steps=0)


def test_fully_connected_reads_the_formats_of_old_converters():
    legacy = weights("qint8", 4, 8)
    legacy.type, legacy.data = "quint8", legacy.data.view(np.uint8)
    assert_agrees("FULLY_CONNECTED", [floats(2, 8), legacy, None], floats())
    data, filters, bias = layer(SCHEMES[1], (4, 32), (8, 32))
    data.zero_point = 128
    outputs = [tensor("qint16", scale=1 / 2048), tensor("quint8", 4, 32, scale=data.scale, zero_point=128)]
    graph = graph_of("FULLY_CONNECTED", [data, filters, bias], outputs, weights_format="SHUFFLED4x16INT8")
    graph.outputs = outputs[:1]
    assert_graph_agrees(graph)


@pytest.mark.parametrize("types", ["float32 float32", "qint8 qint8", "qint16 qint16", "float32 qint8"])
@pytest.mark.parametrize("adjoint", [False, True])
def test_batch_matmul(types, adjoint):
    left, right = types.split()
    a, b = ((2, 1, 4, 3), (3, 5, 4)) if adjoint else ((2, 1, 3, 4), (3, 4, 5))
    options = {"adj_x": adjoint, "adj_y": adjoint, "asymmetric_quantize_inputs": adjoint}
    assert_agrees("BATCH_MATMUL", [tensor(left, *a), weights(right, *b, span=0.2)], tensor(left), **options)


def test_diagonals_and_the_hadamard_rotation():
    assert_agrees("MATRIX_DIAG", [tensor("int32", 2, 3)], tensor("int32"))
    assert_agrees("MATRIX_SET_DIAG", [floats(2, 3, 4), floats(2, 3)], floats())
    options = {"hadamard_size": 8, "random_binary_vector": [1, -1] * 4}
    assert_agrees("aeq.hadamard_rotation", [floats(2, 3, 16)], floats(2, 3, 16), **options)


@given(
    st.sampled_from(["RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"]),
    st.sampled_from(["float32", "qint8", "quint8", "qint16"]),
    st.tuples(st.integers(1, 11), st.integers(1, 60)),
    st.sampled_from([{}, {"align_corners": True}, {"half_pixel_centers": True}]),
)
def test_resizing(op, type_, size, options):
    assert_agrees(op, [tensor(type_, 2, 4, 5, 3), ints(*size)], tensor(type_), **options)


@pytest.mark.parametrize("type_", ["float32", "qint8"])
def test_space_is_traded_for_depth_and_batch(type_):
    result = {"outputs": tensor(type_), "steps": 0}
    assert_agrees("DEPTH_TO_SPACE", [tensor(type_, 2, 2, 3, 8)], block_size=2, **result)
    assert_agrees("SPACE_TO_DEPTH", [tensor(type_, 2, 4, 6, 3)], block_size=2, **result)
    assert_agrees("SPACE_TO_BATCH_ND", [tensor(type_, 2, 3, 4, 2), ints(2, 3), ints([1, 0], [0, 2])], **result)
    assert_agrees("SPACE_TO_BATCH_ND", [tensor(type_, 2, 3, 2), ints(2), ints([1, 2])], **result)
    assert_agrees("BATCH_TO_SPACE_ND", [tensor(type_, 12, 2, 3, 2), ints(2, 3), ints([1, 0], [1, 2])], **result)


@pytest.mark.parametrize("sigma", [None, 0.0, 0.4])
def test_non_max_suppression(sigma):
    inputs = [floats(30, 4), floats(30), scalar(25), scalar(0.3), scalar(0.2)]
    if sigma is None:
        assert_agrees("NON_MAX_SUPPRESSION_V4", inputs, [tensor("int32"), tensor("int32")], low=0, high=1)
    else:
        outputs = [tensor("int32"), floats(), tensor("int32")]
        assert_agrees("NON_MAX_SUPPRESSION_V5", [*inputs, scalar(sigma)], outputs, low=0, high=1)


@pytest.mark.parametrize(("regular", "classes"), [(True, 1), (False, 1), (False, 2)])
def test_detection_post_process(regular, classes):
    options = {"max_detections": 6, "max_classes_per_detection": classes, "detections_per_class": 3, "num_classes": 3}
    options |= {"use_regular_nms": regular, "nms_score_threshold": 0.3, "nms_iou_threshold": 0.4, "unknown": 1}
    options |= {"y_scale": 10.0, "x_scale": 9.0, "h_scale": 5.0, "w_scale": 4.0}
    inputs, outputs = [floats(1, 40, 4), floats(1, 40, 4), floats(40, 4)], [floats() for _ in range(4)]
    assert_agrees("TFLite_Detection_PostProcess", inputs, outputs, low=0.1, high=1, **options)


def test_spectra():
    assert_agrees("RFFT2D", [floats(2, 5, 6), ints(4, 8)], tensor("complex64"))
    for squared in (False, True):
        assert_agrees(
            "AudioSpectrogram", [floats(40, 2)], floats(), window_size=12, stride=5, magnitude_squared=squared
        )
    options = {"upper_frequency_limit": 4000.0, "lower_frequency_limit": 20, "filterbank_channel_count": 12}
    assert_agrees("Mfcc", [floats(2, 3, 65), ints(16000)], floats(), low=0, dct_coefficient_count=7, **options)
