"""Running a model as a target would: in partitions, with its fallback, and with the types that it carries."""

import numpy as np
import pytest
from litert_checks import floats, graph_of, ints, scalar
from onnx.parser import parse_model

import opmatrix
from helpers import acme, cli, write
from litert import Graph, Node, Tensor, constant, interpret, write_model
from opmatrix import OpmatrixError, Quantized, RefusedError, RunError, Session

MASK = np.array([True, False, True, True])
OTHER = np.array([True, True, False, True])
CARRIER = "dialect: tflite\nfallback: litert\ncarries: {bool: uint8}\n"


def onnx_model(text, opset=21):
    return parse_model(f'<ir_version: 10, opset_import: ["": {opset}]>\n{text}')


def booleans(name, size=4):
    return Tensor("bool", (size,), name=name)


def carrier(folder, *ops, header=CARRIER):
    return acme(folder, *[f"{{op: {op}, opset: 1+, types: {{T: [uint8]}}}}" for op in ops], header=header)


def assert_as_plain(model, inputs, target):
    """Return the session, once it has given the values and the types of a plain run."""
    session = Session(model, target=target)
    staged, plain = session.run(inputs), opmatrix.run(model, inputs)
    assert repr(staged) == repr(plain)
    assert session.staging.partitions == opmatrix.scan(model, target).partitions
    return session


def order_of(session):
    return [node.operator.name for node in session.staging.graph.nodes]


def inside(session, inputs, name, partition=0):
    (value,) = session.run(inputs, outputs=[f"{name} as uint8 in partition {partition}"]).values()
    assert value.dtype == np.uint8
    return value.tolist()


class TestCarriedTypes:
    def test_going_in_true_is_one(self, tmp_path):
        model = write_model(graph_of("CAST", [booleans("mask")], [Tensor("float32", (4,), name="y")]))
        inputs = {"mask": np.uint8([255, 0, 2, 1]).view(bool)}
        session = assert_as_plain(model, inputs, carrier(tmp_path, "CAST"))
        assert order_of(session) == ["conversion", "CAST"]
        assert inside(session, inputs, "mask") == session.run(inputs)["y"].tolist() == [1, 0, 1, 1]

    def test_coming_out_anything_but_zero_is_true(self, tmp_path):
        terms = [constant([True, False, True, False]), constant([True, False, False, True])]
        model = write_model(graph_of("STABLEHLO_ADD", terms, [booleans("y")]))
        session = assert_as_plain(model, {}, carrier(tmp_path, "STABLEHLO_ADD"))
        assert inside(session, {}, "y") == [2, 0, 1, 1]
        assert session.run()["y"].view(np.uint8).tolist() == [1, 0, 1, 1]

    def test_tensor_indexes_differ_from_positions(self, tmp_path):
        a, b, joined, left, right = booleans("a"), booleans("b"), booleans("j", 8), booleans("l", 3), booleans("r", 5)
        nodes = [
            Node("CONCATENATION", [b, a], [joined]),
            Node("SPLIT_V", [joined, ints(3, 5), scalar(0)], [left, right], {"num_splits": 2}),
        ]
        model = write_model(Graph(nodes, [a, b], [right, left], first=[floats(1), left, b, floats(2), right, a]))
        session = assert_as_plain(model, {"a": MASK, "b": OTHER}, carrier(tmp_path, "CONCATENATION", "SPLIT_V"))
        assert session.run({"a": MASK, "b": OTHER})["r"].tolist() == [OTHER[3], *MASK]
        assert inside(session, {"a": MASK, "b": OTHER}, "j") == [*OTHER, *MASK]
        assert session.run({"a": MASK, "b": OTHER}, outputs=["j"])["j"].dtype == bool

    def test_each_partition_converts_for_itself(self, tmp_path):
        a, b, c, d = map(booleans, "abcd")
        nodes = [Node("REVERSE_V2", [a, ints(0)], [b]), Node("LOGICAL_NOT", [b], [c]), Node("LOGICAL_AND", [c, a], [d])]
        model = write_model(Graph(nodes, [a], [d]))
        session = assert_as_plain(model, {"a": MASK}, carrier(tmp_path, "REVERSE_V2", "LOGICAL_AND"))
        assert session.staging.partitions == [[0], [2]]
        assert inside(session, {"a": MASK}, "a", 0) == inside(session, {"a": MASK}, "a", 1) == [1, 0, 1, 1]
        assert session.run({"a": MASK})["d"].tolist() == interpret(model, MASK)[0].tolist()

    def test_one_value_is_both_carried_and_not(self, tmp_path):
        a, b = booleans("a"), booleans("b")
        model = write_model(graph_of("SELECT", [a, b, a], [booleans("y")]))
        session = assert_as_plain(model, {"a": MASK, "b": OTHER}, carrier(tmp_path, "SELECT"))
        assert session.staging.graph.nodes[2].inputs == ("a", "b as uint8 in partition 0", "a as uint8 in partition 0")

    def test_in_onnx_and_in_a_sequence(self, tmp_path):
        text = "g (bool[4] a) => (bool[8] j, seq(bool) s) { j = Concat<axis = 0>(a, a) s = SplitToSequence(j) }"
        kernels = (
            "{op: Concat, opset: 13+, types: {T: [uint8]}}",
            "{op: SplitToSequence, opset: 11+, types: {T: [uint8]}}",
        )
        target = acme(tmp_path, *kernels, header="carries: {bool: uint8}\n")
        session = assert_as_plain(onnx_model(text), {"a": MASK}, target)
        assert inside(session, {"a": MASK}, "j") == [*MASK, *MASK]

    def test_an_integer_that_its_carrier_cannot_hold_is_an_error(self, tmp_path):
        target = acme(tmp_path, "{op: Neg, opset: 13+, types: {T: [int32]}}", header="carries: {int64: int32}\n")
        session = assert_as_plain(onnx_model("g (int64[1] x) => (int64[1] y) { y = Neg(x) }"), {"x": [5]}, target)
        with pytest.raises(RunError, match="int64 does not fit in int32"):
            session.run({"x": [1 << 40]})


