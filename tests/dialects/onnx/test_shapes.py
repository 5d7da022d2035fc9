"""Shapes in ONNX models. The installed ONNX Runtime says what runs."""

import subprocess
import sys
from importlib import import_module
from operator import add, mul, sub
from pathlib import Path
from typing import get_args

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import helper
from shaped_models import BATCH, Chain

import opmatrix
from helpers import acme, cli, write
from opmatrix.dialects.loading import analyse, load_model
from opmatrix.dialects.onnx import shape_rules
from opmatrix.graph.dimensions import UNKNOWN, differ, exact_quotient, symbol
from opmatrix.graph.operands import Cause

VIEW = opmatrix.load().signature_view()


def model(graph, opset=17):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": {opset}, "local": 1]> g {graph}')


def run(proto, feeds=None, dynamic=BATCH):
    """Return the outputs, or None if it fails."""
    stored = {tensor.name for tensor in proto.graph.initializer}
    feeds = feeds or {
        value.name: np.zeros(
            [size.dim_value or dynamic for size in value.type.tensor_type.shape.dim],
            helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type),
        )
        for value in proto.graph.input
        if value.name not in stored
    }
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    try:
        return onnxruntime.InferenceSession(proto.SerializeToString(), options).run(None, feeds)
    except Exception:
        return None


def inferred(proto, name="y"):
    return analyse(load_model(proto), VIEW).main.known[name].shape


def outcome(proto, *target, **more):
    report = opmatrix.scan(proto, *target, **more)
    return report.verdict, *(finding.rule for finding in report.findings)


def branches(nodes):
    return f"y = If(c) <then_branch = t () => (a) {{ {nodes} }}, else_branch = e () => (b) {{ b = Neg(x) }}>"


def loop(nodes):
    return f"Loop(n, c, x) <body = b (int64 i, bool d, float[] v) => (bool e, float[] w) {{ e = Identity(d) {nodes} }}>"


X = "(float[2,6] x) => (float[] y)"
BATCHED = "(float[N,6] x) => (float[] y)"
BY_BATCH = "h = Shape(x) g = Gather(h, z) k = Unsqueeze(g, u) s = Concat <axis = 0> (k, f) y = Reshape(x, s)"
CALLED = '{ y = local.F(x, w) } <domain: "local", opset_import: ["": 17]> F (a, b) => (c) { c = MatMul(a, b) }'
SCANNED = "<num_scan_inputs = 1, body = b (float[] s, float[] v) => (float[] t) { t = Add(s, v) }>"
# The rule, the model, and what stands for @ where it runs and where it fails.
FAULTS = [
    ("no-broadcast", "(float[2,6] x, float[@] w) => (float[] y) { a = Relu(x) y = Add(a, w) }", 6, 5),
    ("no-broadcast", f"{X} <int64[2] s = {{@, 6}}> {{ y = Expand(x, s) }}", 1, 3),
    ("no-broadcast", f"(float[2,6] x, float[@] z) => (float[] y) {{ y = Scan(z, x) {SCANNED} }}", 6, 5),
    ("sizes-differ", "(float[N,6] x, float[@,2] w) => (float[] y) { y = MatMul(x, w) }", 6, 5),
    ("sizes-differ", f"(float[N,6] x, float[@,2] w) => (float[] y) {CALLED}", 6, 5),
    ("sizes-differ", "(float[2,6] x, float[1,@] w) => (float[] y) { y = Concat <axis = 0> (x, w) }", 6, 5),
    ("sizes-differ", f"{X} <int64[2] s = {{2, @}}> {{ y, z = Split <axis = 1> (x, s) }}", 4, 3),
    ("sizes-differ", f"{X} <int64 n = {{@}}, bool c = {{1}}> {{ y = {loop('w = MatMul(v, x)')} }}", 0, 3),
    ("wrong-rank", "(float[2,6] x, float[@] w) => (float[] y) { y = Concat <axis = 0> (x, w) }", "1,6", 6),
    ("reshape-count", f"{X} <int64[2] s = {{2, @}}> {{ y = Reshape(x, s) }}", 6, 5),
    ("reshape-count", f"{X} <int64[2] s = {{-1, @}}> {{ y = Reshape(x, s) }}", 4, 5),
    ("reshape-count", f"{BATCHED} <int64[2] s = {{0, @}}> {{ y = Reshape(x, s) }}", 6, 5),
    ("reshape-count", f"{BATCHED} <int64 z = {{0}}, int64[1] u = {{0}}, int64[1] f = {{@}}> {{ {BY_BATCH} }}", 6, 5),
    ("reshape-count", f"{X} <bool c = {{@}}, int64[1] s = {{5}}> {{ {branches('a = Reshape(x, s)')} }}", 0, 1),
    ("axis-out-of-range", f"{X} {{ y = Softmax <axis = @> (x) }}", -2, 2),
    ("axis-out-of-range", f"{X} <bool c = {{0}}> {{ {branches('a = Softmax <axis = @> (x)')} }}", 1, 2),
    ("axis-out-of-range", f"{X} <int64[1] s = {{0}}, int64[1] a = {{@}}> {{ y = Slice(x, s, s, a) }}", 1, 2),
    ("axis-out-of-range", f"{X} {{ y = Flatten <axis = @> (x) }}", 2, 3),
    ("index-out-of-range", f"{X} <int64 i = {{@}}> {{ y = Gather(x, i) }}", -2, 2),
    ("wrong-attribute-length", f"{X} {{ y = Transpose <perm = [@]> (x) }}", "1, 0", 0),
    ("invalid-value", f"{X} <int64[2] s = {{-1, @}}> {{ y = Reshape(x, s) }}", 1, -1),
]


