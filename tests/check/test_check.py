"""`opmatrix check`."""

import shlex

import pytest

import opmatrix
from helpers import ACME, acme, acme_yaml, cli, kernel, kernel_list, write
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.versions import OpsetRange
from opmatrix.reference.implementations import implementations

CPU = opmatrix.load().target("ort-cpu@1.32")
CPU_KERNELS = [
    {
        "op_name": operator.name,
        "domain": operator.domain,
        "version_range": list(kernel.opsets),
        "type_constraints": {key: sorted(types) for key, types in kernel.types.items()},
    }
    for operator in CPU.operators()
    for kernel in CPU.kernels(operator)
]


def findings(*arguments, severity="error"):
    done = cli("check", *arguments, "--format", "json")
    found = done.json["findings"]
    assert done.status == any(finding["severity"] == "error" for finding in found)
    return [finding for finding in found if finding["severity"] == severity]


def against_cpu(tmp_path, kernels, platform="Linux x86-64", **more):
    source = kernel_list(tmp_path / "k.json", *kernels, provider="CPUExecutionProvider", platform=platform)
    return findings("--target", "ort-cpu", "--against", source, **more)


def test_the_bundled_registry_matches_the_installed_wheel_and_the_functions():
    assert len(CPU_KERNELS) == 1517
    assert findings("--against", "onnxruntime") == findings() == []


def test_one_missing_combination_is_noticed_although_the_merged_row_is_the_same(tmp_path):
    gone = kernel("OneHot", 11, 27, "ai.onnx", T1="int32", T2="float", T3="float")
    [finding] = against_cpu(tmp_path, [row for row in CPU_KERNELS if row != gone])
    assert (finding["rule"], finding["op"], finding["opsets"]) == ("not-registered", "OneHot", ["11-27"])
    assert finding["types"] == [gone["type_constraints"]]
    assert finding["file"].endswith("n-r.yaml")


def test_another_platform_is_told_from_drift(tmp_path):
    arm = [row for row in CPU_KERNELS if row["domain"] != "com.microsoft.nchwc"] + [kernel("Conv", 22, T="float16")]
    assert against_cpu(tmp_path, arm, "linux-aarch64") == []
    assert len(against_cpu(tmp_path, arm, "linux-aarch64", severity="note")) == len(against_cpu(tmp_path, arm)) == 9
    [drift] = against_cpu(tmp_path, [*arm, kernel("Conv", 22, T="double")], "linux-aarch64")
    assert "Conv at opset 22+ with T = double" in drift["message"]


def test_a_difference_that_only_the_drop_in_document_shows(tmp_path):
    closed = [row | {"version_range": [2, 21]} if row["op_name"] == "GlobalLpPool" else row for row in CPU_KERNELS]
    assert {finding["rule"] for finding in against_cpu(tmp_path, closed)} == {"written-differently"}


def test_hand_written_yaml_is_compared_in_meaning_and_the_named_command_mends_it(tmp_path):
    acme(tmp_path / "my r", "{op: Relu, opset: 6-13, types: {T: [float, double]}}", "{op: Not, opset: 1+}")
    same = [
        kernel("Relu", 6, 12, T="float double"),
        kernel("Relu", 13, 13, T="float"),
        kernel("Relu", 13, 13, T="double"),
    ]
    check = ("--registry", "my r", "--against", "k.json")
    kernel_list(tmp_path / "k.json", *same, kernel("Not", 1, T="bool"))
    assert findings(*check) == []
    kernel_list(tmp_path / "k.json", *same, kernel("Neg", 13, T="int8"))
    found = findings(*check)
    assert [(finding["rule"], finding["op"]) for finding in found] == [
        ("not-declared", "Neg"),
        ("not-registered", "Not"),
    ]
    assert cli(*shlex.split(found[0]["fix"])[1:]).status == 0
    assert findings(*check) == []


def test_the_reference_is_compared_with_its_functions_both_ways(tmp_path, monkeypatch):
    split = Operator("ai.onnx", "Split")
    first, *rest = implementations("onnx")[split]
    monkeypatch.setitem(
        implementations("onnx"), split, [first._replace(function=lambda data, *, axis=1: data), *rest[:-1]]
    )
    monkeypatch.setitem(implementations("onnx"), Operator("ai.onnx", "Splat"), [first._replace(versions=OpsetRange(1))])
    messages = " ".join(finding["message"] for finding in findings("--target", "numpy"))
    assert "The YAML declares Split-18, and no function in ops/ implements it." in messages
    assert "does not fit Split-11: the default of axis is 1, not 0." in messages
    assert "it lacks the attribute split" in messages
    assert "is for Splat at version 1+, which does not exist" in messages
    write(tmp_path / "r/n.yaml", "format: 1\ntarget: mine\nimplementation: reference\n")
    assert "implements Cast-6, and the YAML does not declare it" in cli("check", "--registry", "r").words


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda text: text.replace("\n", "\r\n") + "\r\n", None),
        (
            lambda text: text.replace(", tensor(string)|", "|"),
            "YAML has SplitToSequence at opset 11-23 with T = string",
        ),
        (lambda text: text.replace("[11, 23]", "11+"), "document has SplitToSequence at opset 11+"),
        (lambda text: text.replace("input:", "data:"), "The parameters of SplitToSequence at opset 11-23 should be"),
        (lambda text: text.replace("1 operator", "2 operators"), "where the YAML gives '- It declares 1 operator.'"),
        (lambda text: text[:-30], "|SplitToSequence|"),
    ],
)
def test_a_stale_document_is_explained(tmp_path, edit, expected):
    write(tmp_path / "r/k.yaml", ACME)
    cli("docs", "--registry", "r")
    document = tmp_path / "OperatorKernels.md"
    document.write_bytes(edit(document.read_text()).encode())
    messages = " ".join(finding["message"] for finding in findings("--registry", "r"))
    assert expected in messages if expected else not messages


