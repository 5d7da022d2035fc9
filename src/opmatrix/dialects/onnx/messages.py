"""The part of ONNX's protobuf schema that we read.

Importing onnx takes half a second, and ties the reading to its release. Field numbers never change.
"""

from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

SPAN_FIELD = 100_000
"""Ours, on a Tensor whose data was left in the file: where the whole message starts and ends."""

# "name number type", where * repeats and ? is a choice of which at most one is set. Text is read as bytes, since ONNX
# does not hold it to UTF-8.
_MESSAGES = {
    "Model": "ir_version 1 ?int64, graph 7 Graph, opset_import 8 *Opset, functions 25 *Function",
    "Opset": "domain 1 bytes, version 2 int64",
    "Graph": "node 1 *Node, name 2 bytes, initializer 5 *Tensor, input 11 *ValueInfo, output 12 *ValueInfo, "
    "value_info 13 *ValueInfo, sparse_initializer 15 *SparseTensor",
    "Function": "name 1 bytes, input 4 *bytes, output 5 *bytes, node 7 *Node, opset_import 9 *Opset, "
    "domain 10 bytes, attribute_proto 11 *Attribute, overload 13 bytes",
    "Node": "input 1 *bytes, output 2 *bytes, name 3 bytes, op_type 4 bytes, attribute 5 *Attribute, "
    "domain 7 bytes, overload 8 bytes",
    "Attribute": "name 1 bytes, f 2 float, i 3 int64, s 4 bytes, t 5 Tensor, g 6 Graph, floats 7 *float, "
    "ints 8 *int64, strings 9 *bytes, tensors 10 *Tensor, graphs 11 *Graph, tp 14 Type, type_protos 15 *Type, "
    "type 20 int32, ref_attr_name 21 bytes, sparse_tensor 22 SparseTensor, sparse_tensors 23 *SparseTensor",
    "Tensor": "dims 1 *int64, data_type 2 int32, float_data 4 *float, int32_data 5 *int32, string_data 6 *bytes, "
    "int64_data 7 *int64, name 8 bytes, raw_data 9 bytes, double_data 10 *double, uint64_data 11 *uint64, "
    f"external_data 13 *Pair, data_location 14 int32, span {SPAN_FIELD} *uint64",
    "SparseTensor": "values 1 Tensor, indices 2 Tensor, dims 3 *int64",
    "Pair": "key 1 bytes, value 2 bytes",
    "ValueInfo": "name 1 bytes, type 2 Type",
    "Type": "tensor 1 ?TensorType, seq 4 ?Container, map 5 ?Map, sparse_tensor 8 ?TensorType, optional 9 ?Container",
    "TensorType": "elem_type 1 int32, shape 2 Shape",
    "Container": "elem_type 1 Type",
    "Map": "key_type 1 int32, value_type 2 Type",
    "Shape": "dim 1 *Dimension",
    "Dimension": "dim_value 1 ?int64, dim_param 2 ?bytes",
}


def nested_messages() -> dict[str, dict[int, str]]:
    """Return, for each message, the fields that are messages themselves."""
    fields = {name: [field.split() for field in text.split(", ")] for name, text in _MESSAGES.items()}
    return {
        name: {int(number): kind.lstrip("*?") for _, number, kind in rows if kind.lstrip("*?") in _MESSAGES}
        for name, rows in fields.items()
    }


@cache
def _pool() -> descriptor_pool.DescriptorPool:
    field_class = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="opmatrix_onnx.proto", package="opmatrix", syntax="proto3")
    for name, text in _MESSAGES.items():
        message = file.message_type.add(name=name)
        if "?" in text:
            message.oneof_decl.add(name="choice")
        for field_name, number, marked in map(str.split, text.split(", ")):
            kind = marked.lstrip("*?")
            field = message.field.add(name=field_name, number=int(number))
            field.label = field_class.LABEL_REPEATED if marked[0] == "*" else field_class.LABEL_OPTIONAL
            if kind in _MESSAGES:
                field.type, field.type_name = field_class.TYPE_MESSAGE, f".opmatrix.{kind}"
            else:
                field.type = getattr(field_class, f"TYPE_{kind.upper()}")
            if marked[0] == "?":
                field.oneof_index = 0
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


@cache
def message_class(name: str) -> Any:
    return message_factory.GetMessageClass(_pool().FindMessageTypeByName(f"opmatrix.{name}"))
