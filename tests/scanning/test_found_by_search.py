"""Kinds of model that the differential search found. Each fails, and runs once the last pair of texts is swapped."""

import numpy as np
import onnx.parser
import pytest
from one_node import one_node
from onnx import helper
from real_runtime import Runtime

import opmatrix

SCAN = """(float[2] s, float[4, 2] a, float[4, 2] b) => (y) { y = Scan(s, a, b) <num_scan_inputs = 2,
    body = g (float[2] t, float[2] c, float[2] d) => (u) { u = Sum(t, c, d) }> }"""
LOOP = """(int64 n, bool go, float[2] s) => (y) { y = Loop(n, go, s) <
    body = g (int64 i, bool c, float[2] t) => (d, u) { d = Identity(c) u = Neg(t) }> }"""
GRID, OTHER_GRID = "float[]{1}, uint8[]{1}", "float[]{2}, uint8[]{1}"
EMBEDDING = (
    "ms.QEmbedLayerNormalization (int32[2, 3], _, uint8[5, 8], uint8[4, 8], _, uint8[8], uint8[8], _, "
    "float[], float[2], _, float[], float[], uint8[], uint8[], _, uint8[], uint8[]) -> 2"
)
TWINS = """(float16[1, 2] x) => (y) <int8 z = {0}, float16 s = {7336}, float16 t = {6685}, float16 u = {7000}> {
    a = QuantizeLinear(x, s, z) c = DequantizeLinear(a, s, z) b = QuantizeLinear(x, u, z) d = DequantizeLinear(b, u, z)
    n = Neg(c) q = QuantizeLinear(n, t, z) e = DequantizeLinear(q, t, z)
    j = Concat <axis = 1> (e, d) r = QuantizeLinear(j, s, z) y = DequantizeLinear(r, s, z) }"""
