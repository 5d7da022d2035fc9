"""A backend small enough to read at once: three ONNX operators, in NumPy. The guide to adopting opmatrix uses it."""

import numpy as np
from onnx import numpy_helper

# For each operator: the first opset that it is written for, its function, and the types that it takes.
KERNELS = {
    "Add": (14, np.add, ["float32", "int32"]),
    "MatMul": (13, np.matmul, ["float32"]),
    "Relu": (14, lambda x: np.maximum(x, 0), ["float32"]),
}


def kernels():
    """List what is really registered, for `opmatrix check`."""
    return [
        {"op_name": name, "version_range": [since, None], "type_constraints": {"T": types}}
        for name, (since, _, types) in KERNELS.items()
    ]


def prepare(model):
    """The onnx.backend interface, for `opmatrix probe` and `opmatrix verify`."""
    for node in model.graph.node:
        if node.op_type not in KERNELS or model.opset_import[0].version < KERNELS[node.op_type][0]:
            raise NotImplementedError(f"no {node.op_type} at this opset")
    return Prepared(model.graph)


class Prepared:
    def __init__(self, graph):
        self.graph = graph

    def run(self, inputs):
        values = {tensor.name: numpy_helper.to_array(tensor) for tensor in self.graph.initializer}
        values.update(zip((value.name for value in self.graph.input), inputs, strict=True))
        for node in self.graph.node:
            _, function, types = KERNELS[node.op_type]
            arguments = [values[name] for name in node.input]
            if arguments[0].dtype.name not in types:
                raise TypeError(f"no {node.op_type} for {arguments[0].dtype}")
            values[node.output[0]] = np.asarray(function(*arguments))
        return [values[value.name] for value in self.graph.output]
