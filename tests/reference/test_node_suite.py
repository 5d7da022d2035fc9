"""ONNX's own node tests, through `opmatrix.backend`."""

import re
import warnings

import numpy as np
import pytest
from onnx import TensorProto, numpy_helper
from onnx.backend.test.case.node import collect_testcases

import opmatrix.backend
from opmatrix.graph.values import arrays_in, as_value
from oracle import assert_same

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    CASES = {case.name: case for case in collect_testcases()}

BFLOAT16_TOLERANCE = 2**-6  # two units in the last place, which ONNX's own runner allows

_REASONS = {
    r"test_logsoftmax_small_log_probability_.*_expanded(_ver18)?": (
        "The function body takes the log of a sum that has already rounded to 1. Version 29 mends it."
    ),
    r"test_bernoulli(_double|_seed)?(_expanded)?": "It expects one particular draw, and ONNX defines no generator.",
    r"test_attention_4d_causal_fp16_expanded": (
        "Two of 192 values differ by two units in the last place. Ours are nearer to the exact answer."
    ),
    r"test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": (
        "It counts what ceil_mode overhangs as padding, though there are no pads. onnxruntime gives our values."
    ),
}
KNOWN_FAILURES = {name: reason for pattern, reason in _REASONS.items() for name in CASES if re.fullmatch(pattern, name)}


def frozen(value):
    """Return the value as the reference takes it, read-only so that a kernel which changes its input fails."""
    if isinstance(value, list):
        return [frozen(item) for item in value]
    value = as_value(numpy_helper.to_array(value) if isinstance(value, TensorProto) else value)
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    return value


def marks(name):
    return [pytest.mark.xfail(reason=KNOWN_FAILURES[name], raises=AssertionError)] if name in KNOWN_FAILURES else []


def assert_expected(case, outputs, expected):
    for output, value in zip(outputs, frozen(list(expected)), strict=True):
        is_bfloat16 = isinstance(value, np.ndarray) and value.dtype.name == "bfloat16"
        assert_same(output, value, max(case.rtol, BFLOAT16_TOLERANCE) if is_bfloat16 else case.rtol, case.atol)


@pytest.mark.parametrize("name", [pytest.param(name, marks=marks(name)) for name in CASES])
def test_node(name, monkeypatch):
    # Left to chance, a draw would be the expected one in one run of 170.
    monkeypatch.setattr(np.random, "RandomState", lambda seed=1, seeded=np.random.RandomState: seeded(seed))
    case = CASES[name]
    prepared = opmatrix.backend.prepare(case.model)
    for inputs, expected in case.data_sets:
        outputs = prepared.run(frozen(list(inputs)))
        assert_expected(case, outputs, expected)
        for array in arrays_in(outputs):  # they are the caller's, so this must not reach the next run
            array[...] = np.ones((), array.dtype)
        assert_expected(case, prepared.run(frozen(list(inputs))), expected)


def test_at_least_2200_cases_pass():
    assert len(CASES) - len(KNOWN_FAILURES) >= 2200