FOUND = [
    (EMBEDDING, "uint8", "int8"),
    (TWINS, ", u,", ", s,"),
    ("ReduceSum ([2, 3], int64[]{1})", "int64[]", ""),
    ("ReduceMean ([2, 3], int64[1, 1]{1})", "int64[1, 1]", ""),
    ("Squeeze ([2, 1], int64[]{1})", "int64[]", ""),
    ("Unsqueeze ([2], int64[1, 1]{1})", "[1, 1]", "[]"),
    ("Range (int64[2], int64[]{5}, int64[]{1})", "[2]", "[1]"),
    ("Range (int64[1]{0}, int64[]{5}, int64[]{1})", "[1]{0}", "[1]"),
    ("Reshape <allowzero = 1> ([2, 3], {0, -1})", "= 1", "= 0"),
    ("ConstantOfShape (int64[]{2})", "[]", "[1, 1]"),
    ("Expand ([2, 1], int64[1, 2])", "[1, 2]", "[1, 2]{2, 2}"),
    ("Expand-8 ([2, 1], int64[1, 2]{2, 2})", "-8", "-13"),
    ("Split <num_outputs = 1> ([6]) -> 2", "= 1", "= 2"),
    ("DynamicSlice-9 ([4, 5], {1}, {2}, {3})", "{3}", "{-1}"),
    ("Reshape <allowzero = 2> ([2, 3], {0, -1})", "= 2", "= 0"),
    ("Squeeze ([2, 1], _)", ", _", ""),
    ("MaxUnpool <kernel_shape = [2, 2]> ([1, 1, 1, 1], int64[1, 1, 1, 1]{0}, _)", ", _", ""),
    ("Compress-9 <axis = 2> ([3, 4], bool[3]{})", "= 2", "= 1"),
    ("BatchNormalization-7 <spatial = 1> ([2, 4, 3], [4, 3], [4, 3], [4, 3], [4, 3])", "= 1", "= -1"),
    (SCAN.replace("inputs = 2", "inputs = 4"), "= 4", "= 2"),
    ("ArgMin-10 <axis = 2> ([3, 4])", "= 2", "= 1"),
    ("STFT ([2, 16, 2], int64[]{4}, _, {8})", "{8}", "int64[]{8}"),
    ("STFT ([2, 16, 1, 1], int64[]{4}, _, int64[]{8})", "1, 1", "1"),
    ("AffineGrid-20 ([2, 2, 3], {2, 1, -3, 4})", "-3", "3"),
    ("MaxRoiPool <pooled_shape = [2, 2]> ([2, 4, 6, 8], float[1, 5]{4, 0, 0, 3, 3})", "{4", "{1"),
    ("Crop-9 <border = [1, 1, 2, 1], scale = [2]> ([1, 2, 5, 6])", "[2]", "[2, 2]"),
    ("Col2Im ([1, 4, 6], {4, -3}, {2, 2})", "-3", "3"),
    ("RotaryEmbedding-23 <num_heads = -2> ([2, 2, 3, 8], [2, 3, 4], [2, 3, 4])", "-2>", "2>"),
    ("Attention-23 <kv_num_heads = 3> ([2, 4, 3, 8], [2, 4, 5, 8], [2, 4, 5, 8])", "= 3", "= -3"),
    ("ml.FeatureVectorizer <inputdimensions = [2, 4]> ([6, 2], [3, 4])", "[6", "[3"),
    (
        "ml.LabelEncoder-4 <keys_int64s = [1], keys_tensor = int64[1] {1}, values_floats = [1.0]> (int64[3])",
        "keys_int64s = [1],",
        "",
    ),
    ("ms.QLinearConcat <axis = 0> (float[]{2}, uint8[]{}, uint8[3], float[2]{}, uint8[]{})", "{2}", "{1}"),
    (f"ms.QLinearWhere (bool[3], uint8[3], float[2]{{}}, uint8[]{{}}, uint8[3], {GRID}, {OTHER_GRID})", "{2}", "{1}"),
    (f"ms.QLinearSoftmax <opset = 13> (uint8[3, 4], {OTHER_GRID.replace('2', '-2')}, {GRID})", "-2", "2"),
    (f"ms.QLinearGlobalAveragePool (uint8[1, 4, 2, 2], {GRID}, float[]{{0}}, uint8[]{{}})", "{0}", "{1}"),
    (
        f"ms.QLinearConv <channels_last = 1> (uint8[2, 4, 6, 7], {GRID}, uint8[6, 4, 3, 2], {GRID}, {GRID})",
        "= 1",
        "= 2",
    ),
    ("ms.RotaryEmbedding <rotary_embedding_dim = -2> ([2, 3, 16], {1}, [6, 4], [6, 4])", "-2", "0"),
    ("ms.RotaryEmbedding <num_heads = -2> ([2, 3, 16], {1}, [6, 4], [6, 4])", "-2", "2"),
    ("ms.CropAndResize ([2, 4, 6, 7], [2, 4], int32[2]{1, 0}, int32[2]{3, -1})", "-1", "1"),
    ("ms.CropAndResize ([2, 4, 6, 7], [2, 4], int32[2]{2, 0}, int32[2]{3, 1})", "{2", "{1"),
    ("ms.CropAndResize ([2, 4, 6, 7], [2, 4], int32[2]{-1, 0}, int32[2]{3, 1})", "-1", "1"),
    ("ms.MatMulBnb4 <K = 32, N = -4, block_size = 16, quant_type = 1> ([3, 32], uint8[64]{}, float[8]{})", "-4", "4"),
    ("ms.MatMulIntegerToFloat (uint8[8, 8], int8[8], float[]{2}, float[4]{})", "[4]", "[1]"),
    ("ms.GatherBlockQuantized <block_size = 16> (float8e4m3fn[4, 32]{}, {1}, [2, 2])", "[2, 2]", "[1, 2]"),
    (
        "ms.ConvTransposeWithDynamicPads <kernel_shape = [1, 2]> ([1, 4, 3, 4], [4, 3, 3, 2], {1, 0, 1, 1})",
        "[1, 2]",
        "[3, 2]",
    ),
    (SCAN.replace("[4, 2] b", "[5, 2] b"), "[5, 2]", "[4, 2]"),
    (SCAN.replace("[4, 2] b", "[4, 1] b"), "[4, 1]", "[4, 2]"),
    (SCAN.replace("[2] s", "[1, 2] s"), "[1, 2]", "[2]"),
    (LOOP.replace("bool go", "bool[1] go"), "bool c", "bool[1] c"),
]


