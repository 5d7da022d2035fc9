"""Every number in our tables and our reader, against the schema that LiteRT's wheel was generated from."""

import re
from unittest.mock import Mock

import flatbuffers
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

import opmatrix
from opmatrix.catalog.signature import Operator
from opmatrix.dialects.loading import load_model
from opmatrix.dialects.tflite.schema import BUILTINS, ENUMS, OPTIONS
from opmatrix.dialects.tflite.writer import _ENUMERATIONS, _option_table
from opmatrix.graph.model import External, Quantization

SCALARS = {"Bool": "?", "Int8": "b", "Uint8": "B", "Int32": "i", "Uint32": "I", "Int64": "q", "Float32": "f"}
UNREAD = {"composite_attributes", "composite_attributes_format", "quant_spec"}  # opaque bytes, and their format


def members(enum):
    numbers = {number: name for name, number in vars(getattr(schema, enum)).items() if not name.startswith("_")}
    return [numbers[number] for number in range(len(numbers))]


def layout(table):
    """Return each field's slot, kind and default, as the generated code tells them to a builder."""
    fields = {}
    for function in vars(schema):
        if field := re.fullmatch(rf"{table}Add([A-Z]\w*)", function):
            getattr(schema, function)(builder := Mock(), 0)
            ((method, (slot, _, default), _),) = builder.method_calls
            kind = SCALARS.get(method.removeprefix("Prepend").removesuffix("Slot")) or vector_kind(table, field[1])
            fields[re.sub("(?<!^)(?=[A-Z])", "_", field[1]).lower()] = slot, kind, default
    return fields


def vector_kind(table, field):
    as_numpy = getattr(getattr(schema, table), f"{field}AsNumpy", None)
    if as_numpy is None:
        return "text"
    as_numpy(reader := Mock(**{"_tab.Offset.return_value": 4}))
    return f"[{SCALARS[reader._tab.GetVectorAsNumpy.call_args.args[0].name.capitalize()]}]"


def test_the_operators_are_litert_s():
    assert members("BuiltinOperator") == BUILTINS


@pytest.mark.parametrize("enum", ENUMS)
def test_an_enum_is_litert_s(enum):
    assert ENUMS[enum][1].split() == members(enum)


@pytest.mark.parametrize("op", OPTIONS)
def test_a_table_of_options_is_litert_s(op):
    union, table = _option_table(op)
    options, operator = OPTIONS[op], layout("Operator")
    assert options.code == getattr(getattr(schema, f"BuiltinOptions{union}"), table)
    assert options.code_slot == operator[f"builtin_options{union}_type"][0]
    assert options.code_slot + 1 == operator[f"builtin_options{union}"][0]
    ours = {}
    for slot, name, kind, default in options.fields:
        enum = _ENUMERATIONS.get(name) or ("TensorType" if name.endswith("type") else None)
        enum = None if kind.startswith("[") else enum  # StableHLO's padding is a list
        assert enum == (kind if kind in ENUMS else None)
        if kind == "graph":
            ours[f"{name}_index"] = slot, "i", default
        elif kind == "graphs":
            ours[f"{name[:-1]}_indices"] = slot, "[i]", default
        else:
            ours[name] = slot, ENUMS[kind][0] if enum else kind, default
    assert ours == {name: field for name, field in layout(table).items() if name not in UNREAD}


def test_an_operator_with_a_signature_has_all_its_options_as_attributes():
    view = opmatrix.load().signature_view()
    builtins = [operator for operator in view.operators() if operator.domain == "tflite"]
    assert len(builtins) == 172
    for operator in builtins:
        _, table = _option_table(operator.name)
        assert (operator.name in OPTIONS) == bool(table and layout(table)), operator
        fields = OPTIONS[operator.name].fields if operator.name in OPTIONS else ()
        assert {field.name for field in fields} == view.signatures(operator)[0].attributes.keys()


