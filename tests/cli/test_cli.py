"""`query`, `targets`, the configuration, and what all commands share."""

import os
import shlex
import subprocess
import sys

import pytest

from helpers import ACME, cli, write
from opmatrix.cli import COMMANDS, main


def result(*arguments):
    [found] = cli("query", *arguments, "--format", "json").json["results"]
    return found


def test_query_says_since_which_release():
    bool_split = ("SplitToSequence", "--opset", 11, "--type", "T=bool", "--target")
    assert {"since": "1.23", "since_is_exact": True}.items() <= result(*bool_split, "ort-cpu").items()
    assert {"supported": False, "arrives": "1.23"}.items() <= result(*bool_split, "ort-cpu@1.20").items()
    assert result("Reshape", "--opset", 19, "--type", "float8e5m2", "--target", "ort-cpu")["until"] == "1.17"
    assert "bool (since 1.23)" in cli("query", "SplitToSequence", "--target", "ort-cpu").words


def test_since_is_not_exact_across_releases_that_are_not_recorded():
    found = result("ArgMax", "--type", "bfloat16", "--target", "ort-cuda")
    assert (found["since"], found["since_is_exact"]) == ("1.32", False)


def test_query_shows_where_a_stale_range_ends():
    lines = result("GlobalLpPool", "--target", "ort-cpu")["opsets"]
    assert [(line["opset"], line["verdict"]) for line in lines][1:] == [("2-21", "supported"), ("22+", "unsupported")]


def test_exit_status_follows_the_targets_named():
    question = ("query", "MaxPool", "--opset", 23)
    assert cli(*question).status == cli(*question, "--target", "ort-cpu").status == 0
    assert cli(*question, "--target", "ort-cpu", "--target", "ort-cuda").status == 1
    assert cli("query", "NonMaxSuppression", "--target", "ort-dml").status == 1


def test_the_reverse_question():
    found = cli("query", "--type", "bfloat16", "--target", "ort-cuda", "--format", "json").json["results"]
    by_name = {(row["domain"], row["op"]): row for row in found}
    assert by_name["ai.onnx", "Cast"]["constraints"] == ["T1", "T2"]
    assert by_name["ai.onnx", "Abs"]["opsets"] == ["13+"]
    assert ("ai.onnx", "MaxPool") not in by_name


def test_a_narrow_terminal_is_not_overrun(monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    for command in (["query", "Cast"], ["targets"], ["diff", "ort-cpu@1.22", "ort-cpu@1.23"]):
        assert max(map(len, cli(*command).out.splitlines())) <= 60


def test_targets():
    cpu = next(target for target in cli("targets", "--format", "json").json["targets"] if target["name"] == "ort-cpu")
    assert cpu["kernels"] == 1517
    limits = [
        (release["opsets"]["ai.onnx"], release["ir_version"])
        for release in cpu["releases"]
        if release["name"].count(".") == 1
    ]
    assert limits == [(19, 9), (20, 9), *[(21, 10)] * 3, *[(22, 10)] * 2, (23, 11), (25, 13), *[(26, 13)] * 7, (28, 14)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["qeury"], "Did you mean query?"),
        (["query"], "name an operator"),
        (["query", "Rlu"], "Did you mean Relu?"),
        (["query", "Relu", "--type", "T=flot"], "Did you mean float?"),
        (["query", "Relu", "--type", "Q=float"], "no constraint or argument 'Q'"),
        (["query", "Relu", "--type", "T=float", "--type", "T=int8"], "two types for T"),
        (["query", "Relu", "--opset", "0"], "from 1 up"),
        (["query", "Relu", "--target", "ort-cpu@1.15"], "The nearest: ort-cpu@1.16"),
        (["query", "\x1b[2J"], "\\x1b[2J"),
        (["targets", "--registry", "nowhere"], "nowhere: no such registry"),
        (["targets", "--registry", "."], "no .yaml or .yml file"),
        (["diff", "ort-cpu", "nothing.md"], "Nor is there a file"),
        (["check", "--target", "ort-cpu", "--against", "onnxrutime"], "Did you mean onnxruntime?"),
    ],
)
def test_unusable_input_exits_2_with_its_cause(arguments, cause):
    done = cli(*arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command):
    done = cli(command, "--help")
    assert done.status == 0
    assert done.out.startswith(f"usage: opmatrix {command}")
    assert "examples: opmatrix" not in done.out  # each has a line of its own


