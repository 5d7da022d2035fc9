"""ONNX's own node tests, through `opmatrix.backend`."""

import warnings

import numpy as np
import pytest
from onnx import TensorProto, numpy_helper
from onnx.backend.test.case.node import collect_testcases

import opmatrix.backend
from opmatrix.values import as_value
from oracle import assert_same

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    CASES = {case.name: case for case in collect_testcases()}

KNOWN_FAILURES = {}


def frozen(value):
    """Return the value as the reference takes it, read-only so that a kernel which changes its input fails."""
    if isinstance(value, list):
        return [frozen(item) for item in value]
    value = as_value(numpy_helper.to_array(value) if isinstance(value, TensorProto) else value)
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    return value


def marks(name):
    return [pytest.mark.xfail(reason=KNOWN_FAILURES[name])] if name in KNOWN_FAILURES else []


@pytest.mark.parametrize("name", [pytest.param(name, marks=marks(name)) for name in CASES])
def test_node(name):
    case = CASES[name]
    prepared = opmatrix.backend.prepare(case.model)
    for inputs, expected in case.data_sets:
        assert_same(prepared.run(frozen(list(inputs))), frozen(list(expected)), case.rtol, case.atol)