def test_a_document_says_how_it_was_made(tmp_path):
    cli("docs", "--target", "ort-cpu@1.24", "--style", "onnxruntime", "-o", "ops.md")
    assert findings("--docs", "ops.md", "--target", "ort-cpu@1.24") == []
    text = cli("docs", "--target", "ort-cpu", "--style", "onnxruntime", "-o", "-").out
    write(tmp_path / "ops.md", "Another preamble.\n\n" + text[text.index("## Execution") :])
    assert findings("--docs", "ops.md") == []
    assert findings("--docs", "gone.md", "--target", "numpy")[0]["message"] == "The document does not exist."


def test_disagreeing_with_a_signature_is_a_finding_and_bad_yaml_is_unusable(tmp_path):
    write(tmp_path / "r/k.yaml", ACME.replace("string", "bfloat16"))
    assert [finding["rule"] for finding in findings("--registry", "r")] == ["forbidden-type"]
    write(tmp_path / "r/k.yaml", "format: [")
    assert cli("check", "--registry", "r").status == 2


def test_annotations_keep_text_as_text(tmp_path):
    write(tmp_path / "r/a,b.yaml", ACME + '"x\\n::error ::100%": 1\n')
    [annotation] = [
        line for line in cli("check", "--registry", "r", "--format", "github").out.splitlines() if "::" in line
    ]
    assert annotation.startswith(
        "::error file=r/a%2Cb.yaml,line=11,col=1,title=unknown-key::unknown key 'x%0A::error ::100%25'"
    )


def test_the_cpu_provider_has_sixteen_stale_ranges():
    stale = [f["op"] for f in findings("--target", "ort-cpu", severity="warning") if f["rule"] == "stale-range"]
    assert len(stale) == 16
    assert "GlobalLpPool" in stale


@pytest.mark.parametrize(
    ("rule", "entries", "message"),
    [
        ("stale-range", ["{op: Relu, opset: 13+}"], "Relu is declared for 13+, which ends at opset 13"),
        ("opset-gap", ["{op: Relu, opset: 6-12}", "{op: Relu, opset: 14+}"], "and none at opset 13."),
        ("missing-types", ["{op: Sin, opset: 22+, types: {T: floats}}"], "T = bfloat16 at opset 22+"),
        ("forbidden-types", ["{op: Not, opset: 1+, types: {T: [bool, int8]}, imported: true}"], "T = int8 at opset 1+"),
    ],
)
def test_each_lint_rule_warns_fails_when_strict_and_can_be_waived(tmp_path, rule, entries, message):
    acme(tmp_path, *entries, header="open_ranges: one-version\n")
    [warning] = findings("--registry", ".", severity="warning")
    assert warning["rule"] == rule
    assert message in warning["message"]
    assert len(findings("--registry", ".", "--strict")) == 1
    waiver = f"open_ranges: one-version\nwaivers: [{{rule: {rule}, ops: {warning['op']}, reason: Known.}}]\n"
    acme(tmp_path, *entries, header=waiver)
    assert findings("--registry", ".", "--strict") == []
    acme(tmp_path, "{op: And, opset: 7+}", header=waiver)
    assert [finding["rule"] for finding in findings("--registry", ".")] == ["unused-waiver"]


def test_the_named_command_mends_a_registry_that_builds_on_another_from_a_folder_below(tmp_path, monkeypatch):
    write(
        tmp_path / "ops/o.yaml",
        "format: 1\noperators: [{op: Warp, version: 1, inputs: {x: T}, types: {T: [floats]}}]\n",
    )
    write(tmp_path / "acme.yaml", acme_yaml("{op: Warp, opset: 1+, types: {T: float}}"))
    write(tmp_path / "be.py", f"def kernels(): return [{kernel('Warp', 1, T='double')!r}]")
    write(tmp_path / "opmatrix.toml", 'registry = ["ops", "acme.yaml"]\nagainst = "be:kernels"')
    monkeypatch.chdir(tmp_path / "ops")
    assert cli(*shlex.split(findings()[0]["fix"])[1:]).status == 0
    assert findings() == []
