"""Opens a model, telling its format from its content, and names what a file is when it is not a model."""

import mmap
import os
import re
import stat
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module

from ..catalog.dialects import DIALECTS, ONNX, Dialect
from ..catalog.operators import SignatureView
from ..graph.analysis import Analysis
from ..graph.external import LFS_POINTER
from ..graph.model import Buffer, Model
from ..graph.order import check_nesting
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from ..system.files import file_holding, read_bytes
from .bundles import BUNDLE_SUFFIX, ZIP_START, bundled_models, is_bundle

IN_MEMORY = "the model in memory"
SUFFIXES = tuple(suffix for dialect in DIALECTS.values() for suffix in dialect.suffixes)
_OTHER_FORMATS = (
    (LFS_POINTER, "a Git LFS pointer, not the model itself. Fetch it with: git lfs pull"),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|\?xml)", "an HTML page. Download the raw file instead"),
    (rb"(?s)PK\x03\x04.*data\.pkl|\x80[\x02-\x05]", "a PyTorch checkpoint or a pickle. Export it to ONNX first"),
    (ZIP_START, f"a zip archive. Unpack it first or, if it is a MediaPipe bundle, end its name in {BUNDLE_SUFFIX}"),
    (rb"\x1f\x8b", "a gzip archive. Unpack it first"),
    (rb"LITERTLM", "a LiteRT-LM file. Use the .tflite models that it was made from"),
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
        buffer = _open(file := file_holding(path))
        if is_bundle(buffer, file):
            return (*_one_of(bundled_models(buffer, file), path, file), file)
        if file != path:
            raise OpmatrixError(f"{path}: cannot be read: {file} is neither a folder nor a {BUNDLE_SUFFIX} bundle.")
        return buffer, path, os.path.dirname(path) or "."
    if isinstance(source, bytes | bytearray):
        return bytes(source), IN_MEMORY, None
    if hasattr(source, "SerializeToString") and hasattr(source, "graph"):
        return source.SerializeToString(), IN_MEMORY, None
    raise OpmatrixError(f"a model is a path, an onnx.ModelProto or bytes, not {type(source).__name__}.")


def _one_of(models: Mapping[str, Buffer], path: str, bundle: str) -> tuple[Buffer, str]:
    """Return the model that the path names. A bundle's own name stands for its only one."""
    chosen = next(iter(models)) if path == bundle and len(models) == 1 else path
    if chosen not in models:
        lack = f"this bundle holds {len(models)} models" if path == bundle else "the bundle has no such model"
        raise OpmatrixError(f"{path}: {lack}. Name {series(models, 'or')}.")
    return models[chosen], chosen


def models_in(path: str) -> list[str]:
    """Return a path for each model in a file: those within a bundle, or else its own."""
    if path.lower().endswith(BUNDLE_SUFFIX) and os.path.isfile(path) and is_bundle(buffer := _open(path), path):
        return list(bundled_models(buffer, path))
    return [path]


def is_model_file(path: str) -> bool:
    """Say whether a file that was met in a folder is to be read. Other programs have .json and .pbtxt files too."""
    from .onnx.text import TEXT_SUFFIXES, is_spelt_out_model

    name = path.lower()
    if name.endswith((*SUFFIXES, BUNDLE_SUFFIX, ".litertlm")):  # the last is refused by name rather than passed over
        return True
    with suppress(OpmatrixError):
        return name.endswith(TEXT_SUFFIXES) and os.path.isfile(path) and is_spelt_out_model(_open(path))
    return False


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
    head = bytes(buffer[:512])
    if head[4:8] == b"ORTM":
        from .onnx.ort import read_ort

        return read_ort(buffer, path, folder)
    for dialect in DIALECTS.values():
        if re.match(dialect.file_start, head):
            return _read_as(dialect, buffer, path, folder)
    for pattern, description in _OTHER_FORMATS:
        if re.match(pattern, head):
            raise OpmatrixError(f"{path}: this is {description}.")
    if path.lower().endswith(BUNDLE_SUFFIX):
        raise OpmatrixError(f"{path}: this is neither a zip archive, as a MediaPipe bundle is, nor a TFLite model.")
    if path.lower().endswith(".ort"):
        raise OpmatrixError(f"{path}: this is not in ONNX Runtime's .ort format: bytes 4 to 7 are not 'ORTM'.")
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
