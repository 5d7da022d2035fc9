"""`opmatrix fix`: each kind of edit on the real runtime, the proof, and the files."""
# ruff: noqa: E501 (a model reads best on one line)

import shlex
import subprocess
import sys

import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest
from onnx import helper, numpy_helper

import opmatrix
from helpers import acme, cli, snapshot, write
from opmatrix.edits.rewrites import spelling
from opmatrix.fixing import destination
from opmatrix.reference.seeded import seeded_inputs

REGISTRY = opmatrix.load()
CPU, OLD = REGISTRY.target("ort-cpu"), REGISTRY.target("ort-cpu@1.20")
ERF = "(double[3] x) => (double[3] y) { y = Erf(x) }"
IMAGE = "(float[1, 2, 5, 5] x, float[2, 2, 3, 3] w) => (float[?, ?, ?, ?] y)"
QKV = "float[1, 2, 3, 4] q, float[1, 2, 3, 4] k, float[1, 2, 3, 4] v"
IF = "(bool c, float[4] x) => (float[4] y) {{ m = Abs(x) y = If(c) <then_branch = t () => {}, else_branch = e () => (b) {{ b = Neg(x) }}> }}"


def model(graph, opset=21, ir=10, functions=""):
    imports = f'"": {opset}, "com.microsoft": 1' + ', "local": 1' * bool(functions)
    return onnx.parser.parse_model(f"<ir_version: {ir}, opset_import: [{imports}]> g {graph} {functions}")


def saved(path, proto):
    return write(path, proto.SerializeToString())


def real_outputs(source, feeds):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"]).run(None, feeds)


def ops(content):
    return [node.op_type for node in onnx.load_from_string(content).graph.node]


MENDED = [
    ("opset 7", model("(float[2, 3, 4] x, float[3] b) => (float[2, 3, 4] y) { y = Mul <broadcast = 1, axis = 1> (x, b) }", 6, 3)),
    ("opset 21", model(f"({QKV}) => (float[1, 2, 3, 4] y) {{ y = Attention <is_causal = 1> (q, k, v) }}", 23, 11), OLD),
    ("IR version 10", model("(float[2] x) => (float[2] y) { y = Abs(x) }", ir=11), OLD),
    ("explicit pads", model(f'{IMAGE} {{ y = Conv <auto_pad = "SAME_LOWER", dilations = [2, 1], strides = [2, 3]> (x, w) }}')),
    ("Pad in a node", model(f"{IMAGE} {{ y = MaxPool <kernel_shape = [2, 2], dilations = [3, 3], pads = [2, 2, 2, 2]> (x) }}")),
    ("output's padding", model(f"{IMAGE} {{ y = ConvTranspose <output_padding = [1, 1], dilations = [2, 2]> (x, w) }}")),
    ("AveragePool", model(f"{IMAGE} {{ y = LRN <size = 4, alpha = 0.5> (x) }}")),
    ("one axis", model(f'{IMAGE} <int64[4] s = {{1, 3, 7, 7}}> {{ y = Resize <mode = "linear"> (x, "", "", s) }}')),
    ("Gather", model(f'{IMAGE} <int64[8] p = {{0, 3, 0, 0, 0, 0, 6, 0}}> {{ y = Pad <mode = "reflect"> (x, p) }}')),
    ("Transposes around", model(f"{IMAGE} {{ t = Transpose <perm = [0, 2, 3, 1]> (x) u = Transpose <perm = [0, 2, 3, 1]> (w) y = com.microsoft.NhwcConv(t, u) }}")),
    ("Expand the mask", model(f"({QKV}, float[3] m) => (float[1, 2, 3, 4] y) {{ y = Attention(q, k, v, m) }}", 23)),
    ("sequence first", model('(float[4, 2, 3] x, float[1, 6, 3] w, float[1, 6, 2] r, float[4, 1, 2] h) => (y, z) { y, z = GRU <hidden_size = 2, layout = 1> (x, w, r, "", "", h) }')),
    ("letter", model('(float[2, 3] x) => (float[3] y) { y = Einsum <equation = "...i->i"> (x) }')),
    ("signedness", model("(uint8[1, 1, 3] x) => (int32[1, 1, 2] y) <int8[1, 1, 2] w = {-128, 127}> { y = ConvInteger(x, w) }"), OLD),
    ("one byte", model('(uint8[1, 1, 3] x) => (int32[1, 2, 3] y) <int8[2, 1, 1] w = {-9, 7}, int8[2] z = {1, -2}> { y = ConvInteger(x, w, "", z) }')),
    ("fusing", model("(double[3] x) => (double[3] y) <double a = {0.1}> { r = Relu(x) y = Clip(r, a) }")),
    ("bool to uint8", model("(bool[3] c, bool[3] a, bool[3] b) => (bool[3] y) { y = Where(c, a, b) }")),
    ("name of its own", model("(float[2] x) => (float[2] y) { [n] a = Neg(x) [n] y = Exp(a) }")),
    ("after those", model(IF.format("(a) { a = Relu(n) n = Neg(x) }"))),
    ("Identity before", model(IF.format("(float[4] m) {}"))),
    ("declared types", model("(float[2] x) => (double[2] y) <float16[2] a> { a = Neg(x) y = Exp(a) }")),
    ("Inline", model("(bool[3] c) => (bool[3] y) { y = local.F(c) }", functions='<domain: "local", opset_import: ["": 21]> F (c) => (y) { y = Where(c, c, c) }')),
]  # fmt: skip


