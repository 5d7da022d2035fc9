"""Opens a model, telling its format from its content, and names what a file is when it is not a model."""

import mmap
import os
import re
import stat
from itertools import accumulate

from ..errors import OpmatrixError
from ..files import decode, read_bytes
from .external import LFS_POINTER
from .model import Model
from .order import check_nesting
from .tflite_wire import Buffer

IN_MEMORY = "the model in memory"
TEXT_SUFFIXES = (".onnxtxt", ".onnxtext")
SUFFIXES = (".onnx", *TEXT_SUFFIXES, ".tflite")
_MAX_BRACKET_DEPTH = 200  # onnx's parser recurses, and would overflow the stack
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
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        model = _read(_open(path), path, os.path.dirname(path) or ".")
    elif isinstance(source, bytes | bytearray):
        model = _read(bytes(source), IN_MEMORY, None)
    elif hasattr(source, "SerializeToString") and hasattr(source, "graph"):
        model = _read_onnx(source.SerializeToString(), IN_MEMORY, None)
    else:
        raise OpmatrixError(f"a model is a path, an onnx.ModelProto or bytes, not {type(source).__name__}.")
    check_nesting(model)
    return model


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


def _read(buffer: Buffer, path: str, folder: str | None) -> Model:
    if not len(buffer):
        raise OpmatrixError(f"{path}: the file is empty.")
    head = buffer[:512]
    if head[4:8] == b"TFL3":
        from .tflite_reader import read_tflite

        return read_tflite(buffer, path, folder)
    if head[0] != 8:  # a model almost always begins with its IR version
        for pattern, description in _OTHER_FORMATS:
            if re.match(pattern, head):
                raise OpmatrixError(f"{path}: this is {description}.")
        if path.lower().endswith(TEXT_SUFFIXES) or re.match(rb"(\xef\xbb\xbf)?\s*<\s*\w+\s*:", head):
            buffer = _parse_text(decode(buffer[:], path), path)
    try:
        return _read_onnx(buffer, path, folder)
    except OpmatrixError:
        if path.lower().endswith(".tflite"):
            raise OpmatrixError(f"{path}: this is not a TFLite model: bytes 4 to 7 are not 'TFL3'.") from None
        raise


def _read_onnx(buffer: Buffer, path: str, folder: str | None) -> Model:
    from .onnx_reader import read_onnx  # protobuf is slow to import

    return read_onnx(buffer, path, folder)


def _parse_text(text: str, path: str) -> bytes:
    steps = (1 if bracket in "({" else -1 for bracket in re.findall(r'"(?:\\.|[^"\\])*"|#.*|([(){}])', text) if bracket)
    if max(accumulate(steps), default=0) > _MAX_BRACKET_DEPTH:
        raise OpmatrixError(f"{path}: brackets nest deeper than the limit of {_MAX_BRACKET_DEPTH}.")
    import onnx.parser

    try:
        serialised: bytes = onnx.parser.parse_model(text).SerializeToString()
    except Exception as error:  # the parser raises whatever C++ threw
        detail = (
            error.args[0].decode(errors="replace") if error.args and isinstance(error.args[0], bytes) else str(error)
        )
        place = re.search(r"line: (\d+) column: (\d+)", detail)
        where = f"{path}:{place[1]}:{place[2]}" if place else path
        raise OpmatrixError(f"{where}: not valid ONNX text: {detail.strip().splitlines()[-1][:200]}") from None
    return serialised
