"""Writes a site into a folder, replacing only what an earlier build wrote there."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress

from ..messages.errors import OpmatrixError
from ..system.files import Guard, read_bytes, read_text, write_files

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


def check_destination(folder: str, guard: Guard, *, pages_only: bool) -> None:
    """A site needs an empty folder or an earlier site. Pages go beside anything but a built site."""
    if not os.path.lexists(os.path.realpath(folder)):
        return
    try:
        present = os.listdir(os.path.realpath(folder))
    except OSError as error:
        raise OpmatrixError(f"{folder}: cannot hold the site: {error.strerror}") from None
    is_built = "index.html" in written_before(os.path.realpath(folder))
    if guard.force or not present or is_built != pages_only:
        return
    holds = "holds a built site" if is_built else "is not empty, and opmatrix did not make it as a built site"
    raise OpmatrixError(f"{folder}: this folder {holds}. Name another, or add --force.")


def publish(files: Mapping[str, bytes], folder: str, guard: Guard | None = None) -> None:
    """Write the files and remove our earlier ones. Others, such as a CNAME, stay."""
    guard, ours = guard or Guard(), written_before(folder)
    own_paths = {os.path.join(os.path.realpath(folder), *name.split("/")) for name in (MANIFEST, *ours)}
    for name in (MANIFEST, *files):
        guard.check(os.path.join(folder, name), own_paths.__contains__, "opmatrix did not write this file")
    stale = ours.intersection(_names(folder)) - files.keys()
    for name in stale:
        guard.spare_inputs(os.path.join(folder, name))
    write_files({os.path.join(folder, MANIFEST): _listed({*files, *stale})})  # first, in case the rest is interrupted
    write_files({os.path.join(folder, name): content for name, content in files.items()})
    for name in stale:
        with suppress(OSError):
            os.unlink(os.path.join(folder, name))
            os.removedirs(os.path.dirname(os.path.join(folder, name)))  # as far as they are empty
    write_files({os.path.join(folder, MANIFEST): _listed(files)})


def _listed(names: Collection[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()