@pytest.mark.parametrize(("rule", "text", "good", "bad"), FAULTS)
def test_what_cannot_work_is_one_finding_and_its_twin_runs(rule, text, good, bad):
    control, broken = (model(text.replace("@", str(value))) for value in (good, bad))
    assert (run(control) is not None, run(broken) is not None) == (True, False)
    assert outcome(control) == ("supported",)
    assert outcome(broken) == ("unsupported", rule)
    assert not opmatrix.scan(broken).findings[0].remedies


def test_a_finding_names_both_shapes_and_their_sources_and_blames_nothing_after_it():
    nodes = "[act] a = Relu(x) [dense] b = MatMul(a, w) c = Softmax <axis = 5> (b) y = Add(c, x)"
    (finding,) = opmatrix.scan(model(f"{BATCHED} <float[1,2] w = {{1, 1}}> {{ {nodes} }}")).findings
    assert finding.message == (
        "Node 'dense' (MatMul) cannot work: the inner sizes must be equal, and are 6 and 1. "
        "'a', from node 'act' (Relu), has the shape [N, 6]. The initializer 'w' has the shape [1, 2]."
    )


def test_a_baked_in_batch_is_named_and_a_given_shape_decides_it():
    proto = model(f"{BATCHED} <int64[2] s = {{1, 6}}> {{ y = Reshape(x, s) }}")
    assert (run(proto, dynamic=1) is not None, run(proto, dynamic=2)) == (True, None)
    assert outcome(proto) == ("supported", "size-baked-in")
    assert "works only where N is 1" in opmatrix.scan(proto).findings[0].message
    assert outcome(proto, shapes={"x": [1, 6]}) == ("supported",)
    assert outcome(proto, shapes={"x": [2, 6]}) == ("unsupported", "reshape-count")


def test_a_given_dimension_is_settled_wherever_its_name_stands():
    text = "(float[N,6] x, float[N,1] z, float[4,1] w) => (float[] y) { y = Add(z, w) }"
    verdicts = [outcome(model(text), shapes=shapes)[0] for shapes in ({}, {"x": [4, 6]}, {"x": [3, 6]})]
    assert verdicts == ["supported", "supported", "unsupported"]
    assert outcome(model(text), shapes={"x": [3, 6], "z": [4, 1]}) == ("supported",)


@pytest.mark.parametrize(
    "text",
    [
        "(float[2,6] x) => (float[3] y) { y = Neg(x) }",
        f"{X} <float[4,6] a> {{ a = Neg(x) y = Add(a, x) }}",
        f"{X} <int64 n = {{3}}, bool c = {{1}}> {{ a = {loop('w = Concat <axis = 0> (v, x)')} y = Neg(a) }}",
        f"{X} <int64[1] s = {{1}}> {{ h = Shape(x) g = Gather(h, s) c = Equal(g, s) {branches('a = Reshape(x, s)')} }}",
        "(float[1,1,5] x) => (float[] y) <int64[1] s = {2}> "
        "{ a = MaxPool <ceil_mode = 1, kernel_shape = [3], pads = [1, 1], strides = [3]> (x) y = Reshape(a, s) }",
        "(float[1,1,30] x) => (float[] y) <float[3] k = {1, 1, 1.3}, int64[1] s = {39}> "
        '{ a = Resize(x, "", k) y = Reshape(a, s) }',
        f"{X} <int64[1] k = {{0}}> {{ y, i = TopK(x, k) }}",
    ],
)
def test_what_the_runtime_tolerates_is_supported(text):
    assert run(model(text)) is not None
    assert outcome(model(text)) == ("supported",)


