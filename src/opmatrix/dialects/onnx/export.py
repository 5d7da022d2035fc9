"""From the neutral graph back to an ONNX file."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, Any

import onnx
from onnx import AttributeProto, helper, numpy_helper

from ...catalog.signature import DEFAULT_DOMAINS, Operator
from ...graph.model import Declaration, Function, Graph, Model, Node, Reference, Tensor
from ...graph.values import dtype_of, element_of

OLDEST_IR_VERSION = 4  # before it, every initializer is also an input
_MOST_BYTES_INLINE = 1 << 20


def export(model: Model, data: IO[bytes] | None = None) -> bytes:
    """Return the file's content. Large weights go into `data`, an open file that is to be beside it, if given."""
    writer = _Writer(model, data)
    proto = onnx.ModelProto(ir_version=max(model.ir_version, OLDEST_IR_VERSION), opset_import=_opsets(model.opsets))
    proto.graph.CopyFrom(writer.graph(model.graph))
    for key in writer.called:  # which grows as calls are met
        proto.functions.append(writer.function(*key, model.functions[key]))
    return bytes(proto.SerializeToString())


def type_proto(type_: str, shape: Sequence[int | str | None] | None = None) -> onnx.TypeProto:
    wrapper, inner = type_[:-1].split("(", 1)
    if wrapper == "seq":
        return helper.make_sequence_type_proto(type_proto(inner))
    if wrapper == "optional":
        return helper.make_optional_type_proto(type_proto(inner, shape))
    if wrapper == "map":
        key, _, value = inner.partition(",")
        return helper.make_map_type_proto(element_of(dtype_of(key)).code, type_proto(value))
    return helper.make_tensor_type_proto(element_of(dtype_of(type_)).code, shape)


def _domain(name: str) -> str:
    return "" if name == DEFAULT_DOMAINS["onnx"] else name


def _opsets(opsets: Mapping[str, int]) -> list[onnx.OperatorSetIdProto]:
    return [helper.make_opsetid(_domain(domain), version) for domain, version in opsets.items()]


def _value_info(value: Declaration) -> onnx.ValueInfoProto:
    if value.type is None:
        return helper.make_empty_tensor_value_info(value.name)
    symbols = dict(enumerate(value.symbols))
    shape = value.shape and [symbols.get(n) or None if size is None else size for n, size in enumerate(value.shape)]
    return helper.make_value_info(value.name, type_proto(value.type, shape))


class _Writer:
    def __init__(self, model: Model, data: IO[bytes] | None) -> None:
        self._model = model
        self._data = data
        self._referred: set[str] = set()  # the attributes that the function in hand reads
        self.called: list[tuple[Operator, str]] = []

    def graph(self, graph: Graph) -> onnx.GraphProto:
        return onnx.GraphProto(
            name=graph.name or "graph",
            node=map(self._node, graph.nodes),
            input=map(_value_info, graph.inputs),
            output=map(_value_info, graph.outputs),
            value_info=map(_value_info, graph.declared),
            initializer=[self._initializer(name, tensor) for name, tensor in graph.constants.items()],
        )

    def function(self, operator: Operator, overload: str, function: Function) -> onnx.FunctionProto:
        self._referred = set()
        nodes = list(map(self._node, function.body.nodes))
        return onnx.FunctionProto(
            name=operator.name,
            domain=_domain(operator.domain),
            overload=overload or None,
            node=nodes,
            input=[value.name for value in function.body.inputs],
            output=[value.name for value in function.body.outputs],
            attribute=sorted(self._referred - function.defaults.keys()),
            attribute_proto=[self._attribute(operator, *pair) for pair in function.defaults.items()],
            opset_import=_opsets(function.opsets),
        )

    def _initializer(self, name: str, tensor: Tensor) -> onnx.TensorProto:
        array = tensor.load()
        element = element_of(array.dtype)
        if self._data is None or array.nbytes <= _MOST_BYTES_INLINE or element.bits < 8:
            return numpy_helper.from_array(array, name)
        entries = {"location": os.path.basename(self._data.name), "offset": self._data.tell(), "length": array.nbytes}
        self._data.write(array.ravel().view("u1").data)
        self._data.write(bytes(-array.nbytes % 64))  # a runtime may map the file, and read the next in place
        proto = onnx.TensorProto(name=name, data_type=element.code, dims=array.shape, data_location="EXTERNAL")
        proto.external_data.extend(onnx.StringStringEntryProto(key=k, value=str(v)) for k, v in entries.items())
        return proto

    def _node(self, node: Node) -> onnx.NodeProto:
        if (key := (node.operator, node.overload)) in self._model.functions and key not in self.called:
            self.called.append(key)
        domain, name = node.operator
        proto = helper.make_node(name, node.inputs, node.outputs, node.name, domain=_domain(domain) or None)
        proto.attribute.extend(self._attribute(node.operator, *pair) for pair in node.attributes.items())
        if node.overload:
            proto.overload = node.overload
        return proto

    def _attribute(self, operator: Operator, name: str, value: object) -> AttributeProto:
        if isinstance(value, Reference):
            self._referred.add(value.name)
            return AttributeProto(name=name, ref_attr_name=value.name, type=self._kind(operator, name))
        if value == ():
            return AttributeProto(name=name, type=self._kind(operator, name))
        if isinstance(value, Tensor) and value.sparse:  # it is written dense
            name = name.removeprefix("sparse_")
        return helper.make_attribute(name, self._content(value))

    def _kind(self, operator: Operator, name: str) -> str:
        """The neutral graph does not keep the type of a reference or of an empty list."""
        domain, opset = _domain(operator.domain), self._model.opsets.get(operator.domain, 1)
        with suppress(onnx.defs.SchemaError, KeyError):
            schema: Any = onnx.defs.get_schema(operator.name, opset, domain)
            return str(schema.attributes[name].type.name)
        return "INTS"

    def _content(self, value: object) -> object:
        if isinstance(value, Tensor):
            return numpy_helper.from_array(value.load())
        if isinstance(value, Graph):
            return self.graph(value)
        if isinstance(value, Declaration):
            return _value_info(value).type
        if isinstance(value, tuple):
            return list(map(self._content, value))
        return value.encode(errors="surrogateescape") if isinstance(value, str) else value