def packed(tensors, operators=(), codes=(), buffers=(), **fields):
    graph = schema.SubGraphT(tensors=tensors, inputs=[0], outputs=[len(tensors) - 1], operators=operators, name="main")
    model = schema.ModelT(
        version=3, operatorCodes=codes, subgraphs=[graph], buffers=[schema.BufferT(), *buffers], **fields
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def test_each_tensor_type_is_read():
    names = members("TensorType")
    graph = load_model(packed([schema.TensorT(type=code) for code in range(len(names))])).graph
    renamed = {"FLOAT32": "float", "FLOAT64": "double"}
    expected = [f"tensor({renamed.get(name, name.lower().replace('_', ''))})" for name in names]
    assert [value.type for value in graph.declared] == expected


def test_each_field_of_a_tensor_is_read():
    per_axis = schema.QuantizationParametersT(
        min=[-9], max=[9], scale=[0.5, 2], zeroPoint=[3, 2**40], quantizedDimension=1
    )
    blocks = schema.QuantizationParametersT(
        detailsType=schema.QuantizationDetails.BlockwiseQuantization,
        details=schema.BlockwiseQuantizationT(scales=2, zeroPoints=3, blockSize=32),
    )
    tiles = schema.QuantizationParametersT(
        detailsType=schema.QuantizationDetails.MultiAxisQuantization,
        details=schema.MultiAxisQuantizationT(scales=3, zeroPoints=2, blockSize=8, quantizedDimensions=[0, 1]),
    )
    tensors = [
        schema.TensorT(name="x", shape=[1, 2], shapeSignature=[-1, 2], type=9, quantization=per_axis, isVariable=True),
        schema.TensorT(name="blocks", quantization=blocks),
        schema.TensorT(name="within", shape=[1], type=3, buffer=1),
        schema.TensorT(name="after", shape=[2], type=3, buffer=2),
        schema.TensorT(name="tiles", quantization=tiles),
        schema.TensorT(name="outside", shape=[3], externalBuffer=7),
    ]
    content = packed(
        tensors,
        buffers=[schema.BufferT(data=[5]), schema.BufferT(offset=2000, size=2)],
        externalBufferGroups=[schema.ExternalBufferGroupT(name="other"), schema.ExternalBufferGroupT(name="weights")],
        externalBuffers=[schema.ExternalBufferT(id=7, group=1, offset=2**33, length=12)],
    )
    graph = load_model(content.ljust(2000) + bytes([6, 7])).graph
    x, in_blocks, *_, in_tiles, _ = graph.declared
    assert (graph.name, graph.inputs[0].name, graph.outputs[0].name) == ("main", "x", "outside")
    assert (x.type, x.shape, x.default_shape, x.variable) == ("tensor(qint8)", (None, 2), (1, 2), True)
    assert x.quantization == Quantization((0.5, 2), (3, 2**40), 1)
    assert in_blocks.quantization == Quantization((), (), 0, 32, "within", "after", ())
    assert in_tiles.quantization == Quantization((), (), 0, 8, "after", "within", (0, 1))
    assert [graph.constants[name].load().tolist() for name in ("within", "after")] == [[5], [6, 7]]
    assert graph.constants["outside"].external == (External("weights", 12, (("offset", str(2**33)),)),)


def test_each_field_of_an_operator_is_read():
    builtins, options = schema.BuiltinOperator, bytes(flexbuffers.Dumps({"stride": 2}))
    codes = [
        schema.OperatorCodeT(deprecatedBuiltinCode=builtins.TANH),
        schema.OperatorCodeT(deprecatedBuiltinCode=127, builtinCode=builtins.GELU, version=2),
        schema.OperatorCodeT(builtinCode=builtins.CUSTOM, customCode="AudioSpectrogram"),
    ]
    operators = [
        schema.OperatorT(opcodeIndex=0, inputs=[0, -1], outputs=[1], intermediates=[2]),
        schema.OperatorT(opcodeIndex=1),
        schema.OperatorT(opcodeIndex=2, customOptions=list(options)),
        schema.OperatorT(opcodeIndex=2, largeCustomOptionsOffset=2000, largeCustomOptionsSize=len(options)),
    ]
    content = packed([schema.TensorT(name=name) for name in "abc"], operators, codes)
    old, new, custom, large = load_model(content.ljust(2000) + options + b"more").graph.nodes
    assert (old.inputs, old.outputs, old.intermediates) == (("a", ""), ("b",), ("c",))
    assert (old.operator.name, old.version, new.operator.name, new.version) == ("TANH", 1, "GELU", 2)
    assert custom.operator == Operator("tflite.custom", "AudioSpectrogram")
    assert custom.attributes == large.attributes == {"stride": 2}


@pytest.mark.parametrize("vector", ["Int32Vector", "Uint16Vector", "Uint8Vector"])
def test_each_field_of_a_sparse_layout_is_read(vector):
    kind, holder = getattr(schema.SparseIndexVector, vector), getattr(schema, f"{vector}T")
    rows = schema.DimensionMetadataT(
        format=schema.DimensionType.SPARSE_CSR,
        arraySegmentsType=kind,
        arraySegments=holder([0, 1, 2]),
        arrayIndicesType=kind,
        arrayIndices=holder([1, 0]),
    )
    dense = schema.DimensionMetadataT(denseSize=2)
    sparsity = schema.SparsityParametersT(traversalOrder=[0, 1, 2], blockMap=[1], dimMetadata=[dense, rows, dense])
    tensor = schema.TensorT(name="w", shape=[2, 4], type=3, buffer=1, sparsity=sparsity)
    graph = load_model(packed([tensor], buffers=[schema.BufferT(data=[1, 2, 3, 4])])).graph
    assert np.array_equal(graph.constants["w"].load(), [[0, 0, 1, 2], [3, 4, 0, 0]])
