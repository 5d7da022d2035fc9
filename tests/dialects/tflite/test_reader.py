"""The TFLite reader, on models written with LiteRT's own schema classes, whole and damaged."""

import subprocess
import sys

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers
from hypothesis import given, settings
from hypothesis import strategies as st
from tflite_files import adds_constant, edited, floats

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, constant, interpret, single, write_model
from opmatrix.catalog.signature import Operator
from opmatrix.dialects.loading import load_model
from opmatrix.dialects.tflite.flexbuffers import read_flexbuffer_map
from opmatrix.graph.model import Quantization


def sparse_weights():
    """A 4 x 4 matrix in blocks of 2 x 2, of which the upper right and the lower left are stored."""
    dense = schema.DimensionMetadataT(denseSize=2)
    compressed = schema.DimensionMetadataT(1, 0, 3, schema.Uint8VectorT([0, 1, 2]), 1, schema.Int32VectorT([1, 0]))
    sparsity = schema.SparsityParametersT([0, 1, 2, 3], [0, 1], [dense, compressed, dense, dense])
    return floats(4, 4, data=np.arange(1, 9, dtype=np.float32), name="w", fields={"sparsity": sparsity})


def varied_model():
    image = floats(1, 4, 4, 2, name="image", fields={"shapeSignature": [-1, 4, 4, 2]})
    weights = constant(np.ones((2, 1, 1, 2), np.int8), "qint8", scale=[0.5, 0.25], zero_point=[0, 0], name="weights")
    convolved, padded, chosen, flag, inner = *(floats(1, 4, 4, 2) for _ in range(3)), Tensor("bool"), floats(1)
    branch = Graph([Node("TANH", [inner], [result := floats(1)])], [inner], [result])
    options = {"stride_w": 1, "stride_h": 2, "fused_activation_function": "RELU6"}
    nodes = [
        Node("CONV_2D", [image, weights, None], [convolved], options, version=5),
        Node("PAD", [convolved, constant(np.zeros((4, 2), np.int32))], [padded]),
        Node("IF", [flag, padded], [chosen], {"then_subgraph_index": branch, "else_subgraph_index": branch}),
        Node("DENSIFY", [sparse_weights()], [floats(4, 4)]),
        Node("AudioSpectrogram", [floats(1, variable=True)], [floats(1)], {"window_size": 8, "stride": 2}),
        Node("FlexTopK", [constant(["a", "bc"], name="words")], [floats(1)]),
    ]
    return write_model(Graph(nodes, [image, flag], [chosen]))


VARIED = varied_model()


def test_nodes_have_their_versions_options_and_subgraphs():
    convolution, _, branching, _, spectrogram, flex = load_model(VARIED).graph.nodes
    assert (convolution.operator, convolution.version) == (Operator("tflite", "CONV_2D"), 5)
    assert convolution.inputs == ("image", "weights", "")
    expected = {"padding": "SAME", "stride_h": 2, "fused_activation_function": "RELU6", "dilation_w_factor": 1}
    assert expected.items() <= convolution.attributes.items()
    assert [(name, graph.nodes[0].operator.name) for name, graph in branching.subgraphs()] == [
        ("then_subgraph", "TANH"),
        ("else_subgraph", "TANH"),
    ]
    assert spectrogram.attributes == {"window_size": 8, "stride": 2}
    assert flex.operator == Operator("tflite.custom", "FlexTopK")


def test_values_have_their_types_shapes_and_quantisation():
    graph = load_model(VARIED).graph
    values = {value.name: value for value in graph.declared}
    assert (values["image"].shape, values["image"].default_shape) == ((None, 4, 4, 2), (1, 4, 4, 2))
    assert values["weights"].type == "tensor(qint8)"
    assert values["weights"].quantization == Quantization((0.5, 0.25), (0, 0), 0)
    assert [value.name for value in graph.declared if value.variable] == list(graph.nodes[4].inputs)
    assert graph.constants["words"].load().tolist() == ["a", "bc"]


def test_a_sparse_constant_is_what_litert_densifies_it_to():
    model = single("DENSIFY", [sparse_weights()], [floats(4, 4)])
    np.testing.assert_array_equal(load_model(model).graph.constants["w"].load(), interpret(model)[0])


def test_four_bit_constants_are_unpacked():
    packed = constant(np.int8([-8, 7, -1, 0, 3]), "qint4", scale=1.0, name="c")
    assert load_model(single("DEQUANTIZE", [packed], [floats(5)])).graph.constants["c"].load().tolist() == [
        -8,
        7,
        -1,
        0,
        3,
    ]


def test_a_resource_cannot_be_a_constant():
    content = edited(adds_constant(), lambda m: setattr(m.subgraphs[0].tensors[1], "type", schema.TensorType.RESOURCE))
    with pytest.raises(opmatrix.OpmatrixError, match="'c' cannot be read: a resource cannot be a constant"):
        load_model(content).graph.constants["c"].load()


def test_repeated_names_are_told_apart():
    model = load_model(single("ADD", [floats(1, name="x"), floats(1, name="x")], [floats(1, name="x#1")]))
    assert len({*model.graph.nodes[0].inputs, *model.graph.nodes[0].outputs}) == 3


def test_an_old_file_fills_only_the_old_opcode():
    old = edited(single("TANH", [floats(1)], [floats(1)]), lambda m: setattr(m.operatorCodes[0], "builtinCode", 0))
    assert load_model(old).graph.nodes[0].operator.name == "TANH"


