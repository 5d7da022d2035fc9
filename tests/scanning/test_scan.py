"""`opmatrix scan` on ONNX models."""

import io
import zipfile

import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest
from generated_models import ask_onnxruntime
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import helper, numpy_helper
from onnxruntime.tools.reduced_build_config_parser import parse_config

import opmatrix
from helpers import acme, cli, write


def model(graph, opset=21, ir=10, imports="", functions=""):
    return onnx.parser.parse_model(f'<ir_version: {ir}, opset_import: ["": {opset}{imports}]> g {graph} {functions}')


def unary(op, type_, opset=21, **more):
    return model(f"({type_}[1, 1, 2, 2] x) => ({type_}[?, ?, ?, ?] y) {{ y = {op}(x) }}", opset, **more)


def local(definition):
    return f'<domain: "local", opset_import: ["": 21]> F (a) => {definition}'


def saved(path, proto):
    return write(path, proto.SerializeToString())


POOLED = """(float[1, 1, 4, 4] x) => (float[?, ?, ?, ?] y) {
    a = Relu(x) [pool] b = MaxPool <kernel_shape = [2, 2]> (a) y = Abs(b) }"""
RELU_CLIP = "(double[2] x) => (double[2] y) <double low = {1}> { a = Relu(x) y = Clip(a, low) }"
BRANCHES = "y = If(c) <then_branch = t () => (a) { a = Erf(x) }, else_branch = e () => (b) { b = Neg(x) }>"
AROUND = """(float[1] x, bool c) => (float[1] y) {
    a = Abs(x) y = If(c) <then_branch = t () => THEN, else_branch = e () => (b) { b = Neg(a) }> }"""
DROPOUT = """(bfloat16[1] x, bool c) => (bfloat16[1] y) <float r = {0.5}, bool t = {1}> {
    a = Transpose(x) n = Not(c) d = Dropout(INPUTS) y = Transpose(d) }"""
