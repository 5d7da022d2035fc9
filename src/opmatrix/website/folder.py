"""Writes a site into a folder, replacing only what an earlier build wrote there."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress

from ..errors import OpmatrixError
from ..files import read_bytes, read_text, write_files

MANIFEST = ".opmatrix-site"
"""Lists the files that are ours."""


def written_before(folder: str) -> set[str]:
    path = os.path.join(folder, MANIFEST)
    return set(read_text(path).splitlines()) if os.path.isfile(path) else set()


def read_folder(folder: str) -> dict[str, bytes]:
    return {name: read_bytes(os.path.join(folder, name)) for name in _names(folder)}


def _names(folder: str) -> list[str]:
    """Return the files below a folder, without following links to folders or entering hidden ones."""
    names = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        names += [os.path.relpath(os.path.join(parent, name), folder) for name in files if not name.startswith(".")]
    return sorted(name.replace(os.sep, "/") for name in names)


def check_destination(folder: str, *, shared: bool) -> None:
    """Refuse what is not a folder and, unless it is `shared`, a folder that is neither empty nor a site of ours."""
    if not os.path.lexists(folder):
        return
    try:
        present = os.listdir(folder)
    except OSError as error:
        raise OpmatrixError(f"{folder}: cannot hold the site: {error.strerror}") from None
    if present and not shared and MANIFEST not in present:
        raise OpmatrixError(f"{folder}: this folder is not empty, and opmatrix did not make it. Name a new one.")


def publish(files: Mapping[str, bytes], folder: str) -> None:
    """Write the files and remove our earlier ones. Others, such as a CNAME, stay."""
    ours = written_before(folder)
    for name in sorted(files.keys() - ours):
        if os.path.lexists(path := os.path.join(folder, name)):
            raise OpmatrixError(f"{path}: opmatrix did not write this file, and will not replace it. Move it away.")
    stale = ours.intersection(_names(folder)) - files.keys()
    write_files({os.path.join(folder, MANIFEST): _listed({*files, *stale})})  # first, in case the rest is interrupted
    write_files({os.path.join(folder, name): content for name, content in files.items()})
    for name in stale:
        with suppress(OSError):
            os.unlink(os.path.join(folder, name))
            os.removedirs(os.path.dirname(os.path.join(folder, name)))  # as far as they are empty
    write_files({os.path.join(folder, MANIFEST): _listed(files)})


def _listed(names: Collection[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()
