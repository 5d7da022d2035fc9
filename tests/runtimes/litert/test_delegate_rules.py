"""The tflite dialect in the registry: literal versions, the delegates' rules as questions, and carried types."""

import pytest

import opmatrix
from helpers import acme, cli, problems
from opmatrix.catalog.conditions import Clause, Condition

DELEGATES = ("litert-coreml", "litert-nnapi")


def supports(target, *arguments, **keywords):
    return opmatrix.load().target(target).supports(*arguments, **keywords)


def test_the_delegates_have_all_their_operators():
    counts = [len(opmatrix.load().target(name).operators()) for name in ("litert-coreml@2", "litert-nnapi")]
    assert counts == [22, 94]


@pytest.mark.parametrize(("op", "dialect"), [("CONCATENATION", "tflite"), ("Concat", "onnx"), ("LSTM", "onnx")])
def test_a_bare_name_finds_its_dialect(op, dialect):
    listed = {result["target"].partition("@")[0] for result in cli("query", op, "--format", "json").json["results"]}
    assert listed == {target.name for target in opmatrix.load().targets() if target.profile.dialect == dialect}


def test_dialects_do_not_mix():
    assert "The name is also in tflite" in cli("query", "LSTM").words
    assert cli("query", "LSTM", "--target", "litert-nnapi", "--format", "json").json["domain"] == "tflite"
    assert "Concat is an operator of ONNX, and litert" in cli("query", "Concat", "--target", "litert").err
    done = cli("diff", "ort-cpu", "litert-coreml")
    assert done.status == 2
    assert "runs ONNX, and litert-coreml@3 runs TFLite" in done.words


def test_versions_are_literal(tmp_path):
    target = acme(tmp_path, "{op: TANH, opset: 2-3, types: {T: qint8}}", header="dialect: tflite\n")
    assert [bool(target.supports("TANH", version)) for version in (1, 2, 3, 4, None)] == [0, 1, 1, 0, 1]
    assert target.supports("TANH", 9).reason == "acme has no kernel for TANH version 9. It has one at version 2-3."
    assert not target.supports("TANH", 2, {"T": "int8"})


def test_an_unknown_entry_is_neither_yes_nor_no(tmp_path):
    kernels = (
        "{op: CONV_2D, opset: 1-2, types: {T: float, W: float, B: absent}}",
        "{op: CONV_2D, opset: 1-2, types: {B: all}, unknown: Never tried.}",
    )
    target = acme(tmp_path, *kernels, header="dialect: tflite\n")
    questions = [(1, {"T": "float"}), (1, {"T": "float", "B": "float"}), (1, {"T": "bool"}), (3, {"B": "float"})]
    verdicts = [target.supports("CONV_2D", *question).verdict for question in questions]
    assert verdicts == ["supported", "unknown", "unsupported", "unsupported"]


def test_concatenation_on_core_ml_reads_as_sentences():
    words = cli("query", "CONCATENATION", "--target", "litert-coreml").words
    for text in (
        "T = float",
        "The input count must be at least 2.",
        "Attribute fused_activation_function must be NONE.",
        "The rank of the first input must be 3 or 4.",
        "The axis counted from the end of the first input must be -1.",
    ):
        assert text in words


@pytest.mark.parametrize(
    ("axis", "facts", "verdict"),
    [
        (3, {"input count": 2, "rank of inputs": 4}, "supported"),
        (-1, {"input count": 2, "shape of the first input": [1, 2, 3]}, "supported"),
        (2, {"input count": 2, "rank of inputs": 4}, "unsupported"),
        (3, {"input count": 2}, "conditional"),
        (3, {"rank of inputs": 4}, "conditional"),
    ],
)
def test_what_a_question_leaves_open_is_conditional(axis, facts, verdict):
    attributes = {"axis": axis, "fused_activation_function": "NONE"}
    assert supports("litert-coreml", "CONCATENATION", attributes=attributes, facts=facts).verdict == verdict


def test_an_attribute_that_is_not_given_is_open():
    assert supports("litert-coreml", "MEAN").verdict == "conditional"
    assert supports("litert-coreml", "MEAN", attributes={"keep_dims": 0}).verdict == "unsupported"


def test_levels_and_options_of_nnapi():
    levels = [supports(f"litert-nnapi@{level}", "RSQRT", 2, {"T": "qint8"}) for level in (31, 1000006, 1000007)]
    assert list(map(bool, levels)) == [False, False, True]
    window = {"filter_width": 17, "filter_height": 16}
    question = "litert-nnapi", "AVERAGE_POOL_2D", 1, {"T": "quint8"}
    assert supports(*question, attributes=window)
    assert not supports(*question, attributes=window, facts={"option accelerator": "any"})
    assert supports(*question, attributes=window | {"filter_width": 16}, facts={"option accelerator": "any"})


