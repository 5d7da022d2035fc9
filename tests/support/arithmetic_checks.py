"""Checks shared by the tests of operators that compute with numbers."""

import numpy as np
import pytest

import opmatrix
from opmatrix.graph.values import is_narrow_float
from opmatrix.messages.errors import RunError
from oracle import CPU, NUMPY, assert_agrees, assert_same, versions_and_types


def every_version(ops, key="T"):
    """Parametrise a test by operator and version. It is given all the types that the version allows."""
    types = {}
    for op in ops:
        for version, type_ in versions_and_types(op, key):
            types.setdefault((op, version), []).append(type_)
    cases = [pytest.param(op, version, found, id=f"{op}-{version}") for (op, version), found in types.items()]
    return pytest.mark.parametrize(("op", "version", "types"), cases)


def tolerance(dtype):
    if is_narrow_float(dtype):
        return {"rtol": 2e-3, "atol": 1e-3} if dtype == np.float16 else {"rtol": 1e-2, "atol": 1e-2}
    return {"rtol": 1e-5, "atol": 2e-6}


def exact(array):
    """Return the numbers in a type that has room for a test's own arithmetic."""
    return array.astype(np.float64) if array.dtype.kind == "f" or is_narrow_float(array.dtype) else array


def check(op, version, inputs, expected, dtype=None, peer=True, **attributes):
    """Compare with a value worked out by the test, and with onnxruntime where it has a kernel."""
    dtype = np.dtype(dtype or inputs[0].dtype)
    ours = opmatrix.call(op, *inputs, opset=version, attributes=attributes)
    assert_same(ours, np.asarray(expected).astype(dtype), **tolerance(dtype))
    key = NUMPY.locate(op, version, None)[1].signature.inputs[0].type
    needs_a_newer_cast = version < 6 and dtype.name == "bfloat16"  # to bring the result back
    if peer and not needs_a_newer_cast and CPU.supports(op, version, {key: inputs[0].dtype}):
        assert_agrees(op, *inputs, opset=version, **tolerance(dtype), **attributes)


def call(op, *inputs, opset=None, outputs=None, **attributes):
    return opmatrix.call(op, *inputs, opset=opset, outputs=outputs, attributes=attributes)


def assert_invalid(cause, op, *inputs, **attributes):
    with pytest.raises(RunError, match=cause):
        call(op, *inputs, **attributes)


def floats(values):
    return np.array(values, np.float32)
