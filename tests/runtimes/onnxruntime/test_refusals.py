"""Models that ONNX Runtime has kernels for and fails on, with the releases whose wheels do."""

import subprocess
import sys

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from generated_models import ask_onnxruntime
from onnx import helper

import opmatrix
from helpers import acme

RELEASES = range(16, 33)
ALL, NONE = RELEASES, ()
IMAGE = "(float[1, 2, 4, 4] x) => (float[?, ?, ?, ?] y)"
DOUBLES = "(double[2, 2] x) => (double[2, 2] y)"
TOKENS = "(float[1, 2, 4] x, float[4, 12] w, float[12] b, float[1, 2, 2, 2, 2] kv) => (float[1, 2, 4] y)"
CLIPPED = """<domain: "local", opset_import: ["": 17]> F (a) => (b) {
    k = Constant <value = double {1}> () r = Relu(a) b = Clip(r, k) }"""
SIGMOID = '<domain: "local", opset_import: ["": 17]> F (a) => (b) { b = Sigmoid(a) }'


def model(graph, opset=17):
    imports = f'"": {opset}, "com.microsoft": 1, "local": 1'
    return onnx.parser.parse_model(f"<ir_version: 9, opset_import: [{imports}]> g {graph}")


def n_bits(bits, type_="float"):
    return model(f"""({type_}[1, 32] x, uint8[2, 1, {4 * bits}] w, {type_}[2] s) => ({type_}[1, 2] y) {{
        y = com.microsoft.MatMulNBits <K = 32, N = 2, bits = {bits}, block_size = 32> (x, w, s) }}""")


def resized(attributes, scales):
    return model(f"{IMAGE} <float[4] s = {{{scales}}}> {{ y = Resize <{attributes}> (x, , s) }}", 18)


def padded(pads, pool="MaxPool", attributes="", opset=17):
    nodes = f"q = Pad(x, p) y = {pool} <kernel_shape = [2, 2] {attributes}> (q)"
    return model(f"{IMAGE} <int64[8] p = {{{pads}}}> {{ {nodes} }}", opset)


def scaled_gelu(factor):
    return model(f"{DOUBLES} <{factor}> {{ m = Mul(x, k) s = Sigmoid(m) y = Mul(x, s) }}")


def quantised(node):
    return model(
        f"""(uint8[2, 2] a, float16[2, 2] x) => (uint8[?, 2] y) <float16 s = {{15360}}, uint8 z = {{0}}> {{
        d = DequantizeLinear(a, s, z) m = {node} y = QuantizeLinear(m, s, z) }}""",
        19,
    )


def scaled_integers(nodes):
    return model(f"""(uint8[2, 2] x, double s) => (double[2, 2] y) {{
        i = MatMulInteger(x, x) c = Cast <to = 11> (i) {nodes} }}""")


def unary(op, type_, opset):
    return model(f"({type_}[2, 2] x) => ({type_}[?, ?] y) {{ y = {op}(x) }}", opset)


