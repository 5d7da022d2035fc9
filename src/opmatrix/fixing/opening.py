"""Takes a model into onnx-ir and out again, with the parts that onnx-ir cannot hold."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import onnx
import onnx_ir as ir

from ..messages.errors import OpmatrixError

logging.getLogger("onnx_ir").addHandler(logging.NullHandler())  # what it warns of is among the findings


@contextmanager
def opened(proto: onnx.ModelProto, path: str) -> Iterator[ir.Model]:
    """Yield the model for editing. The result is put back in `proto`."""
    kept = onnx.ModelProto()
    kept.CopyFrom(proto)
    maps = {value.name: value.type for value in _declarations(kept) if _holds_map(value.type)}
    for value in _declarations(proto):
        if value.name in maps:
            value.ClearField("type")
    try:
        model = ir.serde.deserialize_model(proto)
    except ir.serde.SerdeError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise OpmatrixError(f"{path}: onnx-ir cannot edit this model: {str(cause)[:200]}") from None
    yield model
    proto.CopyFrom(ir.serde.serialize_model(model))
    for value in _declarations(proto):
        if value.name in maps:
            value.type.CopyFrom(maps[value.name])
    proto.graph.sparse_initializer.extend(kept.graph.sparse_initializer)
    proto.training_info.extend(kept.training_info)


def _declarations(proto: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    return [*proto.graph.input, *proto.graph.output, *proto.graph.value_info]


def _holds_map(type_: onnx.TypeProto) -> bool:
    kind = type_.WhichOneof("value")
    if kind in ("sequence_type", "optional_type"):
        return _holds_map(getattr(type_, kind).elem_type)
    return type_.HasField("map_type")