CASES = {
    "a cast to float": (unary("Abs", "float16"), None),
    "no cast for bfloat16": (unary("Abs", "bfloat16"), "no-kernel-for-type"),
    "a function body": (unary("Mish", "float", 18), None),
    "a static body while it is current": (unary("LeakyRelu", "double", 18), None),
    "a static body once outdated": (unary("LeakyRelu", "double", 19), "no-kernel-for-type"),
    "a stale range": (unary("GlobalLpPool", "float", 22), "no-kernel-for-version"),
    "a deprecated operator": (model("(float[1] x) => (float[1] y) { y = Upsample(x, x) }"), "deprecated"),
    "a misspelt operator": (unary("Rleu", "float"), "unknown-operator"),
    "an unknown attribute": (unary("Elu <beta = 1.0>", "float"), "unknown-attribute"),
    "an attribute of the wrong type": (unary("Elu <alpha = 1>", "float"), "wrong-attribute-type"),
    "a missing attribute": (unary("Concat", "float"), "missing-attribute"),
    "a missing input": (unary("Add", "float"), "wrong-argument-count"),
    "a forbidden type": (unary("Sin", "int32"), "type-not-allowed"),
    "a contradicted output": (model("(float[1] x) => (double[1] y) { y = Abs(x) }"), "declared-type-differs"),
    "an undefined value": (model("(float[1] x) => (float[1] y) { y = Add(x, z) }"), "undefined-value"),
    "unsorted nodes": (model("(float[1] x) => (float[1] y) { y = Abs(a) a = Neg(x) }"), None),
    "dead code": (model("(double[1] x) => (double[1] y) { a = Erf(x) y = Neg(x) }", 13), "no-kernel-for-type"),
    "an unused domain that is too new": (unary("Abs", "float", imports=', "ai.onnx.ml": 6'), "opset-too-new"),
    "an IR version that is too new": (unary("Abs", "float", ir=15), "ir-too-new"),
    "a complex tensor": (unary("Identity", "complex64"), "type-refused"),
    "a fusion that fails": (model(RELU_CLIP), "optimiser-fault"),
    "either branch": (model(f"(double[1] x, bool c) => (double[1] y) {{ {BRANCHES} }}"), "no-kernel-for-type"),
    "a branch not taken": (model(f"(double[1] x) => (double[1] y) <bool c = {{0}}> {{ {BRANCHES} }}"), None),
    "a branch taken": (
        model(f"(double[1] x) => (double[1] y) <bool c = {{1}}> {{ {BRANCHES} }}"),
        "no-kernel-for-type",
    ),
    "an unused function": (
        unary(
            "Abs",
            "float",
            imports=', "local": 1',
            functions='<domain: "local", opset_import: ["": 21]> F (a) => (b) { b = Not(a) }',
        ),
        None,
    ),
    "nodes of one name": (
        model("(float[1] x) => (float[1] y) { [n] a = Abs(x) [n] y = Abs(a) }"),
        "duplicate-node-name",
    ),
    "inputs of one name": (model("(float[1] x, float[1] x) => (float[1] y) { y = Abs(x) }"), "duplicate-value"),
    "a branch that returns an outer value": (model(AROUND.replace("THEN", "(x) {}")), "returns-outer-value"),
    "a branch that redefines one": (model(AROUND.replace("THEN", "(a) { a = Abs(x) }")), "redefined-value"),
    "a branch that defines the If's own output": (model(AROUND.replace("THEN", "(y) { y = Abs(x) }")), None),
    "a function that is not imported": (
        unary("local.F", "float", functions=local("(b) { b = Abs(a) }")),
        "domain-not-imported",
    ),
    "a call with too few outputs": (
        unary("local.F", "float", imports=', "local": 1', functions=local("(b, c) { b = Abs(a) c = Neg(a) }")),
        "wrong-argument-count",
    ),
    "a Dropout that is removed": (model(DROPOUT.replace("INPUTS", "a, r, t")), None),
    "a Dropout of an input": (model(DROPOUT.replace("INPUTS", "x, r, t")), "no-kernel-for-type"),
    "a Dropout with a computed mode": (model(DROPOUT.replace("INPUTS", "a, r, n")), "no-kernel-for-type"),
    "a com.microsoft output type": (
        model(
            "(float[1] x, float s) => (float[1] y) { q = com.microsoft.QuantizeLinear(x, s) "
            "a = Neg(q) y = Cast <to = 1> (a) }",
            imports=', "com.microsoft": 1',
        ),
        "type-not-allowed",
    ),
}


def test_each_step_of_the_verdict_is_the_runtimes():
    errors = ask_onnxruntime([(proto, None, {}) for proto, _ in CASES.values()])
    for (name, (proto, rule)), error in zip(CASES.items(), errors, strict=True):
        report = opmatrix.scan(proto, "ort-cpu")
        assert (report.verdict == "supported") == (error is None) == (rule is None), (name, error)
        assert rule is None or rule in [finding.rule for finding in report.findings], name


def test_fallback_with_partitions_and_the_opset_that_avoids_it(tmp_path):
    path = saved(tmp_path / "m.onnx", model(POOLED, 23))
    [result] = cli("scan", path, "--target", "ort-cuda", "--format", "json").json["results"]
    assert (result["verdict"], result["refused"], result["partitions"]) == ("fallback", [1], [[0], [2]])
    [finding] = result["findings"]
    assert (finding["rule"], finding["op"], finding["nodes"]) == (
        "no-kernel-for-version",
        "MaxPool",
        [{"name": "pool", "path": [1]}],
    )
    assert [(remedy["kind"], remedy["opset"]) for remedy in finding["remedies"]] == [("opset", 21)]
    text = cli("scan", path, "--target", "ort-cuda")
    assert "MaxPool will run on the CPU" in text.words
    assert "opset 21, which avoids this" in text.words
    assert [
        cli("scan", path, "--target", "ort-cuda", "--fail-on", level).status for level in ("fallback", "unknown")
    ] == [1, 0]


