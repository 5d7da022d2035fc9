"""`opmatrix diff`."""

from helpers import ACME, acme, cli, kernel, kernel_list, write


def changes(*arguments):
    done = cli("diff", *arguments, "--format", "json")
    found = [change for result in done.json["results"] for change in result["changes"]]
    assert done.status == bool(found)
    return [(change["op"], change["change"], change["scope"], *change["opsets"], change["text"]) for change in found]


def test_between_releases():
    assert ("SplitToSequence", "gained", "types", "11+", "T = bool") in changes("ort-cpu@1.22", "ort-cpu@1.23")
    assert ("TensorScatter", "lost", "types", "24+", "T = string") in changes("ort-cpu@1.28", "ort-cpu@1.29")
    assert changes("ort-cpu@1.32", "ort-cpu") == []


def test_closing_a_range_is_no_change_and_the_new_version_is():
    acos = [change for change in changes("ort-cpu@1.20", "ort-cpu@1.21") if change[0] == "Acos"]
    assert acos == [("Acos", "gained", "version", "22+", "T = float")]


def test_between_providers():
    found = changes("ort-cpu", "ort-cuda")
    assert ("MaxPool", "lost", "version", "22+") in [change[:4] for change in found]
    assert ("SplitToSequence", "lost", "operator") in [change[:3] for change in found]


def test_between_documents_one_type_is_one_change(tmp_path):
    after = cli("docs", "--target", "ort-cpu@1.23", "--target", "ort-dml@1.23", "--style", "onnxruntime", "-o", "-").out
    row = next(line for line in after.splitlines() if line.startswith("|SplitToSequence|"))
    write(tmp_path / "after.md", after)
    write(tmp_path / "before.md", after.replace(row, row.replace("**T** = tensor(bool), ", "**T** = ")))
    assert [(c[0], c[1], c[-1]) for c in changes("before.md", "after.md")] == [
        ("SplitToSequence", "gained", "T = bool")
    ]


def test_what_a_document_cannot_show_is_not_a_change(tmp_path):
    cli("docs", "--target", "ort-cpu@1.24", "--style", "onnxruntime", "-o", "ops.md")
    assert changes("ort-cpu@1.24", "ops.md") == []
    assert "Unknown, because a document leaves out" in cli("diff", "ort-cpu@1.24", "ops.md").words


def test_an_exact_document_holds_all_of_its_target():
    cli("docs", "--target", "ort-cpu", "-o", "ops.md")
    assert changes("ort-cpu", "ops.md") == []


def test_between_registries_and_in_each_format(tmp_path):
    write(tmp_path / "old/k.yaml", ACME)
    write(
        tmp_path / "new/k.yaml", ACME.replace("string", "bool") + "    when: [{id: a, require: attribute axis is 0}]\n"
    )
    assert [change[1:] for change in changes("old", "new")] == [
        ("gained", "types", "11-23", "T = bool"),
        ("gained", "condition", "11-23", "Attribute axis must be 0. [a]"),
        ("lost", "types", "11-23", "T = string"),
    ]
    assert "SplitToSequence 11-23 gains T = bool" in cli("diff", "old", "new").words
    assert (
        "### Types lost\n\n- **SplitToSequence**, opset 11-23: T = string"
        in cli("diff", "old", "new", "--format", "markdown").out
    )


def test_each_release_of_a_range_is_compared_between_registries(tmp_path):
    text = 'format: 2\ntarget: acme\nreleases: ["1.0", "1.1"]\nkernels:\n'
    text += "- op: Relu\n  opset: 14+\n  types: {T: [float]}\n"
    write(tmp_path / "old/k.yaml", text)
    write(tmp_path / "new/k.yaml", f'{text}  since: "1.1"\n')
    assert "Relu 14+ loses" in cli("diff", "old", "new", "--target", "acme@1.0-1.1").words


def test_combinations_are_compared_and_not_how_kernels_are_cut(tmp_path):
    kernel_list(tmp_path / "a.json", kernel("Pow", 15, T="float double", T1="float int64"))
    pieces = [kernel("Pow", 15, T="float", T1="float int64"), kernel("Pow", 15, T="double", T1="float")]
    kernel_list(tmp_path / "b.json", *pieces)
    kernel_list(tmp_path / "c.json", *pieces, kernel("Pow", 15, T="double", T1="int64"))
    assert changes("a.json", "b.json") == [("Pow", "lost", "types", "15+", "T = double; T1 = int64")]
    assert changes("a.json", "c.json") == []


def test_a_condition_that_reaches_more_types_and_a_change_in_an_earlier_release(tmp_path):
    when = "when: [{id: a, require: attribute group is 1}]"
    halves = [f"{{op: Conv, opset: 22, types: {{T: float}}, {when}}}", "{op: Conv, opset: 22, types: {T: float16}}"]
    acme(tmp_path / "old", *halves, "{op: Abs, opset: 13, since: 2}", header="releases: [1, 2]\n")
    both = f"{{op: Conv, opset: 22, types: {{T: [float, float16]}}, {when}}}"
    acme(tmp_path / "new", both, "{op: Abs, opset: 13}", header="releases: [1, 2]\n")
    found = changes("old", "new")
    assert found[0][:3] == ("Abs", "gained", "operator")
    assert found[-1] == ("Conv", "gained", "condition", "22+", "For T = float16: Attribute group must be 1. [a]")


def test_an_operator_that_one_side_never_probed_is_named_and_is_no_change(tmp_path):
    header = 'releases: ["1", "2"]\nprobed: [{op: Abs}, {op: Neg, until: "1"}]\n'
    write(tmp_path / "a.yaml", f"format: 2\ntarget: acme\n{header}kernels:\n  - {{op: Abs, opset: 13}}\n")
    assert cli("diff", "acme@1", "acme@2", "--registry", "a.yaml").words == "No differences."
    write(tmp_path / "a.yaml", (tmp_path / "a.yaml").read_text() + '  - {op: Neg, opset: 13, until: "1"}\n')
    for sides in (("acme@1", "acme@2"), ("acme@2", "acme@1")):
        done = cli("diff", *sides, "--registry", "a.yaml")
        assert (done.status, done.words) == (
            0,
            "No known differences. Not compared, because only one side is known: Neg.",
        )
    [result] = cli("diff", *sides, "--registry", "a.yaml", "--format", "json").json["results"]
    assert result["unknown"] == [{"op": "Neg", "domain": "ai.onnx"}]


def test_gaining_types_for_an_optional_output_is_no_loss():
    found = changes("ort-cpu-arm64@1.24", "ort-cpu-arm64@1.30")
    lost = [text for *cause, text in found if cause[:3] == ["LayerNormalization", "lost", "types"]]
    assert lost == ["T = double; U = double; V = double"]