@pytest.mark.parametrize(
    "text",
    [
        f"(float[2,6] x, bool c) => (float[] y) <int64[1] s = {{5}}> {{ {branches('a = Reshape(x, s)')} }}",
        f"{X} <int64[1] s = {{5}}, int64[1] t = {{12}}> {{ a = Reshape(x, s) y = Reshape(a, t) }}",
        "(float[2,6] x) => (int64[] y) <int64[1] s = {5}> { a = Reshape(x, s) y = Shape(a) }",
        f"{BATCHED} <int64[1] u = {{0}}, int64[1] f = {{3}}> "
        "{ h = Shape(x) k = Gather(h, u) s = Concat <axis = 0> (k, f) y = Reshape(x, s) }",
    ],
)
def test_a_fault_that_a_run_may_not_meet_is_unknown(text):
    assert run(model(text)) is not None
    assert outcome(model(text)) == ("unknown", "reshape-count")


def test_a_stale_declared_shape_that_the_loader_believes_is_no_yes():
    proto = model(f"{BATCHED} <float[1,6] a> {{ a = Neg(x) s = Shape(a) y = Reshape(x, s) }}")
    assert (run(proto, dynamic=1) is not None, run(proto, dynamic=4)) == (True, None)
    assert [outcome(proto, shapes={"x": [n, 6]})[0] for n in (1, 4)] == ["supported", "unknown"]


def test_a_default_that_does_not_fit_may_be_overridden():
    proto = model("(float[2,6] x, int64[1] s) => (float[] y) <int64[1] s = {5}> { y = Reshape(x, s) }")
    assert run(proto) is None
    assert run(proto, {"x": np.zeros((2, 6), "f"), "s": np.array([12])}) is not None
    assert outcome(proto) == ("unknown", "reshape-count")


def test_a_check_that_older_releases_do_not_make_is_no_certain_failure_there():
    proto = model("(float[1,1,5] x) => (float[] y) { y = MaxPool <kernel_shape = [2], pads = [0, -1]> (x) }")
    assert run(proto) is None
    assert [outcome(proto, f"ort-cpu@{release}")[0] for release in ("1.27", "1.28")] == ["supported", "unsupported"]


def test_no_other_opset_is_offered_at_which_the_shapes_do_not_fit():
    text = f"{X} <int64[1] a = {{@}}> {{ y = Unsqueeze(x, a) }}"
    good, bad = (opmatrix.scan(model(text.replace("@", axis), 11)).findings[0].remedies for axis in "05")
    assert ([remedy.details["opset"] for remedy in good], bad) == ([13], [])


def test_conditions_read_inferred_shapes_and_are_open_where_inference_gave_up(tmp_path):
    static = "{op: Abs, opset: 6+, when: [{id: static, require: shape of X is static}]}"
    target = acme(tmp_path, static, "{op: Neg, opset: 6+}", "{op: Reshape, opset: 5+}")
    texts = [f"{head} {{ a = Neg(x) y = Abs(a) }}" for head in (X, BATCHED)]
    texts.append("(float[2,6] x, int64[2] s) => (float[] y) { a = Reshape(x, s) y = Abs(a) }")
    assert [outcome(model(text), target)[0] for text in texts] == ["supported", "unsupported", "unknown"]
    assert outcome(model(texts[1]), target, shapes={"x": [2, 6]}) == ("supported",)


def test_symbols_pass_through_arithmetic_on_shapes():
    constants = "int64[1] z = {0}, int64[1] o = {1}, int64[1] two = {2}, int64[1] rest = {-1}"
    nodes = """h = Shape(x) n = Slice(h, z, o) m = Mul(n, two) s = Concat <axis = 0> (m, rest) a = Reshape(x, s)
        k = Shape(s) ones = ConstantOfShape <value = int64[1] {1}> (k) e = Equal(s, rest) t = Where(e, ones, s)
        b = Expand(a, t) y = Concat <axis = 0> (b, a)"""
    assert inferred(model(f"{BATCHED} <{constants}> {{ {nodes} }}")) == (4 * symbol("N"), 3)


