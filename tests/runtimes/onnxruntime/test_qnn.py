"""Where QNN's nodes run. Each answer is what onnxruntime-qnn did with that model."""

import onnx.parser
import pytest

import opmatrix
from opmatrix.runtimes.onnxruntime.backend import OnnxRuntime
from opmatrix.system.process import BackendError, Launch
from opmatrix.trials.backend import NoKernelError
from opmatrix.trials.case import NotTriedError
from opmatrix.verify import cases
from opmatrix.verify.comparison import difference

QNN = opmatrix.load().target("ort-qnn@2.9")
BACKEND = OnnxRuntime(QNN, Launch("QNN", "onnxruntime", None))
ONES = ", ".join("1" * 4)


def quantised(op, x, w):
    shape = "2, 2, 1, 1" if op == "Conv" else "2, 2"
    return f"""g (float[1, 2, 2, 2] x) => (y)
        <float s = {{0.1}}, {x} z = {{0}}, {w} v = {{0}}, {w}[{shape}] k = {{{ONES}}}> {{
        q = QuantizeLinear(x, s, z)  a = DequantizeLinear(q, s, z)  w = DequantizeLinear(k, s, v)
        b = {op}(a, w)  r = QuantizeLinear(b, s, z)  y = DequantizeLinear(r, s, z) }}"""


def rms_norm(last):
    return f"""g (float[2, 4] x) => (y)
        <float two = {{2}}, float e = {{0.01}}, int64[1] a = {{-1}}, float[4] w = {{{ONES}}}> {{
        p = Pow(x, two)  m = ReduceMean(p, a)  b = Add(m, e)  s = Sqrt(b)
        r = Reciprocal(s)  n = Mul(x, r)  y = {last} }}"""


GELU = """g (float[2, 4] x) => (y) <float root = {1.4142135}, float one = {1}, float half = {0.5}> {
    d = Div(x, root)  e = Erf(d)  a = Add(e, one)  m = Mul(x, a)  y = Mul(m, half) }"""
MODELS = [
    ("2.9", "g (float[2, 4] x) => (y) { y = Relu(x) }", "supported", set()),
    ("2.9", "g (float[N, 4] x) => (y) { y = Relu(x) }", "fallback", {"dynamic-shape"}),
    ("2.9", "g (float[N, 4] x) => (y) { y = Reciprocal(x) }", "unsupported", {"condition"}),
    ("2.9", "g (float[2, 4] x, float m) => (y) { y = Clip(x, m) }", "fallback", {"condition"}),
    ("2.9", "g (float[2, 4] x) => (y) { y = Erf(x) }", "fallback", {"no-kernel"}),
    (
        "2.9",
        "g (double[2, 2] x) => (y) { a = Sin(x) b = Relu(a) y = Sin(b) }",
        "unsupported",
        {"double-between-partitions", "no-kernel-for-type"},
    ),
    ("2.9", "g (float[2, 2] x) => (y) { a = Cast<to=11>(x) b = Relu(a) y = Cast<to=1>(b) }", "supported", set()),
    ("2.9", GELU, "supported", set()),
    ("2.9", quantised("Conv", "uint8", "int8"), "supported", set()),
    ("2.9", quantised("MatMul", "int16", "uint8"), "fallback", {"quantised-group"}),
    ("2.9", quantised("Conv", "int16", "uint8"), "unsupported", {"quantised-group-fails"}),
    ("2.9", quantised("Conv", "uint8", "int16"), "fallback", {"quantised-group"}),
    ("2.6", quantised("Conv", "uint8", "int16"), "unsupported", {"quantised-group-fails"}),
    ("2.9", rms_norm("Mul(w, n)"), "unsupported", {"unfinished-graph"}),
    ("2.9", rms_norm("Mul(n, w)"), "supported", set()),
]


def model(graph):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {graph}').SerializeToString()


@pytest.mark.parametrize(("release", "graph", "verdict", "rules"), MODELS, ids=range(len(MODELS)))
def test_a_scan_says_what_the_provider_did_and_why(release, graph, verdict, rules):
    report = opmatrix.scan(model(graph), f"ort-qnn@{release}")
    assert (report.verdict, {finding.rule for finding in report.findings}) == (verdict, rules)


