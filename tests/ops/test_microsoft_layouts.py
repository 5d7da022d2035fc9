import numpy as np
import onnx
import onnxruntime
import pytest
from microsoft import close, floats, standard

import opmatrix

X, W, B, V = floats((2, 4, 6, 6), (4, 4, 3, 3), (4,), (4,))
V = abs(V)
NETWORK = """<ir_version: 9, opset_import: ["": 19]>
g (float[1, 3, 12, 10] x) => (float[1, 20, 12, 10] y, float[1, 32, 1, 1] z) {
    a = Conv <pads = [1, 1, 1, 1]> (x, first)
    b = Relu (a)
    c = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (b)
    d = Conv <group = 32, pads = [1, 1, 1, 1]> (c, depthwise)
    e = Conv <group = 2, pads = [1, 1, 1, 1]> (d, grouped)
    f = Add (e, c)
    z = GlobalAveragePool (f)
    twice = Constant <value = float[4] {1, 1, 2, 2}> ()
    h = Resize <mode = "linear"> (f, , twice)
    y = Conv (h, last)
}"""


def test_a_model_that_the_optimiser_put_in_blocks_gives_the_same_values(tmp_path):
    model, feeds = onnx.parser.parse_model(NETWORK), {"x": floats((1, 3, 12, 10))[0]}
    weights = floats((32, 3, 3, 3), (32, 1, 3, 3), (32, 16, 3, 3), (20, 32, 1, 1))
    for name, values in zip(["first", "depthwise", "grouped", "last"], weights, strict=True):
        model.graph.initializer.append(onnx.numpy_helper.from_array(values / 8, name))
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath, options.log_severity_level = str(tmp_path / "blocked.onnx"), 4
    expected = onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)
    if "com.microsoft.nchwc" not in {node.domain for node in onnx.load(tmp_path / "blocked.onnx").graph.node}:
        pytest.skip("this processor has no blocked layout")
    close(list(opmatrix.run(tmp_path / "blocked.onnx", feeds).values()), expected)


@pytest.mark.parametrize(
    ("op", "others", "attributes"),
    [
        ("AveragePool", [], {"kernel_shape": [2, 3]}),
        ("BatchNormalization", [B, B, B, V], {}),
        ("Conv", [W, B], {"strides": [2, 1]}),
        ("ConvTranspose", [W], {}),
        ("DepthToSpace", [], {"blocksize": 2}),
        ("GlobalAveragePool", [], {}),
        ("GlobalMaxPool", [], {}),
        ("GridSample", floats((2, 3, 5, 2)), {}),
        ("InstanceNormalization", [V, B], {}),
        ("LRN", [], {"size": 3, "alpha": 0.5}),
        ("MaxPool", [], {"kernel_shape": [2, 3]}),
        ("SpaceToDepth", [], {"blocksize": 2}),
    ],
)
def test_channels_last(op, others, attributes):
    found = opmatrix.call(op, np.moveaxis(X, 1, -1), *others, domain="com.ms.internal.nhwc", attributes=attributes)
    close(found, np.moveaxis(standard(op, X, *others, **attributes), 1, -1))


def test_channels_last_with_an_activation():
    attributes = {"activation": "Clip", "activation_params": [0.0, 2.0]}
    found = opmatrix.call("Conv", np.moveaxis(X, 1, -1), W, domain="com.ms.internal.nhwc", attributes=attributes)
    close(found, np.moveaxis(standard("Conv", X, W).clip(0, 2), 1, -1))


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        ("Add", [X, X[0]], {}),
        ("BatchNormalization", [X, B, B, B, V], {"epsilon": 0.1}),
        ("Conv", [X, W, B], {"strides": [2, 1]}),
        ("ConvTranspose", [X, W], {}),
        ("Gemm", [X[0, 0], X[0, 1], X[0, 2]], {"transB": 1}),
        ("InstanceNormalization", [X, V, B], {}),
        ("MatMul", [X, X], {}),
        ("MeanVarianceNormalization", [X[:1]], {}),
        ("Sum", [X, X[0], X], {}),
    ],
)
def test_directml_fusions(op, inputs, attributes):
    fused = {"fused_activation": "LeakyRelu", "fused_activation_domain": "", "fused_activation_since_version": 16}
    given = attributes | fused | {"fused_alpha": 0.25}
    found = opmatrix.call(f"DmlFused{op}", *inputs, domain="com.microsoft.dml", attributes=given)
    close(found, standard("LeakyRelu", standard(op, *inputs, **attributes), alpha=0.25))