def test_many_nodes_with_one_cause_are_one_finding_that_says_where_the_type_came_from():
    chain = " ".join(f"v{n + 1} = Erf(v{n})" for n in range(200))
    proto = model(
        f"(float[1] x) => (double[1] y) {{ [widen] w = Cast <to = 11> (x) v0 = Neg(w) {chain} y = Acos(v200) }}"
    )
    erf, acos = opmatrix.scan(proto).findings
    assert (erf.op, len(erf.nodes), acos.op) == ("Erf", 200, "Acos")
    assert (erf.types, erf.accepted) == ({"T": "tensor(double)"}, {"T": ["tensor(float)"]})
    assert erf.origin == acos.origin == "node 'widen' (Cast)"
    assert [(r.kind, r.details["to"], r.details["lossless"], r.whole_model) for r in erf.remedies] == [
        ("cast", "tensor(float)", False, False)
    ]


def test_paths_lead_into_functions_and_branches():
    body = f'<domain: "local", opset_import: ["": 21]> F (x, c) => (y) {{ n = Neg(x) {BRANCHES} }}'
    proto = model(
        "(double[1] p, bool q) => (double[1] r) { r = local.F(p, q) }", imports=', "local": 1', functions=body
    )
    [finding] = opmatrix.scan(proto).findings
    assert (finding.nodes[0].path, finding.origin) == ((0, "local::F", 1, "then_branch", 0), "the input 'p'")


def test_a_type_is_followed_through_a_loop_by_position():
    proto = model("""(float[2] x, double[2] u, int64 n, bool c) => (double[2] y, double[2] w) {
        [widen] d = Cast <to = 11> (x)
        y, z = Loop(n, c, u, d) <body = b (int64 i, bool ci, double[2] s, double[2] t) => (co, so, to) {
            co = Identity(ci) so = Neg(s) to = Atan(t) }>
        w = Erf(z) }""")
    assert [finding.origin for finding in opmatrix.scan(proto).findings] == ["node 'widen' (Cast)"] * 2


def test_inputs_of_two_types_are_cast_to_the_wider():
    [finding] = opmatrix.scan(model("(float16[2] x, float[2] k) => (float16[2] y) { y = Mul(x, k) }")).findings
    assert [(r.details["to"], r.details["lossless"]) for r in finding.remedies] == [("tensor(float)", True)]


def test_what_a_static_shape_rules_out_needs_no_kernel():
    decided = f"(double[SIZE] x) => (double[1] y) <int64[1] k = {{2}}> {{ s = Shape(x) c = Equal(s, k) {BRANCHES} }}"
    measured = "(double[2] x) => (int64[1] y) { a = Erf(x) b = Neg(a) y = Shape(b) }"
    protos = [model(decided.replace("SIZE", "1")), model(measured), model(decided.replace("SIZE", "n"))]
    assert [opmatrix.scan(proto).verdict for proto in protos] == ["supported", "supported", "unsupported"]
    assert [error is None for error in ask_onnxruntime([(p, None, {}) for p in protos])] == [True, True, False]


def test_an_unused_complex_initializer_is_dropped():
    proto = unary("Abs", "float")
    proto.graph.initializer.append(numpy_helper.from_array(np.ones(2, np.complex64), "k"))
    assert (opmatrix.scan(proto).verdict, ask_onnxruntime([(proto, None, {})])) == ("supported", [None])


def test_required_operators_include_what_the_basic_optimiser_adds(tmp_path):
    proto = model(
        "(float[2, 2, 2] x, float[2, 2] w, float[2] b) => (float[2, 2, 2] y) { m = MatMul(x, w) y = Add(m, b) }"
    )
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(tmp_path / "basic.onnx")
    onnxruntime.InferenceSession(proto.SerializeToString(), options, ["CPUExecutionProvider"])
    added = {node.op_type for node in onnx.load(tmp_path / "basic.onnx").graph.node}
    assert opmatrix.scan(proto).required_operators == {("ai.onnx", 21): {"MatMul", "Add", *added}}


