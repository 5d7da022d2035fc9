"""Mock backends with limits planted at random, and nodes to judge a probe by. Neither shares code with the probe.

A backend's module is `prepare = planted.backend(LIMITS)`. Limits are plain data: {operator: [[kind, *details], ...]}.
"""

import os
import time
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from onnx import helper, numpy_helper

import opmatrix

TYPES = ["float32", "float16", "float64"]
# These spare a worker the time that the reference takes to load.
_QUICK = {"Add": np.add, "Relu": lambda x: np.maximum(x, 0), "Sigmoid": lambda x: 1 / (1 + np.exp(-x))}


class Sketch(NamedTuple):
    """A node, as both a limit and the generator see it."""

    op: str
    opset: int
    inputs: list  # arrays
    constant: list
    dynamic: list  # for each input, whether its first dimension is declared so
    attributes: dict

    def model(self):
        names = [f"in{n}" for n in range(len(self.inputs))]
        fed, stored = [], []
        for name, array, is_constant, is_dynamic in zip(names, self.inputs, self.constant, self.dynamic, strict=True):
            shape = ["batch", *array.shape[1:]] if is_dynamic else array.shape
            code = helper.np_dtype_to_tensor_dtype(array.dtype)
            if is_constant:
                stored.append(numpy_helper.from_array(array, name))
            else:
                fed.append(helper.make_tensor_value_info(name, code, shape))
        result = helper.make_tensor_value_info("out", helper.np_dtype_to_tensor_dtype(self.inputs[0].dtype), None)
        graph = helper.make_graph(
            [helper.make_node(self.op, names, ["out"], **self.attributes)], "g", fed, [result], stored
        )
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=9)


def read(model, values):
    node, graph = model.graph.node[0], model.graph
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    constant = set(arrays)
    arrays |= dict(zip((value.name for value in graph.input), values, strict=True))
    dynamic = {v.name for v in graph.input if any(not d.HasField("dim_value") for d in v.type.tensor_type.shape.dim)}
    names = [name for name in node.input if name]
    attributes = {each.name: helper.get_attribute_value(each) for each in node.attribute}
    attributes = {name: value.decode() if isinstance(value, bytes) else value for name, value in attributes.items()}
    flags = ([name in group for name in names] for group in (constant, dynamic))
    return Sketch(node.op_type, model.opset_import[0].version, [arrays[name] for name in names], *flags, attributes)


BREAKS = {
    "types": lambda node, *names: node.inputs[0].dtype.name not in names,
    "since": lambda node, opset: node.opset < opset,
    "rank": lambda node, most: node.inputs[0].ndim > most,
    "static": lambda node: any(node.dynamic),
    "constant": lambda node, position: not node.constant[position] if position < len(node.inputs) else False,
    "same shapes": lambda node: len({array.shape for array in node.inputs}) > 1,
    "inputs": lambda node, most: len(node.inputs) > most,
    "width": lambda node, most: node.inputs[0].ndim > 0 and node.inputs[0].shape[-1] > most,
    "multiple": lambda node, step: node.inputs[0].ndim > 0 and node.inputs[0].shape[-1] % step != 0,
    "never": lambda node, name, value: node.attributes.get(name) == value,
    "at most": lambda node, name, most: np.max(node.attributes.get(name, most)) > most,
    "last axis": lambda node: (
        node.attributes.get("axis", -1 if node.opset > 12 else 1) not in (-1, node.inputs[0].ndim - 1)
    ),
    "half": lambda node, *limit: node.inputs[0].dtype == np.float16 and BREAKS[limit[0]](node, *limit[1:]),
}
"""Whether a node breaks a limit of each kind."""


def breaks(limits, node):
    """Return the first limit that refuses the node. One that begins with "wrong" only changes its values."""
    for limit in limits.get(node.op, [["types"]]):
        kind, *details = limit[limit[0] in ("crash", "hang") :]
        if kind != "wrong" and BREAKS[kind](node, *details):
            return limit
    return None


def backend(limits):
    def run(model, values):
        if model.graph.node[0].op_type not in limits:
            raise NotImplementedError("not supported")
        node = read(model, values)
        if limit := breaks(limits, node):
            if limit[0] == "crash":
                os.abort()
            time.sleep(60 * (limit[0] == "hang"))
            raise ValueError("not supported")  # so that the messages give nothing away
        if node.op in _QUICK and not node.attributes:
            outputs = {"": np.asarray(_QUICK[node.op](*node.inputs), node.inputs[0].dtype)}
        else:
            outputs = opmatrix.run(model, dict(zip((value.name for value in model.graph.input), values, strict=True)))
        is_wrong = any(BREAKS[limit[1]](node, *limit[2:]) for limit in limits[node.op] if limit[0] == "wrong")
        return [np.asarray(output + output.dtype.type(5)) if is_wrong else output for output in outputs.values()]

    return lambda model: SimpleNamespace(run=lambda values: run(model, values))


