"""`probe`, `check --probe` and `init --backend`, on mock backends whose limits are known."""

import planted
import pytest

import opmatrix
from helpers import cli, snapshot, write
from opmatrix.probe.study import Study

FLOAT = ["types", "float32"]
PLAIN = {"Add": [FLOAT], "Relu": [FLOAT]}


@pytest.fixture(autouse=True)
def few_common_operators(monkeypatch):
    monkeypatch.setattr("opmatrix.probe.limits._COMMON", ["Relu"])


def probe(folder, limits, *flags, ops=None, release="1.0", more=""):
    write(folder / "mock.py", planted.module_text(PLAIN | limits) + more)
    named = (f"--op={op}" for op in ops or limits)
    return cli(
        "probe", "--backend", "mock", "--target", f"mock@{release}", "-o", folder / "k", "--jobs=1", *named, *flags
    )


def target(folder, name="mock"):
    return opmatrix.load(folder / "k").target(name)


def conditions(found, op):
    return sorted(str(c) for c in found.kernels(found.operator(op))[0].conditions if not c.presumed)


def test_limits_planted_at_random_are_recovered(tmp_path):
    limits = planted.random_limits(11, ["Softmax", "Sigmoid"])
    assert probe(tmp_path, limits).status == 0
    judged = list(planted.judged(target(tmp_path), limits, 150, seed=0))
    assert [node for node, said, runs in judged if said is not runs] == []
    assert 10 < sum(runs for _, _, runs in judged) < 140


def test_each_kind_of_fact_is_written_plainly(tmp_path):
    limits = {
        "Relu": [["types", "float32", "int8"], ["since", 13], ["crash", "rank", 4], ["wrong", "types", "float32"]],
        "Sigmoid": [FLOAT, ["width", 100], ["static"]],
        "Abs": [["types"]],
    }
    assert "mock@1.0 runs 2 of those operators, with 3 conditions and 1 wrong value." in probe(tmp_path, limits).words
    found = target(tmp_path)
    assert "- {op: Relu, opset: 13+, types: {T: [float, int8]}}" in (tmp_path / "k/mock/ai.onnx.yaml").read_text()
    assert conditions(found, "Relu") == ["The rank of every input must be at most 4."]
    assert conditions(found, "Sigmoid") == [
        "Entry -1 of the shape of X must be at most 100.",
        "The shape of every input must be static.",
    ]
    assert [bool(found.wrong_values("Relu", 14, {"T": type_})) for type_ in ("int8", "float")] == [True, False]
    assert [found.supports(op).verdict for op in ("Abs", "Neg", "Sigmoid")] == ["unsupported", "unknown", "conditional"]
    assert found.supports("Relu", 12).evidence == "run"
    flags = ["--registry", tmp_path / "k", "--target", "mock"]
    assert cli("check", *flags, "--strict").status == 0
    assert cli("verify", *flags, "--backend", "mock", "--jobs=1").status == 0


def test_a_new_release_is_a_small_change_that_keeps_notes(tmp_path):
    probe(tmp_path, {"Relu": [FLOAT, ["rank", 4]], "Add": [FLOAT, ["rank", 4]]})
    kernels, learnt = tmp_path / "k/mock/ai.onnx.yaml", tmp_path / "k/mock/learnt.yaml"
    write(kernels, kernels.read_text().replace("{op: Relu,", "{op: Relu, note: Fused.,"))
    write(learnt, learnt.read_text().replace("In one case: not supported.", "Four loops.") + "# The end.\n")
    newer = {"Relu": [["types", "float32", "float16"], ["rank", 4]], "Add": [FLOAT]}
    assert probe(tmp_path, newer, release="2.0").status == 0
    old, new = (target(tmp_path, f"mock@{release}") for release in ("1.0", "2.0"))
    assert [len(conditions(each, op)) for each in (old, new) for op in ("Relu", "Add")] == [1, 1, 1, 0]
    assert "T: [float, float16 since 2.0]" in kernels.read_text()
    assert new.kernels(new.operator("Relu"))[0].note == "Fused."
    assert learnt.read_text().count("Four loops.") == 2
    assert "# The end." in learnt.read_text()
    before = snapshot(tmp_path / "k")
    assert "Nothing changed" in probe(tmp_path, newer, release="2.0", ops=["Relu"]).words
    assert snapshot(tmp_path / "k") == before


