"""Results kept on disk under a digest of all that they were made from, so that they cannot be stale.

A file begins with a line that has this digest and a checksum of the rest. One that does not match is ignored.
"""

import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..messages.errors import OpmatrixError
from ..system.files import read_bytes, write_files

_MOST_FILES_KEPT = 64
_SUFFIX = ".opmatrix"


def digest_of(earlier: str, contents: Mapping[str, bytes]) -> str:
    from hashlib import blake2b  # loads OpenSSL, which the shipped index has no need of

    digest = blake2b(earlier.encode(), digest_size=16)
    for name, content in contents.items():
        digest.update(b"%b\0%d\0" % (os.fsencode(name), len(content)))
        digest.update(content)
    return digest.hexdigest()


def digest_of_code(earlier: str, folders: Iterable[str]) -> str:
    """Stand for the code that makes a result, so that neither an upgrade nor an edit meets an old one."""
    paths = [f"{folder}/{name}" for folder in folders for name in sorted(os.listdir(folder)) if name.endswith(".py")]
    return digest_of(earlier, {str(number): read_bytes(path) for number, path in enumerate(paths)})


def seal(digest: str, body: bytes) -> bytes:
    return _first_line(digest, body) + body


def read_sealed(path: str, digest: str) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            first_line, body = file.read(len(_first_line(digest, b""))), file.readall()
    except OSError:
        return None
    return body if first_line == _first_line(digest, body) else None


def read(digest: str) -> bytes | None:
    path = os.path.join(_folder(), digest + _SUFFIX)
    with suppress(OSError):
        os.utime(path)  # so that what every command reads is the last to be forgotten
    return read_sealed(path, digest)


def write(digest: str, body: bytes) -> bytes:
    with suppress(OpmatrixError, OSError):  # a cache that cannot be written only costs time
        write_files({os.path.join(_folder(), digest + _SUFFIX): seal(digest, body)})
        _forget_oldest(_folder())
    return body


def forget(digest: str) -> None:
    with suppress(OSError):
        os.unlink(os.path.join(_folder(), digest + _SUFFIX))


def _first_line(digest: str, body: bytes) -> bytes:
    return f"opmatrix {digest} {zlib.crc32(body):08x}\n".encode()


def _folder() -> str:
    if chosen := os.environ.get("OPMATRIX_CACHE_DIR"):
        return chosen
    from platformdirs import user_cache_dir

    return user_cache_dir("opmatrix", appauthor=False)


def _forget_oldest(folder: str) -> None:
    ours = [entry for entry in os.scandir(folder) if entry.name.endswith(_SUFFIX)]
    for entry in sorted(ours, key=lambda entry: entry.stat().st_mtime)[:-_MOST_FILES_KEPT]:
        os.unlink(entry.path)