class TestPlacement:
    def test_a_partition_runs_in_one_go(self, tmp_path):
        x, a, b, c, d = (floats(2) for _ in range(5))
        nodes = [Node("ABS", [x], [a]), Node("NEG", [x], [b]), Node("ABS", [a], [c]), Node("ADD", [b, c], [d])]
        target = acme(tmp_path, "{op: ABS, opset: 1+}", header="dialect: tflite\nfallback: litert\n")
        session = assert_as_plain(write_model(Graph(nodes, [x], [d])), {"t0": np.float32([-1, 2])}, target)
        assert order_of(session) == ["NEG", "ABS", "ABS", "ADD"]

    def test_a_variable_keeps_its_order_across_partitions(self, tmp_path):
        handle, x, y = Tensor("resource"), floats(2), floats(2)
        nodes = [Node("VAR_HANDLE", [], [handle], {"shared_name": "v"}), Node("ASSIGN_VARIABLE", [handle, x], [])]
        model = write_model(Graph([*nodes, Node("READ_VARIABLE", [handle], [y])], [x], [y]))
        target = acme(tmp_path, "{op: ASSIGN_VARIABLE, opset: 1+}", header="dialect: tflite\nfallback: litert\n")
        session = assert_as_plain(model, {"t0": np.float32([3, 4])}, target)
        assert order_of(session) == ["VAR_HANDLE", "ASSIGN_VARIABLE", "READ_VARIABLE"]

    @pytest.mark.parametrize(("target", "partitions"), [("litert", [[0, 1, 2]]), ("litert-coreml", [[0, 1]])])
    def test_a_delegate_leaves_the_rest_to_litert(self, target, partitions):
        x, a, b, c = (floats(1, 2, 2, 3) for _ in range(4))
        nodes = [Node("RELU", [x], [a]), Node("TANH", [a], [b]), Node("SIN", [b], [c])]
        session = assert_as_plain(write_model(Graph(nodes, [x], [c])), {"t0": np.ones(x.shape, np.float32)}, target)
        assert session.staging.partitions == partitions

    def test_a_node_that_neither_takes_is_refused(self):
        halves = [Tensor("bool", (2,), name=name) for name in "ab"]
        model = write_model(graph_of("SPLIT", [scalar(0), booleans("x")], halves, num_splits=2))
        assert opmatrix.run(model, {"x": MASK})["b"].tolist() == [True, True]
        with pytest.raises(RefusedError, match=r"SPLIT node that makes 'a': litert-coreml.* litert@.*bool"):
            opmatrix.run(model, {"x": MASK}, target="litert-coreml")

    @pytest.mark.parametrize(
        ("target", "type_", "node", "partitions"),
        [
            ("ort-cuda", "float", "Det(x)", []),
            ("ort-cpu", "float", "Mish(x)", [[0]]),
            ("ort-cpu", "float16", "Det(x)", [[0]]),
        ],
        ids=["fallback", "function body", "casts"],
    )
    def test_onnx_runtime_has_other_ways_to_run_a_node(self, target, type_, node, partitions):
        model = onnx_model(f"g ({type_}[2, 2] x) => (y) {{ y = {node} }}")
        session = assert_as_plain(model, {"x": [[1, 2], [3, 4]]}, target)
        assert session.staging.partitions == partitions

    def test_onnx_runtime_refuses_a_type_whether_or_not_the_model_declares_it(self):
        for declared in ("uint32[2] x", "x"):
            with pytest.raises(RefusedError, match=r"ort-cuda.*ort-cpu.*uint32"):
                model = onnx_model(f"g ({declared}) => (y) {{ y = ReduceProd(x) }}")
                opmatrix.run(model, {"x": np.uint32([1, 2])}, target="ort-cuda")

    def test_a_condition_that_the_model_leaves_open_is_decided_by_the_values(self, tmp_path):
        target = acme(tmp_path, "{op: Neg, opset: 13+, when: [{id: small, require: size of X is at most 2}]}")
        session = Session(onnx_model("g (float[n] x) => (y) { y = Neg(x) }"), target=target)
        assert session.run({"x": [1, 2]})["y"].tolist() == [-1, -2]
        assert "size of X" in session.staging.doubts[0]
        with pytest.raises(RefusedError, match=r"\[small\]"):
            session.run({"x": [1, 2, 3]})

    def test_an_applications_own_operator_has_no_reference(self):
        with pytest.raises(RefusedError, match=r"Sharpen node .*: it is a custom operator"):
            opmatrix.run(write_model(graph_of("Sharpen", [floats()], [floats()])), {"t0": 1.0})

    def test_a_target_of_the_other_dialect(self):
        with pytest.raises(OpmatrixError, match=r"this model is TFLite, and ort-cpu.* runs ONNX"):
            Session(write_model(graph_of("ABS", [floats()], [floats()])), target="ort-cpu")


