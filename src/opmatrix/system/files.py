"""Reading and writing users' files, with errors that name the file and writes that are all or nothing."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from ..messages.errors import OpmatrixError

MAX_FILE_BYTES = 64 << 20
_MOST_LINKS = 40


def read_bytes(path: str) -> bytes:
    """Read a file or a pipe."""
    try:
        with open(path, "rb") as file:
            content = file.read(1 << 16)  # asking for the limit at once would reserve that much for every file
            while len(content) <= MAX_FILE_BYTES and (more := file.read(len(content))):
                content += more
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise OpmatrixError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return content


def decode(content: bytes, path: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise OpmatrixError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None


def read_text(path: str) -> str:
    return decode(read_bytes(path), path)


def read_start(path: str, size: int = 1 << 12) -> str:
    """Return enough of a file to tell its kind."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read(size)


def is_npz(path: str) -> bool:
    import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            return all(name.endswith(".npy") for name in archive.namelist()) and read_start(path, 2) == "PK"
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False


class Guard:
    """The rule for every output: it replaces no input and, unless forced, only an empty file or one of its kind."""

    def __init__(self, inputs: Iterable[str | None] = (), *, force: bool = False) -> None:
        self.force = force
        self._inputs = set(filter(None, map(_identity, filter(None, inputs))))

    def spare_inputs(self, path: str) -> None:
        if path != "-" and _identity(os.path.realpath(path)) in self._inputs:
            raise OpmatrixError(f"{path}: this is one of the command's inputs, and is never overwritten.")

    def check(self, path: str, is_of_kind: Callable[[str], bool], complaint: str) -> None:
        """Refuse an output that would lose something. The complaint is about a file of another kind."""
        self.spare_inputs(path)
        if _descriptor(path) is not None:
            return
        real = os.path.realpath(path)
        try:
            if os.path.isdir(real):
                raise OpmatrixError(f"{path}: this is a folder, where a file's name is needed.")
            if self.force or not os.path.isfile(real) or not os.path.getsize(real) or is_of_kind(real):
                return
        except OSError as error:
            complaint = f"cannot be read: {error.strerror}"
        raise OpmatrixError(f"{path}: {complaint}. Add --force to replace it.")


def file_holding(path: str) -> str:
    """Return the archive that a path such as face.task/detector.tflite leads into, or else the path itself."""
    outer = path
    while outer != os.path.dirname(outer) and not os.path.lexists(outer):
        outer = os.path.dirname(outer)
    return outer if os.path.isfile(outer) else path


def _identity(path: str) -> tuple[int, int] | None:
    """Return what all the names of one regular file share."""
    with suppress(OSError, ValueError):
        status = os.stat(file_holding(path))
        if path != "-" and stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def is_stdout(path: str | None) -> bool:
    return path is not None and _descriptor(path) == 1


def _descriptor(path: str) -> int | None:
    """Return the open stream that ``-``, /dev/stdout or /dev/fd/3 stands for, even if a file is behind it."""
    if path == "-":
        return 1
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def write_files(contents: Mapping[str, bytes]) -> None:
    """Replace each file atomically, none until all the new contents are on disk. A stream is only written to."""
    staged: dict[str, str] = {}
    path = ""
    try:
        for path, content in contents.items():
            destination, descriptor = os.path.realpath(path), _descriptor(path)
            mode = os.stat(destination).st_mode if os.path.exists(destination) else None
            if descriptor == 1:
                sys.stdout.flush()
                while content:  # an unbuffered stream may take only a part
                    content = content[sys.stdout.buffer.write(content) :]
                continue
            if descriptor is not None or (mode is not None and not stat.S_ISREG(mode)):
                with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
                    stream.write(content)
                continue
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
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if path == "-" else path
        raise OpmatrixError(f"{name}: cannot be written: {error.strerror}") from None
    finally:
        for temporary in staged:
            with suppress(OSError):
                os.unlink(temporary)
