"""A type that is given alone is that of the operator's data."""

import pytest

import opmatrix
from helpers import acme, cli
from opmatrix.catalog.data_types import data_keys, data_types
from opmatrix.catalog.types import parse_type

REGISTRY = opmatrix.load()
VIEW = REGISTRY.signature_view()


@pytest.mark.parametrize(
    ("op", "type_", "arguments"),
    [
        ("Where", "bool", "X"),
        ("OneHot", "int64", "values"),
        ("Cast", "bool", "input output"),
        ("Gather", "int64", "data"),
        ("Pow", "int8", ""),
        ("Greater", "bool", ""),
        ("Equal", "bool", "A"),
        ("And", "bool", "A"),
        ("Shape", "int64", "data"),
        ("If", "bool", "outputs"),
        ("ConstantOfShape", "int64", "output"),
        ("QuantizeLinear", "float", "x"),
        ("QuantizeLinear", "int8", "y_zero_point"),
        ("QLinearMatMul", "float", ""),
        ("SequenceAt", "int64", "tensor"),
        ("SequenceLength", "float", "input_sequence"),
        ("SplitToSequence", "int64", "input"),
        ("SplitToSequence", "seq(int64)", "output_sequence"),
        ("com.microsoft::DynamicQuantizeMatMul", "float", "A"),
        ("com.microsoft::DynamicQuantizeMatMul", "int8", "B"),
        ("com.microsoft::MatMulNBits", "float16", "A"),
        ("tflite::SELECT", "bool", "x"),
        ("tflite::TRANSPOSE_CONV", "int32", "input"),
        ("tflite::SPLIT", "int32", "input"),
        ("tflite::FILL", "int64", "value"),
        ("tflite::ASSIGN_VARIABLE", "float", "value"),
    ],
)
def test_which_arguments_are_asked(op, type_, arguments):
    domain, _, name = op.rpartition("::")
    [operator] = [found for found in REGISTRY.operators_named(name) if found.domain == (domain or "ai.onnx")]
    signature = VIEW.signatures(operator)[-1]
    assert list(data_types(signature).get(parse_type(type_), ())) == list(map(signature.key_of, arguments.split()))


def test_every_operator_with_arguments_has_data():
    for signature in (signature for operator in VIEW.operators() for signature in VIEW.signatures(operator)):
        assert 1 <= len(data_keys(signature)) <= 2 or not signature.arguments, signature


@pytest.mark.parametrize("type_", ["bool", "float", "int16"])
def test_where_is_answered_as_the_runtime_would(type_):
    import onnx.parser
    import onnxruntime

    graph = f"g (bool[2] c, {type_}[2] x) => ({type_}[2] y) {{ y = Where(c, x, x) }}"
    text = f'<ir_version: 10, opset_import: ["": 16]> {graph}'
    try:
        loads = bool(onnxruntime.InferenceSession(onnx.parser.parse_model(text).SerializeToString()))
    except Exception:
        loads = False
    flags = ("--type", type_, "--target", "ort-cpu@1.32", "--opset", 16)
    assert cli("query", "Where", *flags).status == (0 if loads else 1)
    assert ("Where" in [found["op"] for found in cli("query", *flags, "--format", "json").json["results"]]) == loads


def test_the_answer_names_the_constraint_and_the_others():
    words = cli("query", "Where", "--type", "bool", "--target", "ort-cpu").words
    assert "T (X) no" in words
    assert "--type B=bool" in words
    assert cli("query", "Where", "--type", "B=bool", "--target", "ort-cpu").status == 0


def test_an_ambiguous_type_has_an_answer_for_each_constraint(tmp_path):
    acme(tmp_path, "{op: Cast, opset: 13+, types: {T1: [float, bool], T2: [float, int8]}}")
    flags = ("--registry", tmp_path, "--target", "acme", "--opset", 13)

    def asked(*more):
        done = cli("query", "Cast", *flags, "--format", "json", "--type", *more)
        [result] = done.json["results"]
        return done.status, result["verdict"], {line["constraint"]: line["verdict"] for line in result["opsets"]}

    assert asked("float") == (0, "supported", {"T1": "supported", "T2": "supported"})
    assert asked("bool") == (1, "unknown", {"T1": "supported", "T2": "unsupported"})
    assert asked("int8") == (1, "unknown", {"T1": "unsupported", "T2": "supported"})
    assert asked("double") == (1, "unsupported", {"T1": "unsupported", "T2": "unsupported"})
    assert asked("bool", "--type", "T2=int8") == (0, "supported", {"T1": "supported"})
    assert asked("bool", "--attribute", "to=1") == (0, "supported", {"T1": "supported"})
    assert "supported as T1 and unsupported as T2" in cli("query", "Cast", *flags, "--type", "bool").words
    listed = cli("query", *flags, "--type", "bool")
    assert (listed.status, listed.words.partition("Cast ")[2]) == (1, "one side 13-18 T1")


def test_the_data_cannot_have_two_types():
    assert "two types" in cli("query", "Where", "--type", "bool", "--type", "T=float", "--target", "ort-cpu").err
    assert cli("query", "Where", "--type", "float", "--type", "T=float", "--target", "ort-cpu").status == 0
