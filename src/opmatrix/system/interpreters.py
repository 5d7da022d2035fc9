"""The Python that a runtime is run in, and wheels that are installed for one use."""

import os
import re
import signal
import subprocess
import sys
import tempfile

from ..messages.errors import OpmatrixError

_PIP_SECONDS = 900


def interpreter_of(python: str | None) -> str:
    """Take a virtual environment's folder for its interpreter. The result holds in any current folder."""
    if python and os.path.isdir(python):
        python = os.path.join(python, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
    return os.path.abspath(python) if python and os.path.dirname(python) else python or sys.executable


def install(label: str, python: str | None, folder: str, *requirements: str) -> None:
    options = ["--quiet", "--no-compile", "--only-binary", ":all:", "--target", folder]
    command = [interpreter_of(python), "-m", "pip", "install", *options, *requirements]
    try:
        with tempfile.TemporaryDirectory() as empty:  # -m looks in the current folder first
            done = subprocess.run(command, input=b"", capture_output=True, timeout=_PIP_SECONDS, cwd=empty)
    except OSError as error:
        raise OpmatrixError(f"{command[0]}: cannot be run: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise OpmatrixError(f"{label}: no answer within the limit of {_PIP_SECONDS} seconds") from None
    if done.returncode:
        raise OpmatrixError(f"{label}: pip {ending(done.returncode, done.stderr).rstrip('.')}.")


def ending(code: int, log: bytes) -> str:
    """Say how a process ended, with the last line that it wrote."""
    how = f"crashed ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"
    last_line = re.sub(r"\x1b\[[\d;]*m", "", log.decode(errors="replace")).strip().rpartition("\n")[2].strip()
    return f"{how}: {last_line[:300]}" if last_line else how