@pytest.mark.parametrize("case", MENDED, ids=lambda case: case[0])
def test_each_edit_runs_on_the_real_runtime_with_the_references_values(case):
    words, proto, target = (*case, CPU)[:3]
    assert not opmatrix.scan(proto, target)
    outcome = opmatrix.fix(proto, target)
    assert outcome
    assert words in outcome.edits[0].message
    feeds = seeded_inputs(proto)
    for actual, expected in zip(real_outputs(outcome.content, feeds), opmatrix.run(proto, feeds).values(), strict=True):
        np.testing.assert_allclose(actual, expected, 1e-4, 1e-5)


def test_a_region_is_cast_once_and_its_weights_are_converted():
    proto = model("""(bfloat16[2, 40] x) => (bfloat16[40, 2] y) {
        a = MatMul(x, w) t = Transpose(a) s = Sigmoid(t) y = Mul(s, t) }""")
    proto.graph.initializer.append(helper.make_tensor("w", 16, [40, 40], np.linspace(-1, 1, 1600)))
    [finding] = opmatrix.scan(proto, CPU).findings
    assert (finding.ops, len(finding.nodes), finding.remedies[-1].whole_model) == (
        ["MatMul", "Sigmoid", "Mul"],
        3,
        True,
    )
    content = opmatrix.fix(proto, CPU).content
    assert ops(content) == ["Cast", "MatMul", "Transpose", "Sigmoid", "Mul", "Cast"]
    [weights] = onnx.load_from_string(content).graph.initializer
    assert numpy_helper.to_array(weights).dtype == np.float32


def test_narrow_integers_still_wrap_around_within_a_region():
    proto = model("(int8[2] x) => (int8[2] y) { a = Add(x, x) y = Div(a, x) }")
    feeds = {"x": np.int8([100, -90])}
    outcome = opmatrix.fix(proto, OLD, inputs=feeds)
    assert real_outputs(outcome.content, feeds)[0].tolist() == opmatrix.run(proto, feeds)["y"].tolist() == [0, 0]


@pytest.mark.parametrize(
    "graph",
    [
        "(bool[3] x) => (bool[3] y) <int64 a = {0}> { y = CumSum(x, a) }",
        "(int32[3] x) => (int32[3] y) { y = Sqrt(x) }",
        "(int16[3] x, float[3] f) => (int16[3] y) { y = Max(x, f) }",
    ],
)
def test_no_cast_is_offered_whose_result_cannot_be_cast_back(graph):
    assert [remedy for finding in opmatrix.scan(model(graph)).findings for remedy in finding.remedies] == []


def test_an_unknown_node_hides_no_remedy():
    proto = model("(float[1, 1, 2] x) => (y, float[2] z) { y = GlobalLpPool(x) z = acme.Warp(x) }", 22)
    proto.opset_import.append(helper.make_opsetid("acme", 1))
    [remedy] = opmatrix.scan(proto, CPU).findings[0].remedies
    assert (remedy.details["opset"], remedy.whole_model) == (21, False)
    assert not opmatrix.fix(proto, CPU)


def test_an_option_of_the_target_is_a_remedy(tmp_path):
    kernel = "{op: Abs, opset: 6+, when: [{id: wide, require: option wide is yes}]}"
    target = acme(tmp_path, kernel, header="fallback: ort-cpu\noptions: {wide: ['no', 'yes']}\n")
    [finding] = opmatrix.scan(model("(float[2] x) => (float[2] y) { y = Abs(x) }"), target).findings
    assert [(r.details, r.command) for r in finding.remedies] == [({"option": "wide", "value": "yes"}, None)]