WIDE, NARROW = "0, 0, 2, 2, 0, 0, 2, 2", "0, 0, 1, 1, 0, 0, 1, 1"
FAILS_ON = {
    "3 bits": (n_bits(3), ALL),
    "8 bits": (n_bits(8), range(16, 23)),
    "2 bits of float16": (n_bits(2, "float16"), range(16, 28)),
    "Mod of floats": (model(f"{DOUBLES} {{ y = Mod(x, x) }}"), ALL),
    "fmod of floats": (model(f"{DOUBLES} {{ y = Mod <fmod = 1> (x, x) }}"), NONE),
    "rotary Attention": (
        model(f"{TOKENS} {{ y = com.microsoft.Attention <num_heads = 2, do_rotary = 1> (x, w, b) }}"),
        range(17, 33),
    ),
    "Attention with no bias": (
        model(f"{TOKENS} {{ y = com.microsoft.Attention <num_heads = 2> (x, w) }}"),
        range(16, 32),
    ),
    "packed KV": (model(f"{TOKENS} {{ y = com.microsoft.MultiHeadAttention <num_heads = 2> (x, kv) }}"), ALL),
    "no hidden_size": (
        model("(float[2, 1, 2] x, float[1, 4, 2] w, float[1, 4, 1] r) => (float[2, 1, 1, 1] y) { y = LSTM(x, w, r) }"),
        ALL,
    ),
    "nearest with antialias": (resized("antialias = 1", "1, 1, 2, 2"), ALL),
    "linear across channels": (resized('mode = "linear"', "1, 2, 2, 2"), ALL),
    "linear with channels last": (resized('mode = "linear"', "1, 2, 2, 1"), NONE),
    "cubic with channels last": (resized('mode = "cubic"', "1, 2, 2, 1"), range(16, 22)),
    "pads as large as the kernel": (
        model(f"{IMAGE} {{ y = MaxPool <kernel_shape = [2, 3], pads = [0, 0, 2, 0]> (x) }}"),
        ALL,
    ),
    "pads within the kernel": (
        model(f"{IMAGE} {{ y = MaxPool <kernel_shape = [2, 3], pads = [0, 2, 0, 2]> (x) }}"),
        NONE,
    ),
    "a wide Pad into a pool": (padded(WIDE), range(20, 32)),
    "a narrow Pad into a pool": (padded(NARROW), NONE),
    "a Pad into a padded MaxPool": (padded(NARROW, attributes=", pads = [1, 1, 1, 1]"), range(17, 32)),
    "a Pad into a padded AveragePool": (padded(NARROW, "AveragePool", ", pads = [1, 1, 1, 1]"), [19, 20]),
    "a Pad of channels into a pool": (padded("0, 0, 2, 2, 0, 1, 2, 2"), NONE),
    "Transpose into MatMul": (model(f"{DOUBLES} {{ t = Transpose(x) y = MatMul(x, t) }}"), range(16, 26)),
    "a constant Transpose into MatMul": (
        model(f"{DOUBLES} <double[2, 2] w = {{1, 2, 3, 4}}> {{ t = Transpose(w) y = MatMul(x, t) }}"),
        NONE,
    ),
    "another permutation into MatMul": (
        model("(double[2, 2, 2] x) => (double[2, 2, 2] y) { t = Transpose <perm = [2, 1, 0]> (x) y = MatMul(x, t) }"),
        NONE,
    ),
    "Gemm into Tanh": (model(f"{DOUBLES} {{ g = Gemm(x, x) y = Tanh(g) }}"), [16, 17]),
    "MatMulInteger with two scales": (scaled_integers("m = Mul(s, s) y = Mul(c, m)"), ALL),
    "MatMulInteger with one scale": (scaled_integers("y = Mul(c, s)"), NONE),
    "a quantised Concat": (quantised("Concat <axis = 0> (d, d)"), ALL),
    "a partly quantised Concat": (quantised("Concat <axis = 0> (d, x)"), NONE),
    "a quantised MatMul": (quantised("MatMul(d, d)"), [29]),
    "a scalar factor": (scaled_gelu("double k = {2}"), range(16, 31)),
    "a vector of factors": (scaled_gelu("double[2] k = {1, 2}"), NONE),
    "QuickGelu": (unary("com.microsoft.QuickGelu", "double", 17), range(16, 31)),
    "a chain through a call": (model(f"{DOUBLES} {{ s = local.F(x) y = Mul(x, s) }} {SIGMOID}"), range(16, 31)),
    "a chain through removed nodes": (
        model(f"{DOUBLES} <double k = {{1}}> {{ r = Relu(x) i = Identity(r) c = Cast <to = 11> (i) y = Clip(c, k) }}"),
        ALL,
    ),
    "a chain with another reader": (
        model(f"{DOUBLES} {{ s = Sigmoid(x) i = Identity(s) m = Mul(x, i) y = Add(m, s) }}"),
        NONE,
    ),
    "a body of an old opset": (unary("Softmax", "float16", 18), [16]),
    "a body within a body": (
        model("(float16[2, 2] x, int64[2] k) => (float16 y) { y = SoftmaxCrossEntropyLoss(x, k) }", 18),
        [16],
    ),
    "a chain within a call": (model(f"{DOUBLES} {{ y = local.F(x) }} {CLIPPED}"), range(17, 33)),
    "a later name for a mode": (
        model("""(float[1, 1, 2, 2] x, float[1, 2, 2, 2] g) => (float[1, 1, 2, 2] y) {
            y = GridSample <mode = "linear"> (x, g) }"""),
        ALL,
    ),
    "an attribute from a later Cast": (
        model("(float[2] x) => (float8e5m2[2] y) { y = Cast <to = 19, saturate = 0> (x) }"),
        ALL,
    ),
    "a body without axes": (unary("ReduceL1", "float16", 18), [16]),
    "a body that came later": (unary("Elu", "double", 18), [16]),
    "an outdated body": (unary("LeakyRelu", "double", 19), range(17, 33)),
    "a branch not taken": (
        model(f"""{DOUBLES} <bool c = {{0}}> {{
            y = If(c) <then_branch = t () => (a) {{ a = Erf(x) }}, else_branch = e () => (b) {{ b = Neg(x) }}> }}"""),
        [16],
    ),
}


