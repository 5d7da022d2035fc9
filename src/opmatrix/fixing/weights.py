"""A model is edited without its large tensors. They stay in their files, or are not yet computed, until it is saved."""

import mmap
from collections.abc import Iterator
from math import prod
from typing import Any, NamedTuple

import onnx
import onnx_ir as ir

from ..dialects.onnx.messages import message_class
from ..dialects.onnx.reader import Reader
from ..dialects.onnx.wire import SMALL, Buffer, release_pages
from ..edits.sketch import CODES
from ..graph.external import data_offset, data_path
from ..graph.model import External, Model, Tensor
from ..graph.values import Array
from ..messages.errors import OpmatrixError

_CHUNK = 1 << 23


class Stretch(NamedTuple):
    """Bytes of a buffer or of a file."""

    source: Buffer | str
    start: int
    size: int

    def chunks(self) -> Iterator[bytes]:
        if isinstance(self.source, str):
            with open(self.source, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                yield from self._replace(source=content).chunks()
            return
        for start in range(self.start, end := self.start + self.size, _CHUNK):
            yield bytes(self.source[start : min(start + _CHUNK, end)])
            release_pages(self.source)


class Computed(NamedTuple):
    """The raw data of a tensor that an edit made."""

    tensor: Tensor

    @property
    def size(self) -> int:
        return (prod(self.tensor.shape) * _type_of(self.tensor).bitwidth + 7) // 8

    def chunks(self) -> Iterator[bytes]:
        yield ir.Tensor(self.tensor.load(), _type_of(self.tensor)).tobytes()


def _type_of(tensor: Tensor) -> ir.DataType:
    return ir.DataType(CODES[tensor.type or ""])


class Weights(Reader):
    """A tensor's `span` is where it is in the original, as the reader has it, or the number of a computed one."""

    def __init__(self, buffer: Buffer, path: str, folder: str | None) -> None:
        super().__init__(buffer, path, folder)
        self.buffer = buffer
        self.computed: list[Computed] = []

    def read(self, skeleton: bytes) -> Model:
        return self.model(message_class("Model").FromString(skeleton))

    def stand_in(self, tensor: Tensor) -> ir.TensorProtocol:
        proto = message_class("Tensor")(dims=tensor.shape, data_type=_type_of(tensor).value)
        if (computed := Computed(tensor)).size <= SMALL:
            proto.raw_data = b"".join(computed.chunks()) if computed.size else b""
        else:
            proto.span.append(len(self.computed))
            self.computed.append(computed)
        return ir.serde.TensorProtoTensor(onnx.TensorProto.FromString(proto.SerializeToString()))

    def external(self, data: External) -> Stretch:
        try:
            path = data_path(data.file, self._path, self._folder)
            return Stretch(path if data.size else b"", data_offset(data, path), data.size)
        except ValueError as error:
            raise OpmatrixError(f"{self._path}: the model cannot be copied: {error}") from None

    def _load(self, proto: Any) -> Array:
        return self.computed[proto.span[0]].tensor.load() if len(proto.span) == 1 else super()._load(proto)
