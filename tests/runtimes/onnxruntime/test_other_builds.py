"""Targets that are stored as differences. The answers are from onnxruntime-web 1.31.1 and the aarch64 1.32.0 wheel."""

from dataclasses import replace

import numpy as np
import onnx.parser
import pytest
from one_node import one_node

import opmatrix
from helpers import write
from opmatrix.catalog.signature import Operator
from opmatrix.importers.differences import differences
from opmatrix.importers.listing import Listing
from opmatrix.runtimes.onnxruntime.web.backend import _from_javascript, for_javascript
from opmatrix.verify import connect

REGISTRY = opmatrix.load()
OWN = """
format: 2
target: acme
runtime: onnxruntime
open_ranges: one-version
differs_from: ort-cpu
free_of: [conv-same-dilated]
releases: [{release: "1.0", signatures: onnxruntime@1.32, lacks: [Abs, Neg, ai.onnx.ml]}]
kernels:
  - {op: Neg, opset: 13+, types: {T: [int8]}}
  - {op: MaxPool, opset: 22+, types: {T: [float16]}}
conditions: [{id: flat, ops: [Relu], require: rank of X is 1}]
"""


def parsed(text, opset=19):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}]> g {text}')


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("(float[2] x) => (bfloat16[2] y) { y = Cast <to = 16> (x) }", "type-not-passed"),
        ("(float8e4m3fn[2] x) => (float[2] y) { y = Cast <to = 1> (x) }", "type-not-passed"),
        ("(float[2] x) => (seq(float[2]) y) { y = SequenceConstruct (x) }", "type-not-passed"),
        ("(float[2] x) => (float[3] y) { y = Relu (x) }", "stale-shape"),
        ("(float[2] x) => (float[2] y) { h = Cast <to = 16> (x) y = Cast <to = 1> (h) }", None),
        ("(float16[2] x, string[1] s) => (float16[2] y, string[1] t) { y = Relu (x) t = Identity (s) }", None),
    ],
)
def test_webassembly_refuses_some_models_that_the_native_build_runs(text, rule):
    assert [finding.rule for finding in opmatrix.scan(parsed(text), "ort-wasm").findings] == [rule] * bool(rule)
    assert opmatrix.scan(parsed(text), "ort-cpu@1.31")


def test_arm_has_float16_kernels_and_so_another_fault():
    arm, usual = REGISTRY.target("ort-cpu-arm64@1.32"), REGISTRY.target("ort-cpu@1.32")
    assert [target.supports("Conv", 22, {"T": "float16"}).rule == "kernel" for target in (arm, usual)] == [True, False]
    quantised = parsed("""(uint8[2] x) => (uint8[2] y) <float16 s = {14336}, uint8 z = {1}>
        { a = DequantizeLinear (x, s, z) b = Add (a, a) y = QuantizeLinear (b, s, z) }""")
    assert [opmatrix.scan(quantised, target).runs for target in (arm, usual)] == [False, True]
    pools = [one_node(f"AveragePool-{opset} <kernel_shape = [2]> (float16[1, 2, 4])") for opset in (11, 19)]
    assert [opmatrix.scan(pool, arm).runs for pool in pools] == [True, False]


def test_a_target_has_all_that_it_does_not_state_otherwise(tmp_path):
    target = opmatrix.load(write(tmp_path / "acme.yaml", OWN)).target("acme")
    runs = {
        "Relu ([2])": True,
        "Relu ([2, 2])": False,
        "Abs ([2])": False,
        "Neg ([2])": False,
        "Neg (int8[2])": True,
        "ml.Binarizer ([2])": False,
        "Sqrt (float16[2])": True,
        'Conv <auto_pad = "SAME_UPPER", dilations = [2]> ([1, 1, 5], [1, 1, 2])': True,
        "MaxPool-22 <kernel_shape = [2], pads = [2, 2]> (float16[1, 1, 5])": False,
    }
    assert {line: opmatrix.scan(one_node(line), target).runs for line in runs} == runs


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ort-cpu", "ort-cpus", "unknown target 'ort-cpus'"),
        ("ort-cpu", "ort-wasm", "itself differs from ort-cpu"),
        ("differs_from: ort-cpu", "based_on: ort-wasm", "states only how it differs"),
        ("Abs,", "Abz,", "has no 'Abz'"),
        ("onnxruntime@1.32", "onnx@1.24", "no release of ort-cpu"),
        ("open_ranges: one-version", "", "dialect, runtime and open_ranges"),
    ],
)
def test_a_difference_from_nothing_is_an_error(tmp_path, old, new, message):
    with pytest.raises(opmatrix.OpmatrixError, match=message):
        opmatrix.load(write(tmp_path / "acme.yaml", OWN.replace(old, new)))


def test_a_listing_is_recorded_as_what_it_adds_and_lacks():
    arm, neg = REGISTRY.target("ort-cpu-arm64@1.32"), Operator("ai.onnx", "Neg")
    kernels = [kernel for operator in arm.operators() for kernel in arm.kernels(operator)]
    kernels.remove(arm.kernels(neg)[0])
    listing = Listing("a wheel", kernels, arm.release)
    added, release = differences(REGISTRY, arm.profile, listing)
    assert release.lacks == ("Neg", "com.microsoft.nchwc")
    assert [kernel for kernel in added if kernel.operator == neg] == list(arm.kernels(neg)[1:])
    assert len(added) < 60
    with pytest.raises(opmatrix.OpmatrixError, match="is linux-aarch64"):
        differences(REGISTRY, arm.profile, replace(listing, release=release._replace(platform="linux-x86_64")))


def test_a_missing_package_is_no_refusal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(opmatrix.OpmatrixError, match=r"Install Node\.js"):
        connect(REGISTRY, "ort-wasm")


@pytest.mark.parametrize("dtype", [bool, "float16", "float64", "int64", "uint8", object])
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3)])
def test_a_tensor_passes_to_javascript_and_back(dtype, shape):
    value = np.arange(np.prod(shape)).reshape(shape).astype(str if dtype is object else dtype).astype(dtype)
    np.testing.assert_array_equal(_from_javascript(for_javascript(value)), value, strict=True)
