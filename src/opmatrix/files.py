"""Reading and writing users' files, with errors that name the file and writes that are all or nothing."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress

from .errors import OpmatrixError

MAX_FILE_BYTES = 64 << 20


def read_bytes(path: str) -> bytes:
    """Read a file or a pipe. Every command reads all of the registry's files, and `open` would double that time."""
    chunks: list[bytes] = []
    size = 0
    try:
        descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        try:
            while size <= MAX_FILE_BYTES and (chunk := os.read(descriptor, max(size, 1 << 16))):
                chunks.append(chunk)
                size += len(chunk)
        finally:
            os.close(descriptor)
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be read: {error.strerror}") from None
    if size > MAX_FILE_BYTES:
        raise OpmatrixError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return b"".join(chunks)


def decode(content: bytes, path: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise OpmatrixError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None


def read_text(path: str) -> str:
    return decode(read_bytes(path), path)


def write_files(contents: Mapping[str, bytes]) -> None:
    """Replace each file atomically. None is replaced until all the new contents are on disk."""
    staged: dict[str, str] = {}
    path = ""
    try:
        for path, content in contents.items():
            mode = os.stat(path).st_mode if os.path.exists(path) else None
            if mode is not None and not stat.S_ISREG(mode):
                with open(path, "wb") as device:  # renaming over /dev/stdout would replace it
                    device.write(content)
                continue
            destination = os.path.realpath(path)
            os.makedirs(os.path.dirname(destination), exist_ok=True)
            folder, name = os.path.split(destination)
            temporary = os.path.join(folder, f".{name[:100]}.{os.urandom(6).hex()}.tmp")
            with open(temporary, "xb") as file:
                staged[temporary] = destination
                file.write(content)
            if mode is not None:
                os.chmod(temporary, stat.S_IMODE(mode))
        for temporary, path in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        for temporary in staged:
            with suppress(OSError):
                os.unlink(temporary)