def test_random_chains_agree_with_the_runtime():
    failures = caught = 0
    for seed in range(400):
        chain = Chain(seed)
        proto = chain.model()
        outputs, report = run(proto, chain.feeds), opmatrix.scan(proto)
        if outputs is None:
            failures, caught = failures + 1, caught + (report.runs is False)
            continue
        assert report.runs is not False, seed
        if (shape := inferred(proto, chain.last)) is not None and not report.findings:
            pairs = zip(shape, outputs[0].shape, strict=True)
            assert not any(differ(ours, theirs) for ours, theirs in pairs), seed
    assert caught > 0.9 * failures > 100


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)


def test_hostile_nodes_neither_crash_nor_stall_inference():
    done = python(Path(__file__).parents[2] / "support/hostile_nodes.py", "4000")
    assert (done.returncode, done.stdout.count("\n")) == (0, 4000), done.stdout[-80:] + done.stderr[-2000:]


def test_onnx_is_loaded_in_part_and_can_be_imported_afterwards(tmp_path):
    path = write(tmp_path / "m.onnx", model(f"{X} {{ y = Flatten <axis = 3> (x) }}").SerializeToString())
    code = """import sys, opmatrix
print(opmatrix.scan(sys.argv[1]).verdict, "numpy" in sys.modules, "onnx" in sys.modules)
import onnx
print(onnx.shape_inference.infer_shapes(onnx.load(sys.argv[1])).graph.name, onnx.defs.has("Relu"))"""
    assert python("-c", code, path).stdout.split() == ["unsupported", "False", "False", "g", "True"]
    assert cli("scan", path).status == 1


def test_each_module_of_rules_is_listed_with_its_operators():
    for package in {package for packages in shape_rules.PACKAGES.values() for package in packages}:
        folder = f"{shape_rules.__name__}.{package}"
        for module, names in import_module(folder).MODULES.items():
            assert sorted(import_module(f"{folder}.{module}").RULES) == sorted(names.split()), module


def test_the_manual_explains_each_rule():
    page = (Path(__file__).parents[3] / "site/rules.md").read_text()
    assert [cause for cause in get_args(Cause) if f"`{cause}`" not in page] == []


POLYNOMIALS = st.recursive(
    st.integers(-4, 9).map(lambda n: (n, n)) | st.sampled_from([(symbol("N"), 3), (symbol("S"), 5)]),
    lambda parts: st.tuples(parts, parts, st.sampled_from([add, sub, mul])).map(
        lambda each: (each[2](each[0][0], each[1][0]), each[2](each[0][1], each[1][1]))
    ),
    max_leaves=5,
)


@given(POLYNOMIALS, POLYNOMIALS)
def test_symbolic_arithmetic_agrees_with_numbers(first, second):
    def number(size):
        return eval(str(size), {"N": 3, "S": 5})

    assert first[0] == UNKNOWN or number(first[0]) == first[1]
    assert not differ(first[0], second[0]) or first[1] != second[1]
    quotient = exact_quotient(first[0], second[0])
    assert quotient is None or number(quotient) * second[1] == first[1]


@pytest.mark.parametrize(("length", "runs"), [(512, True), (513, False)])
def test_a_sequence_must_fit_its_table_of_positions(length, runs):
    proto = model(
        """(float[1, n] x) => (y) <int64 zero = {0}, int64 one = {1}, int64[1] first = {0}> {
        s = Shape(x) last = Gather(s, one) r = Range(zero, last, one) p = Unsqueeze(r, first) y = Gather(table, p) }"""
    )
    proto.graph.initializer.append(helper.make_tensor("table", 1, [512, 2], [0] * 1024))
    assert (run(proto, dynamic=length) is not None) is runs
    assert opmatrix.scan(proto, shapes={"x": [1, length]}).runs is runs


@pytest.mark.parametrize(("batch", "runs"), [(1, True), (0, False)])
def test_a_free_size_cannot_be_found_for_an_empty_batch(batch, runs):
    proto = model("(float[n, 4] x) => (y) <int64[2] s = {0, -1}> { y = Reshape(x, s) }")
    assert (run(proto, dynamic=batch) is not None) is runs
    assert opmatrix.scan(proto, shapes={"x": [batch, 4]}).runs is runs
