"""`init`, the workflow, the hooks, the pytest helper, and the guide that joins them."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from manual import ROOT, blocks

from helpers import acme_yaml, cli, snapshot, write
from opmatrix import OpmatrixError
from opmatrix.testing import kernel_tests

WORKFLOW = ".github/workflows/opmatrix.yml"


@pytest.fixture
def shell(tmp_path_factory):
    """Run a script in bash, where `opmatrix` and `pytest` are those under test."""
    commands = tmp_path_factory.mktemp("bin")
    for name in ("opmatrix", "pytest"):
        write(commands / name, f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m {name} "$@"\n').chmod(0o755)
    author = {f"GIT_{who}_{what}": "a@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    own = {
        "PATH": f"{commands}{os.pathsep}{os.environ['PATH']}",
        "OPMATRIX": str(ROOT),
        "GIT_CONFIG_GLOBAL": os.devnull,
    }

    def run(script, **variables):
        environment = os.environ | author | own | variables
        return subprocess.run(["bash", "-e", "-c", script], env=environment, capture_output=True, text=True)

    return run


def run_workflow(shell, summary, base="HEAD"):
    """Return each step's result and the summary. Installing is left out, and the rest goes on after a failure."""
    steps = yaml.safe_load(Path(WORKFLOW).read_text())["jobs"]["opmatrix"]["steps"]
    write(summary, "")
    scripts = [step["run"] for step in steps if "run" in step and step["name"] != "Install"]
    return [shell(script, BASE=base, GITHUB_STEP_SUMMARY=str(summary)) for script in scripts], summary.read_text()


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("git")), reason="needs bash and git")
def test_the_guide_goes_from_nothing_to_green_ci(tmp_path, shell, tmp_path_factory):
    summary = tmp_path_factory.mktemp("job") / "summary.md"
    guide = (ROOT / "site/adopting.md").read_text()
    commands = 0
    for language, text in blocks(guide):
        first, *rest = text.splitlines()
        if language in ("yaml", "python") and first.startswith("# "):
            write(tmp_path / first[2:], text)
        elif language == "diff":
            path, (old, new) = tmp_path / first[4:], (line[1:] for line in rest)
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            done = shell(command)
            assert done.returncode == 0, done.stdout + done.stderr
            assert doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout
            commands += 1
    assert commands == guide.count("\n$ ") > 8
    steps, written = run_workflow(shell, summary)
    assert [step.returncode for step in steps] == [0, 0, 0]
    assert "**Relu**, opset 14+: T = int32" in written
    write(tmp_path / "OperatorKernels.md", (tmp_path / "OperatorKernels.md").read_text().replace(", tensor(int32)", ""))
    assert "::error file=OperatorKernels.md," in shell("opmatrix check --format github").stdout
    assert (tmp_path / WORKFLOW).read_text() == (ROOT / "examples/workflow.yml").read_text()
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()):
        assert f"id: {hook['id']}" in guide
        assert shell(hook["entry"]).returncode == 0


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("git")), reason="needs bash and git")
def test_the_workflow_passes_on_a_first_push(tmp_path, shell):
    assert shell("git init --quiet && opmatrix init acme --registry docs/kernels && opmatrix docs").returncode == 0
    steps, written = run_workflow(shell, tmp_path / "summary.md", base="0" * 40)
    assert [step.returncode for step in steps] == [0, 0]
    assert "0 errors" in written


@pytest.mark.parametrize(("dialect", "op"), [("onnx", "Relu"), ("tflite", "RELU")])
def test_a_new_project_is_clean(tmp_path, dialect, op):
    install = 'git+file:///a "b": #c'
    done = cli("init", "1.20", "--dialect", dialect, "--install", install, "--format", "json")
    assert done.json["files"] == ["kernels/1.20.yaml", "opmatrix.toml", WORKFLOW]
    assert [cli(*words).status for words in (["docs"], ["check", "--strict"], ["query", op])] == [0, 0, 0]
    steps = yaml.safe_load((tmp_path / WORKFLOW).read_text())["jobs"]["opmatrix"]["steps"]
    assert steps[2]["env"]["OPMATRIX"] == install


