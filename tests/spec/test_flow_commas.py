"""A comma inside { } never cuts a value silently."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import acme, acme_yaml, cli, problems, write
from opmatrix.spec import commas, models

HEADER = "format: 1\ntarget: acme\n"
OPERATOR = HEADER + "operators: [{op: Own, version: 1, %s}]"


def abs_with(text):
    return acme_yaml(f"{{op: Abs, opset: 13, {text}}}")


@pytest.mark.parametrize(
    ("template", "cut", "mended"),
    [
        (abs_with("%s"), "note: Exact, but slow", 'note: "Exact, but slow"'),
        (abs_with("%s "), "note: Slow, imported", 'note: "Slow, imported"'),
        (abs_with("%s, types: {T: [float]}"), "note: One, two, each", 'note: "One, two, each"'),
        (abs_with("%s"), 'note: Très "vite", see https://x.y', 'note: "Très \\"vite\\", see https://x.y"'),
        (abs_with("types: {%s}"), "T: float, double", "T: [float, double]"),
        (abs_with("when: [{id: a, require: rank of X is 1, %s}]"), "reason: Slow, if", 'reason: "Slow, if"'),
        (acme_yaml("{op: Abs, %s}"), "opset: 6, 13", "opset: 6-13"),
        (HEADER + "waivers: [{rule: opset-gap, %s, reason: x}]", "ops: Abs, Neg", "ops: [Abs, Neg]"),
        (HEADER + "waivers: [{rule: opset-gap, %s}]", "reason: Old, domain", 'reason: "Old, domain"'),
        (HEADER + "type_sets: {%s}", "small: int8, uint8", "small: [int8, uint8]"),
        (HEADER + "releases: [{release: 1, %s}]", "source: SDK, platform", 'source: "SDK, platform"'),
        (HEADER + "loader: {%s}", "refused_types: bool, string", "refused_types: [bool, string]"),
        (HEADER + "parameters: [{op: Abs, %s}]", "forms: [in X:T, out Y:T]", 'forms: ["in X:T, out Y:T"]'),
        (OPERATOR % "attributes: {%s}", "ops: string = a, b", 'ops: "string = a, b"'),
        (OPERATOR % "inputs: {%s}", "x: map(int64, float)", 'x: "map(int64, float)"'),
        ("{format: 1, target: acme, %s}", "title: Acme, Inc.", 'title: "Acme, Inc."'),
    ],
)
def test_the_error_shows_a_mended_text_that_loads(tmp_path, template, cut, mended):
    assert any(found.endswith(mended) and "quotes" in found for found in problems(tmp_path, template % cut))
    assert "acme" in opmatrix.load(write(tmp_path / "acme.yaml", template % mended)).names()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (acme_yaml("{op: Abs, domain: a, b, opset: 13}"), "domain takes only one"),
        (HEADER + "releases: [{release: 1.0, 1.1}]", "release takes only one"),
        (abs_with("types: {T: [float]}, imported"), "Give it a value or remove it."),
        (abs_with("note:slow"), "Put a space after the colon."),
        (abs_with("note: Exact, caveat: "), "put all that text in quotes"),
        (abs_with("note: Exact, but see: the manual"), "put all that text in quotes"),
        (HEADER + "kernls:\n", "Did you mean kernels?"),
        (OPERATOR % "attributes: {pads: ints = [1, 2]}", "in quotes"),
    ],
)
def test_what_cannot_be_mended_for_the_user_is_explained(tmp_path, text, expected):
    assert expected in "\n".join(problems(tmp_path, text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_known_key_may_be_left_empty_after_its_colon(tmp_path, encoding):
    text = acme_yaml(
        "{op: Abs, opset: 13, note: Süß, imported: , each : ~, when: }", "{op: Neg, opset: 13, note: a, b}"
    )
    found = problems(tmp_path, text.replace("\n", "\r\n").encode(encoding))
    assert [fault.split()[0] for fault in found] == ["5:35"]


def test_nothing_is_published_from_a_cut_note(tmp_path):
    done = cli("docs", "--registry", write(tmp_path / "k.yaml", abs_with("note: Exact, but slow")), "-o", "-")
    assert (done.status, done.out) == (2, "")
    assert "k.yaml:4:39" in done.err


@given(st.lists(st.sampled_from([*models.KernelEntry.model_fields, "but slow", "13", "'a'", "null"]), max_size=4))
def test_a_note_is_whole_or_an_error(tmp_path, parts):
    note = ", ".join(["Exact", *parts])
    try:
        target = acme(tmp_path, f"{{op: Abs, opset: 13, note: {note}}}")
    except opmatrix.RegistryError:
        assert parts
    else:
        assert target.kernels(target.operator("Abs"))[0].note == note


def test_the_advice_names_only_keys_of_the_format():
    keys = {key for model in models.json_schema()["$defs"].values() for key in model["properties"]}
    advised = {*commas.TEXTS, *commas.LISTS, *commas.MAPPINGS_OF_TEXTS, *commas.MAPPINGS_OF_LISTS}
    assert advised <= keys | models.Document.model_fields.keys()