def test_a_new_release_keeps_what_people_settled(tmp_path):
    no_ratio = wrapped("assert len(model.graph.node[0].input) < 2 or model.graph.node[0].op_type != 'Dropout'")
    probe(tmp_path, {"Dropout": [FLOAT]}, more=no_ratio)
    assert target(tmp_path).supports("Dropout", 13, attributes={"seed": 1}).verdict == "unknown"
    write(tmp_path / "k/mock/learnt.yaml", "format: 2\ntarget: mock\ndomain: ai.onnx\n")
    own = "{id: one-input, ops: [Dropout], require: input count is 1}"
    write(tmp_path / "k/mock/own.yaml", f"format: 2\ntarget: mock\nconditions: [{own}]\n")
    probe(tmp_path, {"Dropout": [FLOAT]}, more=no_ratio, release="2.0")
    assert conditions(target(tmp_path), "Dropout") == ["The input count must be 1."]
    assert target(tmp_path).supports("Dropout", 13, attributes={"seed": 1}).verdict != "unknown"
    verdicts = [target(tmp_path, f"mock@{n}").supports("Dropout", 13, {"T1": "float"}).verdict for n in ("1.0", "2.0")]
    assert verdicts == ["unsupported", "unknown"]  # the condition is the cause, and not the ratio's type


def wrapped(body):
    return (
        f"inner, calls = prepare, []\ndef prepare(model):\n    calls.append(0)\n    {body}\n    return inner(model)\n"
    )


def test_what_no_rule_explains_is_unknown(tmp_path):
    by_chance = "import zlib; assert model.graph.node[0].op_type != 'Relu' or zlib.crc32(model.SerializeToString()) % 5"
    probe(tmp_path, PLAIN, ops=["Relu"], more=wrapped(by_chance))
    said = [said for _, said, runs in planted.judged(target(tmp_path), {"Relu": [FLOAT]}, 60, seed=0) if runs]
    assert said.count(None) > 0.6 * len(said)


def test_a_flaky_backend_gives_the_same_registry(tmp_path):
    limits = {"Relu": [["types", "float32", "float16"], ["rank", 3]]}
    assert probe(tmp_path, limits, more=wrapped("assert len(calls) % 7 > 1, 'busy'")).status == 0
    assert conditions(target(tmp_path), "Relu") == ["The rank of every input must be at most 3."]
    assert target(tmp_path).supported_types("Relu") == {"T": {"tensor(float)", "tensor(float16)"}}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("len(calls) < 9 or open('clang')", "No such file or directory: 'clang'"),
        ("assert len(calls) < 40, 'error 719'", "now fails a model that it ran before: error 719"),
        ("raise RuntimeError('error 719')", "ran no model at all"),
    ],
)
def test_a_failure_of_the_machine_is_no_refusal(tmp_path, body, cause):
    done = probe(tmp_path, PLAIN, ops=["Relu"], more=wrapped(body))
    assert (done.status, (tmp_path / "k").exists()) == (2, False)
    assert cause in done.words


def test_an_interrupted_probe_goes_on(tmp_path, monkeypatch):
    learn, studied = Study.learn, []

    def interrupted(study):
        studied.append(study)
        if len(studied) == 2:
            raise KeyboardInterrupt
        return learn(study)

    monkeypatch.setattr(Study, "learn", interrupted)
    assert probe(tmp_path, PLAIN).status == 130
    flags = ["--backend", "mock", "--target", "mock@1.0", "-o", tmp_path / "k", "--op=Add", "--op=Relu"]
    assert "Going on after 1 operator" in cli("probe", *flags).err
    assert (len(studied), len(target(tmp_path).operators())) == (3, 2)


def test_a_backend_that_partitions_declines_or_fails(tmp_path):
    declines = "is_compatible = lambda model: len(model.graph.input[0].type.tensor_type.shape.dim) < 5\n"
    assert probe(tmp_path, {"Relu": [FLOAT, ["static"]]}, "--fallback", "ort-cpu@1.32", more=declines).status == 0
    verdicts = [
        opmatrix.scan(planted.sketch_of("Relu", rank, is_dynamic).model(), target(tmp_path)).verdict
        for rank, is_dynamic in ((2, False), (5, False), (2, True))
    ]
    assert verdicts == ["supported", "fallback", "unsupported"]


