"""verify on the real onnxruntime."""

import os

import numpy as np
import onnx
import onnxruntime
import pytest

import opmatrix
from helpers import acme, acme_yaml, cli, write
from opmatrix.catalog.types import ELEMENTS, element_name
from opmatrix.dialects.onnx.cases import RECIPES
from opmatrix.reference.implementations import implementations
from opmatrix.verify import Verifier, cases, connect, sample
from opmatrix.verify.report import coverage

ON_CPU = "provider: CPUExecutionProvider\n"


@pytest.fixture(scope="module")
def backend():
    return connect(opmatrix.load(), "ort-cpu")


@pytest.fixture(scope="module")
def verifier(backend):
    with Verifier(backend, jobs=2) as running:
        yield running


@pytest.fixture(scope="module")
def every_case(backend):
    return cases(backend.target)


def verify_own(folder, *kernels, header="", flags=()):
    write(folder / "acme.yaml", acme_yaml(*kernels, header=ON_CPU + header))
    return cli("verify", "--target", "acme", "--registry", folder / "acme.yaml", "--jobs", 1, *flags)


def test_a_seeded_slice_has_no_finding(verifier, every_case):
    results = list(verifier.check_all(sample(every_case, 700, seed=1)))
    assert [f"{result.case}: {result.kind} {result.detail}" for result in results if result.is_finding] == []
    assert [result.detail for result in results if result.detail.startswith("The reference")] == []
    assert sum(result.kind == "agrees" for result in results) > 560


def test_nearly_every_standard_version_is_tried(verifier, every_case):
    first_of_each = {str(case.signature): case for case in reversed(every_case)}
    by_domain = coverage(verifier.check_all(first_of_each.values()))
    for domain in ("ai.onnx", "ai.onnx.ml"):
        tried, total = by_domain[domain]
        assert tried >= 0.95 * total > 20


def test_every_kind_of_value_reaches_the_runtime(verifier, every_case):
    chosen = {}
    for case in (case for case in every_case if not case.variant.startswith("against")):
        if case.signature.operator.name == "Cast":
            chosen |= {(key, element_name(type_)): case for key, type_ in case.types.items()}
        elif case.signature.operator.name in ("Optional", "OptionalGetElement", "ZipMap", "DictVectorizer"):
            chosen |= {(key, type_): case for key, type_ in case.types.items() if type_.rstrip(")").endswith("float")}
    assert {result.kind for result in verifier.check_all(chosen.values())} == {"agrees"}
    lacking = {element.name for element in ELEMENTS} - {name for key, name in chosen if key == "T2"}
    assert lacking <= {"complex64", "complex128", "float6e2m3", "float6e3m2", "float4e2m1"}
    assert {name.split("(")[0] for _, name in chosen} >= {"seq", "optional", "map"}


def test_cases_have_distinct_names_and_build_the_same_trial_each_time(every_case):
    assert len({str(case) for case in every_case}) == len(every_case)
    case = next(case for case in every_case if case.signature.operator.name == "Conv")
    first, second = case.build(), case.build()
    assert first.model == second.model
    np.testing.assert_array_equal(first.inputs["x0"], second.inputs["x0"])
    onnx.checker.check_model(first.model, full_check=True)


def test_a_sample_follows_its_seed_and_spreads_over_operators(every_case):
    one, again, other = ([str(case) for case in sample(every_case, 100, seed)] for seed in (1, 1, 2))
    assert one == again != other
    assert len({name.split("-")[0] for name in one}) == 100


def test_every_recipe_is_for_an_operator_with_a_reference():
    assert set(RECIPES) <= set(implementations())


def test_recurrent_double_is_found_and_recorded():
    done = cli("verify", "--target", "ort-cpu", "--op", "LSTM", "--op", "GRU", "--format", "json")
    doubles = [result for result in done.json["results"] if result["types"]["T"] == "tensor(double)"]
    assert done.status == 0
    assert {(result["op"], result["kind"]) for result in doubles} == {("LSTM", "refuses"), ("GRU", "refuses")}
    assert all("recurrent-double" in result["conditions"] for result in doubles)


