"""Loading registries: from a compiled index while the YAML is unchanged, and through validation otherwise.

An index is named by a digest of everything that it was made from, so it cannot be stale. It is lines of text:
that digest with a checksum of the rest, then one ``key<TAB>JSON`` record a line.
"""

import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256

from . import locations
from .catalog.layer import Layer
from .catalog.registry import Registry
from .errors import OpmatrixError
from .files import read_bytes, write_files

SHIPPED_INDEX = "registry.index"
MAX_FILES = 10_000
_MOST_CACHED_INDEXES = 64


def load(*paths: str | os.PathLike[str]) -> Registry:
    """Return the bundled registry, with the folders or files of your own read beside it."""
    digest = _compiler_digest()
    layers: list[Layer] = []
    for path in registry_paths(paths):
        folder, files = read_registry(path)
        if not files:
            raise OpmatrixError(f"{path}: no .yaml or .yml file in this folder")
        digest = _digest(digest, files)
        layers.append(Layer(_records(digest, folder, files, layers), folder))
        if not (layers[-1].target_names() or layers[-1].operator_names() or layers[-1].named_sets()):
            raise OpmatrixError(f"{path}: this registry declares no target, operator or type set. Is a file empty?")
    return Registry(layers)


def registry_paths(paths: Sequence[str | os.PathLike[str]]) -> list[str]:
    """Return the bundled registry and then the user's, each once."""
    unique: dict[str, str] = {}
    for path in (locations.REGISTRY, *(os.fspath(given) for given in paths)):
        unique.setdefault(os.path.realpath(path), path)
    return list(unique.values())


def read_registry(path: str) -> tuple[str, dict[str, bytes]]:
    """Return the folder, and the content of its YAML files by their names within it."""
    if not os.path.exists(path):
        raise OpmatrixError(f"{path}: no such registry folder or file")
    if not os.path.isdir(path):
        return os.path.dirname(path), {os.path.basename(path): read_bytes(path)}
    files: dict[str, bytes] = {}
    visited = set()
    folders = [""]
    while folders:
        prefix = folders.pop()
        try:
            status = os.stat(os.path.join(path, prefix))
            entries = sorted(os.scandir(os.path.join(path, prefix)), key=lambda entry: entry.name)
        except OSError as error:
            raise OpmatrixError(f"{error.filename}: cannot be read: {error.strerror}") from None
        if (status.st_dev, status.st_ino) in visited:  # a link back into the registry
            continue
        visited.add((status.st_dev, status.st_ino))
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                folders.append(f"{prefix}{entry.name}/")
            elif entry.name.lower().endswith((".yaml", ".yml")):
                files[prefix + entry.name] = read_bytes(entry.path)
        if len(files) + len(visited) > MAX_FILES:
            raise OpmatrixError(f"{path}: more than the limit of {MAX_FILES:,} files and folders")
    return path, dict(sorted(files.items()))


def compile_bundled() -> bytes:
    """Return the index that a wheel ships."""
    folder, files = read_registry(locations.REGISTRY)
    return _serialise(_digest(_compiler_digest(), files), _compile(folder, files, []))


def _compiler_digest() -> str:
    """Stand for the code that makes an index, so that neither an upgrade nor an edit meets an old one."""
    folders = [os.path.join(locations.PACKAGE, package) for package in ("catalog", "spec")]
    paths = [os.path.join(f, name) for f in folders for name in sorted(os.listdir(f)) if name.endswith(".py")]
    return _digest("", {str(number): read_bytes(path) for number, path in enumerate(paths)})


def _digest(earlier: str, files: Mapping[str, bytes]) -> str:
    digest = sha256(earlier.encode())
    for name, content in files.items():
        digest.update(b"%b\0%d\0" % (os.fsencode(name), len(content)))
        digest.update(content)
    return digest.hexdigest()


def _records(digest: str, folder: str, files: Mapping[str, bytes], below: Sequence[Layer]) -> dict[bytes, bytes]:
    if not below and (shipped := _read_index(os.path.join(locations.PACKAGE, SHIPPED_INDEX), digest)):
        return shipped
    cached = os.path.join(_cache_folder(), f"{digest[:32]}.index")
    records = _read_index(cached, digest)
    if records is None:
        records = _compile(folder, files, below)
        with suppress(OpmatrixError, OSError):  # a cache that cannot be written only costs time
            write_files({cached: _serialise(digest, records)})
            _forget_oldest(os.path.dirname(cached))
    return records


def _compile(folder: str, files: Mapping[str, bytes], below: Sequence[Layer]) -> dict[bytes, bytes]:
    from .spec.compiler import compile_registry

    return compile_registry(folder, files, below)


def _cache_folder() -> str:
    if chosen := os.environ.get("OPMATRIX_CACHE_DIR"):
        return chosen
    from platformdirs import user_cache_dir

    return user_cache_dir("opmatrix", appauthor=False)


def _header(digest: str, body: bytes) -> bytes:
    return f"opmatrix-index {digest} {zlib.crc32(body)}".encode()


def _serialise(digest: str, records: Mapping[bytes, bytes]) -> bytes:
    body = b"\n".join(key + b"\t" + value for key, value in records.items())
    return _header(digest, body) + b"\n" + body


def _read_index(path: str, digest: str) -> dict[bytes, bytes] | None:
    try:
        with open(path, "rb") as file:
            header, body = file.readline(200), file.read()
    except OSError:
        return None
    if header != _header(digest, body) + b"\n":
        return None
    return dict(line.split(b"\t", 1) for line in body.split(b"\n"))


def _forget_oldest(folder: str) -> None:
    ours = [entry for entry in os.scandir(folder) if entry.name.endswith(".index") and len(entry.name) == 38]
    for entry in sorted(ours, key=lambda entry: entry.stat().st_mtime)[:-_MOST_CACHED_INDEXES]:
        os.unlink(entry.path)
