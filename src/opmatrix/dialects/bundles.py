"""The TFLite models in a MediaPipe .task, which is a zip of uncompressed files. They are read where they lie."""

import io
import re
from collections.abc import Iterator
from struct import unpack_from
from typing import TYPE_CHECKING

from ..graph.model import Buffer
from ..messages.errors import OpmatrixError

if TYPE_CHECKING:
    from zipfile import ZipInfo

BUNDLE_SUFFIX = ".task"
ZIP_START = rb"\0{0,64}PK(\x03\x04|\x05\x06)"  # MediaPipe's writer pads each file to a multiple of 4, the first too
MAX_FILES = 256
MAX_DEPTH = 4
_HEADER_BYTES = 30  # before a file's name


def is_bundle(content: Buffer, path: str) -> bool:
    """A .task may also be one bare model."""
    return path.lower().endswith(BUNDLE_SUFFIX) and re.match(ZIP_START, content) is not None


def bundled_models(content: Buffer, path: str) -> dict[str, Buffer]:
    """Return each model by a path that leads through the bundle. Those of language models have no suffix."""
    models: dict[str, Buffer] = {}
    bundles, count = [(path, memoryview(content), 1)], 0
    for bundle, whole, depth in bundles:  # which grows as inner ones are met
        if depth > MAX_DEPTH:
            raise OpmatrixError(f"{bundle}: bundles nest deeper than the limit of {MAX_DEPTH}.")
        for name, part in _files(whole, bundle):
            if (count := count + 1) > MAX_FILES:
                raise OpmatrixError(f"{path}: the bundle holds more than the limit of {MAX_FILES} files.")
            if bytes(part[4:8]) == b"TFL3" or name.lower().endswith(".tflite"):
                models[name] = part
            elif name.lower().endswith(BUNDLE_SUFFIX):
                bundles.append((name, part, depth + 1))
    if not models:
        raise OpmatrixError(f"{path}: the bundle holds no TFLite model.")
    return dict(sorted(models.items(), key=lambda pair: pair[0]))


def _files(whole: memoryview, path: str) -> Iterator[tuple[str, memoryview]]:
    import zipfile

    try:
        with zipfile.ZipFile(_Window(whole)) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, OSError):
        entries = None
    # In a file that is cut short, zipfile finds the list of an inner bundle, whose entries begin further on.
    if entries is None or any(whole[: min((entry.header_offset for entry in entries), default=0)]):
        raise OpmatrixError(f"{path}: the bundle's list of files is missing or corrupt. Is it cut short?")
    for entry in entries:
        name = f"{path}/{entry.filename}"
        if entry.compress_type != zipfile.ZIP_STORED:
            raise OpmatrixError(f"{name}: it is compressed, and MediaPipe loads no such bundle. Make it with zip -0.")
        yield name, _content(whole, entry, name)


def _content(whole: memoryview, entry: "ZipInfo", name: str) -> memoryview:
    header = whole[max(entry.header_offset, 0) :][:_HEADER_BYTES]
    if len(header) == _HEADER_BYTES and bytes(header[:4]) == b"PK\x03\x04":
        start = entry.header_offset + _HEADER_BYTES + sum(unpack_from("<HH", header, 26))  # its name, and extra fields
        if start + entry.file_size <= len(whole):
            return whole[start : start + entry.file_size]
    raise OpmatrixError(f"{name}: the bundle is corrupt: this file is not where its list says.")


class _Window(io.RawIOBase):
    """Bytes as a file. BytesIO would copy them all, and a language model's bundle has gigabytes."""

    def __init__(self, content: memoryview) -> None:
        self._content = content
        self._position = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, len(self._content))[whence]
        if position < 0:
            raise OSError  # as a file does, which zipfile expects
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        part = self._content[self._position :][: None if size < 0 else size]
        self._position += len(part)
        return bytes(part)
