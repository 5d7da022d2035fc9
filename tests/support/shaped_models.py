"""Random chains of the operators that move shapes about, many of which do not fit."""

import random

import numpy as np
from onnx import TensorProto, helper, numpy_helper

BATCH = 3
"""The size that is fed for a dynamic dimension."""

OPS = ["Add", "Concat", "ConstantOfShape", "Expand", "Flatten", "Gather", "MatMul", "Max", "Range", "ReduceMean"]
OPS += ["ReduceSum", "Reshape", "Slice", "Softmax", "Split", "Squeeze", "Transpose", "Unsqueeze", "Where"]


class Chain:
    def __init__(self, seed, sizes=(1, 1, 2, 3, 4, 6)):
        self.random, self.sizes = random.Random(seed), sizes
        self.opset = self.random.choice([9, 11, 12, 13, 14, 17, 18, 19])
        self.nodes, self.inputs, self.constants, self.feeds = [], [], [], {}
        self.shape = self.any_shape()
        self.last = self.input(self.shape)
        for _ in range(self.random.choice([1, 1, 2, 3])):
            self.last = self.step(self.random.choice(OPS), self.last)

    def model(self):
        outputs = [helper.make_tensor_value_info(self.last, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self.nodes, "g", self.inputs, outputs, self.constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=8)

    def any_shape(self):
        return [self.random.choice(self.sizes) for _ in range(self.random.choice([0, 1, 2, 2, 3, 3, 4]))]

    def like(self):
        shape = [self.random.choice([size, size, size, 1, *self.random.sample(self.sizes, 1)]) for size in self.shape]
        return shape[self.random.choice([0, 0, 0, 1]) :]

    def input(self, shape):
        name = f"x{len(self.inputs)}"
        declared = ["N" if size == BATCH and self.random.random() < 0.5 else size for size in shape]
        self.inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, declared))
        self.feeds[name] = np.ones(shape, "f")
        return name

    def constant(self, values, dtype="int64"):
        self.constants.append(numpy_helper.from_array(np.array(values, dtype), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, op, inputs, count=1, **attributes):
        outputs = [f"v{len(self.nodes)}_{n}" for n in range(count)]
        self.nodes.append(helper.make_node(op, inputs, outputs))
        for name, value in attributes.items():
            kind = 7 if value == [] else None
            self.nodes[-1].attribute.append(helper.make_attribute(name, value, attr_type=kind))
        return self.random.choice(outputs)

    def numbers(self, low, high, count=None):
        count = self.random.choice([0, 1, 1, 1, 2, 2, 3]) if count is None else count
        return [self.random.randint(low, high) for _ in range(count)]

    def axes(self, count=None):
        return self.numbers(-len(self.shape) - 1, len(self.shape), count)

    def sizes_for(self, x, sizes):
        """Return a shape as a constant, or as exporters compute one."""
        if not sizes or self.random.random() < 0.6:
            return self.constant(sizes)
        first = self.node("Gather", [self.node("Shape", [x]), self.constant([self.random.choice([0, 0, -1])])])
        if self.random.random() < 0.3:
            first = self.node(self.random.choice(["Mul", "Div", "Add", "Sub"]), [first, self.constant([2])])
        return self.node("Concat", [first, self.constant(sizes[1:])], axis=0)

    def with_list(self, op, x, name, values, first_input_opset, **more):
        if self.random.random() < 0.15:
            return self.node(op, [x], **more)
        if self.opset >= first_input_opset:
            return self.node(op, [x, self.constant(values)], **more)
        return self.node(op, [x], **{name: values}, **more)

    def step(self, op, x):
        choice, axis = self.random.choice, self.axes(1)[0]
        match op:
            case "Add" | "Max":
                return self.node(op, [x, self.input(self.like())])
            case "Where":
                return self.node(op, [self.constant(np.ones(self.like()), bool), x, self.input(self.like())])
            case "Concat":
                return self.node(op, [x, self.input(self.like())], axis=axis)
            case "MatMul":
                return self.node(op, [x, self.input([*self.like()[:-2], *self.like()[-1:], *self.numbers(1, 3)[:1]])])
            case "Reshape":
                sizes = [choice([size, size, size, -1, 0, *self.numbers(-2, 6, 1)]) for size in self.like()]
                more = {"allowzero": 1} if self.opset >= 14 and self.random.random() < 0.2 else {}
                return self.node(op, [x, self.sizes_for(x, sizes + choice([[], [], [-1], [1]]))], **more)
            case "Expand":
                return self.node(op, [x, self.sizes_for(x, self.numbers(-1, 3, choice([0, 0, 1])) + self.like())])
            case "ConstantOfShape":
                return self.node(op, [self.sizes_for(x, self.numbers(-1, 4))])
            case "Range" if self.opset >= 11:
                limit = self.node("Gather", [self.node("Shape", [x]), self.constant(0)])
                start, delta = map(self.constant, (choice([0, 0, 1, 5]), choice([1, 1, 2, -1, 0])))
                return self.node("Cast", [self.node(op, [start, limit, delta])], to=TensorProto.FLOAT)
            case "Gather":
                return self.node(op, [x, self.constant(choice([self.numbers(-3, 3), 1]))], axis=axis)
            case "Slice":
                return self.slice(x)
            case "Split":
                count, more = choice([1, 2, 2, 3]), {"axis": axis}
                if self.opset >= 18 and self.random.random() < 0.5:
                    return self.node(op, [x], count, num_outputs=choice([count, count, count, 2]), **more)
                return self.with_list(
                    op, x, "split", self.numbers(0, 3, choice([count] * 5 + [0, 2])), 13, count=count, **more
                )
            case "Squeeze" | "Unsqueeze":
                return self.with_list(op, x, "axes", self.axes(), 13)
            case "ReduceMean" | "ReduceSum":
                return self.with_list(
                    op, x, "axes", self.axes(), 13 if op == "ReduceSum" else 18, keepdims=choice([0, 1])
                )
            case "Transpose":
                rank = len(self.shape)
                order = choice([self.random.sample(range(rank), rank)] * 3 + [self.axes(), list(range(2))])
                return self.node(op, [x], perm=order)
        return self.node("Flatten" if op == "Flatten" else "Softmax", [x], axis=axis)

    def slice(self, x):
        count, choice = self.random.choice([1, 1, 2]), self.random.choice
        lists = {
            "starts": self.numbers(-5, 4, count),
            "ends": [choice([end, end, 2**63 - 1, -(2**63)]) for end in self.numbers(-5, 6, choice([count] * 9 + [3]))],
            "axes": self.axes(count),
            "steps": self.numbers(-2, 3, count),
        }
        kept = dict(list(lists.items())[: choice([2, 3, 3 if self.opset < 10 else 4])])
        if self.opset < 10:
            return self.node("Slice", [x], **kept)
        return self.node("Slice", [x, *map(self.constant, kept.values())])
