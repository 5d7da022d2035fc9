"""Many targets at once, and what CI needs of `scan`: gates, a baseline and a comment for a pull request."""

import os
import re
from pathlib import Path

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
EXAMPLES = Path(__file__).parents[2] / "examples"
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


def test_a_release_that_fails_or_gives_wrong_values_is_not_said_to_run(tmp_path):
    saved(tmp_path / "m.onnx", "y = Relu (x)")
    done = cli("scan", "m.onnx", "--target", "ort-cpu@1.16-1.17")
    assert done.words.endswith("No scanned release of ort-cpu is known to run it.")
    for number in range(5):
        write(tmp_path / f"labels/{number}.onnxtxt", (EXAMPLES / "labels.onnxtxt").read_text())
    done = cli("scan", "labels/0.onnxtxt", "--target", "ort-cpu@1.31+")
    assert "Gather (wrong values) No scanned release of ort-cpu is known to run it without wrong values." in done.words
    assert cli("scan", "labels").words.endswith("ort-cpu@1.32: 5 with wrong values.")


@pytest.mark.parametrize("text", ["all", "ort-cpu@1.20-1.22", "ort-cpu@1.30+"])
def test_several_targets_are_refused_where_one_is_needed(text):
    with pytest.raises(opmatrix.OpmatrixError, match="stands for several targets or releases"):
        REGISTRY.target(text)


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


def test_a_table_fits_80_columns_with_what_fails_first(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    for name in "ab":
        saved(tmp_path / f"models/{name * 8}.onnx", SPLIT)
    assert cli("scan", "models", "--target", "ort-cuda", "--max-partitions", "1").out.splitlines()[-6:-2] == [
        "On ort-cuda@1.32",
        "model                 verdict   gate   work on it  partitions  because of",
        "models/aaaaaaaa.onnx  fallback  fails  67%         2           over-budget,",
        "                                                                 MaxPool",
    ]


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
    for narrow, wide in [("ort-cuda", "all"), ("ort-cuda@1.32", "ort-cuda@1.24+")]:
        gates = [f'gates."{narrow}".fail-on = "fallback"', f'gates."{wide}".fail-on = "never"']
        for order in (gates, gates[::-1]):
            assert failing("\n".join(order), "--target", "ort-cuda") == ["ort-cuda@1.32"]
    budget, never = "gates.ort-cuda.max-partitions = 1\n", 'gates.ort-cuda.fail-on = "never"\n'
    assert failing(f'fail-on = "never"\n{budget}') == failing(never, "--max-partitions", "1") == ["ort-cuda@1.32"]
    assert failing(budget + never) == failing(budget, "--fail-on", "never") == []


def test_one_report_says_when_the_gate_decides(tmp_path):
    scan = ["scan", saved(tmp_path / "m.onnx", SPLIT), "--target"]
    assert "gate" not in cli(*scan, "ort-cuda").out
    assert cli(*scan, "ort-cuda", "--fail-on", "fallback").words.endswith("It fails the gate.")
    assert cli(*scan, "ort-cpu@1.16", "--fail-on", "never").words.endswith("It passes the gate.")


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
        ('scan-baseline = "a\\u0000"', "scan-baseline has a null character"),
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


def test_a_baseline_keeps_its_comments(tmp_path):
    scan = ["scan", saved(tmp_path / "m.onnx", SPLIT), "--target", "ort-cuda", "--write-baseline", "accepted.txt"]
    assert "Write it with --write-baseline accepted.txt" in cli(*scan[:4], "--baseline", "accepted.txt").words
    cli(*scan)
    heading, line = (tmp_path / "accepted.txt").read_text().splitlines()
    text = f"{heading}\n# until the next export\n{line}\n# last\n"
    write(tmp_path / "accepted.txt", text)
    write(tmp_path / "other.txt", heading)
    assert (cli(*scan).status, cli(*scan, "--baseline", "other.txt").status) == (0, 2)
    assert (tmp_path / "accepted.txt").read_text() == text


def test_a_baseline_in_a_pipe_names_models_from_the_current_folder(tmp_path):
    scan = ["scan", saved(tmp_path / "m.onnx", SPLIT), "--target", "ort-cuda", "--fail-on", "fallback"]
    cli(*scan, "--write-baseline", "accepted.txt")
    reading, writing = os.pipe()
    with open(reading), open(writing, "w") as pipe:
        pipe.write((tmp_path / "accepted.txt").read_text())
        pipe.close()
        assert cli(*scan, "--baseline", f"/dev/fd/{reading}").status == 0


def test_a_baseline_accepts_fewer_partitions_and_no_more(tmp_path):
    def status(partitions, flag="--baseline"):
        steps = (f"p{n} = {POOL} (r{n}) r{n + 1} = Relu (p{n})" for n in range(1, partitions))
        saved(tmp_path / "m.onnx", f"r1 = Relu (x) {' '.join(steps)} y = Neg (r{partitions})")
        return cli("scan", "m.onnx", "--target", "ort-cuda", "--max-partitions", "1", flag, "accepted.txt").status

    assert [status(3, "--write-baseline"), status(3), status(2), status(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("target", "value", "nodes"),
    [
        (
            "ort-qnn",
            "double[N, 1, 2]",
            f"a = {POOL} (x) b = Cast <to = 1> (a) c = Neg (b) d = Abs (c) y = Cast <to = 11> (d)",
        ),
        ("ort-cpu", "bfloat16[2]", "a = Sin (x) b = Cos (a) y = Tan (b)"),
    ],
)
def test_a_baseline_holds_when_fewer_operators_share_a_cause(tmp_path, target, value, nodes):
    def status(body, flag):
        write(
            tmp_path / "m.onnxtxt", f'<ir_version: 8, opset_import: ["": 17]> g ({value} x) => ({value} y) {{ {body} }}'
        )
        return cli("scan", "m.onnxtxt", "--target", target, "--fail-on", "fallback", flag, "accepted.txt").status

    assert status(nodes, "--write-baseline") == 0
    assert status(nodes.partition(" b = ")[0].replace("a =", "y ="), "--baseline") == 0


def test_markdown_has_the_answer_a_table_and_the_findings(tmp_path):
    targets = ["--target", "ort-cuda", "--target", "ort-cpu@1.16-1.32"]
    done = cli("scan", saved(tmp_path / "m.onnx", SPLIT), "gone.onnx", *targets, "--format", "markdown")
    assert done.status == 2
    assert re.match(r"### opmatrix scan: \d+ of \d+ results fail, and 1 error\n", done.out)
    html = MarkdownIt().enable("table").render(done.out)
    assert "<td>ort-cuda@1.32</td>\n<td>fallback</td>\n<td>67%</td>\n<td>2</td>\n<td>MaxPool</td>" in html
    assert "<summary>m.onnx on ort-cuda@1.32: fallback, 1 finding</summary>" in html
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