def test_the_command_line(tmp_path):
    carrier(tmp_path, "REVERSE_V2")
    write(tmp_path / "m.tflite", write_model(graph_of("REVERSE_V2", [booleans("x"), ints(0)], [booleans("y")])))
    np.savez("in.npz", x=MASK)
    plain = "run", "m.tflite", "--input", "in.npz"
    staged = *plain, "--registry", "acme.yaml", "--target", "acme"
    assert "acme runs 1 of 1 node, in 1 partition." in cli(*staged).words
    done = cli(*staged, "--format", "json").json
    assert (done["partitions"], done["outputs"]) == ([[0]], cli(*plain, "--format", "json").json["outputs"])


class TestOneOperator:
    def test_its_name_chooses_the_reference(self):
        halves = opmatrix.call("SPLIT", np.int32(-1), np.arange(4), attributes={"num_splits": 2}, outputs=2)
        assert [half.tolist() for half in halves] == [[0, 1], [2, 3]]

    def test_quantised_types_are_given_beside_the_codes(self):
        types = {"input_types": [Quantized("int8", 0.5, 1)] * 2, "output_types": [Quantized("int8", 0.25, -3)]}
        assert opmatrix.call("ADD", np.int8([3]), np.int8([2]), **types).tolist() == [3]

    @pytest.mark.parametrize(
        ("op", "types", "message"),
        [
            ("CAST", {}, "the output's type must be declared"),
            ("ABS", {"input_types": ["qint8"]}, "needs a scale"),
            ("ABS", {"input_types": [Quantized("int8", 1)]}, "the outputs' types are needed too"),
            ("ABS", {"input_types": [Quantized("float", 1)]}, "not an integer type"),
            ("ABS", {"input_types": [Quantized("int8", 0)], "output_types": ["int8"]}, "a positive scale"),
            ("ABS", {"input_types": ["int16"]}, "is declared as int16, and is int8"),
            ("Abs", {"output_types": ["int8"]}, "cannot be given"),
        ],
    )
    def test_types_that_do_not_fit(self, op, types, message):
        with pytest.raises(OpmatrixError, match=message):
            opmatrix.call(op, np.int8([1]), **types)

    def test_a_delegate_judges_the_values(self):
        x = np.ones((2, 2), np.float32)
        with pytest.raises(RefusedError, match="rank"):
            opmatrix.call("CONCATENATION", x, x, attributes={"axis": 1}, target="litert-coreml")
        assert (
            opmatrix.call("CONCATENATION", x[None], x[None], attributes={"axis": 2}, target="litert-coreml").size == 8
        )
