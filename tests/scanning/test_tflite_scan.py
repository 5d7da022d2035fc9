"""Scanning TFLite models: refusals with their values, partitions, shapes and remedies."""

import numpy as np
import onnx.parser
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from hypothesis import given, settings
from hypothesis import strategies as st

import opmatrix
from helpers import acme, acme_yaml, cli, write
from litert import Graph, Node, Tensor, constant, single, write_model
from opmatrix.dialects.given_shapes import with_shapes
from opmatrix.dialects.loading import analyse, load_model
from opmatrix.graph import model as neutral
from opmatrix.graph.partitions import Partitioner

IMAGE = (1, 4, 4, 2)


def floats(*shape, **fields):
    """A dimension of -1 is dynamic."""
    signature = {"shapeSignature": list(shape)} if -1 in shape else {}
    return Tensor("float32", tuple(map(abs, shape)), fields=signature, **fields)


def ints(*values):
    return constant(np.int32(values))


def chain(ops, type_="float32"):
    values = [Tensor(type_, IMAGE) for _ in range(len(ops.split()) + 1)]
    nodes = [Node(op, [values[n]], [values[n + 1]]) for n, op in enumerate(ops.split())]
    return Graph(nodes, values[:1], values[-1:])


def rules(report):
    return [finding.rule for finding in report.findings]


def test_a_refusal_names_the_rule_and_the_actual_value(tmp_path):
    model = single("CONCATENATION", [floats(*IMAGE), floats(*IMAGE)], [floats(1, 8, 4, 2)], axis=1)
    done = cli("scan", write(tmp_path / "m.tflite", model), "--target", "litert-coreml", "--format", "json")
    (result,) = done.json["results"]
    (finding,) = result["findings"]
    assert (result["verdict"], result["refused"], finding["conditions"]) == ("fallback", [0], ["last-axis"])
    assert finding["nodes"][0]["found"]["attribute axis"] == 1
    assert "Here, the axis counted from the end of the first input is -3" in finding["message"]


def test_an_onnx_refusal_has_the_actual_value_too(tmp_path):
    target = acme(tmp_path, "{op: Relu, opset: 14, when: [{id: flat, require: entry 0 of the shape of X is 1}]}")
    model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["": 14]> g (float[N, 3] x) => (y) {y = Relu(x)}')
    assert "the shape of X is [?, 3]. Give the dynamic dimensions" in opmatrix.scan(model, target).findings[0].message
    assert "Here, the shape of X is [2, 3]." in opmatrix.scan(model, target, shapes={"x": [2, 3]}).findings[0].message
    assert opmatrix.scan(model, target, shapes={"x": [1, 3]}).verdict == "supported"


@pytest.mark.parametrize(
    ("first", "second", "is_constant", "is_taken"),
    [
        ((2, 4, 4, 3), (2, 1, 1, 3), False, True),
        ((1, 4, 4, 3), (3,), False, True),
        ((1, 4, 4, 3), (1, 4, 1, 3), False, False),
        ((2, 4, 4, 3), (1,), False, False),
        ((2, 4, 4, 3), (1,), True, True),
        ((-1, 4, 4, 3), (1,), True, True),
        ((-1, 4, 4, 3), (1, 4, 1, 3), False, False),
        ((-1, 4, 4, 3), (3,), True, None),
    ],
)
def test_broadcasting_on_core_ml(first, second, is_constant, is_taken):
    other = constant(np.ones(second, np.float32)) if is_constant else floats(*second)
    report = opmatrix.scan(single("ADD", [floats(*first), other], [floats(*first)]), "litert-coreml")
    assert report.verdict == {True: "supported", False: "fallback", None: "unknown"}[is_taken]


@pytest.mark.parametrize(("output_scale", "level", "refused"), [(0.26, 28, []), (0.25, 28, [0]), (0.25, 29, [])])
def test_the_product_of_scales_on_nnapi(output_scale, level, refused):
    weights, bias = constant(np.ones((1, 2), np.uint8), scale=0.5), constant(np.int32([0]), scale=0.25)
    inputs, output = [Tensor("quint8", (1, 2), 0.5), weights, bias], Tensor("quint8", (1, 1), output_scale)
    assert opmatrix.scan(single("FULLY_CONNECTED", inputs, [output]), f"litert-nnapi@{level}").refused == refused