def _general(random):
    return [["rank", random.choice([3, 4, 5])], ["static"], ["half", "rank", 3], ["width", random.randint(9, 200)]]


_OFFERED = {
    "Relu": lambda r: [["multiple", r.choice([2, 4, 8])]],
    "Add": lambda r: [["constant", 1], ["same shapes"]],
    "Sigmoid": lambda r: [["multiple", r.choice([2, 4, 8])]],
    "Softmax": lambda r: [["last axis"]],
    "MatMul": lambda r: [["constant", 1]],
    "Gemm": lambda r: [["never", "transA", 1], ["never", "transB", 1], ["constant", 1], ["constant", 2]],
    "Reshape": lambda r: [["constant", 1]],
    "Concat": lambda r: [["inputs", r.randint(2, 5)]],
    "Pad": lambda r: [["never", "mode", r.choice(["edge", "reflect"])], ["constant", 1]],
    "MaxPool": lambda r: [
        ["never", "ceil_mode", 1],
        ["at most", "strides", 2],
        ["at most", "kernel_shape", r.randint(3, 4)],
    ],
    "Conv": lambda r: [["at most", "group", 1], ["at most", "dilations", 1], ["constant", 1], ["inputs", 2]],
}
OPERATORS = list(_OFFERED)


def random_limits(seed, operators=OPERATORS):
    random, limits = Random(seed), {}
    for op in operators:
        general = _general(random)[op in ("Conv", "MaxPool") :]
        limits[op] = [["types", *random.sample(TYPES, random.randint(1, 3))], ["since", random.choice([1, 7, 13, 14])]]
        limits[op] += random.sample([*general, *_OFFERED[op](random) * 2], 2)
        limits[op][-1] = ["crash"] * (random.random() < 0.15) + limits[op][-1]
    return limits


def random_node(op, random):
    dtype = random.choice(TYPES)
    sizes = [1, 2, 3, 4, 8, 16, 24, 50]
    shape = [*random.choices(sizes[:4], k=random.randint(0, 5)), random.choice([*sizes, random.randint(9, 250)])]
    attributes, others = {}, []
    if op in ("Add", "Concat"):
        others = [shape] * (1 if op == "Add" else random.randint(0, 6))
    if op == "Add" and random.random() < 0.5:
        others = [[random.choice([size, size, 1]) for size in shape][random.choice([0, 0, 1]) :]]
    if op in ("Softmax", "Concat"):
        attributes["axis"] = random.randrange(-len(shape), len(shape))
    if op in ("MatMul", "Gemm"):
        shape = shape if op == "MatMul" else [shape[-1]] * 2
        others = [[shape[-1]] * 2, *[[shape[-1]]] * (op == "Gemm" and random.random() < 0.5)]
        attributes = {name: random.randint(0, 1) for name in ("transA", "transB") if op == "Gemm"}
    if op == "Reshape":
        others = [np.array([-1, shape[-1]])]
    if op == "Pad":
        others = [np.array([0] * (2 * len(shape) - 1) + [shape[-1] > 1])]
        attributes["mode"] = random.choice(["constant", "edge", "reflect"])
    if op in ("Conv", "MaxPool"):
        shape, kernel = [2, 4, 12, max(shape[-1], 12)], [random.randint(1, 5)] * 2
        attributes = {"kernel_shape": kernel, "strides": [random.randint(1, 3)] * 2}
        attributes |= {"ceil_mode": random.randint(0, 1)} if op == "MaxPool" else {}
        if op == "Conv":
            attributes |= {"group": random.choice([1, 1, 2, 4]), "dilations": [random.choice([1, 1, 2])] * 2}
            others = [[8, 4 // attributes["group"], *kernel], *[[8]] * random.randint(0, 1)]
    inputs = [each if isinstance(each, np.ndarray) else np.ones(each, dtype) for each in (shape, *others)]
    constant = [False, *(random.random() < 0.6 for _ in others)]
    is_dynamic = random.random() < 0.25 and len(shape) > 1 and op != "Gemm"
    is_shared = op in ("Add", "Concat") and others[:1] == [shape]
    dynamic = [is_dynamic and (not n or is_shared) and not constant[n] for n in range(len(inputs))]
    return Sketch(op, random.randint(11, 21), inputs, constant, dynamic, attributes)


def judged(target, limits, count, seed):
    """Yield fresh nodes, each with what a scan says and whether it really runs."""
    random = Random(seed)
    for _ in range(count):
        node = random_node(random.choice(list(limits)), random)
        yield node, opmatrix.scan(node.model(), target).runs, not breaks(limits, node)


def module_text(limits):
    folder = os.path.dirname(__file__)
    return f"import sys\nsys.path.append({folder!r})\nimport planted\nprepare = planted.backend({limits!r})\n"


def sketch_of(op, rank, is_dynamic):
    return Sketch(op, 14, [np.ones([2] * rank, "float32")], [False], [is_dynamic], {})