def ones(proto):
    tensors = {value.name: value.type.tensor_type for value in proto.graph.input}
    shapes = {name: [size.dim_value for size in tensor.shape.dim] for name, tensor in tensors.items()}
    dtypes = {name: helper.tensor_dtype_to_np_dtype(tensor.elem_type).str for name, tensor in tensors.items()}
    return {name: (np.ones(shape).tolist(), dtypes[name], shape) for name, shape in shapes.items()}


@pytest.mark.parametrize("name", FAILS_ON)
def test_the_verdict_on_each_release(name):
    proto, failing = FAILS_ON[name]
    verdicts = [opmatrix.scan(proto, f"ort-cpu@1.{minor}").verdict for minor in RELEASES]
    assert verdicts == ["unsupported" if minor in failing else "supported" for minor in RELEASES]


def test_the_installed_runtime_fails_on_just_those():
    minor = min(int(onnxruntime.__version__.split(".")[1]), RELEASES[-1])
    errors = ask_onnxruntime([(proto, ones(proto), {}) for proto, _ in FAILS_ON.values()])
    failed = [name for name, error in zip(FAILS_ON, errors, strict=True) if error]
    assert failed == [name for name, (_, failing) in FAILS_ON.items() if minor in failing]


def test_turning_the_named_optimiser_off_makes_the_model_run():
    tried = [
        (proto, ones(proto), {remedy.details["option"]: remedy.details["value"]})
        for proto, _ in FAILS_ON.values()
        for finding in opmatrix.scan(proto).findings
        for remedy in finding.remedies
        if remedy.kind == "option"
    ]
    assert ask_onnxruntime(tried) == [None] * 4


def test_a_fault_that_hangs_on_a_rank_is_unknown_only_where_inference_finds_none():
    nodes = "{ a = Abs(x) t = Transpose(a) y = MatMul(x, t) }"
    assert opmatrix.scan(model(f"{DOUBLES} {nodes}"), "ort-cpu@1.25").verdict == "unsupported"
    report = opmatrix.scan(model(f"(double[] x) => (double[] y) {nodes}"), "ort-cpu@1.25")
    assert (report.verdict, [finding.rule for finding in report.findings]) == ("unknown", ["fault-not-decided"])


def test_a_fault_that_hangs_on_more_than_is_recorded_is_unknown(tmp_path):
    fault = "optimiser_faults: [{id: x, chain: [Neg, Abs], outcome: may-fail}]"
    (tmp_path / "more.yaml").write_text(f"format: 2\ntarget: ort-cpu\n{fault}\n")
    proto = model(f"{DOUBLES} {{ n = Neg(x) y = Abs(n) }}")
    assert opmatrix.scan(proto, opmatrix.load(tmp_path).target("ort-cpu")).verdict == "unknown"


def test_nodes_that_a_fusion_may_spare_are_unknown():
    proto = model("""(bfloat16[2, 4] x, bfloat16[4] w) => (bfloat16[2, 4] y)
        <bfloat16 two = {16384}, bfloat16 e = {14208}> {
        m = ReduceMean <axes = [-1]> (x) d = Sub(x, m) p = Pow(d, two) v = ReduceMean <axes = [-1]> (p)
        a = Add(v, e) s = Sqrt(a) n = Div(d, s) o = Mul(n, w) y = Add(o, w) }""")
    assert [opmatrix.scan(proto, f"ort-cpu@1.{minor}").verdict for minor in (29, 30)] == ["unsupported", "unknown"]


def test_a_question_breaks_a_presumed_condition_only_by_what_it_names():
    target = opmatrix.load().target("ort-cpu")
    answers = [target.supports("Mod", 13, {"T": "float"}, attributes=given) for given in ({}, {"fmod": 0}, {"fmod": 1})]
    assert [answer.verdict for answer in answers] == ["supported", "unsupported", "supported"]
    assert target.supports("LSTM", 14, {"T": "float"})


def test_each_node_of_a_chain_is_checked_against_its_signature(tmp_path):
    fault = "optimiser_faults: [{id: x, chain: [{ops: Relu, where: [attribute alpha is 1]}, Abs]}]\n"
    with pytest.raises(opmatrix.OpmatrixError, match="Relu has no attribute 'alpha'"):
        acme(tmp_path, "{op: Relu, opset: 6+}", header=fault)


def test_scales_and_pads_are_read_without_numpy(tmp_path):
    paths = [tmp_path / "resize.onnx", tmp_path / "pad.onnx"]
    for path, name in zip(paths, ("linear with channels last", "a narrow Pad into a pool"), strict=True):
        onnx.save(FAILS_ON[name][0], path)
    code = "import opmatrix, sys; [opmatrix.scan(p, 'ort-cpu@1.30') for p in sys.argv[1:]]"
    code += "; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, *paths], check=False).returncode == 0
