"""From a form and its types to a model, with its inputs and the reference's outputs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import cast

import ml_dtypes
import numpy as np

from ....catalog.conditions import Condition
from ....catalog.signature import Argument, Signature, at_place
from ....catalog.types import EVERY_ELEMENT, element_name, parse_type, stored_type
from ....graph.values import Array, dtype_of
from ....runtimes.assessment import assess
from ....runtimes.litert.xnnpack import OFF
from ....trials.case import Comparison, NotTriedError, Trial, check_size, reference_outputs
from ....trials.forms import CaseContext, Draw
from ....trials.inputs import make_value
from ...loading import analyse, load_model
from ..writer import GraphSpec, NodeSpec, TensorSpec, write_model
from .forms import Form, Operand, QuantisedValue, is_quantised, operand_of

_HYBRID_TOLERANCE = 0.05  # a hybrid kernel rounds its input to 8 bits, and processors settle a tie differently
_OTHER_HYBRID_TOLERANCE = 0.2  # a delegate rounds it on another grid, or not at all


def arguments_of(form: Form, signature: Signature) -> Iterator[Argument]:
    """Yield the signature's argument for each input that the form has, and then for each output."""
    for formal, actual in ((signature.inputs, form.inputs), (signature.outputs, form.results)):
        yield from (at_place(formal, i) for i, given in enumerate(actual) if given is not None)


def spelt_out(context: CaseContext, form: Form) -> Form:
    """Return the form with nothing left to resolve, and its constants by position."""
    operands = list(map(operand_of, form.inputs))
    resolved = (given and context.resolved(given.values) for given in operands)
    values = [Draw(value) if isinstance(value, tuple) else value for value in resolved]
    constants = frozenset(position for position, given in enumerate(operands) if given and given.constant)
    named = {name: context.resolved(value) for name, value in form.named.items()}
    return replace(form.with_values(values), named=named, constants=constants)


def build_trial(context: CaseContext, form: Form) -> Trial:
    if context.target.profile.fallback and context.signature.operator.name == "STABLEHLO_COMPOSITE":
        raise NotTriedError("a delegate takes composites by name, so one says nothing of another")
    maker = _Maker(context)
    arguments = arguments_of(form, context.signature)
    inputs: list[TensorSpec | None] = []
    for position, operand in enumerate(map(operand_of, form.inputs)):
        if operand and form.constants is not None:
            operand = replace(operand, constant=position in form.constants)
        inputs.append(maker.input(operand, next(arguments), inputs) if operand else None)
    outputs = [maker.blank(operand, next(arguments), inputs) for operand in form.results]
    options = {name: context.resolved(value) for name, value in form.named.items()}
    node = NodeSpec(context.signature.operator.name, inputs, outputs, options, context.opset)
    node.intermediates = [maker.blank(operand, context.signature.inputs[0], inputs) for operand in form.intermediates]
    graph = form.around(node) if form.around else GraphSpec([node], [], outputs)
    graph.inputs = list(maker.fed)
    for tensor in (tensor for tensor in maker.fed if form.open_sizes.intersection(tensor.shape)):
        declared = [-1 if size in form.open_sizes else size for size in tensor.shape]
        tensor.fields = {**tensor.fields, "shapeSignature": declared}
    is_builtin = context.target.name == context.target.dialect.default_target
    if not is_builtin:
        _declare_shapes(context, graph)
    model = write_model(graph)
    if form.may_be_huge:
        check_size(context.target, model)
    fed = {tensor.name: value for tensor, value in maker.fed.items()}
    expected = cache(lambda: reference_outputs(context.target, model, fed))  # most probes are refused, and need none
    types = [parse_type(out.type) for out in graph.outputs]
    return Trial(
        model, ".tflite", fed, expected, _comparison(form, node, is_builtin), _broken_conditions(context, model), types
    )


def _declare_shapes(context: CaseContext, graph: GraphSpec) -> None:
    """A builtin kernel works out the shapes of its outputs, and a delegate reads them from the model."""
    main = analyse(load_model(write_model(graph)), context.target.declarations.view).main
    for node, read in zip(graph.nodes, main.graph.nodes, strict=True):
        for tensor, name in zip(node.outputs, read.outputs, strict=True):
            shape = main.known[name].shape
            if shape and all(isinstance(size, int) for size in shape):
                tensor.shape = cast("Sequence[int]", shape)


