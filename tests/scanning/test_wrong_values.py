"""Nodes that run and give wrong values, with the real runtimes as the judge."""

import html

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from ai_edge_litert.interpreter import Interpreter
from onnx import helper, numpy_helper, parser

import opmatrix
from helpers import acme, cli, problems, write
from litert import Tensor, constant, interpret, single
from opmatrix.verify import Verifier, cases, connect

REGISTRY = opmatrix.load()
INSTALLED = f"ort-cpu@{onnxruntime.__version__}"
RANDOM = np.random.default_rng(0)


def floats(*shape, dtype="float32"):
    return RANDOM.standard_normal(shape).astype(dtype)


def strings(*shape):
    return np.arange(np.prod(shape)).astype(str).astype(object).reshape(shape)


def node(op, opset, fed, *stored, domain="", outputs=1, **attributes):
    """Return a model of one node and its inputs. Those after the first few are constants, or None."""
    values = {f"x{number}": value for number, value in enumerate([*fed, *stored])}
    feeds = dict(list(values.items())[: len(fed)])
    attributes = {k: numpy_helper.from_array(v) if isinstance(v, np.ndarray) else v for k, v in attributes.items()}
    names, results = ["" if v is None else name for name, v in values.items()], [f"y{n}" for n in range(outputs)]
    graph = helper.make_graph(
        [helper.make_node(op, names, results, domain=domain, **attributes)],
        op,
        [helper.make_tensor_value_info(k, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape) for k, v in feeds.items()],
        list(map(helper.make_empty_tensor_value_info, results)),
        [numpy_helper.from_array(np.asarray(values[name]), name) for name in names[len(fed) :] if name],
    )
    opsets = [helper.make_opsetid(*pair) for pair in ({"": 17} | {domain: opset}).items()]
    return helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString(), feeds


def gather(*shape, axis=0):
    return node("Gather", 13, [strings(*shape), np.int64([1, 0])], axis=axis)


def relu_into_int4(zero_point):
    proto = onnx.parser.parse_model("""<ir_version: 10, opset_import: ["": 21]> g (float[2] x) => (float[2] y)
        <float s = {0.25}> { r = Relu(x) q = QuantizeLinear(r, s, z) y = DequantizeLinear(q, s, z) }""")
    proto.graph.initializer.append(helper.make_tensor("z", onnx.TensorProto.INT4, [], [zero_point]))
    return proto.SerializeToString(), {"x": np.float32([-1, 1])}


def trees(targets, transform):
    nodes = {"featureids": [0, 1], "modes": np.uint8([0, 3]), "splits": np.float32([1, -1]), "truenodeids": [0, 2]}
    nodes |= {"falsenodeids": [1, 3], "trueleafs": [1, 1], "falseleafs": [1, 1]}
    return node(
        "TreeEnsemble",
        5,
        [floats(4, 2)],
        domain="ai.onnx.ml",
        n_targets=targets,
        post_transform=transform,
        tree_roots=[0, 1],
        leaf_targetids=[0, targets - 1] * 2,
        leaf_weights=np.float32([0.5, 1.5, 2, 0.25]),
        **{f"nodes_{name}": value for name, value in nodes.items()},
    )


def grouped_product(zero_points):
    stored = RANDOM.integers(0, 255, (4, 2, 8), np.uint8), abs(floats(4, 2)), zero_points, np.int32([0, 1] * 16)
    return node("MatMulNBits", 1, [floats(3, 32)], *stored, domain="com.microsoft", K=32, N=4, block_size=16, bits=4)


def attention(heads, kv_heads, *stored, dtype="float32", **attributes):
    fed = [floats(2, 3, count * 8, dtype=dtype) for count in (heads, kv_heads, kv_heads)]
    return node("Attention", 23, fed, *stored, q_num_heads=heads, kv_num_heads=kv_heads, **attributes)


def pool(pads):
    return node("AveragePool", 19, [floats(1, 2, 5, 6)], kernel_shape=[3, 3], pads=pads, count_include_pad=1)


def frames(length, parts, window=None):
    return node("STFT", 17, [floats(1, length, parts)], np.int64(4), window, np.int64(8), onesided=0)


