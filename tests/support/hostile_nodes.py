"""Infers the shapes of seeded nodes with absurd sizes and attributes. Run it as a process, which may crash."""

import random
import sys

from onnx import helper

import opmatrix
from opmatrix.catalog.types import ELEMENTS
from opmatrix.dialects.loading import analyse, load_model

view, pick = opmatrix.load().signature_view(), random.Random(1)
codes = {f"tensor({element.name})": element.code for element in ELEMENTS}
operators = [operator for operator in view.operators() if operator.domain in ("ai.onnx", "ai.onnx.ml", "com.microsoft")]


def number():
    return pick.choice([0, 1, 1, 2, 3, -1, -5, 2**31 - 1, 2**62, -(2**63)])


values = {"int": number, "ints": lambda: [number() for _ in range(pick.randint(1, 4))], "float": lambda: 0.0}
for count in range(int(sys.argv[1])):
    signature = pick.choice(view.signatures(pick.choice(operators)))
    types = {
        key: codes.get(min(set(codes) & {"tensor(int64)", "tensor(float)"} & allowed or allowed), 1)
        for key, allowed in signature.allowed.items()
    }
    names, inputs, constants = [], [], []
    for n, (argument, key) in enumerate(zip(signature.inputs, signature.input_keys, strict=True)):
        names.append("" if pick.random() < (0.4 if argument.optional else 0.02) else f"x{n}")
        if types[key] in (1, 7) and pick.random() < 0.4:
            shape = pick.choice([[], [1], [2], [4], [0]])
            entries = [number() for _ in range(shape[0] if shape else 1)]
            constants.append(helper.make_tensor(f"x{n}", types[key], shape, entries))
        else:
            shape = [pick.choice([0, 1, 2, 2, 4, 4, "N", 2**31 - 1, 2**62]) for _ in range(pick.randint(0, 5))]
            inputs.append(helper.make_tensor_value_info(f"x{n}", types[key], shape))
    attributes = {
        name: values[attribute.type if pick.random() < 0.98 else "int"]()
        for name, attribute in signature.attributes.items()
        if attribute.type in values and (attribute.required or pick.random() < 0.4)
    }
    outputs = [f"y{n}" for n in range(len(signature.outputs))]
    domain, name = signature.operator
    graph = helper.make_graph(
        [helper.make_node(name, names, outputs, domain=domain, **attributes)], "g", inputs, [], constants
    )
    proto = helper.make_model(graph, opset_imports=[helper.make_opsetid(domain, signature.version)])
    print(count, signature, flush=True)
    analyse(load_model(proto), view)