def test_the_command_that_scan_prints_fixes_the_model_and_a_loss_needs_leave(tmp_path):
    saved(tmp_path / "-my model.onnx", model(ERF))
    before = snapshot(tmp_path)
    _, *words = shlex.split(cli("scan", "--", "-my model.onnx").out.splitlines()[-1])
    refused = cli(*(word for word in words if word != "--allow-lossy"))
    assert (refused.status, "Add --allow-lossy" in refused.words, snapshot(tmp_path)) == (1, True, before)
    done = cli(*words, "--format", "json")
    assert (done.status, done.json["files"], done.json["edits"][0]["lossless"]) == (
        0,
        ["./-my model.fixed.onnx"],
        False,
    )
    assert 0 < done.json["difference"]["absolute"] < 1e-6


def test_values_that_change_are_refused(tmp_path, monkeypatch):
    proto = model("(double[1] x) => (double[1] y) { y = Atan(x) z = Neg(x) }".replace("Atan", "Asinh"))
    assert opmatrix.fix(proto, CPU, allow_lossy=True)
    outcome = opmatrix.fix(proto, CPU, tmp_path / "m.onnx", allow_lossy=True, inputs={"x": np.array([1e300])})
    assert (outcome.problem, snapshot(tmp_path)) == ("The edits change its values.", {})
    assert "only NaN" in opmatrix.fix(proto, CPU, allow_lossy=True, inputs={"x": np.array([np.nan])}).problem
    wrong = spelling.TABLE.rewriters[0]._replace(ops=["Erf"], write=lambda node: node.inputs[0])
    monkeypatch.setattr(spelling.TABLE, "rewriters", [wrong])
    in_a_branch = model(IF.format("(a) { a = Erf(x) }").replace("float", "double"))
    assert opmatrix.fix(in_a_branch, CPU).problem == "The edits change its values."


def test_an_invalid_original_is_compared_after_its_least_repair():
    outcome = opmatrix.fix(model("(float[2, 4] x) => (float[2, 1] y) { y = ReduceMean <axes = [1]> (x) }", 18), CPU)
    assert (len(outcome.repairs), outcome.difference.absolute) == (1, 0)


def test_a_stale_shape_is_removed():
    proto = model("""(float[n, 6] x) => (float[3, 6] y) <float[2, 6] a, int64[2] k = {3, 6}> {
        a = Neg(x) s = Shape(a) b = Reshape(a, s) y = Reshape(b, k) }""")
    assert "give your own with --input" in opmatrix.fix(proto, CPU).problem
    assert "stale" in opmatrix.fix(proto, CPU, inputs={"x": np.ones((3, 6), np.float32)}).edits[0].message


def test_random_numbers_are_the_same_in_both_models():
    outcome = opmatrix.fix(model("(float[9] x) => (float[9] y) { y = RandomNormalLike(x) }", ir=11), OLD)
    assert outcome.difference.absolute == 0


def test_several_targets_are_served_and_work_is_kept_on_them():
    proto = model(f"{IMAGE} {{ y = MaxPool <kernel_shape = [2, 2]> (x) }}", 23, 11)
    outcome = opmatrix.fix(proto, ["ort-cpu@1.22", "ort-cuda"], registry=REGISTRY)
    assert [report.verdict for report in outcome.reports] == ["supported", "supported"]


def test_shapes_become_static_and_their_arithmetic_is_folded():
    proto = model("""(float[n, 2, 3] x) => (float[n, 6] y) <int64[1] rest = {-1}> {
        s = Shape <end = 1> (x) c = Concat <axis = 0> (s, rest) y = Reshape(x, c) }""")
    content = opmatrix.fix(proto, CPU, shapes={"x": [5, 2, 3]}).content
    graph = onnx.load_from_string(content).graph
    assert (ops(content), [size.dim_value for size in graph.output[0].type.tensor_type.shape.dim]) == (
        ["Reshape"],
        [5, 6],
    )
    assert [numpy_helper.to_array(tensor).tolist() for tensor in graph.initializer] == [[5, -1]]


def test_dynamic_shapes_are_one_finding_and_static_ones_put_all_on_an_npu():
    proto = model("(float[n, 4] x) => (float[n, 4] y) { a = Relu(x) b = Add(a, x) y = Mul(b, a) }")
    [finding] = opmatrix.scan(proto, "ort-qnn").findings
    assert (finding.ops, "--shape" in finding.remedies[0].message) == (["Relu", "Add", "Mul"], True)
    assert opmatrix.fix(proto, "ort-qnn", shapes={"x": [2, 4]}).reports[0].partitions == [[0, 1, 2]]