def quantise(dtype):
    return node("QuantizeLinear", 19, [floats(40, dtype=dtype) * 9], np.array(0.5, dtype), np.int8(3))


def skip_norm(*bias):
    fed = [floats(2, 3, 16), floats(2, 3, 16)]
    return node("SkipSimplifiedLayerNormalization", 1, fed, floats(16), *bias, domain="com.microsoft", epsilon=1e-5)


def empty(op, dtype, axis):
    return node(op, 18, [np.zeros((2, 0, 3), dtype)], np.int64([axis]))


def noop(op, *axes):
    return node(op, 18, [abs(floats(2, 3)) + 1], np.int64(axes), noop_with_empty_axes=1)


def scores(mode):
    past = floats(2, 2, 0, 8)
    return attention(2, 2, None, past, past, outputs=4, softcap=0.5, qk_matmul_output_mode=mode)


def experts(**attributes):
    stored = [np.full((4, rows, 16), 130, np.uint8) for rows in (32, 16)]
    scales = [abs(floats(4, rows)) / 4 for rows in (32, 16)]
    options = {"k": 2, "normalize_routing_weights": 1, "activation_type": "swiglu", "swiglu_fusion": 1} | attributes
    inputs = [floats(3, 16), floats(3, 4)], stored[0], scales[0], None, stored[1], scales[1]
    return node("QMoE", 1, *inputs, domain="com.microsoft", expert_weight_bits=8, **options)


def buffered(op, *more, gap, **attributes):
    """Attention for one token, with a buffer that past and present share."""
    stored = *[None] * gap, floats(2, 2, 4, 8), floats(2, 2, 4, 8), np.int32([2]), *more
    fed = [floats(2, 1, 16) for _ in range(3)]
    return node(op, 1, fed, *stored, domain="com.microsoft", outputs=3, num_heads=2, **attributes)


def masked(*beams):
    return buffered("DecoderMaskedMultiHeadAttention", *beams, gap=2, past_present_share_buffer=1)


def sampling(variant):
    trial = next(case for case in cases(REGISTRY.target("ort-cpu"), ["Sampling"]) if variant in case.variant).build()
    return trial.model, trial.inputs


BEAMS = np.int32([[[0, 1, 0, 0], [1, 1, 0, 0]]])
HALVES = [floats(9, dtype="float16")]
# By fault: a release that has it, a node that meets it there, and one that does not.
ONNX_FAULTS = {
    "drops-strings": ("1.32", gather(3, 2), gather(3, 2, axis=1)),
    "swaps-softmax-and-logistic": ("1.32", trees(2, 1), trees(2, 3)),
    "skips-transform": ("1.32", trees(1, 2), trees(1, 0)),
    "ignores-zero-points": ("1.18", *(grouped_product(np.full((4, 1), byte, np.uint8)) for byte in (0x35, 0x88))),
    "always-normalises": ("1.32", experts(normalize_routing_weights=0), experts()),
    "always-interleaves": ("1.24", experts(swiglu_fusion=2), experts()),
    "penalises-one-word": ("1.32", sampling("presence_mask"), sampling("")),
    "misreads-shared-buffer": ("1.30", *(buffered("MultiHeadAttention", *more, gap=3) for more in ([], [BEAMS]))),
    "loses-the-past": ("1.20", masked(np.int32([2]), BEAMS), masked()),
    "does-not-round": ("1.29", quantise("float16"), quantise("float32")),
    "empty-maximum": ("1.26", empty("ReduceMax", "int32", 1), empty("ReduceMax", "float32", 1)),
    "empty-minimum": ("1.26", empty("ReduceMin", "int64", 1), empty("ReduceMin", "int64", 0)),
    "keeps-empty-axis": ("1.16", empty("ReduceSum", "float32", 1), empty("ReduceSum", "float32", 0)),
    "ignores-noop": ("1.16", noop("ReduceMean"), noop("ReduceMean", 1)),
    "noop-copies": ("1.23", noop("ReduceSumSquare"), noop("ReduceSumSquare", 1)),
    "scores-before-softcap": ("1.26", scores(1), scores(2)),
    "mask-before-softcap": ("1.26", attention(2, 2, floats(3, 3), softcap=0.5), attention(2, 2, softcap=0.5)),
    "grouped-heads-in-float16": ("1.24", attention(4, 2, dtype="float16"), attention(4, 2)),
    "grouped-heads": ("1.23.0", attention(4, 2), attention(2, 2)),
    "wrong-with-bias": ("1.19", skip_norm(floats(16)), skip_norm()),
    "miscounts-padding": ("1.24", pool([2, 1, 2, 1]), pool([1, 2, 1, 2])),
    "drops-relu": ("1.32", relu_into_int4(0), relu_into_int4(-8)),
    "complex-frames": ("1.27", frames(16, 2), frames(8, 2)),
    "complex-window": ("1.30", frames(8, 2, floats(8)), frames(8, 1, floats(8))),
    "clips-to-zero": ("1.19", node("Clip", 13, HALVES, np.float16(0)), node("Clip", 13, HALVES, *np.float16([0, 1]))),
    "mixes-up-strings": ("1.17.0", *(node("SplitToSequence", 11, [make(5, 2)]) for make in (strings, floats))),
}


