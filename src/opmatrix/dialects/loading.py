"""Opens a model, telling its format from its content, and names what a file is when it is not a model."""

import mmap
import os
import re
import stat
from importlib import import_module

from ..catalog.dialects import DIALECTS, ONNX, Dialect
from ..catalog.operators import SignatureView
from ..graph.analysis import Analysis
from ..graph.external import LFS_POINTER
from ..graph.model import Buffer, Model
from ..graph.order import check_nesting
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from ..system.files import read_bytes

IN_MEMORY = "the model in memory"
SUFFIXES = tuple(suffix for dialect in DIALECTS.values() for suffix in dialect.suffixes)
_OTHER_FORMATS = (
    (LFS_POINTER, "a Git LFS pointer, not the model itself. Fetch it with: git lfs pull"),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|\?xml)", "an HTML page. Download the raw file instead"),
    (rb"(?s)PK\x03\x04.*data\.pkl|\x80[\x02-\x05]", "a PyTorch checkpoint or a pickle. Export it to ONNX first"),
    (rb"(\0\0)?PK\x03\x04", "a zip archive, as a MediaPipe .task is. Unpack it first"),
    (rb"\x1f\x8b", "a gzip archive. Unpack it first"),
    (rb"(?s)....ORTM", "in ONNX Runtime's own .ort format. Use the .onnx file that it was made from"),
    (rb"GGUF", "a GGUF file"),
    (rb"\x89HDF", "an HDF5 file, as Keras saves. Export it to ONNX first"),
    (rb"(?s)....\0\0\0\0\{", "a safetensors file, which holds weights and no graph"),
)


def load_model(source: object) -> Model:
    """Read a path, an `onnx.ModelProto` or the bytes of a model."""
    if isinstance(source, Model):
        return source
    return read_model(*content_of(source))


def content_of(source: object) -> tuple[Buffer, str, str | None]:
    """Return a model's bytes, its name for messages, and the folder of its external data."""
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        return _open(path), path, os.path.dirname(path) or "."
    if isinstance(source, bytes | bytearray):
        return bytes(source), IN_MEMORY, None
    if hasattr(source, "SerializeToString") and hasattr(source, "graph"):
        return source.SerializeToString(), IN_MEMORY, None
    raise OpmatrixError(f"a model is a path, an onnx.ModelProto or bytes, not {type(source).__name__}.")


def with_signature(model: Model, key: str | None) -> Model:
    """Return the model with one of its signatures as the main graph."""
    if key is None:
        return model
    if key not in model.signatures:
        listed = f" It has {series(map(repr, model.signatures)) or 'none'}."
        hint = did_you_mean(key, model.signatures) or listed
        raise NotFoundError(f"{model.path}: the model has no signature '{key}'.{hint}")
    return model._replace(graph=model.signatures[key], other_graphs={})


def _open(path: str) -> Buffer:
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise OpmatrixError(f"{path}: this is a folder, where a model's file is needed: {', '.join(SUFFIXES)}.")
        if not stat.S_ISREG(status.st_mode) or status.st_size < 1 << 16:
            return read_bytes(path)
        with open(path, "rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be read: {error.strerror}") from None


def read_model(buffer: Buffer, path: str, folder: str | None) -> Model:
    if not len(buffer):
        raise OpmatrixError(f"{path}: the file is empty.")
    head = buffer[:512]
    for dialect in DIALECTS.values():
        if re.match(dialect.file_start, head):
            return _read_as(dialect, buffer, path, folder)
    for pattern, description in _OTHER_FORMATS:
        if re.match(pattern, head):
            raise OpmatrixError(f"{path}: this is {description}.")
    named = next((dialect for dialect in DIALECTS.values() if path.lower().endswith(dialect.suffixes)), ONNX)
    return _read_as(named, buffer, path, folder)


def _read_as(dialect: Dialect, buffer: Buffer, path: str, folder: str | None) -> Model:
    model: Model = import_module(f".{dialect.name}.reader", __package__).read(buffer, path, folder)
    check_nesting(model)
    return model


def analyse(model: Model, view: SignatureView) -> Analysis:
    """Find the type of every value, in the way of the model's dialect."""
    analysis: Analysis = import_module(f".{model.dialect}.inference", __package__).infer(model, view)
    return analysis
