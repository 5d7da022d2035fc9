"""Writes small TFLite models and runs them on LiteRT's own interpreter, in this process."""

import ml_dtypes
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opmatrix.dialects.tflite.writer import GraphSpec as Graph
from opmatrix.dialects.tflite.writer import NodeSpec as Node
from opmatrix.dialects.tflite.writer import TensorSpec as Tensor
from opmatrix.dialects.tflite.writer import constant, raw_bytes, write_model

__all__ = ["Graph", "Node", "Tensor", "constant", "interpret", "single", "write_model"]


def single(op, inputs, outputs, version=1, **options):
    """Return a model of one node. Its inputs are the tensors that are neither constant nor variable."""
    fed = [tensor for tensor in dict.fromkeys(inputs) if tensor and tensor.data is None and not tensor.variable]
    return write_model(Graph([Node(op, inputs, outputs, options, version)], fed, outputs))


def interpret(model, *inputs, reference_kernels=False):
    """Return the outputs in order, with no delegate. A refusal raises RuntimeError or ValueError."""
    resolver = OpResolverType.BUILTIN_REF if reference_kernels else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver, num_threads=1)
    interpreter.allocate_tensors()
    for index, value in zip(interpreter._interpreter.InputIndices(), map(np.asarray, inputs), strict=True):
        if value.dtype.kind == "V" and value.dtype != ml_dtypes.bfloat16:  # the wrapper cannot convert these
            content = np.frombuffer(raw_bytes(value.dtype.name, value), np.uint8)
            interpreter.tensor(index)().reshape(-1).view(np.uint8)[: content.size] = content
        else:
            interpreter.set_tensor(index, value)
    interpreter.invoke()
    outputs = [np.asarray(interpreter.get_tensor(index)) for index in interpreter._interpreter.OutputIndices()]
    return [np.char.decode(out.astype(bytes)).astype(object) if out.dtype.kind in "OS" else out for out in outputs]