def built(text, opset=19):
    if not text.startswith("("):
        return one_node(text)
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": {opset}]> g {text}')


def ones(model):
    types = {value.name: value.type.tensor_type for value in model.graph.input}
    return {
        name: np.ones([size.dim_value for size in type_.shape.dim], helper.tensor_dtype_to_np_dtype(type_.elem_type))
        for name, type_ in types.items()
    }


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


@pytest.mark.parametrize(("text", "fault", "mended"), FOUND)
def test_scan_and_the_runtime_refuse_the_fault_alone(runtime, text, fault, mended):
    models = built(text), built(text.replace(fault, mended))
    assert [runtime.error_of(model.SerializeToString(), ones(model)) is None for model in models] == [False, True]
    assert [opmatrix.scan(model).runs for model in models] == [False, True]


def test_scalar_axes_are_no_refusal_where_the_optimiser_rewrites_them(runtime):
    model = built(
        "(float[1, 2, 3] x) => (y) <int64 a = {1}> { t = Transpose <perm = [0, 2, 1]> (x) y = ReduceSum(t, a) }"
    )
    assert runtime.error_of(model.SerializeToString(), ones(model)) is None
    assert opmatrix.scan(model).runs is not False


def test_a_quantised_global_pool_takes_the_rank_that_a_plain_one_refuses(runtime):
    text = """(uint8[1, 2, 2, 2, 2, 2] x) => (y) <float s = {1}, uint8 z = {0}> {
        d = DequantizeLinear(x, s, z) r = GlobalAveragePool(d) y = QuantizeLinear(r, s, z) }"""
    models = built(text), built(text.replace("y = QuantizeLinear(r, s, z)", "y = Neg(r)"))
    assert [runtime.error_of(model.SerializeToString(), ones(model)) is None for model in models] == [True, False]
    assert [opmatrix.scan(model).runs for model in models] == [True, False]


@pytest.mark.parametrize(
    ("node", "mended"),
    [
        ('DictVectorizer <string_vocabulary = ["a"]>', "DictVectorizer <int64_vocabulary = [1]>"),
        ('CastMap <map_form = "SPARSE", max_map = 0>', 'CastMap <map_form = "SPARSE", max_map = 2>'),
    ],
)
def test_a_map_needs_the_attributes_that_its_kernel_reads(runtime, node, mended):
    text = '<ir_version: 8, opset_import: ["ai.onnx.ml": 1]> g (map(int64, float) x) => (y) {{ y = ai.onnx.ml.{} (x) }}'
    models = [onnx.parser.parse_model(text.format(each)) for each in (node, mended)]
    assert [runtime.error_of(model.SerializeToString(), {"x": {1: 2}}) is None for model in models] == [False, True]
    assert [opmatrix.scan(model).runs for model in models] == [False, True]


def test_a_relu_stays_before_a_quantiser_with_a_vector_scale_and_no_zero_point(runtime):
    text = """(uint8[2, 2] x) => (y) <float[2] a = {1, 2}, uint8[2] b = {3, 3}, float[1] s = {1}> {
        d = DequantizeLinear(x, a, b) m = Sigmoid(d) r = Relu(m) y = QuantizeLinear(r, s) }"""
    models = built(text), built(text.replace("float[1]", "float"))
    assert [runtime.error_of(model.SerializeToString(), ones(model)) is None for model in models] == [True, False]
    assert [opmatrix.scan(model).runs for model in models] == [True, False]