@pytest.mark.parametrize(("length", "refused"), [(3, [0]), (4, [])])
def test_the_inferred_part_of_a_split_on_nnapi(length, refused):
    model = single("SPLIT_V", [floats(2, length), ints(3, -1), ints(-1)], [floats(2, 3), floats(2, 1)], num_splits=2)
    assert opmatrix.scan(model, "litert-nnapi").refused == refused


def test_an_option_changes_the_answer(tmp_path):
    path = write(tmp_path / "m.tflite", single("MUL", [floats(2), floats(2)], [floats(2)], version=3))
    flags = "scan", path, "--target", "litert-nnapi", "--fail-on", "fallback"
    assert cli(*flags).status == 0
    assert "Here, option accelerator is any." in cli(*flags, "--option", "accelerator=any").words
    assert "is chosen or any, not 'gpu'" in cli(*flags, "--option", "accelerator=gpu").err
    assert "Did you mean accelerator?" in cli(*flags, "--option", "acelerator=any").err


def as_the_runtime_does(needs, claimed, ordered):
    """Scan the unplaced nodes in order, again and again. The first that is ready fixes the kind of the group."""
    placed, groups = set(), []
    while len(placed) < len(needs):
        kind, group, size = None, [], -1
        while len(group) > size:
            size = len(group)
            for node, inputs in enumerate(needs):
                earlier = {other for other in ordered if other < node} if node in ordered else set()
                if node not in placed and placed >= inputs | earlier and kind in (None, claimed[node]):
                    kind = claimed[node]
                    placed.add(node)
                    group.append(node)
        groups += [sorted(group)] if kind else []
    return groups


@given(st.lists(st.tuples(st.sets(st.integers(0, 99), max_size=3), st.booleans(), st.integers(0, 4)), max_size=30))
@settings(max_examples=300, derandomize=True, deadline=None)
def test_partitions_are_those_of_the_quadratic_algorithm(rows):
    needs = [{pick % node for pick in picks if node} for node, (picks, _, _) in enumerate(rows)]
    claimed, ordered = [row[1] for row in rows], [node for node, row in enumerate(rows) if not row[2]]
    nodes = [neutral.Node(None, "", tuple(map(str, inputs)), (str(node),), {}) for node, inputs in enumerate(needs)]
    partitioner = Partitioner(neutral.Graph("", nodes, [], [], {}), ordered)
    assert partitioner.partitions(claimed) == as_the_runtime_does(needs, claimed, ordered)


def test_nodes_on_a_resource_keep_their_order(tmp_path):
    kernels = [f"{{op: {op}, opset: 1}}" for op in ("VAR_HANDLE", "READ_VARIABLE")]
    target = acme(tmp_path, *kernels, header="dialect: tflite\nfallback: litert\n")
    handle, value, read = Tensor("resource"), floats(1), floats(1)
    nodes = [Node("VAR_HANDLE", [], [handle]), Node("ASSIGN_VARIABLE", [handle, value], [])]
    model = write_model(Graph([*nodes, Node("READ_VARIABLE", [handle], [read])], [value], [read]))
    assert opmatrix.scan(model, target).partitions == [[0], [2]]


def test_core_ml_drops_a_lone_node_unless_it_is_the_whole_graph():
    report = opmatrix.scan(write_model(chain("TANH SIN TANH RELU")), "litert-coreml")
    assert (report.refused, report.partitions) == ([1], [[2, 3]])
    assert rules(report) == ["no-kernel", "partition-too-small"]
    assert opmatrix.scan(write_model(chain("TANH")), "litert-coreml").partitions == [[0]]