def faults_in(model, target, rule="wrong-value"):
    return [finding.fault.id for finding in opmatrix.scan(model, target).findings if finding.rule == rule]


def agree(outputs, model, feeds):
    pairs = zip(map(np.asarray, outputs), map(np.asarray, opmatrix.run(model, feeds).values()), strict=True)
    return all(np.allclose(a, b, 0, 0.02) if a.dtype.kind == "f" else a.tolist() == b.tolist() for a, b in pairs)


def test_every_certain_fault_of_onnxruntime_has_a_model():
    stated = REGISTRY.target("ort-cpu").profile.wrong_values
    assert {fault.id for fault in stated if not fault.only_with} == ONNX_FAULTS.keys()


@pytest.mark.parametrize("fault", ONNX_FAULTS)
def test_onnxruntime_is_wrong_just_where_a_scan_says(fault):
    release, (faulty, _), (control, _) = ONNX_FAULTS[fault]
    assert faults_in(faulty, f"ort-cpu@{release}") == [fault]
    assert opmatrix.scan(control, f"ort-cpu@{release}")
    for model, feeds in ONNX_FAULTS[fault][1:]:
        if (report := opmatrix.scan(model, INSTALLED)).runs:
            outputs = onnxruntime.InferenceSession(model).run(None, feeds)
            assert agree(outputs, model, feeds) != report.wrong_values


def codes(scale, zero_point=0, type_="qint8", shape=(2, 3)):
    return Tensor(type_, shape, scale, zero_point)


def reshape(scale, zero_point):
    return single("RESHAPE", [codes(0.1), constant(np.int32([3, 2]))], [codes(scale, zero_point, shape=(3, 2))])


def less(scale):
    return single("LESS", [codes(0.1, 0, "qint16"), codes(scale, 0, "qint16")], [Tensor("bool", (2, 3))])


def gelu(zero_point):
    return single("GELU", [codes(0.001, zero_point, "qint16")], [codes(0.001, zero_point, "qint16")])


def window(function):
    inputs = [codes(0.1, 5), Tensor("qint8", (), 0.1, 5, data=np.array(-9, np.int8))]
    inputs += [constant(np.int64(sizes)) for sizes in ([2, 2], [1, 1], [1, 1])]
    return single("REDUCE_WINDOW", inputs, [codes(0.1, 5, shape=(1, 2))], reduce_function=function)


def lookup(width):
    table = Tensor("int4", (4, width), data=np.arange(4 * width).reshape(4, width).astype("int8") % 7)
    return single("GATHER", [table, Tensor("int32", (2, 3))], [Tensor("int4", (2, 3, width))])


