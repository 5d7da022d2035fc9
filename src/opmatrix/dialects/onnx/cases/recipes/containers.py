"""Sequences, optionals and control flow."""

from collections.abc import Callable, Sequence

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, TypeProto, ValueInfoProto, helper, numpy_helper

from .....catalog.signature import Operator
from .....trials.case import NotTriedError
from .....trials.forms import EMPTY, CaseContext, Recipes, Test, alike, code_of, form
from .....trials.inputs import make_value
from ...export import type_proto

_SHAPE = (2, 3)
_WRAPPERS = {"seq": ("SequenceConstruct", "S"), "optional": ("Optional", "O")}


def _declared(name: str, type_: str, shape: tuple[int, ...] = _SHAPE) -> ValueInfoProto:
    return helper.make_value_info(name, type_proto(type_, shape))


def _branch(seed: int) -> Callable[[CaseContext], GraphProto]:
    """Stand for a graph that returns a constant, wrapped as the type requires."""

    def build(context: CaseContext) -> GraphProto:
        nodes: list[NodeProto] = []
        tensors: list[TensorProto] = []

        def define(type_: str) -> str:
            wrapper, inner = type_[:-1].split("(", 1)
            name = f"{wrapper}{seed}"
            if wrapper not in _WRAPPERS:
                tensors.append(numpy_helper.from_array(make_value(_SHAPE, type_, np.random.default_rng(seed)), name))
                return name
            op, key = _WRAPPERS[wrapper]
            if not context.target.supports(op, context.opset, {key: type_}):
                raise NotTriedError(f"A branch would need {op} to make the value, and it does not take the type.")
            nodes.append(helper.make_node(op, [define(inner)], [name]))
            return name

        output = _declared(define(context.type_of("V")), context.type_of("V"))
        return helper.make_graph(nodes, f"branch{seed}", [], [output], tensors)

    return build


def _body(
    context: CaseContext, inputs: Sequence[ValueInfoProto], outputs: Sequence[ValueInfoProto], type_: str
) -> GraphProto:
    """Return a graph that gives out its inputs: through Identity, as exporters write it, where that takes the type."""
    is_declared = bool(context.target.kernels(Operator("ai.onnx", "Identity")))  # in a probe, nothing is
    if is_declared and not context.target.supports("Identity", context.opset, {"input": type_}):
        return helper.make_graph([], "body", inputs, outputs)
    nodes = [helper.make_node("Identity", [value.name], [f"{value.name}_out"]) for value in outputs]
    return helper.make_graph(nodes, "body", inputs, [helper.make_value_info(f"{v.name}_out", v.type) for v in outputs])


def _loop_body(context: CaseContext) -> GraphProto:
    """Swap two values."""
    count, going = _declared("count", "tensor(int64)", ()), _declared("going", "tensor(bool)", ())
    first, second = (_declared(name, context.type_of("V")) for name in ("first", "second"))
    return _body(context, [count, going, first, second], [going, second, first], context.type_of("V"))


def _scan_body(context: CaseContext) -> GraphProto:
    """Keep each item as the state, and give out the state before it."""
    state, item = (_declared(name, context.type_of("V")) for name in ("state", "item"))
    return _body(context, [state, item], [item, state], context.type_of("V"))


def _map_body(context: CaseContext) -> GraphProto:
    type_ = context.type_of("S")[len("seq(") : -1]
    return _body(context, [_declared("item", type_)], [_declared("item", type_)], type_)


def _content(context: CaseContext) -> TypeProto:
    return type_proto(context.type_of("V"))


def _wraps(outer: str, inner: str) -> Test:
    return lambda c: inner not in c.types or c.type_of(outer) in (c.type_of(inner), f"optional({c.type_of(inner)})")


def _is_optional(context: CaseContext) -> bool:
    return context.type_of("input").startswith("optional(")


_LOOP = form(3, True, _SHAPE, _SHAPE, body=_loop_body).giving(2)
_SCAN = form(_SHAPE, (4, *_SHAPE), body=_scan_body, num_scan_inputs=1).giving(2).at("9+")

RECIPES: Recipes = {
    "SequenceAt": [form(_SHAPE, 1), form(_SHAPE, -1)],
    "SequenceConstruct": [form(_SHAPE, (4,))],
    "SequenceEmpty": [form(dtype=code_of("S"))],
    "SequenceErase": form(_SHAPE).varied(position=[0]),
    "SequenceInsert": form(_SHAPE, (4,)).varied(position=[1]),
    "SequenceMap": [form(_SHAPE, body=_map_body)],
    "ConcatFromSequence": form(_SHAPE, axis=1).varied(new_axis=[1]),
    "SplitToSequence": form((5, 2)).varied(split=[2, [1, 4]], keepdims=[0], axis=[1]),
    "Optional": [form(input=_SHAPE), form(type=_content)],
    "OptionalHasElement": [form(input=_SHAPE), form(input=EMPTY).when(_is_optional), form()],
    "If": form(then_branch=_branch(1), else_branch=_branch(2)).crossed(cond=[True, False]),
    "Loop": [_LOOP, _LOOP.but(3, False).called("no iterations")],
    "Scan": [
        _SCAN.but(None, (1, *_SHAPE), (1, 4, *_SHAPE)).at("8"),
        _SCAN.but([4], (1, *_SHAPE), (1, 4, *_SHAPE), directions=[1]).at("8"),
        *_SCAN.varied(scan_input_directions=[[1]], scan_output_directions=[[1]], scan_output_axes=[[1]]),
    ],
}

TIES: dict[str, Test] = {
    "SequenceAt SequenceConstruct SequenceInsert SplitToSequence ConcatFromSequence": alike("S", "T"),
    "Optional OptionalGetElement": _wraps("O", "V"),
}