@pytest.mark.parametrize(
    ("present", "words", "message"),
    [
        ({"kernels/acme.yaml": "mine"}, ["acme"], "already has kernels/acme.yaml"),
        ({WORKFLOW: "mine"}, ["acme"], f"already has {WORKFLOW}"),
        ({"pyproject.toml": "[tool.opmatrix]\nstrict = true"}, ["acme"], "already has [tool.opmatrix]"),
        ({}, ["../acme"], "cannot name a target"),
        ({}, ["ort-cpu"], "is a bundled target"),
        ({}, ["acme", "--registry", "../kernels"], "a folder below this one"),
        ({}, ["acme", "--backend", "a b"], "takes a module"),
        ({}, ["acme", "--against", "a\nb"], "one line of text"),
    ],
)
def test_init_writes_nothing_if_it_cannot_write_all(tmp_path, present, words, message):
    for name, text in present.items():
        write(tmp_path / name, text)
    before = snapshot(tmp_path)
    done = cli("init", *words)
    assert (done.status, message in done.words, snapshot(tmp_path)) == (2, True, before)


def test_the_pytest_helper_tells_each_outcome_apart(tmp_path, shell):
    backend = (ROOT / "examples/tiny_backend.py").read_text()
    write(tmp_path / "faulty.py", backend.replace("np.add", "np.subtract").replace("np.matmul", "lambda a, b: -a @ b"))
    kernels = [
        "{op: Add, opset: 14+, types: {T: [float]}}",
        "{op: MatMul, opset: 13+, types: {T: [float]}}",
        "{op: Relu, opset: 14+, types: {T: [float, int8]}}",
        "{op: Mine, domain: com.acme, opset: 1+}",
    ]
    header = """\
        waivers: [{rule: wrong-value, ops: [MatMul], reason: The sign is wrong.}]
        operators: [{op: Mine, domain: com.acme, version: 1, inputs: {X: float}, outputs: {Y: float}}]
    """
    write(tmp_path / "acme.yaml", acme_yaml(*kernels, header=header.rstrip(" ")))
    test = 'from opmatrix.testing import *\ntest_it = kernel_tests("acme", backend="faulty", registry="acme.yaml")'
    write(tmp_path / "test_acme.py", test)
    printed = shell("pytest --verbose").stdout
    assert dict(re.findall(r"::test_it\[(.*)\] ([A-Z]+)", printed)) == {
        "Add-T=float": "FAILED",
        "MatMul-T=float": "XFAIL",
        "Relu-T=float": "PASSED",
        "Relu-T=int8": "FAILED",
        "com.acme.Mine": "SKIPPED",
    }, printed
    assert "Relu-14 T=int8: refuses: no Relu for int8" in printed
    assert "wrong value" in printed


def test_the_pytest_helper_does_not_pass_by_having_no_tests(tmp_path):
    shutil.copy(ROOT / "examples/tiny_backend.py", tmp_path)
    registry = write(tmp_path / "acme.yaml", "format: 1\ntarget: acme\n")
    with pytest.raises(OpmatrixError, match="declares no kernel"):
        kernel_tests("acme", backend="tiny_backend", registry=registry)


def test_init_needs_no_arguments():
    assert [cli(command).status for command in ("init", "docs", "check")] == [0, 0, 0]
    assert "my-runtime" in cli("targets").out


def test_init_names_the_import_and_verify_finds_the_target(tmp_path):
    shutil.copy(ROOT / "examples/tiny_backend.py", tmp_path)
    started = cli("init", "tiny", "--against", "tiny_backend:kernels", "--backend", "tiny_backend")
    assert cli(*shlex.split(re.search("kernels: opmatrix (.*)", started.out)[1])).status == 0
    assert "tiny@1.0 on tiny_backend" in cli("verify", "--op", "Relu", "--jobs", 1).out
