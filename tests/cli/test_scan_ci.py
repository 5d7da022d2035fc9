"""Many targets at once, and what CI needs of `scan`: gates, a baseline and a comment for a pull request."""

import os
import re

import onnx.parser
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from tflite_files import floats

import opmatrix
from helpers import cli, write
from litert import single

REGISTRY = opmatrix.load()
POOL = "MaxPool <kernel_shape = [1]>"  # which CUDA lacks at opset 22
SPLIT = f"a = Relu (x) b = {POOL} (a) y = Relu (b)"


def saved(path, nodes, opset=22, name=""):
    header = f'<ir_version: 8, opset_import: ["": {opset}]>'
    proto = onnx.parser.parse_model(f"{header} g (float[1, 1, 2] x) => (float[1, 1, 2] y) {{ {nodes} }}")
    for node in proto.graph.node:
        node.name = name and name + node.output[0]
    return write(path, proto.SerializeToString()).name


def released(text):
    return [target.release.name for target in REGISTRY.selected([text])]


def test_a_range_gives_the_releases_that_run_a_model(tmp_path):
    done = cli("scan", saved(tmp_path / "m.onnx", "y = Relu (x)", 21), "--target", "ort-cpu@1.16-1.32")
    assert done.status == 1
    assert "ort-cpu@1.16-1.17 unsupported opset-too-new ort-cpu@1.18-1.32 supported" in done.words
    assert done.words.endswith("It runs on ort-cpu@1.18-1.32.")
    assert cli("scan", "m.onnx", "--target", "ort-cpu@1.18+").status == 0
    apart = cli("scan", "m.onnx", "--target", "ort-cpu@1.20", "--target", "ort-cpu@1.22")
    assert apart.words.endswith("It runs on ort-cpu@1.20 and ort-cpu@1.22.")


def test_a_range_has_the_patches_of_its_ends():
    assert released("ort-cpu@1.23-1.25") == ["1.23.0", "1.23.1", "1.23", "1.24", "1.25", "1.25.1"]
    assert released("ort-cpu@1.23.1 - 1.25.0") == ["1.23.1", "1.23", "1.24", "1.25"]


@given(st.sampled_from(["ort-cpu", "litert", "litert-nnapi"]), st.data())
def test_the_name_of_a_range_reads_back_as_its_releases(name, data):
    releases = REGISTRY.releases_by_age(name)
    chosen = [releases[at] for at in sorted(data.draw(st.sets(st.integers(0, len(releases) - 1), min_size=1)))]
    ranges = REGISTRY.ranges(f"{name}@{release}" for release in chosen)
    assert [release for text in ranges for release in released(text)] == chosen


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ort-cpu@1.32-1.16", "is reversed. Did you mean ort-cpu@1.16-1.32?"),
        ("ort-cpu@1.10-1.32", "ort-cpu@1.10 is not recorded"),
        ("ort-cpu@1.20-", "is not recorded"),
        ("numpy@1-2", "records no releases"),
        ("litert-nnapi@26", "The nearest: litert-nnapi@27"),
    ],
)
def test_a_wrong_range_is_named(text, cause):
    with pytest.raises(opmatrix.OpmatrixError, match=re.escape(cause)):
        REGISTRY.selected([text])


def test_nnapi_takes_api_levels(tmp_path):
    assert [released(f"litert-nnapi@{level}") for level in (31, 32, 34)] == [["31"], ["31"], ["1000008"]]
    path = write(tmp_path / "m.tflite", single("PACK", [floats(2), floats(2)], [floats(2, 2)], values_count=2))
    assert cli("scan", path, "--target", "litert-nnapi@27-35").status == 0


def test_all_targets_each_have_a_row_with_their_own_blockers(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    done = cli("scan", saved(tmp_path / "m.onnx", SPLIT), "--target", "all")
    rows = {line.split()[0]: line.split()[1:] for line in done.out[done.out.rindex("  target ") :].splitlines()}
    assert (rows["ort-cpu@1.32"], rows["ort-cuda@1.32"]) == (["supported"], ["fallback", "67%", "2", "MaxPool"])
    assert not any(name.startswith(("litert", "numpy")) for name in rows)
    assert done.err == ""


def test_each_target_has_its_gate_and_budget(tmp_path):
    def failing(settings, *flags):
        write(tmp_path / "opmatrix.toml", settings)
        done = cli("scan", saved(tmp_path / "m.onnx", SPLIT), "--format", "json", *flags)
        failed = [result["target"] for result in done.json["results"] if not result["passes"]]
        assert done.status == int(bool(failed))
        return failed

    both = 'targets = ["ort-cuda@1.24", "ort-cuda@1.32", "ort-cpu@1.16"]\n'
    assert failing(both) == ["ort-cpu@1.16"]
    assert failing(f'{both}gates.ort-cpu.fail-on = "never"') == []
    assert failing('gates.ort-cuda.fail-on = "fallback"') == ["ort-cuda@1.32"]
    assert failing('gates.ort-cuda.fail-on = "fallback"', "--fail-on", "unknown") == []
    assert failing("gates.ort-cuda.max-partitions = 2") == []
    assert failing("gates.ort-cuda.max-partitions = 2", "--max-partitions", "1") == ["ort-cuda@1.32"]
    pinned = 'gates.ort-cuda.max-partitions = 1\ngates."ort-cuda@1.32".max-partitions = 2'
    assert failing(both + pinned) == ["ort-cuda@1.24", "ort-cpu@1.16"]


def test_a_model_that_falls_back_whole_meets_no_budget(tmp_path):
    done = cli("scan", saved(tmp_path / "m.onnx", f"y = {POOL} (x)"), "--target", "ort-cuda", "--max-partitions", "1")
    assert (done.status, "[over-budget] ort-cuda@1.32 runs none of the model" in done.words) == (1, True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("gates.ort-cdua.max-partitions = 1", "gates: unknown target 'ort-cdua'. Did you mean"),
        ("gates.ort-cuda.max-partition = 1", "gates.ort-cuda: unknown setting 'max-partition'. Did you mean"),
        ("gates.ort-cuda.max-partitions = true", "gates.ort-cuda: max-partitions must be a whole number above 0"),
        ('gates.ort-cuda.fail-on = "always"', "gates.ort-cuda: fail-on must be unsupported, fallback"),
        ('gates.ort-cuda = "fallback"', "gates must be a table for each target"),
    ],
)
def test_a_wrong_gate_is_named(tmp_path, settings, cause):
    write(tmp_path / "opmatrix.toml", settings)
    done = cli("scan", saved(tmp_path / "m.onnx", SPLIT), "--target", "ort-cpu")
    assert (done.status, f"opmatrix.toml: {cause}" in done.words) == (2, True)


