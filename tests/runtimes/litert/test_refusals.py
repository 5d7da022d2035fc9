"""`scan` refuses the nodes that LiteRT's kernels refuse when they prepare, and accepts their valid twins."""

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import opmatrix
from helpers import write
from litert import Tensor, constant, single


def value(type_, *shape, scale=0.1, zero_point=0):
    return Tensor(type_, shape, None if type_ == "float32" else scale, zero_point)


def ints(values):
    return constant(np.int32(values))


def join(op, type_, **second):
    inputs = [value(type_, 2), value(type_, 2, **second)]
    if op == "PACK":
        return single(op, inputs, [value(type_, 2, 2)], values_count=2)
    return single(op, inputs, [value(type_, 4)])


def split(axis, width=4):
    parts = [value("float32", 2, 2), value("float32", 2, 2)]
    return single("SPLIT", [ints(axis), value("float32", 2, width)], parts, num_splits=2)


def resize(**options):
    image, resized = value("float32", 1, 2, 2, 1), value("float32", 1, 4, 4, 1)
    return single("RESIZE_BILINEAR", [image, ints([4, 4])], [resized], 3, **options)


def ones(rank):
    return value("float32", *[1] * rank)


def matmul(*ranks):
    return single("BATCH_MATMUL", [ones(rank) for rank in ranks], [ones(max(ranks))])


def transpose(rank):
    return single("TRANSPOSE", [ones(rank), ints(range(rank))], [ones(rank)])


def weighted(op, type_, weights="qint8", scale=0.1, zero_point=0, bias_scale=0.01):
    shape = {"FULLY_CONNECTED": (2, 2), "DEPTHWISE_CONV_2D": (1, 1, 1, 2)}.get(op, (2, 1, 1, 2))
    codes = np.ones(shape, np.uint8 if weights == "quint8" else np.int8)
    filter_ = constant(codes, weights, scale=scale, zero_point=zero_point, axis=shape.index(2))
    bias = constant(np.float32([0, 0]))
    if type_ != "float32":
        bias = constant(np.int32([0, 0]), "qint32", scale=np.full(np.shape(scale), bias_scale))
    if op == "FULLY_CONNECTED":
        return single(op, [value(type_, 1, 2), filter_, bias], [value(type_, 1, 2)], 4)
    image, output = value(type_, 1, 2, 2, 2), value(type_, 1, 2, 2, 2)
    inputs = [ints(output.shape), filter_, image, bias] if op == "TRANSPOSE_CONV" else [image, filter_, bias]
    return single(op, inputs, [output], 3, stride_w=1, stride_h=1)


def cases():
    """Yield the condition that a model breaks, or None, and the model."""
    for type_ in ("qint8", "quint8", "qint16", "qint32", "qint64"):
        yield None, join("PACK", type_)
        yield "pack-scale", join("PACK", type_, scale=0.2)
        yield "pack-zero-point", join("PACK", type_, zero_point=1)
        yield None, join("CONCATENATION", type_)
        yield {"qint8": "concatenation-scale"}.get(type_), join("CONCATENATION", type_, scale=0.2)
        broken = {"qint8": "concatenation-zero-point", "qint16": "int16-joined-zero-point"}.get(type_)
        yield broken, join("CONCATENATION", type_, zero_point=1)
    yield from [(None, split(1)), (None, split(-2)), ("even-split", split(1, width=5))]
    yield from [("split-axis", split(2)), ("split-axis", split(-3))]
    yield from [(None, resize(align_corners=True)), (None, resize(half_pixel_centers=True))]
    yield "corners-or-centers", resize(align_corners=True, half_pixel_centers=True)
    yield from [(None, matmul(2, 5)), (None, matmul(5, 2)), (None, transpose(8)), ("transpose-rank", transpose(9))]
    yield from (("matmul-rank", matmul(*ranks)) for ranks in [(6, 2), (2, 6), (1, 2)])

    for op in ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED"):
        symmetric = "symmetric-filter" if op == "CONV_2D" else None
        far = "bias-scale" if op == "FULLY_CONNECTED" else None
        yield None, weighted(op, "qint8")
        yield symmetric, weighted(op, "qint8", zero_point=3)
        yield symmetric, weighted(op, "qint8", scale=[0.1, 0.1], zero_point=[0, 3])
        yield far, weighted(op, "qint8", bias_scale=0.5)
        yield None, weighted(op, "qint8", scale=[0.1, 0.1], bias_scale=0.5)
        yield None, weighted(op, "quint8", "quint8", zero_point=3, bias_scale=0.0119)
        yield far or "convolution-bias-scale", weighted(op, "quint8", "quint8", bias_scale=0.0121)
        yield "uint8-channels", weighted(op, "quint8", "quint8", scale=[0.1, 0.1])
    for type_, weights, broken in [
        ("qint8", "qint4", "symmetric-packed-filter"),
        ("float32", "qint4", "symmetric-packed-filter"),
        ("float32", "qint2", "symmetric-packed-filter"),
        ("float32", "qint8", "symmetric-hybrid-filter"),
    ]:
        yield None, weighted("FULLY_CONNECTED", type_, weights)
        yield broken, weighted("FULLY_CONNECTED", type_, weights, zero_point=1)


def prepares(model):
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    try:
        Interpreter(model_content=model, experimental_op_resolver_type=resolver).allocate_tensors()
    except RuntimeError:
        return False
    return True


@pytest.mark.parametrize(
    ("broken", "model"), [pytest.param(*case, id=f"{n}-{case[0] or 'valid'}") for n, case in enumerate(cases())]
)
def test_scan_agrees_with_the_interpreter(broken, model, tmp_path):
    report = opmatrix.scan(write(tmp_path / "m.tflite", model), "litert", options={"xnnpack": "off"})
    assert prepares(model) == (broken is None)
    assert report.verdict == ("unsupported" if broken else "supported")
    assert [name for finding in report.findings for name in finding.conditions] == ([broken] if broken else [])
