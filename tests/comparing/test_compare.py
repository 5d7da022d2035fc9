"""`compare`, on backends with faults of known kinds and on the real runtimes."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import numpy_helper
from onnx.parser import parse_model

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, constant, interpret, write_model
from opmatrix.comparing.comparer import compare_on
from opmatrix.comparing.judging import Bench
from opmatrix.comparing.sides import Runtime
from opmatrix.dialects.loading import load_model
from opmatrix.dialects.onnx.export import export
from opmatrix.dialects.tflite.export import export as export_tflite
from opmatrix.reference.seeded import seeded_inputs
from opmatrix.system.process import BackendError, Launch
from opmatrix.trials.backend import Backend
from opmatrix.verify import Verifier, connect
from opmatrix.website.comparison import render_comparison

REGISTRY = opmatrix.load()
NETWORK = """g (float[4, 8] x, float[8, 8] w) => (float[4, 8] y) {
    [product] a = MatMul(x, w)
    [leaky] b = LeakyRelu <alpha = 0.1> (a)
    [tanh] c = Tanh(b)
    [skip] d = Add(c, x)
    [soft] y = Softmax(d)
}"""


def model(text):
    return parse_model(f'<ir_version: 10, opset_import: ["": 21, "local": 1]>\n{text}')


@dataclass(frozen=True)
class Edited(Backend):
    """The reference, in this process, on each model after an edit."""

    edit: object = None
    optimiser = "the optimiser"

    def run_file(self, path, inputs, types, ask, *, optimise):
        proto = onnx.load(path)
        self.edit(proto.graph, optimise)
        try:
            return list(opmatrix.run(proto, inputs).values())
        except opmatrix.OpmatrixError as error:
            raise BackendError(str(error)) from None


def compared(source, backend, ask=None, inputs=None, tolerance=0.0):
    loaded = load_model(source)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(REGISTRY.target("numpy"), Runtime(backend, ask, scratch), tolerance)
        return compare_on(bench, loaded, inputs or seeded_inputs(loaded), backend.target)


def edited(text, edit=lambda graph, optimise: None, **keywords):
    return compared(model(text), Edited(None, Launch("edited", "", None), edit=edit), **keywords)


def spoil(graph, name, op, operand):
    """Put an operation behind a node, wherever that is."""
    for position, node in enumerate(graph.node):
        for attribute in node.attribute:
            spoil(attribute.g, name, op, operand)
        if node.name == name:
            graph.initializer.append(numpy_helper.from_array(np.asarray(operand), "operand"))
            after = onnx.helper.make_node(op, ["right", "operand"], [node.output[0]])
            node.output[0] = "right"
            graph.node.insert(position + 1, after)
            return


def scaling(name, factor):
    return lambda graph, optimise: spoil(graph, name, "Mul", np.float32(factor))


@settings(max_examples=8)
@given(name=st.sampled_from(["product", "leaky", "tanh", "skip", "soft"]), size=st.floats(2e-4, 0.5))
def test_only_the_faulty_node_is_blamed_although_its_error_spreads(name, size):
    result = edited(NETWORK, scaling(name, 1 + size))
    assert [fault.node.name for fault in result.faults] == [name]
    assert result.fault.error == pytest.approx(size, rel=0.01)
    assert result.fault.only_with_optimiser is False
    assert result.steps[-1].accumulated > 0
    assert not result


def test_a_tolerance_allows_a_less_precise_runtime():
    assert edited(NETWORK, scaling("product", 1.001), tolerance=2e-3)


def test_error_that_only_accumulates_is_no_fault():
    text = """g (float[64] x) => (y) <float big = {3000.1}> {
        [near] a = Tanh(x)
        [far] b = Mul(a, big)
        [wave] y = Sin(b)
    }"""
    result = edited(text, scaling("near", 1.00001))
    assert result
    assert result.outputs["y"] > 1e-2
    assert "Error grows most at node 'wave'" in result.remarks()[0]


def test_a_fault_of_the_optimiser_is_narrowed_to_its_nodes():
    def fuse_wrongly(graph, optimise):
        if optimise and {"leaky", "tanh"} <= {node.name for node in graph.node}:
            spoil(graph, "tanh", "Mul", np.float32(1.01))

    result = edited(NETWORK, fuse_wrongly)
    assert (result.fault.node.name, result.fault.only_with_optimiser) == ("tanh", True)
    assert [node.name for node in result.fault.together] == ["leaky", "tanh"]
    path, inputs = result.write_reproduction("fault")
    assert [node.name for node in onnx.load(path).graph.node] == ["leaky", "tanh"]
    assert list(np.load(inputs)) == ["a"]


def test_a_fault_is_followed_into_a_branch():
    text = """g (float[9] x, bool yes) => (y) {
        y = If (yes) <then_branch = a () => (z) { z = Identity(x) },
                      else_branch = b () => (z) { e = Exp(x)\n [inner] z = Neg(e) }>
    }"""
    result = edited(text, scaling("inner", 1.01))
    assert [(fault.node.name, fault.path) for fault in result.faults] == [("inner", (0, "else_branch", 1))]


def test_a_wrong_size_is_named_although_it_stops_the_model():
    text = "g (float[2, 3] x) => (y) { [sizes] s = Shape(x)\n y = Reshape(x, s) }"
    result = edited(text, lambda graph, optimise: spoil(graph, "sizes", "Add", np.int64(1)))
    assert [fault.node.name for fault in result.faults] == ["sizes"]
    assert "The whole model does not run" in result.notes[0]


@pytest.mark.parametrize(("steps", "is_right"), [([1, 0, 0], True), ([0, 1, 0], False), ([2, 0, 0], False)])
def test_a_code_may_be_off_by_one_only_at_a_tie(steps, is_right):
    text = "g (float[3] x) => (y) <float s = {0.3}, int8 z = {0}> { [q] y = QuantizeLinear(x, s, z) }"
    inputs = {"x": np.float32([2.4999999, 7.2, -3.1]) * np.float32(0.3)}
    result = edited(text, lambda graph, optimise: spoil(graph, "q", "Add", np.int8(steps)), inputs=inputs)
    assert bool(result) is is_right


def test_the_first_overflow_and_the_first_nan():
    text = """g (float16[2] x, float16[2] zero) => (y, pole) {
        pole = Div(x, zero)
        [square] a = Mul(x, x)
        [again] b = Mul(a, a)
        [cancel] y = Sub(b, a)
    }"""
    result = edited(text, inputs={"x": np.float16([1, 300]), "zero": np.float16([0, 1])})
    assert result
    assert result.remarks() == [
        "float16 first overflows at node 'square' (Mul), on the runtime and the reference alike.",
        "A NaN first appears at node 'cancel' (Sub), on the runtime and the reference alike.",
    ]
    spoilt = edited(NETWORK, scaling("tanh", np.nan))
    report = json.loads(json.dumps(spoilt.to_json(), allow_nan=False))
    assert (report["nan"]["name"], report["nan"]["on"], report["later_faults"]) == ("tanh", "the runtime", [])
    assert (report["agrees"], report["fault"]["path"], report["fault"]["error"]) == (False, [2], "inf")


def test_it_does_not_pass_a_model_of_which_nothing_is_compared():
    with pytest.raises(opmatrix.OpmatrixError, match=r"nothing could be compared.*It is random"):
        edited("g (float[3] x) => (y) { y = RandomNormalLike(x) }")


def test_names_stay_text_in_the_report():
    source = model(NETWORK)
    source.graph.node[2].name = name = '"><script>alert(1)</script>'
    page = render_comparison(compared(source, Edited(None, Launch("edited", "", None), edit=scaling(name, 2))))
    assert "<script" not in page
    assert page.count('<div class="yes"') == 4
    assert page.count('<div class="no"') == 1


def test_an_exported_model_computes_as_its_source_did():
    source = model("""g (float[n] x, seq(float[2]) s) => (y, z) <string[1] t = {"é"}> {
        y = local.Leak <slope = 0.25> (x)
        z = SequenceMap(s) <body = b (float[2] item) => (out) { out = local.Leak(item) }>
    }
    <domain: "local", opset_import: ["": 21]>
    Leak <slope: float = 0.5> (x) => (y) { y = LeakyRelu <alpha: float = @slope> (x) }""")
    inputs, written = seeded_inputs(source), export(load_model(source))
    np.testing.assert_equal(opmatrix.run(written, inputs), opmatrix.run(source, inputs))
    assert onnx.load_from_string(written).functions[0].node[0].attribute == source.functions[0].node[0].attribute


@pytest.fixture(scope="module")
def on_onnxruntime():
    backend = connect(REGISTRY, "ort-cpu")
    with Verifier(backend, jobs=1) as worker:
        yield lambda source, **keywords: compared(source, backend, worker.ask, **keywords)


def test_onnxruntime_is_right_where_sums_cancel_and_results_are_tiny(on_onnxruntime):
    source = model("""g (float[5, 999] x) => (mean, tiny, noise, bfloat16[5, 999] half)
        <int64[1] last = {-1}, float far = {19}> {
        centre = ReduceMean(x, last)
        centred = Sub(x, centre)
        mean = ReduceMean(centred, last)
        low = Sub(x, far)
        tiny = Sigmoid(low)
        drawn = RandomNormalLike(x)
        noise = MatMul(drawn, weights)
        half = Cast <to = 16> (x)
    }""")
    source.graph.initializer.append(numpy_helper.from_array(np.ones((999, 300), np.float32), "weights"))
    result = on_onnxruntime(source)
    assert result.steps[2].error > 1e-2
    assert [step.verdict for step in result.steps] == ["agrees"] * 5 + ["not judged"] + ["agrees"] * 2


def test_an_outlier_makes_eight_bit_products_coarse_and_not_wrong(on_onnxruntime):
    source = parse_model("""<ir_version: 10, opset_import: ["": 21, "com.microsoft": 1]>
    g (float[4, 64] x) => (y) {
        y = com.microsoft.MatMulNBits <K = 64, N = 16, bits = 4, block_size = 32, accuracy_level = 4> (x, w, s)
    }""")
    random = np.random.default_rng(0)
    x, w = random.standard_normal((4, 64), np.float32), random.integers(0, 256, (16, 2, 16), np.uint8)
    x[:, 0], w[:, 0, 0] = 90, 0x88  # its weights are zero, so all that it does is to set the step
    source.graph.initializer.extend(map(numpy_helper.from_array, [w, np.ones(32, np.float32)], "ws"))
    result = on_onnxruntime(source, inputs={"x": x})
    assert result
    assert result.steps[0].error > 2e-2


def test_a_known_fault_is_said_to_be_one(on_onnxruntime):
    source = model("g (string[2, 2] x) => (y) <int64[1] i = {1}> { y = Gather(x, i) }")
    (known,) = on_onnxruntime(source).to_json()["fault"]["known"]
    assert (known["id"], known["certain"]) == ("drops-strings", True)


def test_a_model_that_does_not_run_is_an_error(on_onnxruntime):
    with pytest.raises(opmatrix.RunError, match=r"does not run it\. It fails at node 'erf'"):
        on_onnxruntime(model("g (double[2] x) => (y) { a = Neg(x)\n [erf] y = Erf(a) }"))


def test_a_tflite_model_on_litert():
    x, y = Tensor("float32", (1, 4), name="x", fields={"shapeSignature": [-1, 4]}), Tensor("float32", (1, 3))
    codes, weights = Tensor("qint8", (1, 3), scale=0.05, zero_point=3), constant(np.float32(np.eye(3, 4) - 0.3))
    nodes = [Node("FULLY_CONNECTED", [x, weights, None], [y], {"fused_activation_function": "RELU"})]
    source = write_model(Graph([*nodes, Node("QUANTIZE", [y], [codes])], [x], [codes]))
    row = np.float32([[1, -2, 3, 0.5]])
    np.testing.assert_equal(interpret(export_tflite(load_model(source)), row), interpret(source, row))
    result = opmatrix.compare(source, shapes={"x": [5, 4]})
    assert result
    assert [step.verdict for step in result.steps] == ["agrees", "agrees"]
    assert list(result.outputs.values()) == [0]


def test_the_command_writes_a_model_that_shows_the_fault_again(tmp_path):
    backend = (Path(__file__).parents[2] / "examples/tiny_backend.py").read_text()
    write(tmp_path / "leaky.py", backend.replace("np.maximum(x, 0)", "np.maximum(x, x / 100)"))
    text = "g (float[9] x) => (float[9] y) { a = Add(x, x)\n [relu] b = Relu(a)\n y = Add(b, x) }"
    write(tmp_path / "m.onnx", model(text).SerializeToString())
    done = cli("compare", "m.onnx", "--backend", "leaky", "-o", "out")
    assert done.status == 1
    assert "node 'relu' (Relu) is the first at fault. Operator Relu, opset 21 Place #1 Inputs float[9]" in done.words
    again = "compare", "out/fault.onnx", "--input", "out/fault.npz", "--backend", "leaky"
    assert f"opmatrix {' '.join(again)}" in done.out
    assert [node.name for node in onnx.load("out/fault.onnx").graph.node] == ["relu"]
    assert opmatrix.run("out/fault.onnx", dict(np.load("out/fault.npz")))["b"].min() == 0
    assert "never overwritten" in cli(*again, "-o", "out").words
    assert "this model is ONNX, and litert" in cli("compare", "m.onnx", "--target", "litert").words