def test_metadata_and_maps_stay():
    proto = model("""(double[1, 2] x) => (seq(map(int64, float)) y) {
        [erf] e = Erf(x) f = Cast <to = 1> (e) y = ai.onnx.ml.ZipMap <classlabels_int64s = [0, 1]> (f) }""")
    proto.opset_import.append(helper.make_opsetid("ai.onnx.ml", 1))
    proto.doc_string, proto.producer_name, proto.graph.node[0].doc_string = "about", "me", "a node"
    helper.set_model_props(proto, {"licence": "none"})
    fixed = onnx.load_from_string(opmatrix.fix(proto, CPU, allow_lossy=True).content)
    assert (fixed.graph.input, fixed.graph.output) == (proto.graph.input, proto.graph.output)
    assert (fixed.doc_string, fixed.producer_name, fixed.metadata_props) == ("about", "me", proto.metadata_props)
    assert [(node.name, node.doc_string) for node in fixed.graph.node if node.op_type == "Erf"] == [("erf", "a node")]


def with_weights():
    proto = model("(float[1, 30] x) => (float[1, 30] y) { [n] a = MatMul(x, raw) [n] y = MatMul(a, typed) }")
    values = np.linspace(0, 1, 900, dtype=np.float32).reshape(30, 30)
    proto.graph.initializer.extend(
        [numpy_helper.from_array(values, "raw"), helper.make_tensor("typed", 1, [30, 30], -values)]
    )
    return proto, {"x": np.ones((1, 30), np.float32)}, np.ones((1, 30)) @ values @ -values


def test_external_data_is_copied_beside_the_new_model_and_no_input_is_overwritten(tmp_path):
    proto, feeds, expected = with_weights()
    onnx.save(proto, tmp_path / "m.onnx", save_as_external_data=True, location="old.onnx.data")
    before = snapshot(tmp_path)
    write(tmp_path / "notes.txt", "mine")
    write(tmp_path / "taken.onnx.data", "mine")
    for output in ("m.onnx", "old.onnx", "old.onnx.data", "notes.txt", "taken.onnx", "-", "m.onnxtxt", "."):
        assert cli("fix", "m.onnx", "-o", output).status == 2, output
    assert [cli("fix", "m.onnx", "-o", "out/new.onnx").status for _ in range(2)] == [0, 0]
    assert snapshot(tmp_path).items() >= before.items()
    assert set(snapshot(tmp_path)) - set(before) == {
        "notes.txt",
        "taken.onnx.data",
        "out/new.onnx",
        "out/new.onnx.data",
    }
    (tmp_path / "old.onnx.data").unlink()
    np.testing.assert_allclose(real_outputs(str(tmp_path / "out/new.onnx"), feeds)[0], expected, 1e-5)
    assert "Put the model's data file" in cli("fix", "m.onnx", "-o", "again.onnx").words


def test_a_model_too_large_for_one_file_gets_a_data_file(tmp_path, monkeypatch):
    proto, feeds, expected = with_weights()
    monkeypatch.setattr(destination, "LARGEST_MODEL", 5000)
    assert opmatrix.fix(proto, CPU, "m.onnx").files == ["m.onnx", "m.onnx.data"]
    np.testing.assert_allclose(real_outputs("m.onnx", feeds)[0], expected, 1e-5)


def test_scan_does_not_import_onnx_for_its_remedies(tmp_path):
    path = saved(tmp_path / "m.onnx", MENDED[1][1])
    code = f"import sys, opmatrix; print(opmatrix.scan({str(path)!r}, 'ort-cpu@1.20').command, 'onnx' in sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert (printed[:2], printed[-1]) == (["opmatrix", "fix"], "False")


def test_a_constant_is_moved_to_the_side_that_the_target_takes(tmp_path):
    target = acme(tmp_path, "{op: Mul, opset: 14, when: [{id: fed-first, require: A is not constant}]}")
    outcome = opmatrix.fix(model("(float[3, 2] x) => (y) <float[2] w = {2, 3}> { y = Mul(w, x) }"), target)
    assert outcome.difference.absolute == 0
    assert [node.input for node in onnx.load_from_string(outcome.content).graph.node] == [["x", "w"]]


def test_all_means_every_target_that_runs_onnx(tmp_path):
    path = saved(tmp_path / "m.onnx", model("(float[2] x) => (float[2] y) { y = Relu(x) }", 17, 8))
    done = cli("fix", path, "--target", "ort-cpu@1.30+", "--target", "all", "--no-proof", "-o", "f.onnx")
    assert (done.status, "ort-cpu@1.30-1.32" in done.out, "openvino" in done.out) == (0, True, True)