def test_nnapi_keeps_the_three_largest_and_names_what_splits_them():
    report = opmatrix.scan(write_model(chain("RELU RELU CEIL RELU CEIL RELU RELU ROUND RELU RELU")), "litert-nnapi")
    assert report.partitions == [[0, 1], [5, 6], [8, 9]]
    assert [node.path for node in report.findings[-1].nodes] == [(3,)]
    assert [(m.op, m.partitions_before, m.partitions_after, m.nodes_on_target) for m in report.merges] == [
        ("CEIL", 4, 2, 9),
        ("ROUND", 4, 3, 8),
    ]


@pytest.mark.parametrize(("last", "partitions"), [("TANH", [[0, 1, 2, 3]]), ("SIN", [[1, 2]])])
def test_float16_weights_go_with_the_whole_graph_or_stay_behind(last, partitions):
    weights, image, values = floats(2, 1, 1, 2), floats(*IMAGE), [floats(*IMAGE) for _ in range(3)]
    nodes = [
        Node("DEQUANTIZE", [constant(np.ones((2, 1, 1, 2), np.float16))], [weights], version=3),
        Node("CONV_2D", [image, weights, constant(np.float32([0, 0]))], values[:1], {"stride_w": 1, "stride_h": 1}),
        Node("RELU", values[:1], values[1:2]),
        Node(last, values[1:2], values[2:]),
    ]
    report = opmatrix.scan(write_model(Graph(nodes, [image], values[2:])), "litert-coreml")
    assert (report.partitions, report.refused) == (partitions, [3] * (last == "SIN"))


def test_one_value_sized_at_run_time_stops_a_delegate():
    graph, axis, parts = chain("RELU TANH"), Tensor("int32"), [floats(1, 2, 4, 2) for _ in range(2)]
    split = Node("SPLIT", [axis, *graph.outputs], parts, {"num_splits": 2})
    model = write_model(Graph([*graph.nodes, split], [*graph.inputs, axis], parts))
    report = opmatrix.scan(model, "litert-nnapi")
    assert (report.verdict, report.partitions, report.refused) == ("fallback", [], [2])
    assert "dynamic-size" in rules(report)
    assert opmatrix.scan(model).verdict == "supported"


@pytest.mark.parametrize(("op", "is_dynamic"), [("MUL", False), ("ADD", True)])
def test_only_some_operators_compute_a_size_before_the_run(op, is_dynamic):
    image, result, (shape, same) = floats(*IMAGE), floats(*IMAGE), (Tensor("int32", (4,)) for _ in "ab")
    nodes = [
        Node("SHAPE", [image], [shape], {"out_type": "INT32"}),
        Node(op, [shape, constant(np.int32(op == "MUL"))], [same]),
        Node("RESHAPE", [image, same], [result]),
    ]
    model = write_model(Graph(nodes, [image], [result]))
    assert ("dynamic-size" in rules(opmatrix.scan(model, "litert-nnapi"))) is is_dynamic
    assert opmatrix.scan(model, "litert-gpu").verdict == ("unsupported" if is_dynamic else "fallback")


def dense_layer(first="RELU"):
    rows, hidden, result = floats(-1, 2, name="rows"), floats(-1, 2, name="hidden"), floats(-1, 3)
    layer = Node("FULLY_CONNECTED", [hidden, constant(np.ones((3, 2), np.float32)), None], [result])
    return write_model(Graph([Node(first, [rows], [hidden]), layer], [rows], [result]))


@pytest.mark.parametrize(
    ("first", "shapes", "refused", "is_decided"),
    [
        ("RELU", {}, [], False),
        ("RELU", {"rows": (1, 2)}, [], True),
        ("RELU", {"rows": (5, 2)}, [1], True),
        ("MyCustom", {"rows": (5, 2)}, [0], False),
        ("MyCustom", {"hidden": (5, 2)}, [0, 1], True),
    ],
)
def test_a_dynamic_dimension_is_unknown_until_it_is_given(first, shapes, refused, is_decided):
    report = opmatrix.scan(dense_layer(first), "litert-coreml", shapes=shapes)
    assert (report.refused, "condition-not-decided" not in rules(report)) == (refused, is_decided)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("row=1,2", "Did you mean rows?"),
        ("rows=1,3", "'rows' has the shape [?, 2], which [1, 3] does not fit."),
        ("rows=-1,2", "--shape takes whole numbers"),
        ("1,2", "--shape takes NAME=1,224,224,3"),
    ],
)
def test_a_bad_shape_is_an_error(tmp_path, shape, message):
    done = cli("scan", write(tmp_path / "m.tflite", dense_layer()), "--shape", shape)
    assert done.status == 2
    assert message in done.words


