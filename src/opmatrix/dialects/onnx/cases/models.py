"""A model of one node, with the reference's outputs for it and the recorded conditions that it breaks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ....catalog.binding import bind
from ....catalog.facts import Fact
from ....catalog.matcher import Matcher
from ....catalog.signature import Argument, Signature, at_place
from ....catalog.types import short_name
from ....graph.values import Array, Value, type_of
from ....reference.implementations import MEANINGLESS_ATTRIBUTES
from ....reference.live_call import LiveCall
from ....trials.case import NotTriedError, Trial, check_size, reference_outputs
from ....trials.forms import CaseContext, Draw, Form
from ....trials.inputs import make_value
from ..export import OLDEST_IR_VERSION, type_proto

_USUAL_OPSET = 17


class Layout(NamedTuple):
    """A form laid over one version's signature."""

    inputs: Sequence[tuple[Argument, object]]  # with None for one left out
    attributes: Mapping[str, object]
    outputs: Sequence[Argument]


def lay_out(form: Form, signature: Signature) -> Layout | None:
    """Return None if the form does not fit this version."""
    attributes = {name: value for name, value in form.named.items() if name in signature.attributes}
    required = {name for name, attribute in signature.attributes.items() if attribute.required}
    positions = {argument.name: position for position, argument in enumerate(signature.inputs)}
    if not form.versions.holds(signature.version) or required - MEANINGLESS_ATTRIBUTES - attributes.keys():
        return None
    if form.named.keys() - attributes.keys() - positions.keys():
        return None
    described = dict(enumerate(form.inputs))
    described |= {positions[name]: value for name, value in form.named.items() if name not in attributes}
    if any(described.get(position) is None for position, arg in enumerate(signature.inputs) if not arg.optional):
        return None
    inputs = _first(signature.inputs, max(described, default=-1) + 1)
    outputs = _first(signature.outputs, form.outputs or sum(not arg.optional for arg in signature.outputs) or 1)
    if inputs is None or outputs is None:
        return None
    return Layout([(argument, described.get(n)) for n, argument in enumerate(inputs)], attributes, outputs)


def _first(arguments: Sequence[Argument], count: int) -> list[Argument] | None:
    if count > len(arguments) and not (arguments and arguments[-1].variadic):
        return None
    return [at_place(arguments, position) for position in range(count)]


def arguments_of(form: Form, signature: Signature) -> list[Argument]:
    layout = lay_out(form, signature)
    assert layout, "the form fits this version"
    return [*(argument for argument, described in layout.inputs if described is not None), *layout.outputs]


def spelt_out(context: CaseContext, form: Form) -> Form | None:
    """Return the form with its inputs by position and nothing left to resolve. Literals are stored, as in exports."""
    layout = lay_out(form, context.signature)
    if layout is None:
        return None
    resolved = (context.resolved(described) for _, described in layout.inputs)
    inputs = tuple(Draw(each) if isinstance(each, tuple) else each for each in resolved)
    named = {name: context.resolved(value) for name, value in layout.attributes.items()}
    stored = (n for n, each in enumerate(inputs) if n and (form.stores_weights or not isinstance(each, Draw)))
    return replace(form, inputs=inputs, named=named, constants=frozenset(stored))