def test_every_rule_reads_back_from_its_sentence():
    registry = opmatrix.load()
    targets = [registry.target(f"{name}@{release}") for name in DELEGATES for release in registry.releases(name)]
    conditions = {
        c for target in targets for op in target.operators() for k in target.kernels(op) for c in k.conditions
    }
    assert len(conditions) > 100
    assert all(Condition.from_sentence(c.id, str(c), c.reason) == c for c in conditions)


@pytest.mark.parametrize(
    "text",
    [
        "entries 1 to 2 of the shape of X are at most 4",
        "entry 1 of the shape of X is at most 4",
        "the values of X are not 0",
        "every entry of the shape of the second input is 2",
        "the pair of inputs is broadcastable in NHWC",
    ],
)
def test_a_verb_agrees_with_its_subject(text):
    assert Clause.parse(text.replace(" are ", " is ")).in_words() == text


@pytest.mark.parametrize(
    ("header", "require", "message"),
    [
        ("", "version is 2", "in the kernel's 'opset'"),
        ("", "attribute filter_width is at most 4", "TANH has no attribute 'filter_width'"),
        ("", "the second input is constant", "TANH has no argument 'the second input'"),
        ("", "pair of inputs is 1", "Write 'pair of inputs is broadcastable in NHWC'"),
        ("options: {speed: [fast]}", "option speed is slow", "names what 'options' does not list"),
        ("delegation: {min_nodes: 2}", "rank of input is 2", "missing 'fallback'"),
        ("carries: {bool: uint8, uint8: int32}", "rank of input is 2", "both carried and a carrier"),
    ],
)
def test_faulty_rules_are_reported(tmp_path, header, require, message):
    kernel = f"{{op: TANH, opset: 1, when: [{{id: x, require: {require}}}]}}"
    found = problems(tmp_path, f"format: 1\ntarget: acme\ndialect: tflite\n{header}\nkernels: [{kernel}]\n")
    assert message in " ".join(found)


def test_a_document_of_a_delegate_holds_all_of_it():
    assert cli("docs", "--target", "litert-nnapi@28", "-o", "ops.md").status == 0
    assert cli("diff", "litert-nnapi@28", "ops.md").words == "No differences."


@pytest.mark.parametrize(("dialect", "op", "opset"), [("tflite", "TRANSPOSE", 1), ("onnx", "Transpose", 13)])
def test_a_carried_type_is_accepted_and_named(tmp_path, dialect, op, opset):
    header = f"dialect: {dialect}\ncarries: {{bool: uint8}}\n"
    target = acme(tmp_path, f"{{op: {op}, opset: {opset}, types: {{T: [float, uint8]}}}}", header=header)
    answer = target.supports(op, opset, {"T": "bool"})
    assert (answer.verdict, answer.rule) == ("supported", "carried")
    assert target.supports(op, opset, {"T": "uint8"}).rule == "kernel"
    flags = "--registry", tmp_path / "acme.yaml", "--target", "acme"
    assert "bool is carried as uint8" in cli("query", op, "--type", "bool", *flags).words
    assert "bool is carried as uint8" in cli("docs", *flags, "-o", "-").words


def test_a_cast_to_the_carrier_is_no_cast_to_the_carried_type(tmp_path):
    kernel = "{op: CAST, opset: 1, types: {T: [float, uint8], O: [float, uint8]}}"
    target = acme(tmp_path, kernel, header="dialect: tflite\ncarries: {bool: uint8}\n")
    assert target.supports("CAST", 1, {"T": "bool", "O": "float"})
    assert not target.supports("CAST", 1, {"T": "float", "O": "bool"})


def test_nnapi_takes_a_fill_of_int64_that_is_only_known_at_run_time():
    """A scan does not count an undecided node as refused, so no recorded node would show this one in doubt."""
    facts = {"shape is constant": True, "values of shape": [2], "size of shape": 1, "value is constant": False}
    assert supports("litert-nnapi", "FILL", 1, {"T": "int64", "I": "int32"}, facts=facts).verdict == "supported"


@pytest.mark.parametrize("release", [30, 1000008])
def test_nnapi_refuses_a_fill_with_an_empty_shape(release):
    facts = {"shape is constant": True, "size of shape": 0}
    answer = supports(f"litert-nnapi@{release}", "FILL", 1, {"T": "float", "I": "int32"}, facts=facts)
    assert (answer.verdict, [condition.id for condition in answer.conditions]) == ("unsupported", ["no-scalar-output"])


@pytest.mark.parametrize("release", [30, 1000008])
def test_nnapi_takes_a_dequantize_of_float16_only_if_it_is_not_constant(release):
    question = f"litert-nnapi@{release}", "DEQUANTIZE", 3, {"T": "float16"}
    assert supports(*question, facts={"input is constant": False}).verdict == "supported"
    assert supports(*question, facts={"input is constant": True}).verdict == "unsupported"
