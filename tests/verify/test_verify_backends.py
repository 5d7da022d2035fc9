"""verify on `onnx.backend` modules that misbehave, and the comparison of values."""

import os
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from helpers import acme_yaml, cli, snapshot, write
from opmatrix import load
from opmatrix.system.worker import pack, unpack
from opmatrix.trials.case import Comparison, Trial
from opmatrix.verify import Verifier, cases, connect
from opmatrix.verify.comparison import difference

BACKEND = """
import os, signal, sys, time
import numpy as np

class Prepared:
    def __init__(self, op):
        self.op = op

    def run(self, inputs):
        x = inputs[0]
        print("chatter that must not be taken for a reply")
        if self.op == "Abs":
            os.kill(os.getpid(), signal.SIGTERM)
        if self.op == "Ceil":
            time.sleep(600)
        if self.op == "Cos":
            sys.exit("out of memory")
        if self.op == "Exp":
            raise NotImplementedError("no Exp on this chip")
        return {"Floor": [np.ceil(x)], "Neg": [(-x).astype(np.float64)], "Sin": None, "Tanh": [np.tanh(x)]}[self.op]

def prepare(model):
    return Prepared(model.graph.node[0].op_type)
"""
MINE = "{op: Mine, domain: com.acme, opset: 1+}"
MINE_HEADER = "operators: [{op: Mine, domain: com.acme, version: 1, inputs: {X: float}, outputs: {Y: float}}]\n"


@pytest.fixture(autouse=True)
def in_project(tmp_path, monkeypatch):
    write(tmp_path / "chip.py", BACKEND)
    monkeypatch.chdir(tmp_path)


def on_float(op, more=""):
    return f"{{op: {op}, opset: 13-21, types: {{T: [float]}}{more}}}"


def verify(folder, *kernels, header="", backend="chip", flags=()):
    write(folder / "acme.yaml", acme_yaml(*kernels, header=header))
    return cli("verify", "--target", "acme", "--registry", "acme.yaml", "--backend", backend, "--jobs", 1, *flags)


def test_it_survives_and_sorts_every_misbehaviour(tmp_path):
    ops = ["Abs", "Ceil", "Cos", "Exp", "Floor", "Neg", "Sin", "Tanh"]
    done = verify(tmp_path, *map(on_float, ops), flags=["--timeout", 2, "--format", "json", "-o", "out"])
    results = {result["op"]: result for result in done.json["results"]}
    assert done.status == 1
    assert done.json["counts"] == {"agrees": 1, "refuses": 1, "crashes": 3, "wrong value": 3, "not tried": 0}
    assert results["Abs"]["detail"].startswith("the process ")
    assert results["Ceil"]["detail"] == "hangs: no answer within the limit of 2 s"
    assert results["Cos"]["detail"] == "the process exited with status 1: out of memory"
    assert results["Exp"]["detail"] == "no Exp on this chip"
    assert results["Floor"]["detail"].endswith("(21 of 21 differ)")
    assert results["Neg"]["detail"] == "output 0 is double[3, 7], and the reference gives float[3, 7]"
    assert results["Sin"]["detail"] == "output 0 is nothing, and the reference gives float[3, 7]"
    assert not results.pop("Tanh")["finding"]
    for result in results.values():
        assert cli("run", result["model"], "--input", result["inputs"]).status == 0


def test_the_registry_accounts_for_failures(tmp_path):
    header = "waivers: [{rule: wrong-value, ops: Floor, cases: [T=float], reason: It rounds up.}]\n"
    exp = on_float("Exp", ", when: [{id: vectors, require: rank of input is 1}]")
    done = verify(tmp_path, exp, on_float("Floor"), header=header)
    assert done.status == 0
    assert "The rank of input must be 1. [vectors]" in done.words
    assert "It rounds up. [waived]" in done.words


@pytest.mark.parametrize(
    "waiver", ["rule: wrong-value, cases: [T=double]", "rule: refusal", "rule: wrong-value, ops: Exp"]
)
def test_a_waiver_excuses_only_what_it_names(tmp_path, waiver):
    assert verify(tmp_path, on_float("Floor"), header=f"waivers: [{{{waiver}, reason: Known.}}]\n").status == 1


