"""Calling the com.microsoft operators, alone or beside onnxruntime."""

import opmatrix
from oracle import assert_agrees, assert_same, run_onnxruntime, sample

CLOSE = {"rtol": 1e-4, "atol": 2e-5}


def call(op, *inputs, outputs=None, **attributes):
    return opmatrix.call(op, *inputs, domain="com.microsoft", attributes=attributes, outputs=outputs)


def agrees(op, *inputs, **options):
    return assert_agrees(op, *inputs, opset=1, domain="com.microsoft", **(CLOSE | options))


def floats(*shapes, type_="float"):
    """Return a different sample for each shape, and None for None."""
    return [None if shape is None else sample(type_, shape, seed) for seed, shape in enumerate(shapes)]


def standard(op, *inputs, outputs=1, **attributes):
    """Run a standard operator on onnxruntime, to spell out what only a GPU provider has."""
    results = run_onnxruntime(op, inputs, 23, attributes, [None] * outputs)
    return results[0] if outputs == 1 else results


def close(actual, expected):
    assert_same(actual, expected, **CLOSE)
