"""Loading registries: from a compiled index while the YAML is unchanged, and through validation otherwise.

An index is a line with the keys of its records, a line with where each ends, and then the records, which are JSON.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ..catalog.layer import RegistryLayer
from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from ..system import locations
from ..system.files import read_bytes
from . import cache

SHIPPED_INDEX = "registry.index"
SHIPPED_DIGEST = "registry.digest"
JOURNAL = ".unfinished-import.json"
MAX_FILES = 10_000


def load(*paths: str | os.PathLike[str]) -> Registry:
    """Return the bundled registry, with the folders or files of your own read beside it."""
    digest, index = _shipped() or _bundled()
    layers = [RegistryLayer(_Index(index), locations.REGISTRY)]
    for path in registry_paths(paths)[1:]:
        folder, files = read_registry(path)
        if not files:
            raise OpmatrixError(f"{path}: no .yaml or .yml file in this folder")
        digest, index = _indexed(digest, folder, files, layers)
        layers.append(RegistryLayer(_Index(index), folder))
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
    journal = read_journal(os.path.join(path, JOURNAL))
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
    return path, dict(sorted(_made_whole(files, journal).items()))


def read_journal(path: str) -> dict[str, tuple[bytes, bytes]]:
    """Return the old and the new content of each file that an unfinished import changes. Empty means no file."""
    try:
        with open(path, "rb") as file:
            journal = {name: (old.encode(), new.encode()) for name, (old, new) in json.load(file).items()}
        if all(re.fullmatch(r"(?i)([^./\\][^/\\:]*/)*[^./\\][^/\\:]*\.ya?ml", name) for name in journal):
            return journal
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise OpmatrixError(f"{path}: this record of an unfinished import is damaged. Delete it, and import again.")


def _made_whole(files: dict[str, bytes], journal: Mapping[str, tuple[bytes, bytes]]) -> dict[str, bytes]:
    """Read an unfinished import as finished or, if a file that it had not reached has been edited, as undone."""
    edited = {name for name, both in journal.items() if files.get(name, b"") not in both}

    def distance(name: str, side: int) -> int:
        return len(set(files.get(name, b"").splitlines()) ^ set(journal[name][side].splitlines()))

    side = int(all(distance(name, 1) < distance(name, 0) for name in edited))
    for name in journal.keys() - edited:
        files[name] = journal[name][side]
        if not files[name]:
            del files[name]
    return files


def shipped_files() -> dict[str, bytes]:
    """Return what a wheel ships beside the code, so that its first command is quick too."""
    digest, index = _bundled()
    return {SHIPPED_DIGEST: digest.encode(), SHIPPED_INDEX: cache.seal(digest, index)}


def _shipped() -> tuple[str, bytes] | None:
    """Return a wheel's digest and index. Like its code, its YAML is as it was built, so neither is read to check."""
    digest_path = os.path.join(locations.PACKAGE, SHIPPED_DIGEST)
    if not os.path.exists(digest_path):
        return None
    digest = read_bytes(digest_path).decode(errors="replace")
    index = cache.read_sealed(os.path.join(locations.PACKAGE, SHIPPED_INDEX), digest)
    return (digest, index) if index else None


def _bundled() -> tuple[str, bytes]:
    """Return the digest and the index of the bundled YAML, and of the code that compiles it, as they now are."""
    folder, files = read_registry(locations.REGISTRY)
    folders = [f"{part}/{name}" for part in ("dialects", "runtimes") for name in locations.folders_in(part)]
    words = cache.digest_of("", {name: read_bytes(f"{locations.PACKAGE}/{name}/__init__.py") for name in folders})
    code = cache.digest_of_code(words, (os.path.join(locations.PACKAGE, package) for package in ("catalog", "spec")))
    return _indexed(code, folder, files, [])


def _indexed(
    earlier: str, folder: str, files: Mapping[str, bytes], below: Sequence[RegistryLayer]
) -> tuple[str, bytes]:
    """Return a registry's digest and its index. `earlier` is the digest of the code and of the layers below."""
    digest = cache.digest_of(earlier, files)
    return digest, cache.read(digest) or cache.write(digest, _compile(earlier, folder, files, below))


def _compile(earlier: str, folder: str, files: Mapping[str, bytes], below: Sequence[RegistryLayer]) -> bytes:
    from .compiler import compile_registry
    from .records import Memo

    memo_digest = cache.digest_of(f"memo {earlier}", dict.fromkeys([os.path.realpath(folder), *files], b""))
    memo = Memo(json.loads(cache.read(memo_digest) or "{}"))
    records = compile_registry(folder, files, below, memo)
    cache.write(memo_digest, json.dumps(memo.used).encode())
    ends = json.dumps(list(accumulate(map(len, records.values()), initial=0))).encode()
    return b"\n".join([b"\t".join(records), ends, b"".join(records.values())])


class _Index(Mapping[bytes, bytes]):
    """Cuts a record out only when it is asked for."""

    def __init__(self, content: bytes) -> None:
        keys_end = content.index(b"\n")
        self._start = content.index(b"\n", keys_end + 1) + 1
        self._content = content
        self._edges: list[int] = json.loads(content[keys_end : self._start])
        self._numbers = dict(zip(content[:keys_end].split(b"\t"), range(len(self._edges)), strict=False))

    def __getitem__(self, key: bytes) -> bytes:
        number = self._numbers[key]
        return self._content[self._start + self._edges[number] : self._start + self._edges[number + 1]]

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)