WINDOW = {"stride_w": 2, "stride_h": 3}
BIAS = constant(np.zeros(6, np.float32))


@pytest.mark.parametrize(
    ("op", "others", "options"),
    [
        ("CONV_2D", [floats(6, 3, 2, 3), BIAS], WINDOW | {"padding": "VALID", "dilation_h_factor": 2}),
        ("DEPTHWISE_CONV_2D", [floats(1, 3, 2, 6), BIAS], WINDOW | {"depth_multiplier": 2}),
        ("MAX_POOL_2D", [], WINDOW | {"padding": "VALID", "filter_width": 3, "filter_height": 2}),
        ("ADD", [floats(4, 1, 1, 1, 3)], {}),
        ("FULLY_CONNECTED", [floats(6, 3), BIAS], {}),
        ("FULLY_CONNECTED", [floats(6, 3), BIAS], {"keep_num_dims": True}),
        ("BATCH_MATMUL", [floats(8, 5)], {"adj_x": True}),
        ("CONCATENATION", [floats(2, 9, 1, 3)], {"axis": -2}),
        ("PACK", [floats(2, 9, 8, 3)], {"axis": -2, "values_count": 2}),
        ("EXPAND_DIMS", [ints(-1)], {}),
        ("GATHER", [ints([0, 1], [1, 0])], {"axis": 2, "batch_dims": 1}),
        ("MEAN", [ints(1, -2)], {}),
        ("SUM", [ints(1)], {"keep_dims": True}),
        ("PAD", [ints([0, 1], [2, 3], [4, 0], [0, 0])], {}),
        ("RESHAPE", [ints(-1, 6)], {}),
        ("RESIZE_BILINEAR", [ints(5, 7)], {}),
        ("TRANSPOSE", [ints(3, 0, 2, 1)], {}),
    ],
)
def test_given_shapes_spread_as_in_litert(op, others, options):
    def model(rank):
        return single(op, [floats(-1, -1, -1, 3, name="x"), *others], [floats(*[-1] * rank)], **options)

    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(model_content=model(0), experimental_op_resolver_type=resolver)
    interpreter.resize_tensor_input(0, (2, 9, 8, 3))
    interpreter.allocate_tensors()
    expected = tuple(interpreter.get_output_details()[0]["shape"])
    given = with_shapes(load_model(model(len(expected))), {"x": (2, 9, 8, 3)})
    assert analyse(given, opmatrix.load().signature_view()).main.shape(given.graph.outputs[0].name) == expected


def test_flex_and_custom_operators_are_named():
    report = opmatrix.scan(write_model(chain("FlexErf Swizzle RELU RELU")), "litert-coreml")
    assert (report.verdict, report.refused, report.partitions) == ("unknown", [0, 1], [[2, 3]])
    assert [(f.op, f.rule) for f in report.findings] == [("FlexErf", "flex-operator"), ("Swizzle", "custom-operator")]


def test_a_model_of_the_wrong_dialect(tmp_path):
    done = cli("scan", write(tmp_path / "m.tflite", write_model(chain("RELU"))), "--target", "ort-cpu")
    assert done.status == 2
    assert "this model is TFLite, and ort-cpu@1.32 runs ONNX. The targets for TFLite are litert, " in done.words


