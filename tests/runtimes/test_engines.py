"""OpenVINO and TensorRT-RTX. Each verdict on a model here, but "unknown", is what the real engine did with it."""

import sys

import numpy as np
import onnx.parser
import pytest
from ml_dtypes import int4

import opmatrix
from opmatrix.cli import main
from opmatrix.runtimes.openvino import backend as openvino
from opmatrix.runtimes.tensorrt import backend as tensorrt
from opmatrix.system.process import BackendError, Launch
from opmatrix.trials.backend import NoKernelError
from opmatrix.trials.case import NotTriedError
from opmatrix.verify import cases

REGISTRY = opmatrix.load()
OPENVINO, TENSORRT = REGISTRY.target("openvino@2026.5"), REGISTRY.target("tensorrt-rtx@1.7")
YES, NO, UNKNOWN = "supported", "unsupported", "unknown"
HEADER = '<ir_version: 10, opset_import: ["": 18, "local": 1]> g '
SQUARE = "(float[2,2] x) => (float[2,2] y)"
WRAP = '<int64[4] p = {0,0,0,0}> {y = Relu(x) z = Pad<mode="wrap">(x, p)}'
BRANCHES = "If<then_branch = a() => (float[2,2] p) {p = Relu(x)}, else_branch = b() => (float q) {q = Relu(m)}>(c)"


@pytest.mark.parametrize(
    ("graph", "on_openvino", "on_tensorrt"),
    [
        (SQUARE + "{y = Relu(x)}", YES, YES),
        (SQUARE + '{y = local.F(x)} <domain: "local", opset_import: ["": 18]> F(a) => (b) {b = Relu(a)}', NO, YES),
        (SQUARE + "{z = Cast<to=2>(x) y = Cast<to=1>(z)}", YES, NO),
        (SQUARE + "<int16[1] unused = {1}> {y = Relu(x)}", YES, NO),
        (SQUARE + "{y = NotInTheStandard(x)}", UNKNOWN, UNKNOWN),
        ("(float[2,2] x) => (float[2] y) <int64[1] a = {0}> {b = Add(a, a) y = ReduceMean<keepdims=0>(x, b)}", YES, NO),
        ("(float[2] x) => (y) {y = Relu(x)}", YES, NO),
        ("(float[] x) => (float[] y) {y = Relu(x)}", NO, UNKNOWN),
        (
            "(float[2,2] x) => (float[] y) {m = ReduceMax<keepdims=0>(x) c = Cast<to=9>(m) y = " + BRANCHES + "}",
            NO,
            NO,
        ),
    ],
)
def test_each_engine_has_its_own_loader(graph, on_openvino, on_tensorrt):
    model = onnx.parser.parse_model(HEADER + graph).SerializeToString()
    assert [opmatrix.scan(model, target).verdict for target in (OPENVINO, TENSORRT)] == [on_openvino, on_tensorrt]


@pytest.mark.parametrize(
    ("nodes", "verdict"),
    [
        ("f = DequantizeLinear(c, s) y = Add(x, f)", YES),
        ("d = Transpose(c) f = DequantizeLinear(d, s) y = Add(x, f)", NO),
        ("f = Cast<to=1>(c) y = Add(x, f)", NO),
        ("d = Shape(c) y = Reshape(x, d)", YES),
        ("d = Add(c, c) y = Relu(x)", YES),
        ('y = Dropout(x, s, "")', NO),
        ('q = Cast<to=3>(x) d = Clip(q, "", "") y = Cast<to=1>(d)', NO),
    ],
)
def test_tensorrt_reads_stored_int8_only_to_dequantise_it_and_minds_empty_names(nodes, verdict):
    text = f"{HEADER}(float[4] x) => (float[4] y) <int8[4] c = {{1, 2, 3, 4}}, float s = {{0.5}}> {{{nodes}}}"
    assert opmatrix.scan(onnx.parser.parse_model(text).SerializeToString(), TENSORRT).verdict == verdict


@pytest.mark.parametrize(("output", "verdict"), [("y", UNKNOWN), ("z", NO)])
def test_openvino_may_drop_a_node_that_no_output_needs(output, verdict):
    text = HEADER.replace("18", "19") + SQUARE.replace(" y)", f" {output})") + WRAP
    assert opmatrix.scan(onnx.parser.parse_model(text).SerializeToString(), OPENVINO).verdict == verdict


