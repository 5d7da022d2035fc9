"""Reading and validating the YAML."""

import jsonschema
import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import ACME, acme, acme_yaml, cli, problems, write
from opmatrix.catalog.conditions import Condition
from opmatrix.catalog.types import ELEMENTS, parse_type, short_name
from opmatrix.catalog.versions import OpsetRange
from opmatrix.spec.index import read_registry
from opmatrix.system import locations


def test_every_error_is_reported_at_once_with_its_place(tmp_path):
    text = acme_yaml(
        "{op: Rleu, opset: 14+}",
        "{op: Abs, opset: 13-6, types: {TT: [flaot]}}",
        "{op: Relu, opset: 6, types: {T: [float, int8]}, nte: x}",
        "{op: Neg, opset: 13, types: {T: [float]}, opset: 6}",
        "{op: Neg, opset: 6+, types: {T: [floats]}}",
        "{opset: 1}",
        "{op: FusedConv, opset: 1}",
        "{op: Gelu, opset: 1-10}",
    )
    assert problems(tmp_path, text) == [
        "4:10 unknown-operator: unknown operator 'Rleu'. Did you mean Relu?",
        "5:22 reversed-range: the range 13-6 is reversed. Did you mean 6-13?",
        "5:36 unknown-constraint: Abs has no constraint 'TT'. Did you mean T? It has T.",
        "5:41 unknown-type: unknown type 'flaot'. Did you mean float?",
        "6:45 forbidden-type: the signature of Relu at opset 6 forbids int8 in T. It allows float, double and float16.",
        "6:53 unknown-key: unknown key 'nte'. Did you mean note?",
        "7:47 duplicate-key: duplicate key 'opset', first given on line 7.",
        f"8:5 conflict: conflicts with the kernel at {tmp_path}/acme.yaml:7:5: both take Neg at opset 13 with T=float.",
        "9:5 missing-key: missing 'op'.",
        "10:10 unknown-operator: ai.onnx has no operator FusedConv. Did you mean the domain com.microsoft?",
        "11:23 no-such-version: opset 1-10 holds no version of Gelu. Its versions are 20.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("target: a\nkernels: []", "missing 'format: 2'"),
        ("format: 3\ntarget: a", "format 3 is not one that this opmatrix reads"),
        ("- a", "a registry file is a mapping"),
        ("format: 2\nkernels: [{op: Abs, opset: 13}]", "missing 'target'"),
        ("format: 2\ntarget: a\nkernels:\n\t- x", "Indent with spaces, not tabs"),
        ("format: 2\ntarget: !!python/object/apply:os.getcwd []", "a registry is plain data"),
        ("format: 2\ntarget: a\ndialect: onx", "Did you mean onnx?"),
        ("format: 2\ntarget: a b", "is not a name"),
        ("format: 2\ntitle: caf\xe9".encode("latin-1"), "not UTF-8"),
        ("format: 2\nx: &a [*a]", "refers to no anchor"),
        ("format: 2\ntype_sets: {a: [b], b: [a]}", "contains itself"),
        ("format: 2\ntarget: a\nfallback: ort-cpu@1.2", "ort-cpu@1.2 is not recorded"),
        ("format: 2\ntarget: a\nreleases: [{release: 1, opsets: {ai.onx: 3}}]", "Did you mean ai.onnx?"),
        (acme_yaml("{op: Abs, opset: [6, 12]}"), "write a range as 11-23"),
        (acme_yaml("{op: Abs, opset: 6 13}"), "is not an opset range"),
        (acme_yaml("{op: Abs, opset: 13, types: {T: }}"), "expected a list, not nothing"),
        (acme_yaml("{op: Abs, opset: 13, types: {T: []}}"), "the list is empty"),
        (acme_yaml("{op: Abs, opset: 13, types: {T: [int]}}"), "Did you mean int32 or int64?"),
        (acme_yaml("{op: Abs, opset: 13, types: {T: [all, float]}}"), "'all' stands alone"),
        (acme_yaml("{op: Abs, opset: 13, types: {X: [float]}}"), "no constraint 'X'. Did you mean T?"),
        (acme_yaml("{op: SequenceAt, opset: 11, types: {S: [float]}}"), "Did you mean seq(float)?"),
        (acme_yaml("{op: Abs, opset: 13, since: 1.2}", header="releases: [1.20]\n"), "Did you mean 1.20?"),
        (acme_yaml("{op: Abs, opset: 13, since: 2, until: 1}", header="releases: [1, 2]\n"), "is later than until"),
        (acme_yaml("{op: Abs, opset: 13, when: [{id: a, require: rnak of X is 1}]}"), "Did you mean rank of X?"),
        (acme_yaml("{op: Abs, opset: 13, when: [{id: a, require: rank of Z is 1}]}"), "no argument 'Z'"),
        (acme_yaml("{op: Elu, opset: 6, when: [{id: a, require: attribute alpha is one}]}"), "is a number"),
        (acme_yaml('{op: Abs, opset: 13, note: "\\e[2J"}'), "without control characters"),
    ],
)
def test_a_fault_is_named(tmp_path, text, expected):
    assert expected in "\n".join(problems(tmp_path, text))