def test_a_custom_operator_gives_unknown_and_does_not_hide_a_blocker():
    graph = "(float[1] x, double[1] d) => (float[1] y) {{ a = acme.Warp(x) b = Abs(a) y = Neg(b) {} }}"
    report = opmatrix.scan(model(graph.format(""), imports=', "acme": 1'))
    assert (report.verdict, [f.rule for f in report.findings]) == ("unknown", ["custom-operator", "unknown-type"])
    assert opmatrix.scan(model(graph.format("e = Erf(d)"), imports=', "acme": 1')).verdict == "unsupported"


def test_a_document_gives_unknown_only_where_it_cannot_tell():
    gather = model("(float[2] x, int64[1] i) => (float[1] y) { y = Gather(x, i) }")
    assert [opmatrix.scan(m, "ort-cuda@1.23").verdict for m in (unary("Abs", "float"), gather)] == [
        "supported",
        "unknown",
    ]


def test_ones_own_target_with_and_without_a_fallback(tmp_path):
    kernels = ("{op: Relu, opset: 6+}", "{op: Abs, opset: 6+, when: [{id: flat, require: rank of X is 2}]}")
    assert opmatrix.scan(model(POOLED), acme(tmp_path, *kernels)).verdict == "unsupported"
    report = opmatrix.scan(model(POOLED), acme(tmp_path, *kernels, header="fallback: ort-cpu\n"))
    assert [(f.op, f.verdict) for f in report.findings] == [("MaxPool", "fallback"), ("Abs", "fallback")]
    assert opmatrix.scan(unary("Abs", "float"), acme(tmp_path, *kernels)).findings[0].rule == "condition"


def test_the_release_remedy_is_for_the_whole_model():
    split = "(bool[4] x, double[1] d) => (seq(bool[?]) y) {{ y = SplitToSequence(x) {} }}"
    releases = [
        {
            r.details["release"]
            for f in opmatrix.scan(model(split.format(more)), "ort-cpu@1.20").findings
            for r in f.remedies
            if r.kind == "release"
        }
        for more in ("", "c = Cos(d)", "e = Erf(d)")
    ]
    assert releases == [{"1.23"}, {"1.29"}, set()]


def test_required_operators_include_what_inlining_and_casts_add(tmp_path):
    proto = model(
        "(float16[1] x) => (float16[1] y) { k = Constant <value = float16 {1}> () a = Mish(x) y = Add(a, k) }", 18
    )
    assert cli("scan", saved(tmp_path / "m.onnx", proto), "--required-operators", "ops.config").status == 0
    assert parse_config("ops.config")[0] == {"ai.onnx": {18: {"Add", "Cast", "Exp", "Log", "Mul", "Tanh"}}}
    done = cli("scan", saved(tmp_path / "n.onnx", unary("Erf", "double")), "--required-operators", "other.config")
    assert (done.status, (tmp_path / "other.config").exists()) == (2, False)


def checkpoint():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("model/data.pkl", b"")
    return buffer.getvalue()


def nested(depth):
    graph = helper.make_graph([], "g", [], []).SerializeToString()

    def field(number, payload):
        size = bytes(len(payload) >> shift & 127 | 128 for shift in (0, 7, 14)) + b"\0"
        return bytes([number << 3 | 2]) + size + payload

    for _ in range(depth):
        graph = field(1, field(5, field(6, graph)))
    return b"\x08\x0a" + field(7, graph) + field(8, b"\x10\x15")