@pytest.mark.parametrize(
    ("fault", "faulty", "control"),
    [
        ("compares-codes", less(0.3), less(0.1)),
        ("ignores-zero-point", gelu(50), gelu(0)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_litert_is_wrong_just_where_a_scan_says(fault, faulty, control):
    for model, expected in ((faulty, [fault]), (control, [])):
        assert faults_in(model, "litert") == expected
        interpreter = Interpreter(model_content=model)
        interpreter.allocate_tensors()
        feeds = {}
        for given in interpreter.get_input_details():
            feeds[given["name"]] = np.arange(10, 70, 10, dtype=given["dtype"]).reshape(2, 3)
            interpreter.set_tensor(given["index"], feeds[given["name"]])
        interpreter.invoke()
        real = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])
        (right,) = opmatrix.run(model, feeds).values()
        assert np.allclose(real.astype(float), right, 0, real.dtype != bool) != bool(expected)


@pytest.mark.parametrize(
    ("fault", "faulty", "control", "meant"),
    [
        ("does-not-rescale", reshape(0.3, 0), reshape(0.1000001, 0), [[1, 2, 3, 4, 5, 6]] * 2),
        ("does-not-rescale", reshape(0.1, 9), reshape(0.1, 0), [[1, 2, 3, 4, 5, 6]] * 2),
        ("reduces-codes", window("ADD"), window("MAXIMUM"), [[8.6, 12.6], [4.5, 5.5]]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_codes_that_the_reference_copies_too_stand_for_wrong_reals(fault, faulty, control, meant):
    for model, expected, reals in zip((faulty, control), ([fault], []), meant, strict=True):
        assert faults_in(model, "litert") == expected
        scale, zero_point = Interpreter(model_content=model).get_output_details()[0]["quantization"]
        (found,) = interpret(model, np.arange(10, 70, 10, dtype=np.int8).reshape(2, 3))
        assert np.allclose((found.ravel().astype(float) - zero_point) * scale, reals, 0, scale) != bool(expected)


def test_packed_slices_of_an_odd_length():
    assert [faults_in(lookup(width), "litert") for width in (3, 2)] == [["copies-whole-bytes"], []]


@pytest.mark.parametrize(
    ("target", "ops"),
    [("ort-cpu", ["Pow", "TreeEnsemble", "MatMulNBits"]), ("litert", ["GATHER", "GELU", "SVDF", "MAX_POOL_2D"])],
)
def test_verify_takes_its_excuse_from_the_same_statement(target, ops):
    backend = connect(REGISTRY, target)
    with Verifier(backend, jobs=1) as verifier:
        wrong = [result for result in verifier.check_all(cases(backend.target, ops)) if result.kind == "wrong value"]
    assert {result.case.signature.operator.name for result in wrong} == set(ops)
    assert all(result.waiver in backend.target.profile.wrong_values for result in wrong)


def test_a_certain_fault_fails_the_scan_and_keeps_the_verdict(tmp_path):
    path = write(tmp_path / "strings.onnx", gather(3, 2)[0])
    done = cli("scan", path, "--format", "json", "--fail-on", "unsupported")
    (result,) = done.json["results"]
    assert (done.status, result["verdict"], result["runs"], result["wrong_values"]) == (1, "supported", True, True)
    assert (result["refused"], result["findings"][0]["fault"]["free_in"]) == ([], [])
    for form in ("text", "github", "html"):
        done = cli("scan", path, "--format", form)
        assert done.status == 1
        assert "No recorded release is free of it. [drops-strings]" in html.unescape(done.words)
    assert "It runs, and gives wrong values." in cli("scan", path).words
    assert cli("scan", path, "--format", "github").out.startswith("::error")
    report = opmatrix.scan(path)
    assert not report
    assert "[wrong-value]" in str(report)


def test_the_remedy_is_a_release_without_the_fault():
    (finding,) = opmatrix.scan(pool([2, 1, 2, 1])[0], "ort-cpu@1.22").findings
    assert "Releases free of it: 1.16 to 1.20 and 1.25 to " in finding.message
    assert [(r.kind, r.details) for r in finding.remedies] == [
        ("release", {"release": "1.25"}),
        ("rewrite", {"name": "separate-pads"}),
        ("edit", {}),
    ]


def test_the_fault_is_that_of_the_target_which_runs_the_node():
    report = opmatrix.scan(gather(3, 2)[0], "ort-cuda")
    assert (report.verdict, report.wrong_values) == ("fallback", True)
    model = quantise("float16")[0]
    assert [faults_in(model, f"ort-{name}@1.24") for name in ("cpu", "cuda")] == [["does-not-round"], []]


def text_model(graph):
    return parser.parse_model(f'<ir_version: 9, opset_import: ["": 18]> g {graph}')


@pytest.mark.parametrize(
    ("graph", "notes"),
    [
        ("(int64[N] x) => (int64[1] y) { y = ReduceSum(x) }", ["sum-in-double"]),
        ("(string[3, N] x, int64[2] i) => (string[2, N] y) { y = Gather(x, i) }", ["drops-strings"]),
        ("(float[N, M] x) => (int64[1] y) { s = Shape(x)\n t = Max(s, s)\n y = ReduceSum(t) }", []),
        ("(int64[N] x) => (int64[N] y) { s = Shape(x)\n y = Max(s, x) }", ["compares-low-halves"]),
        ("(string[3, 2] x, int64[2] i) => (int64[2] y) { unread = Gather(x, i)\n y = Neg(i) }", []),
    ],
)
def test_a_fault_that_may_be_met_is_only_a_note(tmp_path, graph, notes):
    model = text_model(graph).SerializeToString()
    assert faults_in(model, "ort-cpu@1.31", "may-be-wrong") == notes
    assert cli("scan", write(tmp_path / "m.onnx", model), "--target", "ort-cpu@1.31").status == 0


def test_a_long_chain_of_sizes_is_followed_to_its_end():
    chain = "\n".join(f"s{n + 1} = Max(s{n}, s{n})" for n in range(2000))
    model = text_model(f"(float[N] x) => (int64[1] s2000) {{ s0 = Shape(x)\n{chain} }}")
    assert opmatrix.scan(model, "ort-cpu@1.31").findings == []


def test_a_query_names_the_faults_that_its_node_may_meet():
    cpu = REGISTRY.target("ort-cpu@1.32")
    assert [fault.id for fault in cpu.wrong_values("Gather")] == ["drops-strings"]
    assert cpu.wrong_values("Gather", types={"T": "float"}) == []
    assert cpu.wrong_values("Gather", attributes={"axis": -1}) == []
    assert cpu.wrong_values("TreeEnsemble", attributes={"post_transform": 0}) == []
    asked = "query", "ReduceSum", "--target", "ort-cpu@1.32", "--opset", "13", "--type", "int64"
    assert "Releases free of it: 1.16 to 1.26. [sum-in-double]" in cli(*asked).words
    done = cli(*asked, "--format", "json")
    (fault,) = done.json["results"][0]["opsets"][0]["wrong_values"]
    assert (done.status, fault["free_in"][-1], fault["only_with"]) == (0, "1.26", "sums above 2^53")


OWN = """\
releases: ["1.0", "1.1", "1.2"]
wrong_values: [{id: sign, ops: Abs, if: type of T is int8, reason: "It keeps the <b>sign</b>.", until: "1.1"}]
"""


def test_the_docs_name_the_faults_of_ones_own_target(tmp_path):
    target = acme(tmp_path, "{op: Abs, opset: 13+, types: {T: [float, int8]}}", header=OWN)
    docs = "docs", "--registry", tmp_path, "--target", f"{target.name}@1.1", "-o", "-"
    exact = cli(*docs).out
    assert "It happens if the type of T is int8. Releases free of it: 1.2." in exact
    assert "<b>" not in exact
    assert "free of it" not in cli(*docs, "--style", "onnxruntime").out


def test_a_clause_is_checked(tmp_path):
    text = "format: 2\ntarget: ort-cpu\nwrong_values: [{id: a, ops: Abs, if: rank of Z is 1, reason: Wrong.}]\n"
    assert "Abs has no argument 'Z'" in str(problems(tmp_path, text))


def test_a_build_of_ones_own_has_the_faults_of_its_release(tmp_path):
    header = 'based_on: ort-cpu\nreleases: [{release: "7", signatures: onnxruntime@1.24}]\n'
    target = acme(tmp_path, "{op: [Sign, ReduceSum], opset: 13+}", header=header)
    assert [[fault.id for fault in target.wrong_values(op)] for op in ("Sign", "ReduceSum")] == [
        ["compares-low-halves"],
        [],
    ]