def test_an_empty_registry_is_not_taken_for_none(tmp_path):
    done = cli("docs", "--registry", write(tmp_path / "k.yaml", "# nothing yet\n"))
    assert (done.status, (tmp_path / "OperatorKernels.md").exists()) == (2, False)
    assert "declares no target" in done.err


def test_a_closed_pipe_is_not_an_error_message():
    process = subprocess.Popen([sys.executable, "-m", "opmatrix", "docs", "-o", "-"], stdout=-1, stderr=-1)
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 141


def test_a_projects_configuration_holds_from_a_folder_below(tmp_path, monkeypatch):
    write(tmp_path / "kernels/k.yaml", ACME)
    settings = '[tool.opmatrix]\nregistry = "kernels"\ndocs = "doc/ops.md"\nstyle = "onnxruntime"\nstrict = true\n'
    write(tmp_path / "pyproject.toml", settings)
    monkeypatch.chdir(tmp_path / "kernels")
    assert cli("docs").status == 0
    assert "- [acme-npu](#acme-npu)" in (tmp_path / "doc/ops.md").read_text()
    done = cli("check")
    assert done.status == 1
    assert "error [missing-types]" in done.out
    assert "stale-docs" not in done.out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("regsitry = 'x'", "Did you mean registry?"),
        ("style = 'x'", "exact or onnxruntime"),
        ("docs = ", "not valid TOML"),
    ],
)
def test_a_bad_configuration_is_named(tmp_path, text, cause):
    write(tmp_path / "opmatrix.toml", text)
    done = cli("targets")
    assert done.status == 2
    assert done.err.startswith("opmatrix: opmatrix.toml: ")
    assert cause in done.err


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def in_shell(request):
    start = f"PYTHONUNBUFFERED={request.param} {shlex.quote(sys.executable)} -m opmatrix"
    return lambda words: subprocess.run(f"{start} {words}", shell=True, capture_output=True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("words", ["query Relu --target ort-cpu", "docs -o -", "targets --format json", "--help"])
@pytest.mark.parametrize(("redirection", "cause"), [(">/dev/full", b"No space left"), (">&-", b"is closed")])
def test_an_output_that_cannot_be_written_is_one_line(in_shell, words, redirection, cause):
    done = in_shell(f"{words} {redirection}")
    assert (done.returncode, done.stderr.count(b"\n"), cause in done.stderr) == (2, 1, True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_the_status_does_not_depend_on_standard_error(in_shell, redirection):
    for words, status in (("query Rlu", 2), ("query --what", 2), ("scan no.onnx", 2), ("query Relu >/dev/null", 0)):
        done = in_shell(f"{words} {redirection}")
        assert (done.returncode, done.stdout) == (status, b"")


@pytest.mark.parametrize(
    ("error", "start"),
    [
        (MemoryError(), "out of memory."),
        (ValueError("two\nlines"), "internal error at test_cli.py:"),
        (SystemExit(1), "internal error at test_cli.py:"),
        (PermissionError(13, "Permission denied", "here"), "here: Permission denied"),
    ],
)
def test_nothing_that_goes_wrong_exits_1(monkeypatch, capsys, error, start):
    def fail(arguments):
        raise error

    monkeypatch.setattr("opmatrix.cli.targets.run", fail)
    monkeypatch.delenv("OPMATRIX_TRACEBACK", raising=False)
    assert main(["targets"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"opmatrix: {start}")