def test_without_the_condition_it_is_a_finding_with_a_reproduction(tmp_path):
    done = verify_own(tmp_path, "{op: GRU, opset: 7-13, types: {T: [float, double]}}", flags=["-o", tmp_path / "out"])
    assert done.status == 1
    assert "refuses: GRU-7" in done.words
    assert "T = double" in done.words
    assert "GRU operator does not support double yet" in done.words
    model, inputs = (tmp_path / "out" / f"GRU-7_T=double.{suffix}" for suffix in ("onnx", "npz"))
    assert "double[3, 1, 2, 5]" in cli("run", model, "--input", inputs).out
    with np.load(inputs) as feeds, pytest.raises(Exception, match="does not support double"):
        onnxruntime.InferenceSession(model).run(None, dict(feeds))


def test_casts_and_function_bodies_do_not_pass_for_kernels(tmp_path):
    kernels = "{op: Sinh, opset: 9-21, types: {T: [float16]}}", "{op: Mish, opset: 18-21, types: {T: [float]}}"
    done = verify_own(tmp_path, *kernels)
    assert done.status == 1
    assert "the runtime runs Cast, Sinh and Cast in its place" in done.words
    assert "the runtime runs Softplus, Tanh and Mul in its place" in done.words


def test_a_kernel_that_varies_by_platform_may_be_missing(tmp_path):
    header = "varies_by_platform: [{type: float16, reason: Only on Arm.}]\n"
    done = verify_own(tmp_path, "{op: Sinh, opset: 9-21, types: {T: [float16]}}", header=header)
    assert done.status == 2  # not a finding, though nothing else was tried
    assert "The kernel is not on this platform. Only on Arm." in done.words


def test_random_operators_are_reported_as_such():
    done = cli("verify", "--target", "ort-cpu", "--op", "RandomNormal")
    assert done.status == 0
    assert "random, so compared in type and shape only" in done.words


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--target", "ort-cpu@1.20"], "which is not ort-cpu@1.20. Name an environment"),
        (["--target", "ort-dml"], "ort-dml needs DmlExecutionProvider"),
        (["--target", "ort-cpu", "--backend", "acme/backend.py"], "named as Python imports it"),
        ([], "say which target to verify"),
        (["--target", "numpy"], "no runtime is known to run numpy"),
        (["--target", "ort-cpu", "--op", "Mish"], "declares no kernel for Mish"),
        (["--target", "ort-cpu", "--op", "Rellu"], "Did you mean Relu?"),
        (["--target", "ort-cpu", "--python", os.path.join("no", "python")], "cannot be run"),
        (["--target", "ort-cpu", "--jobs", "0"], "--jobs takes a number above 0"),
        (["--target", "ort-cpu", "--timeout", "nan"], "--timeout takes a number above 0"),
    ],
)
def test_unusable_input(flags, message):
    done = cli("verify", *flags)
    assert done.status == 2
    assert message in done.words


def test_a_bare_name_means_the_installed_release(tmp_path):
    installed = onnxruntime.__version__.rpartition(".")[0]
    relu = "{op: Relu, opset: 14+, types: {T: [float]}}"
    assert (
        f"acme@{installed} on onnxruntime" in verify_own(tmp_path, relu, header=f"releases: [{installed}, 9.0]\n").out
    )
    assert "acme records no release" in verify_own(tmp_path, relu, header="releases: [9.0]\n").words


def test_an_open_condition_on_the_float_kernel_is_not_a_no_for_float16(tmp_path):
    entry = "{op: LRN, opset: 13, types: {T: float}, when: [{id: odd, require: attribute size is 3}]}"
    target = acme(tmp_path, entry, header="without_kernel: {casts: {float16: float}}\n")

    def verdict(**attributes):
        return target.supports("LRN", 13, {"T": "float16"}, attributes=attributes).verdict

    assert (verdict(), verdict(size=3), verdict(size=2)) == ("unknown", "fallback", "unsupported")