def build_trial(context: CaseContext, form: Form) -> Trial:
    signature, generator = context.signature, context.generator()
    layout, matcher = lay_out(form, signature), context.target.matcher_at(signature.operator, context.opset)
    if layout is None:
        raise NotTriedError("The form does not fit this version.")
    matcher = matcher if isinstance(matcher, Matcher) else Matcher(signature, [])
    given = {
        f"x{position}": (arg, make_value(context.resolved(described), context.type_of(arg.name), generator))
        for position, (arg, described) in enumerate(layout.inputs)
        if described is not None
    }
    attributes = {name: context.resolved(value) for name, value in layout.attributes.items()}
    constant = _wanted_constant(matcher) | {arg.name for arg, _ in layout.inputs[1:] if form.stores_weights}
    stored = {name for name, (arg, _) in given.items() if arg.name in constant}
    if form.constants is not None:
        stored = {f"x{position}" for position in form.constants}
    inputs = {name: value for name, (_, value) in given.items() if name not in stored or not _is_tensor(value)}
    shapes = {name: _declared(value, form) for name, value in inputs.items() if _is_tensor(value)}
    layout = layout._replace(attributes=attributes)
    if form.may_be_huge:
        opaque = {name: value for name, value in inputs.items() if not _is_tensor(value)}
        check_size(context.target, _model(context, layout, given, opaque, {}))
    model = _model(context, layout, given, inputs, shapes)
    expected = reference_outputs(context.target, model, inputs)
    for declared, argument, value in zip(model.graph.output, layout.outputs, expected, strict=True):
        type_, found = context.type_of(argument.name), type_of(value)
        if found and type_ not in (found, f"optional({found})"):
            raise NotTriedError(f"The reference gives {short_name(found)} where the kernel has {short_name(type_)}.")
        declared.type.CopyFrom(type_proto(type_, [None] * value.ndim if _is_tensor(value) else None))
    values = [given[name][1] if name else None for name in model.graph.node[0].input]
    call = LiveCall(signature, context.opset, attributes, None, values, expected)
    call.stated = {Fact("constant", arg.name): name in stored for name, (arg, _) in given.items()} | {
        Fact("shape", given[name][0].name): tuple(None if isinstance(size, str) else size for size in shape)
        for name, shape in shapes.items()
        if str in map(type, shape)
    }
    broken = matcher.fit(bind(signature, call, context.target.judge.options)).broken
    return Trial(model.SerializeToString(), ".onnx", inputs, lambda: expected, form.comparison, broken)


def _is_tensor(value: Value) -> bool:
    return isinstance(value, np.ndarray)


def _declared(value: Array, form: Form) -> list[int | str]:
    return [f"n{size}" if size in form.open_sizes else size for size in value.shape]


def _wanted_constant(matcher: Matcher) -> set[str]:
    """Return the inputs that a condition requires to be constant. Others are fed, so that nothing is folded."""
    required = (condition.require for kernel in matcher.kernels for condition in kernel.conditions)
    return {clause.fact.subject for clause in required if clause.fact.kind == "constant" and not clause.is_negated}


def _model(
    context: CaseContext,
    layout: Layout,
    given: Mapping[str, tuple[Argument, Value]],
    fed: Mapping[str, Value],
    shapes: Mapping[str, Sequence[int | str]],
) -> onnx.ModelProto:
    operator, target = context.signature.operator, context.target
    domain = "" if operator.domain == target.default_domain else operator.domain
    names = [name if (name := f"x{position}") in given else "" for position in range(len(layout.inputs))]
    results = [f"y{position}" for position in range(len(layout.outputs))]
    proto = helper.make_node(operator.name, names, results, domain=domain or None)
    proto.attribute.extend(_attribute(context.signature, *pair) for pair in layout.attributes.items())
    graph = helper.make_graph([proto], operator.name, [], list(map(helper.make_empty_tensor_value_info, results)))
    for name, (argument, value) in given.items():
        type_ = context.type_of(argument.name)
        if name not in fed:
            graph.initializer.append(numpy_helper.from_array(value, name))
        elif _is_tensor(value):
            own = type_of(value) if argument.mixed and type_.startswith("tensor(") else None
            graph.input.append(helper.make_value_info(name, type_proto(own or type_, shapes[name])))
        else:
            graph.input.append(helper.make_value_info(name, type_proto(type_)))
    opsets = [helper.make_opsetid(domain, context.opset)]
    if domain:  # as every tool does, and some runtimes count on
        opsets.append(helper.make_opsetid("", min(target.newest_opset(target.default_domain) or 1, _USUAL_OPSET)))
    needed = max(helper.find_min_ir_version_for(opsets, ignore_unknown=True), OLDEST_IR_VERSION)
    return helper.make_model(graph, opset_imports=opsets, ir_version=target.release.ir_version or needed)


def _attribute(signature: Signature, name: str, value: Any) -> onnx.AttributeProto:
    kind = signature.attributes[name].type
    if kind.startswith("float"):
        value = np.array(value, float).tolist()
    elif kind == "tensor":
        value = numpy_helper.from_array(value)
    return helper.make_attribute(name, value, attr_type=getattr(onnx.AttributeProto, kind.upper()))
