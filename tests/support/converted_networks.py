"""Small valid networks, as real quantisers and float16 converters leave them."""

import contextlib
import io
import logging
import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
from onnx import helper
from specimens import Specimen

ACTIVATIONS = ("Relu", "Clip", "Sigmoid", "LeakyRelu", "HardSigmoid", "Tanh", "Softmax", "SiLU", "GELU")


class Network:
    """Adds layers to a model, and keeps the shape of the last value."""

    def __init__(self, rng, opset, shape):
        self.rng, self.opset, self.shape, self.last = rng, opset, list(shape), "x"
        self._values = np.random.default_rng(rng.getrandbits(32))
        imports = [helper.make_opsetid("", opset)]
        model = helper.make_model(helper.make_graph([], "g", [], []), opset_imports=imports)
        model.ir_version = helper.find_min_ir_version_for(imports)
        self.specimen = Specimen(model, {})
        self.specimen.put("x", self.weights(*shape), fed=True)

    def weights(self, *shape):
        return self._values.uniform(0.1, 1, shape).astype(np.float32)

    def add(self, op, *inputs, **attributes):
        """Inputs are names or constants."""
        name = f"v{len(self.specimen.graph.node)}"
        names = [x if isinstance(x, str) else self.specimen.put(f"{name}_{n}", x) for n, x in enumerate(inputs)]
        self.specimen.graph.node.append(helper.make_node(op, names, [name], f"n{name}", **attributes))
        self.last = name
        return name

    def then(self, op, *inputs, **attributes):
        return self.add(op, self.last, *inputs, **attributes)

    def mean(self, axes):
        return self.then("ReduceMean", np.int64(axes)) if self.opset >= 18 else self.then("ReduceMean", axes=axes)

    def activation(self):
        x, op = (
            self.last,
            self.rng.choice(ACTIVATIONS),
        )
        if op == "SiLU":
            self.add("Mul", x, self.then("Sigmoid"))
        elif op == "GELU":
            self.then("Div", np.float32(2**0.5)), self.then("Erf"), self.then("Add", np.float32(1))
            self.add("Mul", x, self.last), self.then("Mul", np.float32(0.5))
        else:
            self.then(op, *[np.float32(0), np.float32(6)] * (op == "Clip"))

    def join(self):
        x, op = self.last, self.rng.choice(("Add", "Mul", "Sub", "Concat", "Where"))
        self.activation()
        if op == "Where":
            self.add(op, self.add("Greater", x, np.float32(0.5)), x, self.specimen.graph.node[-2].output[0])
        else:
            self.then(op, x, **{"axis": 1} if op == "Concat" else {})
        self.shape[1] *= 1 + (op == "Concat")

    def convolution(self):
        rng, (_, channels, *sizes) = self.rng, self.shape
        group, kernel = rng.choice((1, 1, channels)), [rng.choice((1, 3))] * len(sizes)
        filters = channels if group > 1 else rng.choice((3, 4, 8, 16))
        window = rng.choice([{"pads": [kernel[0] // 2] * 2 * len(sizes)}] * 3 + [{"auto_pad": "SAME_UPPER"}])
        bias = [self.weights(filters)] * (rng.random() < 0.7)
        if group == 1 and rng.random() < 0.2:
            self.then("ConvTranspose", self.weights(channels, filters, *kernel), *bias, **window)
        else:
            self.then("Conv", self.weights(filters, channels // group, *kernel), *bias, group=group, **window)
        self.shape[1] = filters

    def channel_norm(self):
        op, count = self.rng.choice((("BatchNormalization", 4), ("InstanceNormalization", 2)))
        self.then(op, *(self.weights(self.shape[1]) for _ in range(count)))

    def pool(self):
        op, axes = self.rng.choice(("MaxPool", "AveragePool", "GlobalAveragePool")), len(self.shape) - 2
        if op.startswith("Global"):
            x = self.last
            self.then(op), self.then("Mul", x)
        else:
            self.then(op, kernel_shape=[3] * axes, pads=[1] * 2 * axes, ceil_mode=self.rng.randint(0, 1))

    def enlarge(self):
        axes, mode = len(self.shape) - 2, self.rng.choice(("nearest", "linear", "constant", "reflect", "edge"))
        if mode in ("nearest", "linear"):
            self.then("Resize", "", np.float32([1, 1] + [2] * axes), mode=mode)
        else:
            self.then("Pad", np.int64([0, 0, *[1] * axes] * 2), mode=mode)
        self.shape[2:] = [size * 2 if mode in ("nearest", "linear") else size + 2 for size in self.shape[2:]]

    def dense(self):
        width = self.rng.choice((8, 16, 24, 32))
        if len(self.shape) == 2 and self.rng.random() < 0.6:
            self.then("Gemm", self.weights(width, self.shape[-1]), self.weights(width), transB=1)
        else:
            self.then("MatMul", self.weights(self.shape[-1], width))
            if self.rng.random() < 0.7:
                self.then("Add", self.weights(width))
        self.shape[-1] = width

    def layer_norm(self):
        x, scale, bias = self.last, self.weights(self.shape[-1]), self.weights(self.shape[-1])
        if self.opset >= 17 and self.rng.random() < 0.5:
            self.then("LayerNormalization", scale, bias)
            return
        centred = self.add("Sub", x, self.mean([-1])) if self.rng.random() < 0.6 else x
        self.then("Pow", np.float32(2)), self.mean([-1]), self.then("Add", np.float32(1e-5)), self.then("Sqrt")
        self.add("Div", centred, self.last), self.then("Mul", scale), self.then("Add", bias)

    def attention(self):
        x, axes = self.last, list(range(len(self.shape)))
        self.add("MatMul", x, self.then("Transpose", perm=[*axes[:-2], axes[-1], axes[-2]]))
        self.then("Div", np.float32(4)), self.then("Softmax"), self.then("MatMul", x)

    def recurrent(self):
        op, gates = self.rng.choice((("LSTM", 4), ("GRU", 3)))
        if len(self.shape) == 3:
            self.then(op, self.weights(1, gates * 8, self.shape[-1]), self.weights(1, gates * 8, 8), hidden_size=8)
            self.then("Squeeze", np.int64([1]))
            self.shape[-1] = 8

    def embedding(self):
        self.add("Gather", self.weights(self.shape[-1], self.shape[-1]), self.then("ArgMax", axis=-1, keepdims=0))

    def computed_reshape(self):
        x = self.last
        shape = self.then("Shape")
        self.add("Reshape", self.add("Flatten", x), shape)


def network(rng, target):
    opset = rng.randint(13, min(target.newest_opset("ai.onnx"), 22))
    if rng.random() < 0.5:
        net = Network(rng, opset, (1, rng.choice((3, 4, 16)), *[4] * rng.choice((1, 2, 2, 2, 3))))
        layers = [net.convolution, net.convolution, net.channel_norm, net.pool, net.enlarge]
    else:
        net = Network(rng, opset, (*rng.choice(((2,), (1, 4), (2, 3))), rng.choice((8, 16, 32))))
        layers = [net.dense, net.dense, net.layer_norm, net.attention, net.recurrent, net.embedding]
    layers[0]()
    for _ in range(rng.randint(1, 4)):
        rng.choice([*layers, net.activation, net.join, net.computed_reshape])()
    graph = net.specimen.graph
    graph.output.append(helper.make_tensor_value_info(net.last, onnx.TensorProto.FLOAT, [None] * len(net.shape)))
    if rng.random() < 0.5:
        graph.input[0].type.tensor_type.shape.dim[0].dim_param = "batch"
    return net.specimen


def _quantised(quantise, model, **settings):
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(model, source := Path(scratch, "float.onnx"))
        quantise(source, result := Path(scratch, "quantised.onnx"), **settings)
        return onnx.load(result)


def _static(rng, specimen):
    from onnxruntime.quantization import QuantFormat, QuantType, quantize_static

    batches, form = iter([specimen.feeds]), rng.choice((QuantFormat.QDQ, QuantFormat.QDQ, QuantFormat.QOperator))
    types = [QuantType.QInt8, QuantType.QUInt8] * 3 + [QuantType.QInt16, QuantType.QUInt16] * (form == QuantFormat.QDQ)
    switches = ("ActivationSymmetric", "WeightSymmetric", "AddQDQPairToWeight", "DedicatedQDQPair", "UseQDQContribOps")
    return _quantised(
        quantize_static,
        specimen.model,
        calibration_data_reader=SimpleNamespace(get_next=lambda: next(batches, None)),
        quant_format=form,
        per_channel=rng.random() < 0.5,
        activation_type=rng.choice(types),
        weight_type=rng.choice(types + [QuantType.QInt4] * (form == QuantFormat.QDQ)),
        extra_options={name: rng.random() < 0.5 for name in rng.sample(switches, 2)},
    )


def _dynamic(rng, specimen):
    from onnxruntime.quantization import QuantType, quantize_dynamic

    weights = rng.choice((QuantType.QInt8, QuantType.QUInt8))
    return _quantised(quantize_dynamic, specimen.model, per_channel=rng.random() < 0.5, weight_type=weights)


def _few_bits(rng, specimen):
    from onnxruntime.quantization import QuantFormat
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    quantiser = MatMulNBitsQuantizer(
        specimen.model,
        bits=rng.choice((4, 4, 4, 8, 2)),
        block_size=rng.choice((16, 32, 128, 512)),
        is_symmetric=rng.random() < 0.5,
        accuracy_level=rng.choice((None, 1, 4)),
        quant_format=rng.choice((QuantFormat.QOperator, QuantFormat.QDQ)),
        op_types_to_quantize=rng.choice((("MatMul",), ("MatMul", "Gather"))),
    )
    quantiser.process()
    return quantiser.model.model


def _halved(convert, rng, specimen):
    ops = sorted({node.op_type for node in specimen.graph.node})
    kept = rng.choice((None, None, [], [rng.choice(ops)]))
    return convert(specimen.model, keep_io_types=rng.random() < 0.5, op_block_list=kept)


def _float16(rng, specimen):
    from onnxruntime.transformers.float16 import convert_float_to_float16

    return _halved(convert_float_to_float16, rng, specimen)


def _common_float16(rng, specimen):
    from onnxconverter_common.float16 import convert_float_to_float16

    return _halved(convert_float_to_float16, rng, specimen)


# Where a tool's package is missing, another tool takes its turn.
_FEW_BITS = _few_bits if find_spec("onnx_ir") else _dynamic
_HALVERS = _float16, _common_float16 if find_spec("onnxconverter_common") else _float16


def converted_network(rng, target):
    """A network after one tool, or after a quantiser and a float16 converter in either order."""
    while True:
        specimen = network(rng, target)
        tools = [rng.choice((_static, _static, _dynamic, _FEW_BITS)), rng.choice(_HALVERS)]
        with contextlib.suppress(Exception), _quiet():  # a tool may refuse a model, with any kind of error
            for tool in rng.choice((tools[:1], tools[:1], tools[:1], tools[1:], tools, tools[::-1])):
                specimen.model = tool(rng, specimen)
                dtype = helper.tensor_dtype_to_np_dtype(specimen.graph.input[0].type.tensor_type.elem_type)
                specimen.feeds["x"] = specimen.feeds["x"].astype(dtype)
            return specimen


def network_for_qnn(rng, target):
    """A network with static shapes, quantised with the settings that ONNX Runtime has for Qualcomm's NPU."""
    while True:
        specimen = network(rng, target)
        specimen.put("x", specimen.feeds["x"])
        with contextlib.suppress(Exception), _quiet():
            specimen.model = _quantised(_quantise_for_qnn, specimen.model, rng=rng, feeds=specimen.feeds)
            return specimen


def _quantise_for_qnn(source, result, rng, feeds):
    from onnxruntime.quantization import QuantType, quantize
    from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config, qnn_preprocess_model

    if rng.random() < 0.7 and qnn_preprocess_model(source, fused := source.with_stem("fused"), fuse_layernorm=True):
        source = fused
    batches, wide = iter([feeds]), [QuantType.QUInt16, QuantType.QInt16]
    settings = get_qnn_qdq_config(
        source,
        SimpleNamespace(get_next=lambda: next(batches, None)),
        activation_type=rng.choice([QuantType.QUInt8, QuantType.QUInt8, QuantType.QInt8, QuantType.QUInt16, *wide]),
        weight_type=rng.choice([QuantType.QUInt8, QuantType.QInt8] * 2 + [QuantType.QInt4, *wide]),
        per_channel=rng.random() < 0.4,
    )
    quantize(source, result, settings)


@contextlib.contextmanager
def _quiet():
    import onnxruntime

    onnxruntime.set_default_logger_severity(4)
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        logging.disable(logging.NOTSET)
