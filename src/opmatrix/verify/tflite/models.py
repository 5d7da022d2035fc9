"""From a form and its types to a model, with its inputs and the reference's outputs."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import ml_dtypes
import numpy as np

from ...catalog.signature import Argument, Signature
from ...catalog.types import EVERY_ELEMENT, element_name, parse_type, stored_type
from ...dialects.tflite.writer import Graph, Node, Tensor, write_model
from ...graph.values import Array, Value, dtype_of
from ...messages.errors import OpmatrixError
from ..forms import Context
from ..inputs import make_value
from ..results import Comparison, NotTriedError, Trial
from .forms import Form, Operand, Site, is_quantised, operand_of

_HYBRID_TOLERANCE = 0.05  # a hybrid kernel rounds its input to 8 bits, and processors settle a tie differently


class Expected(Sequence[Value]):
    """The reference's outputs, which are only computed if the runtime gave some to compare with."""

    def __init__(self, model: bytes, inputs: Mapping[str, Array], types: Sequence[str], reference: str) -> None:
        self.types = types
        self._arguments = model, inputs, reference
        self._values: list[Value] = []

    def compute(self) -> list[Value]:
        from ...reference.session import run

        model, inputs, reference = self._arguments
        try:
            self._values = self._values or list(run(model, inputs, target=reference).values())
        except OpmatrixError as error:
            cause = re.sub("^.*? node that makes '.*?': ", "", str(error))
            raise NotTriedError(f"The reference fails: {cause}") from None
        return self._values

    def __len__(self) -> int:
        return len(self.compute())

    def __getitem__(self, index: Any) -> Any:
        return self.compute()[index]


def arguments_of(form: Form, signature: Signature) -> Iterator[Argument]:
    """Yield the signature's argument for each input that the form has, and then for each output."""
    for formal, actual in ((signature.inputs, form.inputs), (signature.outputs, form.results)):
        yield from (formal[min(i, len(formal) - 1)] for i, given in enumerate(actual) if given is not None)


def build_trial(context: Context, form: Form) -> Trial:
    maker = _Maker(context)
    arguments = arguments_of(form, context.signature)
    inputs: list[Tensor | None] = []
    for operand in map(operand_of, form.inputs):
        inputs.append(maker.input(operand, next(arguments), inputs) if operand else None)
    outputs = [maker.blank(operand, next(arguments), inputs) for operand in form.results]
    options = {name: value(context) if callable(value) else value for name, value in form.named.items()}
    node = Node(context.signature.operator.name, inputs, outputs, options, context.opset)
    node.intermediates = [maker.blank(operand, context.signature.inputs[0], inputs) for operand in form.intermediates]
    graph = form.around(node) if form.around else Graph([node], [], outputs)
    graph.inputs = list(maker.fed)
    model = write_model(graph)
    fed = {tensor.name: value for tensor, value in maker.fed.items()}
    expected = Expected(model, fed, [parse_type(out.type) for out in graph.outputs], context.target.dialect.reference)
    return Trial(model, ".tflite", fed, expected, _comparison(form, node), ())


def _comparison(form: Form, node: Node) -> Comparison:
    if form.comparison.tolerance is not None:
        return form.comparison
    if widths := [EVERY_ELEMENT[element_name(out.type)].bits for out in node.outputs if is_quantised(out.type)]:
        return form.comparison._replace(tolerance=int(min(widths) >= 8))  # with fewer bits, junk is within one step
    types = {tensor.type for tensor in node.inputs if tensor}
    is_hybrid = "tensor(float)" in types and any(map(is_quantised, types))
    return form.comparison._replace(tolerance=_HYBRID_TOLERANCE if is_hybrid else None)


class _Maker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._generator = np.random.default_rng(zlib.crc32(context.signature.operator.name.encode()))
        self.fed: dict[Tensor, Array] = {}

    def blank(self, operand: Operand, argument: Argument, earlier: Sequence[Tensor | None]) -> Tensor:
        shape = operand.values(self._context) if callable(operand.values) else operand.values
        assert isinstance(shape, tuple), "it has no values"
        return self._tensor(operand, self._type(operand, argument), shape, earlier)

    def input(self, operand: Operand, argument: Argument, earlier: Sequence[Tensor | None]) -> Tensor:
        type_ = self._type(operand, argument)
        if operand.variable or type_ == "tensor(resource)":
            return self.blank(operand, argument, earlier)
        described = operand.values(self._context) if callable(operand.values) else operand.values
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
        return f"tensor({operand.type})" if operand.type else self._context.types.get(argument.type, argument.type)

    def _tensor(self, operand: Operand, type_: str, shape: Sequence[int], earlier: Sequence[Tensor | None]) -> Tensor:
        tensor = Tensor(type_, shape, variable=operand.variable, fields=operand.fields())
        if is_quantised(type_):
            tensor.scale, tensor.zero_point, tensor.axis = operand.grid(Site(type_, shape, earlier))
        return tensor


def _codes(values: Array, tensor: Tensor) -> Array:
    dtype = dtype_of(stored_type(tensor.type))
    scale = np.asarray(tensor.scale)
    scale = scale.reshape(-1, *[1] * (values.ndim - tensor.axis - 1)) if scale.ndim else scale
    limits = ml_dtypes.iinfo(dtype)
    codes = np.rint(values / scale) + tensor.zero_point
    return np.asarray(np.clip(codes, float(limits.min), float(limits.max)).astype(np.int64)).astype(dtype)