def test_openvino_gives_out_only_tensors():
    model = onnx.parser.parse_model(HEADER + "(float[2] x) => (seq(float[2]) y) {y = SequenceConstruct(x, x)}")
    assert "not-a-tensor" in [finding.rule for finding in opmatrix.scan(model.SerializeToString(), OPENVINO).findings]


def test_a_type_that_numpy_lacks_passes_to_openvino_and_back_as_packed_bytes():
    def echo(function, model, inputs):
        assert inputs == {"x": {"shape": [3], "bytes": b"\xf1\x02"}}
        return [{"type": "INT4", **inputs["x"]}]

    [output] = openvino.infer(b"", {"x": np.array([1, -1, 2], int4)}, echo)
    assert (output.dtype, output.tolist()) == (int4, [1, -1, 2])


def test_a_refusal_by_openvino_keeps_only_its_cause():
    def refuse(function, **arguments):
        raise BackendError(
            "Exception from src/core.cpp:105:\nCheck 'false' failed at src/report.cpp:150:\n"
            "FrontEnd API failed with OpConversionFailure:\nModel wasn't fully converted.\nSummary:\n"
            "-- No conversion rule found for operations: Det\n"
        )

    with pytest.raises(NoKernelError, match=r"^No conversion rule found for operations: Det$"):
        openvino.infer(b"", {}, refuse)


def test_openvino_is_imported_without_its_telemetry(tmp_path, monkeypatch):
    (tmp_path / "openvino_telemetry.py").write_text("raise SystemExit('it would report now')")
    (tmp_path / "openvino.py").write_text(
        "try:\n    import openvino_telemetry\nexcept ImportError:\n    get_version = lambda: '2026.5.1-23908-abc'"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert openvino.connect(OPENVINO, sys.executable).version == "2026.5.1"


@pytest.mark.parametrize(
    ("errors", "kind", "words"),
    [
        (["checkDet: false"], NoKernelError, "checkDet: false"),
        (["[m.cpp::f::2] Error Code 1: Cuda Runtime (no driver)"], NotTriedError, "needs a GPU"),
        (["Cuda Runtime (no driver)\nIB::f: Error Code 4: API Usage Error (too deep)"], NoKernelError, "^too deep$"),
        (["buildZeroPointTensor: Non-zero zero point is not supported."], NotTriedError, "types were not looked at"),
        ([], NoKernelError, "builds no engine"),
    ],
)
def test_tensorrt_refuses_a_node_only_for_a_fault_of_its_own(errors, kind, words):
    backend = tensorrt.TensorRt(TENSORRT, Launch("tensorrt-rtx", "tensorrt", None))
    with pytest.raises(kind, match=words):
        backend.run(cases(TENSORRT, ["Relu"])[0].build(), lambda function, **arguments: errors)


@pytest.mark.parametrize(
    ("said", "versions"),
    [
        ("No conversion rule found for operations: Det", []),
        ("OpenVINO does not support the following ONNX operations: Det", []),
        ("No conversion rule found for operations: Det-11", []),
        ("Det expected at least 2 inputs", None),
        ("No conversion rule found for operations: util::Det", None),
    ],
)
def test_an_operator_is_not_probed_only_if_its_name_is_unknown(said, versions):
    def refuse(function, **arguments):
        raise BackendError(said)

    backend = openvino.OpenVino(OPENVINO, Launch("openvino", "openvino", None))
    assert backend.versions(OPENVINO.operator("Det"), refuse) == versions


def test_what_an_earlier_release_was_not_probed_for_is_no_gain(capsys):
    main(["diff", "openvino@2025.4", "openvino@2026.5"])
    printed = capsys.readouterr().out
    assert "RMSNormalization" in printed
    assert [line for line in printed.splitlines() if "STFT" in line] == printed.splitlines()[-1:]  # the unknown ones


@pytest.mark.parametrize(("attributes", "verdict"), [("", NO), ("<alpha=0.01>", YES)])
def test_openvino_needs_an_attribute_even_where_it_equals_the_default(attributes, verdict):
    text = HEADER.replace("local", "com.microsoft") + "(uint8[2] x) => (uint8[2] y) <float s = {1}, uint8 z = {0}>"
    text += f"{{y = com.microsoft.QLinearLeakyRelu{attributes}(x, s, z, s, z)}}"
    assert opmatrix.scan(onnx.parser.parse_model(text).SerializeToString(), OPENVINO).verdict == verdict


@pytest.mark.parametrize("target", [OPENVINO, TENSORRT])
def test_a_question_that_names_no_attribute_is_not_refused_for_lacking_one(target):
    assert target.supports("LSTM", 14, {"T": "float"}).verdict != NO
