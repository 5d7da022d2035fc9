"""A user's own references, from the configuration to every command that computes."""

import numpy as np
import onnx
import pytest

import opmatrix
from helpers import cli, write
from opmatrix.testing import kernel_tests
from opmatrix.verify import cases
from opmatrix.website.examples import example_of

REGISTRY = """\
format: 2
target: acme
domain: com.acme
operators:
  - {op: Twice, version: 1, inputs: {X: T}, outputs: {Y: T}, types: {T: [float, float16]}}
  - op: Project
    version: 1
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [float, float16]}
    attributes: {times: required int}
kernels:
  - {op: [Twice, Project], opset: 1+}
"""
REFERENCES = """\
import numpy as np
from opmatrix import kernel

print("loading")

@kernel("Twice", "1+", domain="com.acme")
def twice(x):
    x += x
    return x

@kernel("com.acme::Project", samples=[{"X": (2, 3), "W": np.ones((3, 4)), "B": [1, 2, 3, 4], "times": 2}], wide=True)
def project(x, w, b=None, *, times):
    return x @ w * times + (0 if b is None else b)
"""
BACKEND = """\
class prepare:
    def __init__(self, model):
        self.op = model.graph.node[0].op_type

    def run(self, inputs):
        x, *rest = (value.astype("f") for value in inputs)
        return [(x * 2 if self.op == "Twice" else x @ rest[0] * 2).astype(inputs[0].dtype)]
"""
MODEL = '<ir_version: 8, opset_import: ["com.acme": 1]> g (float[2] x) => (float[2] y) { y = com.acme.Twice(x) }'
RUN = "run", "m.onnxtxt", "--input", "x.npz", "--format", "json"


@pytest.fixture(autouse=True)
def project(tmp_path, own_references):
    write(tmp_path / "opmatrix.toml", 'registry = "kernels"\nreferences = "acme_references"\n')
    write(tmp_path / "kernels/acme.yaml", REGISTRY)
    write(tmp_path / "acme_references.py", REFERENCES)
    write(tmp_path / "acme_backend.py", BACKEND)
    write(tmp_path / "m.onnxtxt", MODEL)
    np.savez(tmp_path / "x.npz", x=np.float32([1, 2]))


def edit(folder, old, new):
    assert old in REFERENCES
    write(folder / "acme_references.py", REFERENCES.replace(old, new))


@pytest.mark.parametrize("flags", [(), ("--target", "acme")])
def test_run_computes_with_them(flags):
    assert cli(*RUN, *flags).json["outputs"][0]["value"] == [2, 4]


def test_verify_finds_the_bias_that_the_backend_forgets():
    done = cli("verify", "--target", "acme", "--backend", "acme_backend", "--jobs", "1", "--format", "json")
    found = sorted((result["op"], result["kind"]) for result in done.json["results"])
    assert (done.status, found) == (1, [("Project", "wrong value")] * 2 + [("Twice", "agrees")] * 2)


def test_the_api_the_site_and_pytest_know_them():
    assert len(kernel_tests("acme", backend="acme_backend").pytestmark[0].args[1]) == 4
    registry = opmatrix.load_project()
    x = np.float32([1, 2])
    for target in (None, registry.target("numpy"), registry.target("acme")):
        assert opmatrix.run(onnx.parser.parse_model(MODEL), {"x": x}, target=target)["y"].tolist() == [2, 4]
        assert opmatrix.call("Twice", x, target=target).tolist() == [2, 4]
    example = example_of(registry, registry.target("acme").operator("Project"))
    assert [shown.name for shown in example.inputs] == ["X", "W", "B"]


def test_a_reference_of_the_users_wins_over_ours():
    opmatrix.kernel("Relu", "14+")(lambda x: -x)
    assert [opmatrix.call("Relu", np.float32(1), opset=opset) for opset in (13, 14)] == [1, -1]


def test_commands_that_only_read_import_nothing(tmp_path):
    write(tmp_path / "acme_references.py", "raise SystemExit")
    for words in ("query Twice --target acme", "docs", "scan m.onnxtxt --target acme", "diff acme acme", "targets"):
        assert cli(*words.split()).status == 0
    assert opmatrix.load("kernels").target("numpy").supports("Twice").verdict == "unknown"
    assert "acme_references.py:1: SystemExit" in cli("check").err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def twice(x):", "def twice(x)", "acme_references.py:7: SyntaxError"),
        ('print("loading")', "import no_such_module", "acme_references.py:4: ModuleNotFoundError"),
        ('"1+"', '"one"', "acme_references.py:6: 'one' is not an opset range"),
        (', domain="com.acme"', "", 'acme_references.py:6: ai.onnx has no operator Twice. Did you mean domain="com'),
        ('"W":', '"w":', "py:11: sample 1 of com.acme::Project-1 names 'w', which is no input or attribute. Did you"),
        (', "times": 2', "", "py:11: sample 1 of com.acme::Project-1 lacks the attribute times"),
        ('"times": 2', '"times": "two"', "gives times as 'two', and it is of type required int"),
        ("(2, 3)", "(0.5, 3)", "gives X as (0.5, 3). Give a shape"),
        ("x += x", "x += y", "acme_references.py:8: twice fails on float[2]: NameError"),
        ("    return x\n", "    pass\n", "acme_references.py:6: twice fails on float[2]: it returns None"),
        ("return x\n", "return x.astype('d')\n", "acme_references.py:6: it returns double[2]."),
    ],
)
def test_a_fault_names_its_line(tmp_path, old, new, message):
    edit(tmp_path, old, new)
    done = cli(*RUN)
    assert done.status == 2
    assert message in done.words


def test_a_reference_that_fails_on_its_sample_is_no_reason_to_skip(tmp_path):
    edit(tmp_path, "(2, 3)", "(2, 5)")
    with pytest.raises(opmatrix.OpmatrixError, match=r"^acme_references.py:13: project fails on float\[2, 5\]"):
        cases(opmatrix.load_project().target("acme"), ["Project"])[0].build()


@pytest.mark.parametrize(
    ("setting", "message"), [("acme.missing", "there is no module acme.missing in"), ("a/b.py", "name of a module")]
)
def test_a_wrong_setting(tmp_path, setting, message):
    write(tmp_path / "opmatrix.toml", f'references = "{setting}"')
    assert message in cli("check").words


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("*, times", "*, times=1", []),
        ("*, times", "*, count", ["function-differs"] * 3),
        ('"Twice"', '"Twise"', ["unknown-operator", "no-reference"]),
        ('"1+"', '"2+"', ["not-declared", "no-reference"]),
    ],
)
def test_check_holds_them_to_their_signatures(tmp_path, old, new, rules):
    edit(tmp_path, old, new)
    found = [finding["rule"] for finding in cli("check", "--format", "json").json["findings"]]
    assert found == rules