@pytest.mark.parametrize(
    ("text", "failing"),
    [
        ("(double[2, 2] x) => (y) { t = Transpose(x) y = MatMul(t, t) }", range(16, 22)),
        (
            """(int8[1, 4, 2, 2] x) => (y) <float s = {1}, int8 z = {0}> {
            d = DequantizeLinear(x, s, z) r = DepthToSpace <blocksize = 2> (d) y = QuantizeLinear(r, s, z) }""",
            range(21, 28),
        ),
        (
            """(float[1, 2] x) => (y) <int8[2, 1] w = {1, 1}, float[1, 1] s = {1}> {
            d = DequantizeLinear <axis = 0, block_size = 512> (w, s) y = MatMul(x, d) }""",
            range(27, 30),
        ),
    ],
)
def test_a_fusion_that_only_older_wheels_fail_on_is_dated(runtime, text, failing):
    model, minors = built(text, opset=21), range(19, 33)
    assert runtime.error_of(model.SerializeToString(), ones(model)) is None
    assert [opmatrix.scan(model, f"ort-cpu@1.{minor}").runs for minor in minors] == [n not in failing for n in minors]


def test_a_quantiser_without_a_kernel_is_no_refusal_where_it_may_be_fused_away():
    text = """(int8[2, 2] x) => (y) <float s = {1}, int8 z = {0}> {
        d = DequantizeLinear(x, s, z) r = Sigmoid(d) y = QuantizeLinear(r, s, z) }"""
    models = built(text, opset=23), built(text.replace("Sigmoid", "Tanh"), opset=23)
    assert [opmatrix.scan(model, "ort-cpu@1.23").runs for model in models] == [None, False]


def resized(perm, mode, given, after="Transpose <perm = [0, 2, 3, 1]>"):
    inputs = ", s" if given.startswith("float") else ", , s"
    return f"""(float[1, 4, 4, 4] x) => (y) <{given}> {{
        t = Transpose <perm = {perm}> (x) r = Resize <mode = "{mode}"> (t, {inputs}) y = {after}(r) }}"""


CLIPPED = "(int64[2] x) => (y) <int64 m = {1}> { r = Relu(x) y = Clip(r, m) }"
TO_LAST, TO_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        (CLIPPED, False),
        (CLIPPED.replace("Clip(r, m)", "Clip(r, , m)"), True),
        (CLIPPED + '<domain: "local", opset_import: ["": 18]> F (a) => (b) { b = Abs(a) }', True),
        (resized(TO_LAST, "linear", "float[4] s = {1, 1, 2, 2}"), False),
        (resized(TO_LAST, "linear", "float[4] s = {1, 1, 2, 2}", "Neg"), True),
        (resized(TO_LAST, "linear", "int64[4] s = {1, 4, 8, 8}"), False),
        (resized(TO_LAST, "linear", "int64[4] s = {1, 8, 8, 4}"), True),
        (resized(TO_LAST, "nearest", "float[4] s = {1, 1, 2, 2}"), True),
        (resized(TO_LAST, "cubic", "float[4] s = {1, 1, 1, 0.5}"), False),
        (resized(TO_FIRST, "linear", "float[4] s = {1, 2, 2, 1}"), False),
        (resized(TO_FIRST, "linear", "float[4] s = {1, 1, 0.5, 0.5}"), True),
        (resized(TO_FIRST, "cubic", "float[4] s = {1, 1, 0.5, 0.5}"), False),
        (resized(TO_FIRST, "cubic", "int64[4] s = {1, 4, 2, 2}"), False),
        (resized(TO_FIRST, "cubic", "float[4] s = {1, 1, 2, 2}"), True),
    ],
)
def test_what_the_optimiser_breaks_in_a_clipped_relu_and_a_transposed_resize(runtime, text, runs):
    model = built(text, opset=18)
    assert (runtime.error_of(model.SerializeToString(), ones(model)) is None) == runs
    assert opmatrix.scan(model).runs is runs
