"""Files without kernels add to a bundled target, and never hide it."""

import pytest

import opmatrix
from helpers import ACME, cli, kernel, kernel_list, problems, write

BUNDLED = opmatrix.load()
WRONG_BACKEND = """\
from types import SimpleNamespace

def prepare(model):
    return SimpleNamespace(run=lambda inputs: [value + value.dtype.type(100) for value in inputs])
"""


def adding(folder, target, text):
    return write(folder / "added.yaml", f"format: 2\ntarget: {target}\n{text}\n").parent


@pytest.mark.parametrize("name", BUNDLED.names())
def test_the_target_stays_whole(tmp_path, name):
    before = BUNDLED.target(name)
    text = f"title: Mine\nkernels: []\nwaivers: [{{rule: opset-gap, ops: [{before.operators()[0].name}], reason: x}}]"
    registry = opmatrix.load(adding(tmp_path, name, text))
    after = registry.target(name)
    assert (str(after), after.operators()) == (str(before), before.operators())
    assert after.profile.title == "Mine"
    assert after.profile.waivers[-1].location.file == str(tmp_path / "added.yaml")
    assert after.profile._replace(title=before.profile.title, waivers=after.profile.waivers[:-1]) == before.profile
    assert registry.releases(name) == BUNDLED.releases(name)
    assert registry.names(own=True) == []
    assert list(map(str, registry.selected([]))) == list(map(str, BUNDLED.selected([])))


def test_the_default_targets_are_still_the_users_own(tmp_path):
    write(tmp_path / "acme.yaml", ACME)
    before = cli("docs", "--registry", tmp_path, "-o", "-")
    adding(tmp_path, "numpy", "waivers: [{rule: no-reference, ops: [Warp], reason: x}]")
    assert cli("docs", "--registry", tmp_path, "-o", "-") == before


def test_the_waiver_that_check_advises_takes_effect(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = "format: 2\ntarget: ort-cpu\nreleases: [9.0]\nkernels: [{op: Warp, opset: 1, imported: true}]\n"
    folder = write(tmp_path / "kernels/cpu.yaml", own).parent
    done = cli("check", "--registry", folder)
    assert done.status == 1
    assert "waive it in numpy" in done.words
    adding(folder, "numpy", "waivers: [{rule: no-reference, ops: [Warp], reason: It is ours.}]")
    assert cli("check", "--registry", folder).status == 0
    assert cli("query", "Relu", "--target", "numpy", "--registry", folder).status == 0


def test_a_lint_waiver_takes_effect(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "base/acme.yaml", ACME)
    flags = ("check", "--strict", "--registry", "base")
    assert cli(*flags).status == 1
    rules = {finding["rule"] for finding in cli(*flags, "--format", "json").json["findings"]}
    adding(tmp_path / "more", "acme-npu", "waivers:\n" + "".join(f"  - {{rule: {r}, reason: x}}\n" for r in rules))
    assert cli(*flags, "--registry", "more").status == 0


def test_a_verify_waiver_takes_effect(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "wrong.py", WRONG_BACKEND)
    flags = ("verify", "--target", "ort-cpu", "--backend", "wrong", "--op", "Sigmoid", "--sample", 2)
    assert cli(*flags).status == 1
    folder = adding(tmp_path / "more", "ort-cpu", "waivers: [{rule: wrong-value, ops: [Sigmoid], reason: Known.}]")
    assert cli(*flags, "--registry", folder).status == 0


def test_a_condition_holds_in_the_releases_that_it_names(tmp_path):
    text = "conditions: [{id: flat, ops: [Relu], require: rank of X is 1, since: 1.20}]"
    registry = opmatrix.load(adding(tmp_path, "ort-cpu", text))
    answers = [registry.target(f"ort-cpu@{r}").supports("Relu", 14, facts={"rank of X": 2}) for r in ("1.19", "1.20")]
    assert [answer.rule for answer in answers] == ["kernel", "condition"]


def test_a_target_based_on_an_extended_one_keeps_the_bundled_rules(tmp_path):
    own = write(tmp_path / "acme.yaml", ACME + "based_on: ort-cpu\n")
    registry = opmatrix.load(adding(tmp_path / "more", "ort-cpu", "title: Mine"), own)
    assert registry.target("acme-npu").profile.faults == BUNDLED.target("ort-cpu").profile.faults


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("releases: [9.0]", "Remove 'releases', or declare your own kernels."),
        ("fallback: numpy", "Remove 'fallback'"),
        ("implementation: reference", "Remove 'implementation'"),
        ("dialect: tflite", "that of ort-cpu is onnx"),
        ("waivers: [{rule: opset-gap, reason: x, since: 9.0}]", "no such release"),
        ("conditions: [{id: a, ops: [Relu], require: rank of Z is 1}]", "no argument 'Z'"),
    ],
)
def test_what_cannot_be_added_is_an_error(tmp_path, text, expected):
    assert expected in "\n".join(problems(tmp_path, f"format: 2\ntarget: ort-cpu\n{text}\n"))


def test_kernels_for_a_bundled_name_still_win(tmp_path):
    registry = opmatrix.load(adding(tmp_path, "ort-cpu", "releases: [1.20]\nkernels: [{op: Abs, opset: 13}]"))
    assert [operator.name for operator in registry.target("ort-cpu@1.20").operators()] == ["Abs"]
    assert registry.target("ort-cpu@1.21").supports("Relu")
    assert registry.names(own=True) == ["ort-cpu"]


@pytest.mark.parametrize("name", ["added.yaml", "ort-cpu.yaml", "ort-cpu/target.yaml"])
def test_an_import_keeps_what_was_added(tmp_path, name):
    write(tmp_path / "own" / name, "format: 2\ntarget: ort-cpu\nwaivers: [{rule: opset-gap, reason: Mine.}]\n")
    source = kernel_list(tmp_path / "list.json", kernel("Abs", 13, T="float"))
    done = cli("import", source, "--target", "ort-cpu@9.0", "-o", tmp_path / "own")
    assert done.status == 0, done.err
    target = opmatrix.load(tmp_path / "own").target("ort-cpu@9.0")
    assert [waiver.reason for waiver in target.profile.waivers] == ["Mine."]
    assert target.supports("Abs", 13)


def test_a_label_and_a_group_can_be_added_and_are_not_inherited(tmp_path):
    profile = opmatrix.load(adding(tmp_path, "ort-cuda", "group: Our cloud")).target("ort-cuda").profile
    assert (profile.label, profile.group) == ("CUDA", "Our cloud")
    unnamed = profile._replace(label=None, group=None).on_top_of(profile)
    assert (unnamed.label, unnamed.group) == (None, None)
