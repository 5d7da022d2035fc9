"""Compares the TFLite reference with LiteRT's own kernels, on nodes that are described by their inputs."""

import numpy as np

import opmatrix
from litert import Graph, Node, Tensor, constant, interpret, write_model
from opmatrix.catalog.types import parse_type
from opmatrix.graph.values import dtype_of

SCALES = {"qint8": (1 / 32, -5), "quint8": (1 / 32, 120), "qint16": (1 / 8000, 0), "qint4": (1 / 4, 0)}


def tensor(type_, *shape, **others):
    """A quantised type spans about -4 to 4 unless a scale is given."""
    usual = dict(zip(("scale", "zero_point"), SCALES.get(type_, ()), strict=False))
    return Tensor(type_, shape, **({} if "scale" in others else usual) | others)


def floats(*shape):
    return tensor("float32", *shape)


def ints(*values, dtype=np.int32):
    return constant(np.array(values, dtype))


def scalar(value, dtype=None):
    return constant(np.array(value, dtype or (np.float32 if isinstance(value, float) else np.int32)))


def values_for(described, seed=0, low=-3.0, high=3.0):
    """Return seeded values in the range. For a quantised type, they are the codes of such values."""
    rng, dtype, shape = np.random.default_rng(seed), dtype_of(parse_type(described.type)), described.shape
    reals = rng.uniform(low, high, shape)
    if described.type == "string":
        return np.asarray(rng.choice(["a", "bc", "", "é"], shape)).astype(object)
    if described.scale is not None:
        reals = np.rint(reals / np.max(described.scale)) + np.max(described.zero_point)
        bound = 8 if "4" in described.type[-1:] and "64" not in described.type else None
        reals = reals.clip(1 - bound, bound - 1) if bound else reals.clip(np.iinfo(dtype).min + 1, np.iinfo(dtype).max)
    elif dtype.kind in "iu":
        reals = np.rint(3 * (np.abs(reals) if dtype.kind == "u" else reals))
    elif dtype.kind == "c":
        reals = reals + 1j * rng.uniform(low, high, shape)
    return np.asarray(reals > 0 if dtype.kind == "b" else reals).astype(dtype)


def weights(type_, *shape, seed=1, span=0.5, **others):
    """Return a constant. If it is quantised it is symmetric, except in uint8."""
    if type_.startswith("q") and "scale" not in others:
        steps = {"qint4": 7, "qint16": 32767}.get(type_, 127)
        others |= {"scale": span / steps, "zero_point": others.get("zero_point", 128 * (type_ == "quint8"))}
    described = Tensor(type_, shape, **others)
    described.data = values_for(described, seed, -span, span)
    return described


def graph_of(op, inputs, outputs, version=1, intermediates=(), **options):
    fed = [value for value in dict.fromkeys(inputs) if value and value.data is None and not value.variable]
    return Graph([Node(op, inputs, outputs, options, version, intermediates)], fed, outputs)


def run(model, *inputs, target=None):
    session = opmatrix.Session(model, target=target)
    values = session.run(dict(zip(session.input_names, inputs, strict=True)))
    return [values[name] for name in session.output_names]


def assert_same(ours, theirs, outputs, steps=1, tolerance=2e-5):
    for mine, other, declared in zip(ours, theirs, outputs, strict=True):
        assert (mine.dtype, mine.shape) == (other.dtype, other.shape)
        if declared.scale is not None:
            assert np.abs(mine.astype(np.int64) - other).max(initial=0) <= steps
        elif mine.dtype.kind in "fc":
            close = max(tolerance, 2e-3 * (mine.dtype == np.float16))
            np.testing.assert_allclose(mine, other, rtol=close, atol=close)
        else:
            np.testing.assert_array_equal(mine, other)


def assert_graph_agrees(graph, given=None, *, low=-3.0, high=3.0, reference_kernels=False, **closeness):
    model = write_model(graph)
    given = given or [values_for(value, seed, low, high) for seed, value in enumerate(graph.inputs)]
    theirs = interpret(model, *given, reference_kernels=reference_kernels)
    for value in given:
        value.flags.writeable = False
    ours = run(model, *given)
    assert_same(ours, theirs, graph.outputs, **closeness)
    return ours


def assert_agrees(op, inputs, outputs, given=None, **options):
    """`outputs` may be one tensor. Their shapes can be left out, as both sides work those out."""
    names = options.keys() & {"low", "high", "steps", "tolerance", "reference_kernels"}
    settings = {name: options.pop(name) for name in names}
    graph = graph_of(op, inputs, outputs if isinstance(outputs, list) else [outputs], **options)
    return assert_graph_agrees(graph, given, **settings)
