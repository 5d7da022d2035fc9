"""Arithmetic, activations, reductions, matrix products, normalisation, losses and random numbers."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)

    def normal(*shape):
        return rng.standard_normal(shape, np.float32)

    def case(label, *inputs, outputs=1, **attributes):
        return label, label.split()[0], "", 24, list(inputs), attributes, outputs

    image, tokens, hidden = normal(1, 256, 28, 28), normal(1, 128, 384), normal(1, 128, 1536)
    scores, logits = normal(1, 12, 128, 128), normal(64, 10_000)
    integers = rng.integers(1, 1000, (256, 256), np.int32)
    channel, last = np.abs(normal(256)), np.array([-1])

    for op in "Add", "Mul", "Sum", "Max", "Greater":
        yield case(op, image, normal(*image.shape))
    yield case("Add bias", tokens, normal(384))
    yield case("Add small", normal(4), normal(4))
    yield case("Div int32", integers, integers.T.copy())
    yield case("Pow square", tokens, np.array(2, np.float32))
    yield case("Pow int32", integers, np.array(3, np.int32))
    yield case("Clip", image, np.array(0, np.float32), np.array(6, np.float32))
    yield case("Where", image > 0, image, -image)
    for op in "Relu", "LeakyRelu", "Sigmoid", "Tanh", "Elu", "HardSwish", "Softplus", "Mish":
        yield case(op, image)
    yield case("PRelu", image, channel[:, None, None])
    yield case("Erf", hidden)
    yield case("Erf double", hidden.astype(np.float64))
    yield case("Gelu", hidden)
    yield case("Softmax", scores)
    yield case("LogSoftmax", logits)

    for op in "ReduceMean", "ReduceMax", "ReduceL2", "ReduceLogSumExp":
        yield case(op, tokens, last)
    yield case("ReduceSum channels", image, np.array([1]))
    yield case("ArgMax", logits, axis=1)
    yield case("CumSum", tokens, np.array(1))
    yield case("TopK", logits, np.array([10]), outputs=2)

    yield case("MatMul", tokens, normal(384, 1536))
    yield case("MatMul heads", scores, normal(1, 12, 128, 32))
    yield case("MatMul int32", integers, integers)
    yield case("Gemm", normal(1, 2048), normal(1000, 2048), normal(1000), transB=1)
    yield case("Einsum", scores, normal(1, 12, 128, 32), equation="bhqk,bhkd->bhqd")

    yield case("BatchNormalization", image, channel, channel, channel, channel)
    yield case("BatchNormalization 7x7", normal(1, 2048, 7, 7), *np.abs(normal(4, 2048)))
    yield case("InstanceNormalization", image, channel, channel)
    yield case("GroupNormalization", image, channel, channel, num_groups=32)
    yield case("LayerNormalization", tokens, normal(384), normal(384))
    yield case("RMSNormalization", tokens, normal(384))
    yield case("LRN", normal(1, 64, 56, 56), size=5)

    yield case("SoftmaxCrossEntropyLoss", logits, rng.integers(0, 10_000, 64))
    yield case("RandomNormalLike", image, seed=1.0)
    yield case("Dropout", hidden, np.array(0.1, np.float32), np.array(True), seed=1)
