"""What the tests of convolutions, pools, sampling and recurrent layers share."""

import numpy as np
from hypothesis import strategies as st

import opmatrix
from opmatrix.graph.values import dtype_of, is_narrow_float
from oracle import CPU, NUMPY, assert_agrees, assert_same

CLOSE = {"rtol": 1e-4, "atol": 1e-5}


def every_version_and_type(ops):
    """Return (operator, version, type) for each type of each operator's first constraint."""
    return [
        (op, span.opsets.first, type_)
        for op in ops
        for span in NUMPY.spans(NUMPY.operator(op, None))
        for type_ in sorted(_first_constraint(op, span.opsets.first)[1])
    ]


def _first_constraint(op, version):
    types = NUMPY.supported_types(op, version)
    key = "T" if "T" in types else "T1"
    return key, types[key]


def assert_like_float(op, version, type_, inputs, outputs=1, **attributes):
    """Check float against onnxruntime, in the first version from this that it has, and another float against that."""
    dtype = dtype_of(type_)
    typed = [x.astype(dtype) if x.dtype == np.float32 else x for x in inputs]
    floats = [y.astype(np.float32) if x.dtype == np.float32 else x for x, y in zip(inputs, typed, strict=True)]
    judged = next(v for v in [*range(version, 23), *range(version, 0, -1)] if CPU.supports(op, v))
    expected = assert_agrees(op, *floats, opset=judged, outputs=outputs, **CLOSE, **attributes)
    actual = opmatrix.call(op, *typed, opset=version, attributes=attributes, outputs=outputs)
    expected = [y.astype(dtype) if y.dtype == np.float32 else y for y in expected]
    assert_same(actual, expected, **({} if is_narrow_float(dtype) else CLOSE))


def ints(count, low, high):
    return st.lists(st.integers(low, high), min_size=count, max_size=count)


@st.composite
def windows(draw, ranks=(1, 2, 3)):
    """Return a spatial shape, and the attributes of a window that fits in it with padding smaller than itself."""
    rank = draw(st.sampled_from(ranks))
    kernel, strides, dilations = draw(ints(rank, 1, 3)), draw(ints(rank, 1, 3)), draw(ints(rank, 1, 2))
    shape = [(k - 1) * d + draw(st.integers(1, 5)) for k, d in zip(kernel, dilations, strict=True)]
    pads = [draw(st.integers(0, k - 1)) for k in kernel * 2]
    return shape, {"kernel_shape": kernel, "strides": strides, "dilations": dilations, "pads": pads}
