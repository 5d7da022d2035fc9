"""Opsets and words that no model has."""

import pytest

import opmatrix
from helpers import cli, problems, write
from opmatrix.catalog.attribute_words import misspelling, words_of
from opmatrix.catalog.dialects import DIALECTS


def when(op, clause, opset="13+"):
    return f"kernels: [{{op: {op}, opset: {opset}, when: [{{id: a, require: {clause}}}]}}]"


SLIPS = [
    ("kernels: [{op: Relu, opset: 140+}]", "Did you mean 14+?"),
    ("kernels: [{op: Abs, opset: 13-210}]", "Did you mean 13-21?"),
    ("kernels: [{op: Abs, opset: 13-999}]", "Did you mean 13+?"),
    ("kernels: [{op: Gelu, domain: com.microsoft, opset: 13+}]", "Did you mean 1+?"),
    ("dialect: tflite\nkernels: [{op: RELU, opset: 14+}]", "Did you mean 1+?"),
    ("releases: [{release: 1.0, opsets: {ai.onnx: 210}}]\nkernels: [{op: Abs, opset: 13+}]", "Did you mean 21?"),
    (when("Abs", "version is at least 130"), "Did you mean 13?"),
    (when("Resize", "attribute mode is linear or neerest"), "Did you mean nearest?"),
    (when("LSTM", "entry 0 of attribute activations is not Sigmod"), "Did you mean Sigmoid?"),
    ("dialect: tflite\n" + when("CONV_2D", "attribute padding is SAM", 1), "Did you mean SAME?"),
]


@pytest.mark.parametrize(("text", "hint"), SLIPS)
def test_a_slip_is_an_error_and_a_stored_one_still_opens(tmp_path, text, hint):
    [problem] = problems(tmp_path, f"format: 2\ntarget: acme\n{text}")
    assert hint in problem
    write(tmp_path / "acme.yaml", f"format: 1\ntarget: acme\n{text}")
    assert opmatrix.load("acme.yaml").target("acme").operators()
    findings = cli("check", "--registry", "acme.yaml", "--format", "json").json["findings"]
    [error] = [finding for finding in findings if finding["severity"] == "error"]
    assert problem == "{line}:{column} {rule}: {message}".format(**error)


@pytest.mark.parametrize(
    "text",
    [
        "kernels: [{op: Relu, opset: 140+, imported: true}]",
        "releases: [{release: 1.0, opsets: {ai.onnx: 35}}]\nkernels: [{op: Abs, opset: 35+}]",
        when("[Resize, Pad]", "attribute mode is not CUBIC"),
        when("LSTM", "length of attribute activations is 3"),
        when("Einsum", "attribute equation is ii"),
    ],
)
def test_what_may_be_true_is_no_slip(tmp_path, text):
    assert opmatrix.load(write(tmp_path / "acme.yaml", f"format: 2\ntarget: acme\n{text}")).target("acme").operators()


def test_a_question_cannot_give_such_a_word():
    assert "Did you mean nearest?" in cli("query", "Resize", "--attribute", "mode=neerest").err


def test_the_words_are_of_real_attributes_and_include_their_defaults():
    view = opmatrix.load().signature_view()
    worded = [(s, n) for op in view.operators() for s in view.signatures(op) for n in s.attributes if words_of(s, n)]
    for signature, name in worded:
        default = () if str(signature) == "GRU-1" else signature.attributes[name].default or ()  # it has "foward"
        assert not any(misspelling([signature], name, w) for w in ([default] if isinstance(default, str) else default))
    found = {(op, name) for signature, name in worded for op in (signature.operator.name, None)}
    for line in (line for dialect in DIALECTS.values() for line in dialect.attribute_words):
        name, *ops = line.partition(":")[0].split()
        assert {(op, name) for op in ops[1:] or [None]} <= found
