"""Runs the probe, and pip, in processes of their own."""

import json
import os
import re
import signal
import subprocess
import tempfile
from typing import Any

from ..catalog.versions import minor_release, release_order
from ..messages.errors import OpmatrixError
from ..system.interpreters import interpreter_of

PROBE_SECONDS = 120
_PROBE = os.path.join(os.path.dirname(__file__), "probe.py")
_GPU_HINT = (
    " A GPU build crashes when asked for every provider on a machine that lacks one's driver. "
    "From onnxruntime 1.25, --provider and --library ask for one alone."
)


def run_probe(label: str, python: str | None, request: dict[str, object], version: str | None = None) -> Any:
    """Return the probe's answer. With a `version`, that onnxruntime wheel is first installed in a scratch folder."""
    interpreter = interpreter_of(python)
    with tempfile.TemporaryDirectory() as scratch:
        packages = os.path.join(scratch, "packages")
        if version:
            numpy = "numpy<2" if release_order(version) < release_order("1.19") else "numpy"  # built for NumPy 1
            install(label, interpreter, packages, "onnxruntime", version, numpy)
        answer_file = os.path.join(scratch, "answer.json")
        arguments = [json.dumps({**request, "path": [packages] if version else []}), answer_file]
        folder = None if request["kind"] == "function" else scratch  # the user's function may read the user's files
        done = _run(label, [interpreter, _PROBE, *arguments], PROBE_SECONDS, folder)
        if not os.path.exists(answer_file):
            hint = _GPU_HINT if request["kind"] == "onnxruntime" and done.returncode < 0 else ""
            raise OpmatrixError(f"{label}: the process that lists its kernels {_ending(done)}{hint}")
        with open(answer_file, encoding="utf-8") as file:
            answer = json.load(file)
    if "error" in answer:
        hint = " Install it with: pip install onnxruntime" if answer["error"].startswith("onnxruntime is not") else ""
        raise OpmatrixError(f"{label}: {answer['error'].strip().rstrip('.')}.{hint}")
    check_version(label, version, answer.get("package", ""))
    return answer


def check_version(label: str, wanted: str | None, package: str) -> None:
    """Refuse another wheel than the one asked for, such as an installed one that was found in its place."""
    if wanted and not f"{package.rpartition(' ')[2].partition('+')[0]}.".startswith(f"{wanted}."):
        raise OpmatrixError(f"{label}: what was loaded after pip ran is {package}, so it was not read.")


def install(label: str, interpreter: str, folder: str, package: str, version: str, *others: str) -> None:
    wanted = f"{package}=={version}" + ".*" * (version == minor_release(version))
    options = ["--quiet", "--no-compile", "--only-binary", ":all:", "--target", folder]
    with tempfile.TemporaryDirectory() as empty:  # -m looks in the current folder first
        done = _run(label, [interpreter, "-m", "pip", "install", *options, wanted, *others], 900, empty)
    if done.returncode:
        raise OpmatrixError(f"{label}: pip {_ending(done)}")


def _run(label: str, command: list[str], seconds: int, folder: str | None) -> subprocess.CompletedProcess[bytes]:
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "1"}
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
            check=False,
            cwd=folder,
            env=environment,
        )
    except OSError as error:
        raise OpmatrixError(f"{command[0]}: cannot be run: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise OpmatrixError(f"{label}: no answer within the limit of {seconds} seconds") from None


def _ending(done: subprocess.CompletedProcess[bytes]) -> str:
    code = done.returncode
    ending = f"crashed ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"
    last_line = re.sub(r"\x1b\[[\d;]*m", "", done.stderr.decode(errors="replace")).strip().rpartition("\n")[2][:300]
    return f"{ending}: {last_line.rstrip('.')}." if last_line else f"{ending}."