def test_a_condition_or_waiver_that_does_not_hold_is_reported(tmp_path):
    tanh = on_float("Tanh", ", when: [{id: no-float, require: type of T is not float}]")
    done = verify(tmp_path, tanh, header="waivers: [{rule: wrong-value, ops: Tanh, reason: Imprecise.}]\n")
    assert done.status == 1
    assert "Conditions that do not hold agrees: Tanh-13" in done.words
    assert "every case of this waiver agrees here" in done.words


def test_an_operator_of_your_own_is_not_tried(tmp_path):
    done = verify(tmp_path, MINE, header=MINE_HEADER)
    assert done.status == 2
    assert "nothing was verified" in done.err
    assert "not tried: com.acme::Mine-1 (1 case) The operator has no reference implementation." in done.words


def test_an_operator_that_is_named_must_be_tried(tmp_path):
    assert verify(tmp_path, MINE, on_float("Tanh"), header=MINE_HEADER).status == 0
    done = verify(tmp_path, MINE, on_float("Tanh"), header=MINE_HEADER, flags=["--op", "Tanh", "--op", "Mine"])
    assert (done.status, done.err) == (2, "opmatrix: no case of Mine could be tried.\n")


@pytest.mark.parametrize(("selection", "status", "summary"), [("", 0, "1 passed, 1 skipped"), ("Mine", 1, "1 failed")])
def test_pytest_is_not_green_on_skips_alone(tmp_path, selection, status, summary):
    write(tmp_path / "acme.yaml", acme_yaml(MINE, on_float("Tanh"), header=MINE_HEADER))
    source = "from opmatrix.testing import *\ntest_it = kernel_tests('acme', backend='chip', registry='acme.yaml')"
    command = [sys.executable, "-m", "pytest", write(tmp_path / "test_it.py", source), "-k", selection]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, summary in done.stdout) == (status, True), done.stdout


def test_a_result_is_true_only_if_it_agrees(tmp_path):
    text = acme_yaml(MINE, on_float("Tanh"), on_float("Floor"), header=MINE_HEADER)
    backend = connect(load(write(tmp_path / "acme.yaml", text)), "acme", module="chip")
    with Verifier(backend, jobs=1) as verifier:
        results = list(verifier.check_all(cases(backend.target)))
    assert {r.kind: bool(r) for r in results} == {"agrees": True, "wrong value": False, "not tried": False}
    assert "<Result Tanh-13 T=float: agrees>" in map(repr, results)


def test_a_python_scalar_is_a_wrong_value(tmp_path):
    write(tmp_path / "chip.py", BACKEND.replace("[np.tanh(x)]", "[1.5]"))
    done = verify(tmp_path, on_float("Tanh"))
    assert done.status == 1
    assert "output 0 is a Python float, and the reference gives float[3, 7]" in done.words


def test_a_worker_takes_only_the_backend_and_its_neighbours_from_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    for name in ("numpy", "onnx", "onnxruntime", "colorsys", "ml_dtypes"):
        write(tmp_path / f"{name}.py", "raise SystemExit('the wrong module')")
    source = "import colorsys, os\nassert os.environ['ORT_DISABLE_TELEMETRY'] == '1'\nfrom chip import prepare"
    write(tmp_path / "wave/backend.py", source)
    write(tmp_path / "wave/__init__.py", "")  # it was named, so it goes before the standard library's
    assert verify(tmp_path, on_float("Tanh"), backend="wave.backend").status == 0
    assert cli("verify", "--target", "ort-cpu", "--op", "Tanh", "--jobs", 1).status == 0


@pytest.mark.parametrize("suffix", [".onnx", ".npz"])
def test_reproductions_replace_only_their_own_kind(tmp_path, suffix):
    def run(*flags):
        return verify(tmp_path, on_float("Floor"), flags=["-o", "out", *flags])

    assert run().status == run().status == 1
    written = snapshot(tmp_path / "out")
    mine = write(tmp_path / f"out/Floor-13_T=float{suffix}", "my notes")
    done = run()
    assert (done.status, done.out, "--force" in done.err, mine.read_text()) == (2, "", True, "my notes")
    assert run("--force").status == 1
    assert snapshot(tmp_path / "out").keys() == written.keys()
    assert mine.read_bytes() != b"my notes"
    mine.unlink()
    os.symlink("../acme.yaml", mine)
    assert "one of the command's inputs" in run("--force").err
    assert "takes the name of a folder" in run("-o", "acme.yaml").err