def test_a_baseline_fails_only_what_is_new(tmp_path, monkeypatch):
    flags = ["--target", "ort-cuda", "--fail-on", "fallback"]
    saved(tmp_path / "models/m.onnx", SPLIT)
    assert cli("scan", "models", *flags).status == 1
    assert cli("scan", "models", *flags, "--write-baseline", "ci/accepted.txt").status == 0
    lines = (tmp_path / "ci/accepted.txt").read_text().splitlines()
    assert lines[1:] == ["ort-cuda@1.32 ../models/m.onnx: fallback no-kernel-for-version MaxPool"]
    write(tmp_path / "ci/accepted.txt", ("\ufeff" + "\r\n".join(lines)).encode())
    write(tmp_path / "opmatrix.toml", 'scan-baseline = "ci/accepted.txt"')
    monkeypatch.chdir("models")
    saved(tmp_path / "models/m.onnx", f"c = Neg (x) {SPLIT.replace('(x)', '(c)')}", name="renamed")
    assert cli("scan", "m.onnx", *flags).status == 0
    assert "::" not in cli("scan", "m.onnx", *flags, "--format", "github").out
    saved(tmp_path / "models/m.onnx", f"c = Acos (x) {SPLIT.replace('(x)', '(c)')}")
    done = cli("scan", "m.onnx", *flags)
    assert (done.status, "Acos, 1 node" in done.out, "MaxPool, 1 node" in done.out) == (1, True, False)
    saved(tmp_path / "models/m.onnx", "y = Relu (x)")
    done = cli("scan", "m.onnx", *flags)
    assert (done.status, "no longer found: ort-cuda@1.32 ../models/m.onnx" in done.words) == (0, True)


def test_a_baseline_loses_nothing(tmp_path):
    for name in ("a.onnx", "b.onnx"):
        cli("scan", saved(tmp_path / name, SPLIT), "--target", "ort-cuda", "--write-baseline", "accepted.txt")
    before = (tmp_path / "accepted.txt").read_text()
    assert len(before.splitlines()) == 3
    assert cli("scan", "a.onnx", "missing.onnx", "--write-baseline", "accepted.txt").status == 2
    assert (tmp_path / "accepted.txt").read_text() == before
    assert "never overwritten" in cli("scan", "a.onnx", "--write-baseline", "a.onnx", "--force").words
    write(tmp_path / "notes.txt", "mine")
    for flag in ("--baseline", "--write-baseline"):
        assert "notes.txt: this is not a baseline of scan" in cli("scan", "a.onnx", flag, "notes.txt").words
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_markdown_has_the_answer_a_table_and_the_findings(tmp_path):
    targets = ["--target", "ort-cuda", "--target", "ort-cpu@1.16-1.32"]
    done = cli("scan", saved(tmp_path / "m.onnx", SPLIT), "gone.onnx", *targets, "--format", "markdown")
    assert done.status == 2
    assert re.match(r"### opmatrix scan: \d+ of \d+ results fail, and 1 error\n", done.out)
    html = MarkdownIt().enable("table").render(done.out)
    assert "<td>ort-cuda@1.32</td>\n<td>fallback</td>\n<td>67%</td>\n<td>2</td>\n<td>MaxPool</td>" in html
    assert "<pre><code>opmatrix fix m.onnx --target ort-cuda@1.32 " in html
    assert "<strong>Not scanned:</strong> gone.onnx" in html


def test_markdown_keeps_names_as_text_and_fits_a_comment(tmp_path):
    name = "</details><img src=x> [a](b) | `c` @someone #12 https://x.example www.x.example\n# z"
    saved(tmp_path / "models/*a*|<b>.onnx", SPLIT, name=name)
    scan = ["scan", "models", "--target", "ort-cuda", "--format", "markdown"]
    text = cli(*scan).out
    tags = set(re.findall(r"<(/?\w+)", MarkdownIt().enable("table").render(text)))
    assert not tags & {"img", "a", "b", "em", "h1"}
    assert text.count("</details>") == 1
    assert not re.search(r"@someone|#12|://|www\.", text)
    saved(tmp_path / "long.onnx", SPLIT, name="n" * 3000)
    for number in range(30):
        os.link("long.onnx", f"models/{number}.onnx")
    text = cli(*scan).out
    assert len(text) < 65_536
    assert text.endswith("</details>\n\nThe rest is left out, to fit a comment. `--format html` has it all.\n")