@pytest.mark.parametrize(("value", "refused"), [("1", [0, 5]), ("0", [])])
def test_the_cpu_converts_the_inputs_and_outputs_unless_told_not_to(value, refused):
    options = {"offload_graph_io_quantization": value}
    assert opmatrix.scan(model(quantised("Conv", "uint8", "int8")), QNN, options=options).refused == refused


def test_a_refusal_has_the_providers_reason():
    reason = "Operators of type `Abs` are not supported by QNN EP."
    with pytest.raises(NoKernelError, match=reason):
        BACKEND.run(cases(QNN, ["Abs"])[0].build(), lambda *_, **__: {"taken": [], "outputs": None, "reason": reason})
    assert BACKEND.lacks(QNN.operator("Abs"), reason)
    assert not BACKEND.lacks(QNN.operator("Mish"), reason)  # whose body may hold the other


def test_a_node_that_is_left_to_a_cpu_which_may_not_be_used_is_declined_and_not_a_failure():
    def ask(*_, **__):
        raise BackendError("User disabled CPU EP fallback but not all nodes are supported by QNN-EP.")

    with pytest.raises(NoKernelError):
        BACKEND.run(cases(QNN, ["Abs"])[0].build(), ask)


def test_the_first_partition_comes_after_all_that_the_cpu_can_run_first():
    graph = """g (float[2, 2] x) => (y) <float s = {0.1}, uint8[2, 2] k = {1, 2, 3, 4}, float[2] c = {1, 2}> {
        w = DequantizeLinear(k, s)  n = Neg(c)  e = Erf(x)  a = Add(e, n)  y = MatMul(a, w) }"""
    assert opmatrix.scan(model(graph), QNN).partitions == [[0, 1, 3, 4]]


@pytest.mark.parametrize(
    ("node", "verdict"),
    [
        ('Einsum <equation = "bij,bjk->bik"> (x, x)', "supported"),
        ('Einsum <equation = "bid, bjd -> bij"> (x, x)', "supported"),
        ('Einsum <equation = "bji,bjk->bik"> (x, x)', "fallback"),
        ('Einsum <equation = "...ij,...jk->...ik"> (x, x)', "fallback"),
    ],
)
def test_an_einsum_is_known_by_its_pattern(node, verdict):
    assert opmatrix.scan(model(f"g (float[2, 2, 2] x) => (y) {{ y = {node} }}"), QNN).verdict == verdict


@pytest.mark.parametrize(
    ("node", "rules"),
    [
        ("LogSoftmax <axis = 0> (x)", {"wrong-value"}),
        ("LogSoftmax <axis = 1> (x)", set()),
        ("AveragePool <kernel_shape = [3, 3], pads = [0, 0, 1, 1]> (x)", {"may-be-wrong"}),
        ("AveragePool <kernel_shape = [3, 3], pads = [1, 1, 1, 1]> (x)", set()),
        ('Resize <mode = "linear"> (x, "", odd)', {"may-be-wrong"}),
        ('Resize <mode = "linear"> (x, "", twice)', set()),
        ('Resize <nearest_mode = "floor"> (x, "", twice)', {"may-be-wrong"}),
        ('Resize (x, "", twice)', set()),
    ],
)
def test_a_wrong_value_is_named_only_for_the_forms_that_gave_one(node, rules):
    scales = "float[4] odd = {1, 1, 1.3, 1.3}, float[4] twice = {1, 1, 2, 2}"
    report = opmatrix.scan(model(f"g (float[1, 2, 6, 6] x) => (y) <{scales}> {{ y = {node} }}"), QNN)
    assert {finding.rule for finding in report.findings} == rules


@pytest.mark.parametrize("op", ["Abs", "QuantizeLinear"])
def test_a_node_that_is_never_compiled_alone_is_not_tried(op):
    def ask(*_, **__):
        raise BackendError("Having zero graph inputs is not supported on this backend." * (op == "Abs"))

    with pytest.raises(NotTriedError):
        BACKEND.run(cases(QNN, [op])[0].build(), ask)


def test_floats_are_compared_in_the_type_that_computes_them():
    trial = next(case for case in cases(QNN, ["Tanh"]) if case.types["T"] == "tensor(float)").build()
    rounded = [value * value.dtype.type(1.001) for value in trial.expected()]
    assert difference(trial, rounded)
    assert not difference(trial, rounded, "float16")
