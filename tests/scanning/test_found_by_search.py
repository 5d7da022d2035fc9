"""Kinds of model that the differential search found. Each fails, and runs once the last pair of texts is swapped."""

import numpy as np
import onnx.parser
import pytest
from one_node import one_node
from onnx import helper
from real_runtime import Runtime

import opmatrix

SCAN = """(float[2] s, float[4, 2] a, float[4, 2] b) => (y) { y = Scan(s, a, b) <num_scan_inputs = 2,
    body = g (float[2] t, float[2] c, float[2] d) => (u) { u = Sum(t, c, d) }> }"""
LOOP = """(int64 n, bool go, float[2] s) => (y) { y = Loop(n, go, s) <
    body = g (int64 i, bool c, float[2] t) => (d, u) { d = Identity(c) u = Neg(t) }> }"""
FOUND = [
    ("ReduceSum ([2, 3], int64[]{1})", "int64[]", ""),
    ("ReduceMean ([2, 3], int64[1, 1]{1})", "int64[1, 1]", ""),
    ("Squeeze ([2, 1], int64[]{1})", "int64[]", ""),
    ("Unsqueeze ([2], int64[1, 1]{1})", "[1, 1]", "[]"),
    ("Range (int64[2], int64[]{5}, int64[]{1})", "[2]", "[1]"),
    ("Range (int64[1]{0}, int64[]{5}, int64[]{1})", "[1]{0}", "[1]"),
    ("Reshape <allowzero = 1> ([2, 3], {0, -1})", "= 1", "= 0"),
    ("ConstantOfShape (int64[]{2})", "[]", "[1, 1]"),
    ("Expand ([2, 1], int64[1, 2])", "[1, 2]", "[1, 2]{2, 2}"),
    ("Expand-8 ([2, 1], int64[1, 2]{2, 2})", "-8", "-13"),
    ("Split <num_outputs = 1> ([6]) -> 2", "= 1", "= 2"),
    ("DynamicSlice-9 ([4, 5], {1}, {2}, {3})", "{3}", "{-1}"),
    (SCAN.replace("[4, 2] b", "[5, 2] b"), "[5, 2]", "[4, 2]"),
    (SCAN.replace("[4, 2] b", "[4, 1] b"), "[4, 1]", "[4, 2]"),
    (SCAN.replace("[2] s", "[1, 2] s"), "[1, 2]", "[2]"),
    (LOOP.replace("bool go", "bool[1] go"), "bool c", "bool[1] c"),
]


def built(text):
    if not text.startswith("("):
        return one_node(text)
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {text}')


def ones(model):
    types = {value.name: value.type.tensor_type for value in model.graph.input}
    return {
        name: np.ones([size.dim_value for size in type_.shape.dim], helper.tensor_dtype_to_np_dtype(type_.elem_type))
        for name, type_ in types.items()
    }


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


@pytest.mark.parametrize(("text", "fault", "mended"), FOUND)
def test_scan_and_the_runtime_refuse_the_fault_alone(runtime, text, fault, mended):
    models = built(text), built(text.replace(fault, mended))
    assert [runtime.error_of(model.SerializeToString(), ones(model)) is None for model in models] == [False, True]
    assert [opmatrix.scan(model).runs for model in models] == [False, True]


def test_scalar_axes_are_no_refusal_where_the_optimiser_rewrites_them(runtime):
    model = built(
        "(float[1, 2, 3] x) => (y) <int64 a = {1}> { t = Transpose <perm = [0, 2, 1]> (x) y = ReduceSum(t, a) }"
    )
    assert runtime.error_of(model.SerializeToString(), ones(model)) is None
    assert opmatrix.scan(model).runs is not False
