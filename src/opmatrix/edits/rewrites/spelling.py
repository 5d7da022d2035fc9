"""Small operators, spelt in others."""

from functools import reduce

from ...catalog.signature import Operator
from ..changes import require
from ..sketch import Sketch
from .table import Table

TABLE = rewrite = Table()


@rewrite("Ceil Floor Round", "Leave it out, since integers are already whole.")
def already_whole(node: Sketch) -> str:
    require("int" in node.type())
    return node.inputs[0]


@rewrite("ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum", "Leave it out, since it has no axes to reduce.")
def nothing_reduced(node: Sketch) -> str:
    require(node.attributes.get("noop_with_empty_axes") and (not node.input(1) or node.sizes(node.input(1)) == [0]))
    return node.inputs[0]


@rewrite("Clip", "Spell it with Max and Min.")
def max_and_min(node: Sketch) -> str:
    result = node.input(0)
    for position, op in ((1, "Max"), (2, "Min")):
        bound = node.scalar(node.attributes[op.lower()]) if op.lower() in node.attributes else node.input(position)
        result = node.add(op, result, bound) if bound else result
    return result


@rewrite("Neg", "Spell it with Mul.")
def negating_product(node: Sketch) -> str:
    require("uint" not in node.type() and "bool" not in node.type())
    return node.add("Mul", node.inputs[0], node.scalar(-1))


@rewrite("Reciprocal", "Spell it with Div.")
def quotient(node: Sketch) -> str:
    require("int" not in node.type())
    return node.add("Div", node.scalar(1), node.inputs[0])


@rewrite("Mean Sum", "Spell it with Add.")
def additions(node: Sketch) -> str:
    require(node.op == "Sum" or "int" not in node.type())
    total = reduce(lambda first, second: node.add("Add", first, second), node.inputs)
    return total if node.op == "Sum" else node.add("Div", total, node.scalar(len(node.inputs)))


@rewrite("Gemm", "Spell it with MatMul.")
def matrix_product(node: Sketch) -> str:
    given = node.attributes
    require("int" not in node.type() and "broadcast" not in given)

    def scaled(name: str, factor: str) -> str:
        return name if given.get(factor, 1) == 1 else node.add("Mul", name, node.scalar(given[factor]))

    sides = [
        node.add("Transpose", node.input(position), perm=[1, 0]) if given.get(flag) else node.input(position)
        for position, flag in enumerate(("transA", "transB"))
    ]
    product = node.barrier(scaled(node.add("MatMul", *sides), "alpha"))  # or the optimiser would make a Gemm again
    return node.add("Add", product, scaled(node.input(2), "beta")) if node.input(2) else product


@rewrite("GemmFastGelu", "Spell it with MatMul and FastGelu.")
def product_and_gelu(node: Sketch) -> str:
    product = node.add("MatMul", node.input(0), node.input(1))
    return node.add(Operator(node.operator.domain, "FastGelu"), product, node.input(2))


@rewrite("SkipLayerNormalization", "Spell it with Add and LayerNormalization.")
def sum_and_norm(node: Sketch) -> list[str]:
    require(not any(node.node.outputs[1:3]))
    total = node.add("Add", node.input(0), node.input(1))
    total = node.add("Add", total, node.input(4)) if node.input(4) else total
    epsilon = node.attributes.get("epsilon", 1e-12)
    return [node.add("LayerNormalization", total, node.input(2), node.input(3), epsilon=epsilon), "", "", total]