def test_a_tflite_module_is_probed(tmp_path):
    write(
        tmp_path / "lite.py",
        """
        from types import SimpleNamespace
        import opmatrix
        def prepare(model):
            session = opmatrix.Session(model)
            def run(inputs):
                assert inputs[0].dtype == "float32" and inputs[0].ndim <= 3
                return session.run(dict(zip(session.input_names, inputs)))
            return SimpleNamespace(run=run)
        """,
    )
    flags = ["--backend", "lite", "--dialect", "tflite", "--op", "TANH", "--jobs=1"]
    assert cli("probe", "--target", "lite@1", "-o", tmp_path / "k", *flags).status == 0
    found = target(tmp_path, "lite")
    assert found.supported_types("TANH") == {"T": {"tensor(float)"}}
    assert conditions(found, "TANH") == ["The rank of every input must be at most 3."]


def test_init_ends_green_and_check_sees_a_change(tmp_path):
    write(tmp_path / "mock.py", planted.module_text(PLAIN))
    assert cli("init", "mock@0.3", "--backend", "mock", "--op=Add", "--op=Relu").status == 0
    assert "opmatrix check --probe" in (tmp_path / ".github/workflows/opmatrix.yml").read_text()
    assert cli("check", "--strict", "--probe").words.endswith("0 errors, 0 warnings.")
    write(
        tmp_path / "mock.py", planted.module_text({"Add": [FLOAT, ["rank", 5]], "Relu": [["types", "float32", "int8"]]})
    )
    drift = cli("check", "--sample", 2, "--format", "json")
    assert {(f["rule"], f["op"]) for f in drift.json["findings"]} == {
        ("not-registered", "Add"),
        ("not-declared", "Relu"),
    }
    assert (
        drift.json["findings"][0]["fix"]
        == "opmatrix probe --backend mock --op Add --op Relu --target mock@0.3 -o kernels"
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--target", "new@1"], "Say what runs it, with --backend MODULE"),
        (["--target", "new", "--backend", "mock"], "Give --target new@RELEASE"),
        (["--target", "new@1", "--backend", "mock", "--op", "Rellu"], "Did you mean Relu?"),
        (["--target", "ort-cpu@1.32", "--dialect", "tflite"], "the dialect of ort-cpu is onnx"),
    ],
)
def test_bad_flags_are_refused_before_any_work(tmp_path, flags, cause):
    write(tmp_path / "mock.py", "def prepare(model): raise SystemExit")
    done = cli("probe", *flags, "-o", tmp_path / "k")
    assert done.status == 2
    assert cause in done.words


def test_probing_one_operator_keeps_the_noes_of_a_written_target(tmp_path):
    write(tmp_path / "k/mock.yaml", "format: 2\ntarget: mock\nkernels: [{op: Neg, opset: 13+}]\n")
    write(
        tmp_path / "k/releases.yaml",
        "format: 2\ntarget: mock\nreleases: [{release: '1.0', known_opsets: {ai.onnx.ml: 3}}]\n",
    )
    assert probe(tmp_path, PLAIN, ops=["Relu"]).status == 0
    assert target(tmp_path).release.known_opsets["ai.onnx.ml"] == 3
    verdicts = [target(tmp_path).supports(op, 14, {"T": "float"}).verdict for op in ("Relu", "Neg", "Abs")]
    assert verdicts == ["supported", "supported", "unsupported"]


def test_limits_of_the_whole_backend_are_told_from_an_operators(tmp_path, monkeypatch):
    monkeypatch.setattr("opmatrix.probe.limits._COMMON", list(PLAIN))
    loads = "assert model.ir_version <= 9 and model.opset_import[0].version <= 18"
    probe(tmp_path, PLAIN, ops=["Relu"], more=wrapped(loads))
    assert target(tmp_path).release.limits() == {"IR version": 9, "ai.onnx opset": 18}
    assert [target(tmp_path).supports("Relu", opset).rule for opset in (18, 19)] == ["kernel", "opset-too-new"]


def test_a_backend_that_does_not_broadcast_gets_no_yes_for_it(tmp_path):
    limits = {"Add": [FLOAT, ["same shapes"]]}
    probe(tmp_path, limits)
    assert conditions(target(tmp_path), "Add") == ["The shape of B must be the same as the shape of A."]