def test_a_version_that_is_too_new_gets_the_first_release_that_has_it(tmp_path):
    kernels = "{op: TANH, opset: 1-11}", "{op: TANH, opset: 12, since: 3, unknown: Not probed.}"
    path = write(tmp_path / "a.yaml", acme_yaml(*kernels, header="dialect: tflite\nreleases: [1, 2, 3, 4]\n"))
    report = opmatrix.scan(single("TANH", [floats(1)], [floats(1)], 12), "acme@1", registry=opmatrix.load(path))
    (finding,) = report.findings
    assert (report.verdict, finding.rule) == ("unsupported", "no-kernel-for-version")
    assert finding.remedies[0].message == "Use acme@3, the first later recorded release that has TANH version 12."
    assert "Release 3 has one." in cli("query", "TANH", "--opset", 12, "--target", "acme@1", "--registry", path).words


def test_litert_must_know_a_version_even_if_it_is_delegated_or_unused():
    assert opmatrix.scan(single("HARD_SWISH", [floats(1)], [floats(1)], 99), "litert-nnapi").verdict == "unsupported"
    model = write_model(chain("RELU"), [("TANH", 99), ("MyCustom", 1)])
    assert rules(opmatrix.scan(model)) == ["unused-operator"]
    with pytest.raises(ValueError, match="Didn't find op for builtin opcode 'TANH'"):
        Interpreter(model_content=model)


def test_a_node_outside_its_signature_is_unknown_unless_the_kernel_is_known_to_check():
    unchecked = single("CUMSUM", [floats(2), ints(0)], [Tensor("int32", (2,))])
    assert [(f.verdict, f.rule) for f in opmatrix.scan(unchecked).findings] == [("unknown", "outside-signature")]
    model = single("ADD", [floats(2), Tensor("int32", (2,))], [floats(2)])
    assert [(f.verdict, f.rule) for f in opmatrix.scan(model).findings] == [("unsupported", "type-not-allowed")]
    assert opmatrix.scan(model, "litert-nnapi").refused == []
    assert opmatrix.scan(model, "litert-coreml").findings[0].conditions == ["second-type"]


def test_nodes_in_subgraphs_are_judged():
    flag, image, result = Tensor("bool"), floats(*IMAGE), floats(*IMAGE)
    branches = {"then_subgraph_index": chain("RELU"), "else_subgraph_index": chain("RELU Swizzle")}
    report = opmatrix.scan(write_model(Graph([Node("IF", [flag, image], [result], branches)], [flag, image], [result])))
    assert [node.path for f in report.findings if f.op == "Swizzle" for node in f.nodes] == [(0, "else_subgraph", 1)]


def test_carried_values_are_converted_at_the_boundary(tmp_path):
    header = "dialect: tflite\nfallback: litert\ncarries: {bool: uint8}\n"
    target = acme(tmp_path, "{op: TRANSPOSE, opset: 1, types: {T: uint8}}", header=header)
    a, b, c, d = (Tensor("bool", (2, 2), name=name) for name in "abcd")
    nodes = [Node("TRANSPOSE", [a, ints(1, 0)], [b]), Node("TRANSPOSE", [b, ints(1, 0)], [c])]
    path = write(tmp_path / "m.tflite", write_model(Graph([*nodes, Node("LOGICAL_NOT", [c], [d])], [a], [d])))
    report = opmatrix.scan(path, target)
    assert (report.verdict, report.refused, report.partitions) == ("fallback", [2], [[0, 1]])
    assert [(step.direction, step.value, step.nodes) for step in report.conversions] == [
        ("in", "a", [0]),
        ("out", "c", [1]),
    ]
    assert (
        "acme runs TRANSPOSE by carrying bool as uint8" in cli("scan", path, "--registry", tmp_path / "acme.yaml").words
    )


def test_an_onnx_target_carries_too(tmp_path):
    target = acme(tmp_path, "{op: Transpose, opset: 13, types: {T: uint8}}", header="carries: {bool: uint8}\n")
    text = '<ir_version: 8, opset_import: ["": 13]> g (bool[2, 3] x) => (y) {y = Transpose(x)}'
    report = opmatrix.scan(onnx.parser.parse_model(text), target)
    assert (report.verdict, report.refused, rules(report)) == ("supported", [], ["carried"])
    assert [(step.direction, step.value) for step in report.conversions] == [("in", "x"), ("out", "y")]
