import hashlib
import json
from itertools import product

import pytest
from markdown_it import MarkdownIt

import opmatrix
from helpers import ACME, acme, cli, write
from opmatrix.docs.reader import read_tables
from opmatrix.docs.templates import COMPILED, compile_bundled
from opmatrix.system import locations

# The start of the SHA-256 of what ONNX Runtime's generator writes for each Linux x86-64 wheel, from its contents on.
GENERATED = {
    "1.16": "730ab92be68c4342",
    "1.17": "ff492afe33f3721d",
    "1.18": "90802c30be54eb62",
    "1.19": "2951c5a6269f702d",
    "1.20": "6d969094b777a3a1",
    "1.21": "9ce31827a707c33d",
    "1.22": "a80f4377a1965233",
    "1.23": "5bb997fdfd24d933",
    "1.24": "581956182b470ac7",
    "1.25": "306df51f01f804b0",
    "1.26": "a8612a8570bd0af3",
    "1.27": "795618fe49a4031d",
    "1.28": "37ebcc028dcb261e",
    "1.29": "f86f730ae30ddd30",
    "1.30": "a5b57a42bb4c252d",
    "1.31": "fb214375ed7db846",
    "1.32": "8380b60915845a48",
}


def docs(*arguments):
    done = cli("docs", *arguments, "-o", "-")
    assert done.status == 0, done.err
    return done.out


@pytest.mark.parametrize("release", GENERATED)
def test_the_drop_in_style_is_byte_identical(release):
    text = docs("--target", f"ort-cpu@{release}", "--style", "onnxruntime")
    assert hashlib.sha256(text[text.index("## Execution Providers") :].encode()).hexdigest()[:16] == GENERATED[release]


def test_the_exact_style_claims_just_what_is_supported():
    cpu = opmatrix.load().target("ort-cpu")
    [table] = read_tables(docs("--target", "ort-cpu"), "exact.md")
    claimed = {}
    for kernel, _ in table.rows:
        claimed.setdefault(kernel.operator, []).append(kernel)
    for operator in cpu.operators():
        for opset in range(1, cpu.newest_opset(operator.domain) + 1):
            rows = [kernel.types for kernel in claimed.get(operator, ()) if kernel.opsets.holds(opset)]
            real = cpu.combinations(operator.name, opset, domain=operator.domain)
            if rows != real:
                assert expanded(rows) == expanded(real), (operator, opset)
    assert [str(kernel.opsets) for kernel in claimed[cpu.operator("GlobalLpPool")]] == ["2-21"]
    assert claimed[cpu.operator("NonMaxSuppression")]


def expanded(rows):
    return {found for types in rows for found in product(*(types[key] or [None] for key in sorted(types)))}


def test_conditions_are_in_words_and_notes_stay_text(tmp_path):
    note = "a | b <script>x</script> {{ 7*7 }} *c* _d_ `e` [f](g) \\| &amp; $h$"
    when = "[{id: plain, require: attribute group is 1, if: type of T is float}]"
    acme(tmp_path, f"{{op: Conv, opset: 22+, types: {{T: float}}, when: {when}, note: {json.dumps(note)}}}")
    text = docs("--registry", tmp_path)
    assert "If the type of T is float, attribute group must be 1." in text
    assert "{{" not in text
    cells = [token for token in MarkdownIt().enable("table").parse(text) if "*Note*" in token.content]
    assert "".join(child.content for child in cells[0].children if child.type == "text").endswith(f"Note: {note}")
    [table] = read_tables(text, "exact.md")
    assert table.rows[0].kernel.note == note


def test_templates_can_be_overridden_and_are_sandboxed(tmp_path):
    write(tmp_path / "r/k.yaml", ACME)
    table = write(tmp_path / "t/table.md.j2", "{% for _, rows in target.domains %}{{ rows[0].name }} only{% endfor %}")
    assert "SplitToSequence only" in docs("--registry", "r", "--templates", "t")
    table.write_text("Ours:\n{% include 'bundled/table.md.j2' %}")
    assert "Ours:\n| Op Name |" in docs("--registry", "r", "--templates", "t")
    for broken, cause in [
        ("\n{{ nope }}", "'nope' is undefined"),
        ("\n{% if %}", "Syntax"),
        ("\n{{ ''.__class__ }}", "unsafe"),
    ]:
        table.write_text(broken)
        done = cli("docs", "--registry", "r", "--templates", "t")
        assert done.status == 2
        assert "table.md.j2:2: " in done.err
        assert cause in done.err
    assert not (tmp_path / "OperatorKernels.md").exists()


@pytest.mark.parametrize("style", ["exact", "onnxruntime"])
def test_the_templates_that_a_wheel_compiles_give_the_same_document(tmp_path, monkeypatch, style):
    from_source = docs("--target", "ort-dml", "--style", style)
    compile_bundled(str(tmp_path / "only-compiled" / COMPILED))
    monkeypatch.setattr(locations, "TEMPLATES", str(tmp_path / "only-compiled"))
    assert docs("--target", "ort-dml", "--style", style) == from_source


def test_writing_keeps_the_mode_follows_a_link_and_leaves_nothing_behind(tmp_path):
    real = write(tmp_path / "out/real.md", "old")
    real.chmod(0o640)
    (tmp_path / "link.md").symlink_to(real)
    assert cli("docs", "--target", "numpy", "-o", "link.md", "--force").status == 0
    assert (tmp_path / "link.md").is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640
    assert "SplitToSequence" in real.read_text()
    assert list(real.parent.iterdir()) == [real]
    assert "out: this is a folder" in cli("docs", "--target", "numpy", "-o", "out").err


def test_bare_docs_covers_the_bundled_targets(tmp_path):
    assert cli("docs").status == 0
    tables = read_tables((tmp_path / "OperatorKernels.md").read_text(), "bare.md")
    assert [table.name for table in tables] == [str(target) for target in opmatrix.load().targets()]