def test_every_type_passes_to_a_module_and_back(tmp_path):
    prelu = "{op: PRelu, opset: 16+}"
    write(tmp_path / "faithful.py", "from opmatrix.backend import ReferenceBackend")
    kernels = "{op: Identity, opset: 25}", "{op: ZipMap, domain: ai.onnx.ml, opset: 1+}", prelu
    done = verify(tmp_path, *kernels, backend="faithful:ReferenceBackend", flags=["--format", "json"])
    assert done.status == 0
    assert done.json["counts"]["agrees"] == len(done.json["results"]) > 60


@pytest.mark.parametrize(
    ("source", "message"),
    [("import missing", "No module named 'missing'"), ("", "no function prepare"), ("exit(3)", "exited with status 3")],
)
def test_a_backend_that_does_not_start(tmp_path, source, message):
    write(tmp_path / "chip.py", source)
    done = verify(tmp_path, on_float("Tanh"))
    assert done.status == 2
    assert message in done.words


def agrees(actual, expected, **how):
    return difference(Trial(b"", "", {}, [expected].copy, Comparison(**how), ()), [actual]) is None


@pytest.mark.parametrize(
    ("dtype", "near", "far"),
    [(np.float64, 1e-7, 1e-5), (np.float32, 1e-5, 1e-3), (np.float16, 1e-3, 2e-2), (ml_dtypes.bfloat16, 1e-2, 1e-1)],
)
def test_tolerances_follow_the_type(dtype, near, far):
    assert agrees(np.array([1 + near], dtype), np.ones(1, dtype))
    assert not agrees(np.array([1 + far], dtype), np.ones(1, dtype))


ODD_VALUES = st.recursive(
    st.one_of(st.none(), st.integers(), st.floats(), st.text(), st.binary(), st.builds(object), st.complex_numbers())
    | arrays.arrays(arrays.scalar_dtypes() | arrays.array_dtypes(), st.sampled_from([(), 0, 1])),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["a", 1, (), None]), inner)
        | inner.map(lambda item: np.fromiter([item], object))
    ),
    max_leaves=4,
)


@given(st.lists(ODD_VALUES, min_size=10, max_size=10))
def test_whatever_a_backend_returns_is_described(values):
    for value in values:
        for expected in (np.array([0.123]), np.array(["0.123"], object), [{"a": 0.123}], {"a": "0.123"}):
            for how in (Comparison(), Comparison(text_as_numbers=True)):
                trial = Trial(b"", "", {}, [expected].copy, how, ())
                assert difference(trial, unpack(pack([value]))).startswith("output 0")


def test_byte_order_does_not_matter():
    assert agrees(unpack(pack(np.array([1.5], ">f4"))), np.array([1.5], np.float32))


def test_what_is_compared_exactly():
    assert not agrees(np.array([2**60 + 1]), np.array([2**60]))
    assert not agrees(np.array([1.125], ml_dtypes.float8_e4m3fn), np.ones(1, ml_dtypes.float8_e4m3fn))
    assert not agrees(np.array(np.nan), np.array(1.0))
    assert agrees(np.array([np.nan, np.inf]), np.array([np.nan, np.inf]))
    assert not agrees([np.ones(1)], [np.ones(1), np.ones(1)])
    assert not agrees([{"a": 1.0}], [{"b": 1.0}])
    assert not agrees([{"a": 1.0}], [{"a": np.float32(2)}])
    assert not agrees(np.array(["1.0"], object), np.array(["1"], object))
    assert agrees(np.array(["1.0"], object), np.array(["1"], object), text_as_numbers=True)
    assert agrees(np.zeros(2), np.ones(2), random=True)
    assert not agrees(np.zeros(3), np.ones(2), random=True)