def test_a_buffer_may_follow_the_flatbuffer():
    def move(model):
        model.buffers[-1] = schema.BufferT(None, 4096, 12)

    content = edited(adds_constant(), move).ljust(4096, b"\0") + np.float32([4, 5, 6]).tobytes()
    assert load_model(content).graph.constants["c"].load().tolist() == [4, 5, 6]
    with pytest.raises(opmatrix.OpmatrixError, match="runs to byte 4,108, and the file ends at byte 4,107"):
        load_model(content[:-1])


def test_a_buffer_may_be_in_another_file(tmp_path):
    def move(model):
        tensor = model.subgraphs[0].tensors[1]
        tensor.buffer, tensor.externalBuffer = 0, 7
        model.externalBufferGroups = [schema.ExternalBufferGroupT("weights.bin")]
        model.externalBuffers = [schema.ExternalBufferT(7, 0, 4, 12)]

    path = write(tmp_path / "m.tflite", edited(adds_constant(), move))
    assert [finding.rule for finding in opmatrix.scan(path).findings] == ["external-data"]
    write(tmp_path / "weights.bin", np.float32([0, 4, 5, 6]).tobytes())
    assert load_model(path).graph.constants["c"].load().tolist() == [4, 5, 6]


@given(
    st.dictionaries(
        st.text("abc_", min_size=1),
        st.integers(-(2**63), 2**63 - 1) | st.booleans() | st.floats(-1e30, 1e30) | st.lists(st.integers(-300, 300)),
        max_size=16,
    )
)
@settings(max_examples=100, derandomize=True, deadline=None)
def test_flexbuffer_options_are_read_as_written(options):
    expected = {name: tuple(value) if isinstance(value, list) else value for name, value in options.items()}
    assert read_flexbuffer_map(bytes(flexbuffers.Dumps(options))) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda m: setattr(m, "version", 4), "the schema version is 4"),
        (lambda m: setattr(m, "subgraphs", []), "in its subgraphs, there is none"),
        (lambda m: setattr(m.subgraphs[0].operators[0], "opcodeIndex", 9), "there is no operator code 9"),
        (lambda m: setattr(m.subgraphs[0].operators[0], "inputs", [0, 77]), "in operator 0 of subgraph 0, there is no"),
        (lambda m: setattr(m.subgraphs[0].tensors[1], "buffer", 50), "there is no buffer 50"),
        (lambda m: setattr(m.subgraphs[0].tensors[1], "shape", [4]), "12 bytes is too small for float[4]"),
        (lambda m: setattr(m.subgraphs[0].operators[0], "inputs", [2, 1]), "the graph has a cycle"),
    ],
)
def test_a_corrupt_model_exits_2_with_the_cause(tmp_path, change, cause):
    done = cli("scan", write(tmp_path / "m.tflite", edited(adds_constant(), change)))
    assert done.status == 2
    assert "m.tflite" in done.err
    assert cause in done.words


def test_a_subgraph_that_calls_itself_is_refused():
    content = edited(VARIED, lambda m: setattr(m.subgraphs[0].operators[2].builtinOptions, "thenSubgraphIndex", 0))
    with pytest.raises(opmatrix.OpmatrixError, match="subgraph 0 calls itself"):
        load_model(content)


def test_subgraphs_that_multiply_are_refused():
    graph = Graph([], [], [])
    for _ in range(40):
        flag = Tensor("bool")
        graph = Graph(
            [Node("IF", [flag], [], {"then_subgraph_index": graph, "else_subgraph_index": graph})], [flag], []
        )
    with pytest.raises(opmatrix.OpmatrixError, match="subgraphs expand to over the limit"):
        load_model(write_model(graph))


def test_the_format_is_told_from_the_content(tmp_path):
    assert cli("scan", write(tmp_path / "model.bin", adds_constant())).status == 0
    assert "not a TFLite model" in cli("scan", write(tmp_path / "other.tflite", b"just some text")).err


def test_every_truncation_is_reported():
    for length in range(8, len(VARIED) - 8):  # the last bytes are padding
        with pytest.raises(opmatrix.OpmatrixError, match="truncated or corrupt"):
            load_model(VARIED[:length])


PATCH = st.binary(min_size=1, max_size=4) | st.sampled_from([b"\xff" * 4, b"\xff\xff\xff\x7f", b"\0" * 4, b"\1"])


@given(st.lists(st.tuples(st.integers(0, len(VARIED) - 4), PATCH), min_size=1, max_size=4))
@settings(max_examples=400, derandomize=True, deadline=None)
def test_damage_gives_an_answer_or_our_own_error(patches):
    content = bytearray(VARIED)
    for start, patch in patches:
        content[start : start + len(patch)] = patch
    try:
        model = load_model(content)
        reports = [opmatrix.scan(model, target) for target in ("litert", "litert-coreml", "litert-nnapi@28")]
        arrays = [(tensor, tensor.load()) for tensor in model.graph.constants.values() if np.prod(tensor.shape) < 1e6]
    except opmatrix.OpmatrixError as error:
        message = str(error)
    else:
        message = reports[0].model
        assert all(report.node_count == len(model.graph.nodes) for report in reports)
        assert all(array.shape == tensor.shape for tensor, array in arrays)
    assert message.startswith("the model in memory")


def test_a_scan_imports_nothing_heavy(tmp_path):
    opmatrix.load()  # compiling the registry does
    path = write(tmp_path / "m.tflite", VARIED)
    code = f"import sys, opmatrix; opmatrix.scan({str(path)!r}, 'litert-coreml'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "ai_edge_litert", "flatbuffers", "google.protobuf", "pydantic"}.isdisjoint(modules)