def test_runaway_files_are_refused(tmp_path):
    assert "nested deeper than the limit of 32" in problems(tmp_path, "format: 2\nx: " + "[" * 40 + "]" * 40)[0]
    assert "nest" in problems(tmp_path, "format: 2\nx: " + "[" * 100_000)[0]
    laughs = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(20))
    assert "aliases expand to more than" in problems(tmp_path, "format: 2\na0: &a0 [x]\n" + laughs)[0]
    tower = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
    assert "nested deeper" in problems(tmp_path, "format: 2\na0: &a0 [x]\n" + tower)[0]


@pytest.mark.parametrize(
    "variant",
    [
        ACME.replace("\n", "\r\n"),
        "\ufeff" + ACME,
        ACME.encode("utf-16"),
        "---\n" + ACME + "...\n",
        ACME.replace("[float, float16, double,", "[np.float32, HALF, 'tensor(float64)',"),
        ACME.replace("[float, float16, double,", "[floats,").replace("S: all", "S: [ALL]"),
        ACME.replace("      S: all\n", "").replace("11-23", "11 \N{EN DASH} 23"),
        ACME.replace("int32, int64, string", "&a int32, &b int64, string").replace("[int32, int64]", "[*a, *b]"),
        ACME.replace("    opset: 11-23", "    <<: {opset: 11-23, op: Abs}\n    domain: ''"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, variant):
    clean, other = write(tmp_path / "a/k.yaml", ACME), write(tmp_path / "b/k.yml", variant)
    assert cli("docs", "--registry", other.parent, "-o", "-") == cli("docs", "--registry", clean, "-o", "-")


def test_a_map_needs_no_quotes(tmp_path):
    target = acme(tmp_path, "{op: CastMap, domain: ai.onnx.ml, opset: 1, types: {T1: [map(int64, float)]}}")
    assert target.supported_types("CastMap")["T1"] == {"map(int64,tensor(float))"}


def test_an_imported_type_that_the_signature_forbids_is_kept_and_never_supported(tmp_path):
    target = acme(tmp_path, "{op: Relu, opset: 6-12, types: {T: [float, int8]}, imported: true}")
    assert "tensor(int8)" in target.kernels(target.operator("Relu"))[0].types["T"]
    assert target.supports("Relu", 6, {"T": "int8"}).rule == "type-not-allowed"
    assert target.supported_types("Relu", 6) == {"T": {"tensor(float)"}}


def test_releases_stay_text_and_a_type_can_be_dated(tmp_path):
    entry = "{op: Abs, opset: 13+, types: {T: [float, int8 since 1.20, uint8 until 1.2]}}"
    acme(tmp_path, entry, header="releases: [1.20, 1.2, 1.9]\n")
    registry = opmatrix.load(tmp_path)
    taken = {r: registry.target(f"acme@{r}").supported_types("Abs")["T"] for r in registry.releases("acme")}
    assert [(r, sorted(map(short_name, types))) for r, types in taken.items()] == [
        ("1.2", ["float", "uint8"]),
        ("1.9", ["float"]),
        ("1.20", ["float", "int8"]),
    ]


def test_a_release_is_kept_as_it_was_named(tmp_path):
    header = "releases: [v2.3, 1.0, 1.0rc1, {release: 0.23, patches: [0.23.1]}]\n"
    acme(tmp_path, "{op: Identity, opset: 1+, types: {T: [float, bool since 1.0rc1]}, until: 1.0}", header=header)
    write(tmp_path / "other.yaml", "format: 2\ntarget: other\nfallback: acme@1.0rc1\n")
    registry = opmatrix.load(tmp_path)
    assert registry.releases("acme") == ["0.23", "1.0rc1", "1.0", "v2.3"]
    targets = [registry.target(f"acme@{name}") for name in ("0.23.1", "1.0rc1", "v1.0", "2.3")]
    assert [target.release.name for target in targets] == registry.releases("acme")
    assert [bool(target.supports("Identity", 13, {"T": "bool"})) for target in targets] == [False, True, True, False]
    with pytest.raises(opmatrix.NotFoundError, match="not recorded"):
        registry.target("acme@0.23.9")


def test_a_registry_may_define_operators_and_type_sets(tmp_path):
    header = """\
        domain: com.acme
        type_sets: {small: [int8, uint8]}
        operators:
          - {op: Pack, version: 1, inputs: {x: variadic T}, outputs: {y: S}, types: {T: [numbers], S: [seq(numbers)]}}
        """
    target = acme(tmp_path, "{op: Pack, opset: 1+, types: {T: small, S: seq(small)}}", header=header)
    assert target.supports("com.acme::Pack", 7, {"x": "int8", "S": "seq(uint8)"})
    assert not target.supports("Pack", 7, {"x": "float"}, domain="com.acme")


def test_the_json_schema_accepts_the_bundled_files_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(cli("schema").json)
    _, files = read_registry(locations.REGISTRY)
    for text in (ACME, *(content for name, content in files.items() if not name.startswith("operators/ai.onnx/"))):
        validator.validate(yaml.load(text, yaml.CSafeLoader))
    assert not validator.is_valid(yaml.safe_load(ACME.replace("opset", "opsets")))


@pytest.mark.parametrize("spelling", ["float", "Float32", "tensor(float)", "TENSOR( FLOAT )", "np.float32", np.float32])
def test_spellings_of_one_type(spelling):
    assert parse_type(spelling) == parse_type(np.dtype("float32")) == "tensor(float)"


@pytest.mark.parametrize("spelling", [float, int, "np.float", 1, None, "seq(float", "seq(" * 1000])
def test_an_ambiguous_or_broken_type_is_refused(spelling):
    with pytest.raises(opmatrix.NotFoundError):
        parse_type(spelling)


ELEMENT = st.sampled_from([element.name for element in ELEMENTS])
TYPES = st.recursive(
    st.builds("{}({})".format, st.sampled_from(["tensor", "sparse_tensor"]), ELEMENT),
    lambda inner: inner.map("seq({})".format) | inner.map("optional({})".format) | inner.map("map(int64,{})".format),
    max_leaves=3,
)


@given(TYPES)
def test_a_type_prints_and_parses_back(type_):
    assert parse_type(short_name(type_)) == parse_type(type_) == type_


@given(st.integers(1, 99), st.integers(0, 99) | st.none())
def test_a_range_prints_and_parses_back(first, length):
    opsets = OpsetRange(first) if length is None else OpsetRange(first, first + length)
    assert OpsetRange.parse(str(opsets)) == opsets


CLAUSES = st.sampled_from(
    [
        "type of T is not float or seq(bool)",
        "rank of X is at most 4",
        "attribute alpha is at least 0.5",
        "attribute mode is cubic",
        "B is constant",
        "roi is not present",
        "shape of A is the same as shape of B",
        "input count is 2 or 3",
    ]
)


@given(CLAUSES, st.lists(CLAUSES, max_size=3))
def test_a_condition_prints_as_a_sentence_and_parses_back(require, guards):
    condition = Condition.parse("id", require, " and ".join(guards), None)
    assert Condition.from_sentence("id", str(condition), None) == condition


@given(st.data())
def test_a_damaged_file_loads_or_gives_a_registry_error(tmp_path, data):
    text = ACME + "    when: [{id: a, require: attribute axis is 0, if: type of T is float}]\nreleases: [1.0]\n"
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from(["", "[", "{a: b}", ": ", "\n", "- ", "~", "*x", "[]", "'", "1", "? ", "<<: "]))
    path = write(tmp_path / "k.yaml", (text[:start] + patch + text[start + data.draw(st.integers(0, 12)) :]).encode())
    done = cli("targets", "--registry", path)
    assert done.status == 0 or (done.status == 2 and "k.yaml:" in done.err)
