"""Runs one node on onnxruntime, the judge of the reference's values."""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

import opmatrix
from opmatrix.graph.values import dtype_of, element_of, is_narrow_float

NUMPY = opmatrix.load().target("numpy")
CPU = opmatrix.load().target("ort-cpu")


def sample(type_, shape, seed=0):
    """Return a read-only array of small values, which the type holds exactly unless it is a float."""
    rng, dtype = np.random.default_rng(seed), dtype_of(type_)
    element = element_of(dtype)
    if element.name == "string":
        array = rng.integers(0, 100, shape).astype(str).astype(object)
    elif element.name == "float8e8m0":
        array = (2.0 ** rng.integers(-3, 4, shape)).astype(dtype)
    elif "float" in element.name or element.name == "double":
        array = rng.standard_normal(shape).astype(dtype)
    else:
        high = 2 if element.name == "bool" else min(10, 2 ** (element.bits - 1))
        array = rng.integers(-high if element.name.startswith("int") else 0, high, shape).astype(dtype)
    array = np.asarray(array, dtype)
    array.flags.writeable = False
    return array


def versions_and_types(op, key, domain=None):
    """Return (version, type) for all that the reference declares for one constraint."""
    spans = NUMPY.spans(NUMPY.operator(op, domain))
    return [
        (span.opsets.first, type_)
        for span in spans
        for type_ in sorted(NUMPY.supported_types(op, span.opsets.first, domain=domain)[key])
    ]


def _is_native(dtype):
    return dtype.type.__module__ == "numpy"


def run_onnxruntime(op, inputs, opset, attributes, like, domain=""):
    """Return the outputs. `like` has values of their types, because those that NumPy lacks come back through a Cast."""
    names = ["" if value is None else f"x{number}" for number, value in enumerate(inputs)]
    declared, constants, feeds = [], [], {}
    for name, value in zip(names, inputs, strict=True):
        if isinstance(value, list):
            declared.append(helper.make_tensor_sequence_value_info(name, element_of(value[0].dtype).code, None))
            feeds[name] = list(value)
        elif value is not None and _is_native(value.dtype):
            declared.append(helper.make_tensor_value_info(name, element_of(value.dtype).code, value.shape))
            feeds[name] = value
        elif value is not None:
            constants.append(numpy_helper.from_array(value, name))
    results = [f"y{number}" for number in range(len(like))]
    protos = {k: numpy_helper.from_array(v) if isinstance(v, np.ndarray) else v for k, v in attributes.items()}
    nodes = [helper.make_node(op, names, results, domain=domain, **protos)]
    foreign = [isinstance(value, np.ndarray) and not _is_native(value.dtype) for value in like]
    for number in np.flatnonzero(foreign):
        nodes.append(helper.make_node("Cast", [results[number]], [f"wide{number}"], to=TensorProto.FLOAT))
        results[number] = f"wide{number}"
    graph = helper.make_graph(
        nodes, "node", declared, list(map(helper.make_empty_tensor_value_info, results)), constants
    )
    opsets = [helper.make_opsetid(*pair) for pair in ({"": 25} | {domain: opset}).items()]
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    outputs = onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)
    return [out.astype(value.dtype) if cast else out for out, value, cast in zip(outputs, like, foreign, strict=True)]


def assert_same(actual, expected, rtol=0.0, atol=0.0):
    """Compare types and shapes exactly, and floats within the tolerance."""
    if isinstance(expected, list | tuple):
        assert len(actual) == len(expected)
        for pair in zip(actual, expected, strict=True):
            assert_same(*pair, rtol, atol)
    elif isinstance(expected, dict):
        assert list(actual) == list(expected)
        np.testing.assert_allclose(list(actual.values()), list(expected.values()), rtol, atol)
    elif expected is None:
        assert actual is None
    else:
        assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
        if expected.dtype.kind in "fc" or is_narrow_float(expected.dtype):
            wide = np.complex128 if expected.dtype.kind == "c" else np.float64
            np.testing.assert_allclose(actual.astype(wide), expected.astype(wide), rtol, atol)
        else:
            assert actual.tolist() == expected.tolist()


def assert_agrees(op, *inputs, opset, domain="", outputs=1, rtol=0.0, atol=0.0, **attributes):
    """Compare the reference with onnxruntime on one node, and return the reference's outputs."""
    ours = opmatrix.call(op, *inputs, opset=opset, domain=domain, attributes=attributes, outputs=outputs)
    assert_same(ours, run_onnxruntime(op, inputs, opset, attributes, ours, domain), rtol, atol)
    return ours
