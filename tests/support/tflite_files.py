"""Small TFLite files, and edits to them."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from litert import Tensor, constant, single


def floats(*shape, **fields):
    return Tensor("float32", shape, **fields)


def edited(content, change):
    model = schema.ModelT.InitFromPackedBuf(content, 0)
    change(model)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def adds_constant():
    return single("ADD", [floats(3), constant(np.float32([1, 2, 3]), name="c")], [floats(3)])