def calls(*bodies):
    functions = " ".join(
        f'<domain: "l", opset_import: ["": 21, "l": 1]> F{n} (a) => (b) {{ {body} }}' for n, body in enumerate(bodies)
    )
    return model(
        "(float[1] x) => (float[1] y) { y = l.F0(x) }", imports=', "l": 1', functions=functions
    ).SerializeToString()


BAD_FILES = {
    "is empty": b"",
    "cut short": model(POOLED).SerializeToString()[:-20],
    "no IR version": model(POOLED).SerializeToString()[2:],
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n",
    "HTML page": b"\n<!DOCTYPE html><html>",
    "PyTorch checkpoint": checkpoint(),
    "zip archive": b"PK\x03\x04rest",
    "has a cycle": model("(float[1] x) => (float[1] y) { a = Add(x, y) y = Abs(a) }").SerializeToString(),
    "recursive: l::F0 calls l::F1 calls l::F0": calls("b = l.F1(a)", "b = l.F0(a)"),
    "nest deeper than protobuf's limit": nested(2000),
    "nest deeper than the limit of 64": calls(*(f"b = l.F{n + 1}(a)" for n in range(70)), "b = Abs(a)"),
    "expand to more than the limit": calls(*(f"c = l.F{n + 1}(a) b = l.F{n + 1}(c)" for n in range(40)), "b = Abs(a)"),
    "not valid ONNX text": b"<ir_version: 10> g (float[1] x) => (float[1] y) { y = Abs(x ",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_named_and_hides_no_other(tmp_path, cause):
    write(tmp_path / "models/bad.onnx", BAD_FILES[cause])
    saved(tmp_path / "models/deep/good.onnx", model(POOLED))
    done = cli("scan", "models", "--format", "json")
    assert done.status == 2
    assert done.err.startswith("opmatrix: models/bad.onnx:")
    assert cause in done.err
    assert [(result["model"], result["verdict"]) for result in done.json["results"]] == [
        ("models/deep/good.onnx", "supported")
    ]


def test_a_table_of_models_and_targets_and_annotations(tmp_path):
    saved(tmp_path / "a.onnx", model(POOLED, 23))
    write(
        tmp_path / "b.onnxtxt",
        ("\ufeff" + onnx.printer.to_text(unary("Acos", "double"))).replace("\n", "\r\n").encode(),
    )
    arguments = ("scan", "a.onnx", "b.onnxtxt", "--target", "ort-cpu", "--target", "ort-cuda")
    done = cli(*arguments)
    assert done.status == 1
    assert "a.onnx ort-cpu@1.32 supported ort-cuda@1.32 fallback 41% 2 MaxPool b.onnxtxt" in done.words
    assert "b.onnxtxt ort-cpu@1.32 unsupported Acos on double ort-cuda@1.32 unsupported Acos" in done.words
    levels = [line.split(",")[0] for line in cli(*arguments, "--format", "github").out.splitlines()[:-1]]
    assert levels == ["::error file=b.onnxtxt", "::error file=b.onnxtxt", "::warning file=a.onnx"]


WEIGHTED = model(f"(double[300] x, bool c) => (double[300] y) {{ p = Add(x, w) q = Cast <to = 1> (p) {BRANCHES} }}")
WEIGHTED.graph.initializer.append(numpy_helper.from_array(np.ones(300), "w"))
SOUND = [WEIGHTED.SerializeToString(), model(RELU_CLIP).SerializeToString(), calls("b = l.F1(a)", "b = Mish(a)")]


@settings(max_examples=1500)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(-150, 450), st.integers(0, 255)), min_size=1, max_size=3))
def test_a_damaged_model_gives_a_verdict_or_a_clear_error(sound, damage):
    data = bytearray(sound)
    for position, byte in damage:
        data[position % len(data)] = byte
    try:
        outcome = opmatrix.scan(bytes(data), "ort-cuda").verdict
    except opmatrix.OpmatrixError as error:
        outcome = str(error)
    assert outcome in ("supported", "fallback", "unknown", "unsupported") or outcome.startswith("the model in memory:")
