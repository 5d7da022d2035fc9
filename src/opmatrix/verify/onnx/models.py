"""A model of one node, with the reference's outputs for it and the recorded conditions that it breaks."""

import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ...catalog.binding import bind
from ...catalog.conditions import Condition
from ...catalog.matcher import Matcher
from ...catalog.question import Question
from ...catalog.signature import Argument, Signature
from ...catalog.types import short_name
from ...graph.values import Value, dtype_of, element_of, type_of
from ...messages.errors import OpmatrixError
from ...reference.session import Session
from ..forms import Context
from ..inputs import make_value
from ..results import Comparison, NotTriedError, Trial

_OLDEST_IR_VERSION = 4  # before it, every initializer is also an input


class Node(NamedTuple):
    """A form laid over one version's signature."""

    inputs: Sequence[tuple[Argument, object]]  # with None for one left out
    attributes: Mapping[str, object]
    outputs: Sequence[Argument]
    stored: frozenset[str]  # the inputs that are initializers
    comparison: Comparison

    def arguments(self) -> list[Argument]:
        return [*(argument for argument, described in self.inputs if described is not None), *self.outputs]


def type_proto(type_: str, shape: Sequence[int | None] | None = None) -> onnx.TypeProto:
    wrapper, inner = type_[:-1].split("(", 1)
    if wrapper == "seq":
        return helper.make_sequence_type_proto(type_proto(inner))
    if wrapper == "optional":
        return helper.make_optional_type_proto(type_proto(inner, shape))
    if wrapper == "map":
        key, _, value = inner.partition(",")
        return helper.make_map_type_proto(element_of(dtype_of(key)).code, type_proto(value))
    return helper.make_tensor_type_proto(element_of(dtype_of(type_)).code, shape)


def build_trial(context: Context, matcher: Matcher, node: Node) -> Trial:
    def resolved(described: object) -> object:
        return described(context) if callable(described) else described

    # Versions of an operator get the same values, so that a difference between them is the backend's.
    generator = np.random.default_rng(zlib.crc32(context.signature.operator.name.encode()))
    given = {
        f"x{position}": (argument, make_value(resolved(described), context.type_of(argument.name), generator))
        for position, (argument, described) in enumerate(node.inputs)
        if described is not None
    }
    attributes = {name: resolved(value) for name, value in node.attributes.items()}
    constant = _wanted_constant(matcher) | node.stored
    inputs = {name: value for name, (arg, value) in given.items() if arg.name not in constant or not _is_tensor(value)}
    model = _model(context, node, given, inputs, attributes)
    try:
        expected = list(Session(model).run(inputs).values())
    except OpmatrixError as error:
        raise NotTriedError("The reference fails: " + re.sub("^.*? node that makes 'y0': ", "", str(error))) from None
    for declared, argument, value in zip(model.graph.output, node.outputs, expected, strict=True):
        type_, found = context.type_of(argument.name), type_of(value)
        if found and type_ not in (found, f"optional({found})"):
            raise NotTriedError(f"The reference gives {short_name(found)} where the kernel has {short_name(type_)}.")
        declared.type.CopyFrom(type_proto(type_, [None] * value.ndim if _is_tensor(value) else None))
    values = [*given.values(), *zip(node.outputs, expected, strict=True)]
    broken = _broken_conditions(context, matcher, node, attributes, values, constant)
    return Trial(model.SerializeToString(), ".onnx", inputs, expected, node.comparison, broken)


def _is_tensor(value: Value) -> bool:
    return isinstance(value, np.ndarray)


def _wanted_constant(matcher: Matcher) -> set[str]:
    """Return the inputs that a condition requires to be constant. Others are fed, so that nothing is folded."""
    required = (condition.require for kernel in matcher.kernels for condition in kernel.conditions)
    return {clause.fact.subject for clause in required if clause.fact.kind == "constant" and not clause.is_negated}


def _model(
    context: Context,
    node: Node,
    given: Mapping[str, tuple[Argument, Value]],
    fed: Mapping[str, Value],
    attributes: Mapping[str, object],
) -> onnx.ModelProto:
    operator, target = context.signature.operator, context.target
    domain = "" if operator.domain == target.default_domain else operator.domain
    names = [name if (name := f"x{position}") in given else "" for position in range(len(node.inputs))]
    results = [f"y{position}" for position in range(len(node.outputs))]
    proto = helper.make_node(operator.name, names, results, domain=domain or None)
    proto.attribute.extend(_attribute(context.signature, *pair) for pair in attributes.items())
    graph = helper.make_graph([proto], operator.name, [], list(map(helper.make_empty_tensor_value_info, results)))
    for name, (argument, value) in given.items():
        type_ = context.type_of(argument.name)
        if name not in fed:
            graph.initializer.append(numpy_helper.from_array(value, name))
        elif _is_tensor(value):
            own = type_of(value) if argument.mixed and type_.startswith("tensor(") else None
            graph.input.append(helper.make_value_info(name, type_proto(own or type_, value.shape)))
        else:
            graph.input.append(helper.make_value_info(name, type_proto(type_)))
    opsets = [helper.make_opsetid(domain, context.opset)]
    needed = max(helper.find_min_ir_version_for(opsets, ignore_unknown=True), _OLDEST_IR_VERSION)
    return helper.make_model(graph, opset_imports=opsets, ir_version=target.release.ir_version or needed)


def _attribute(signature: Signature, name: str, value: Any) -> onnx.AttributeProto:
    kind = signature.attributes[name].type
    if kind.startswith("float"):
        value = np.array(value, float).tolist()
    elif kind == "tensor":
        value = numpy_helper.from_array(value)
    return helper.make_attribute(name, value, attr_type=getattr(onnx.AttributeProto, kind.upper()))


def _broken_conditions(
    context: Context,
    matcher: Matcher,
    node: Node,
    attributes: Mapping[str, object],
    values: Sequence[tuple[Argument, Value]],
    constant: set[str],
) -> tuple[Condition, ...]:
    if not any(kernel.conditions for kernel in matcher.kernels):
        return ()
    facts: dict[str, object] = {"input count": len(node.inputs), "output count": len(node.outputs)}
    for (name, *_), value in reversed(values):  # the first value of a variadic argument stands for it
        facts[f"{name} is constant"] = name in constant
        if _is_tensor(value):
            facts |= {f"rank of {name}": value.ndim, f"shape of {name}": value.shape, f"size of {name}": value.size}
            facts[f"values of {name}"] = value.ravel()
    keys = {argument.type for argument in node.arguments()}
    types = {key: type_ for key, type_ in context.types.items() if key in keys}
    question = Question(context.signature, context.opset, types).with_details(attributes, facts)
    return matcher.fit(bind(context.signature, question)).broken