def _broken_conditions(context: CaseContext, model: bytes) -> tuple[Condition, ...]:
    """Return those that `scan` finds, since the runtime prepares a node before any value is fed."""
    target, operator = context.target, context.signature.operator
    if not any(kernel.conditions for kernel in target.kernels(operator)):
        return ()
    groups = assess(analyse(load_model(model), target.declarations.view), target.judge_with(OFF)).groups
    causes = (group.decision.cause for group in groups if group.kind.operator == operator)
    refusals = (cause for cause in causes if cause is not None and cause.verdict == "unsupported")
    return tuple(condition for cause in refusals for condition in cause.conditions)


def _comparison(form: Form, node: NodeSpec, is_builtin: bool) -> Comparison:
    if form.comparison.tolerance is not None:
        return form.comparison
    if widths := [EVERY_ELEMENT[element_name(out.type)].bits for out in node.outputs if is_quantised(out.type)]:
        return form.comparison._replace(tolerance=int(min(widths) >= 8))  # with fewer bits, junk is within one step
    types = {tensor.type for tensor in node.inputs if tensor}
    is_hybrid = "tensor(float)" in types and any(map(is_quantised, types))
    tolerance = _HYBRID_TOLERANCE if is_builtin else _OTHER_HYBRID_TOLERANCE
    return form.comparison._replace(tolerance=tolerance if is_hybrid else None)


class _Maker:
    def __init__(self, context: CaseContext) -> None:
        self._context = context
        self._generator = context.generator()
        self.fed: dict[TensorSpec, Array] = {}

    def blank(self, operand: Operand, argument: Argument, earlier: Sequence[TensorSpec | None]) -> TensorSpec:
        shape = self._context.resolved(operand.values)
        shape = shape.shape if isinstance(shape, Draw) else shape
        assert isinstance(shape, tuple), "it has no values"
        return self._tensor(operand, self._type(operand, argument), shape, earlier)

    def input(self, operand: Operand, argument: Argument, earlier: Sequence[TensorSpec | None]) -> TensorSpec:
        type_ = self._type(operand, argument)
        if operand.variable or type_ == "tensor(resource)":
            return self.blank(operand, argument, earlier)
        described = self._context.resolved(operand.values)
        values = make_value(described, "tensor(double)" if is_quantised(type_) else type_, self._generator)
        tensor = self._tensor(operand, type_, values.shape, earlier)
        if is_quantised(type_):
            values = _codes(values, tensor)
        if operand.constant:
            tensor.data = values
        else:
            tensor.name = f"x{len(earlier)}"
            self.fed[tensor] = values
        return tensor

    def _type(self, operand: Operand, argument: Argument) -> str:
        if not operand.type and argument.type in self._context.signature.types.keys() - self._context.types.keys():
            raise NotTriedError(f"The case has no type for {argument.name}.")
        return f"tensor({operand.type})" if operand.type else self._context.types.get(argument.type, argument.type)

    def _tensor(
        self, operand: Operand, type_: str, shape: Sequence[int], earlier: Sequence[TensorSpec | None]
    ) -> TensorSpec:
        tensor = TensorSpec(type_, shape, variable=operand.variable, fields=operand.fields())
        if is_quantised(type_):
            tensor.scale, tensor.zero_point, tensor.axis = operand.grid(QuantisedValue(type_, shape, earlier))
        return tensor


def _codes(values: Array, tensor: TensorSpec) -> Array:
    dtype = dtype_of(stored_type(tensor.type))
    scale = np.asarray(tensor.scale)
    scale = scale.reshape(-1, *[1] * (values.ndim - tensor.axis - 1)) if scale.ndim else scale
    limits = ml_dtypes.iinfo(dtype)
    codes = np.rint(values / scale) + tensor.zero_point
    return np.asarray(np.clip(codes, float(limits.min), float(limits.max)).astype(np.int64)).astype(dtype)
