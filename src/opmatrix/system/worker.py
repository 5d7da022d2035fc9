"""Runs a driver. This is a script, so that a crash or a hang in a runtime is not ours.

Usage: worker.py DRIVER [FOLDER_OF_PACKAGES]
A driver is a script of plain functions. A request names one and gives its arguments, and is answered with
("ok", value), ("error", text) or ("machine", text). The interpreter may be another one, so neither script imports
anything of ours.

A driver with a function `preload` needs its `start` only once. It is served by a fork, which after a crash is answered
for with ("crashed", status) and replaced at once.
"""

from __future__ import annotations

import importlib
import os
import pickle
import re
import runpy
import signal
import sys
from typing import Any

_MACHINE_FAILURES = (
    r"no such file or directory|command not found|cannot open shared object|no space left|too many open files"
    r"|\bno (\w+[ -]){0,3}(devices?|gpus?|compilers?)\b"
    r"|\b(device|gpu|driver|compiler) (was |is )?(not found|lost|not available)"
    r"|connection (refused|reset)"
)


def pack(value: Any) -> Any:
    """Return plain Python data, in which a tuple is an array. Pickled arrays do not pass between NumPy's releases."""
    np = sys.modules.get("numpy")  # a driver that only lists kernels may do without
    if np and isinstance(value, (np.ndarray, np.generic)):
        array = np.asarray(value)
        if array.dtype.kind in "OUST":
            items = array.ravel().tolist()
            texts = [item.decode(errors="replace") if isinstance(item, bytes) else pack(item) for item in items]
            return "object", array.shape, texts
        return array.dtype.name, array.shape, (array if array.dtype.isnative else array.byteswap()).tobytes()
    if isinstance(value, (list, tuple)):
        return [pack(item) for item in value]
    if isinstance(value, dict):
        return {_key(_plain(key)): pack(_plain(item)) for key, item in value.items()}
    return value if type(value) in (str, bytes, int, float, bool, type(None)) else f"<{type(value).__name__}>"


def _key(key: Any) -> Any:
    return key if type(key) in (str, int) else repr(key)


def _plain(value: Any) -> Any:
    np = sys.modules.get("numpy")
    return value.item() if np and isinstance(value, np.generic) else value


def unpack(value: Any) -> Any:
    if isinstance(value, tuple):
        import numpy as np

        name, shape, content = value
        if name == "object":
            return np.fromiter(content, object, len(content)).reshape(shape)
        dtype = name if name in np.sctypeDict else getattr(importlib.import_module("ml_dtypes"), name, None)
        return np.frombuffer(content, dtype).reshape(shape).copy() if dtype else f"<array of {name}>"
    if isinstance(value, list):
        return [unpack(item) for item in value]
    return {key: unpack(item) for key, item in value.items()} if isinstance(value, dict) else value


def _blames_machine(error: BaseException | None) -> bool:
    """Say whether a program, a library, a device or room is missing, which says nothing of the model."""
    if error is None or isinstance(error, NotImplementedError):
        return False
    is_missing = isinstance(error, (OSError, ImportError)) or re.search(_MACHINE_FAILURES, str(error), re.IGNORECASE)
    return bool(is_missing) or _blames_machine(error.__cause__)


def serve(script: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what the backend prints must not be taken for a reply
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    driver = runpy.run_path(script)
    first = [pickle.load(requests)] if requests.peek(1) else []
    if "preload" in driver and sys.platform == "linux" and first and first[0][0] == "start":
        driver["preload"]()
        while child := os.fork():
            if not (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])):
                os._exit(0)
            first = []
            _send(replies, ("crashed", status))
    while first or requests.peek(1):
        function, arguments = first.pop() if first else pickle.load(requests)
        try:
            message = "ok", pack(driver[function](**unpack(arguments)))
        except Exception as error:
            message = "machine" if _blames_machine(error) else "error", str(error) or type(error).__name__
        _send(replies, message)


def _send(replies: Any, message: tuple[str, object]) -> None:
    pickle.dump(message, replies, protocol=4)
    replies.flush()


if __name__ == "__main__":
    own_folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [*sys.argv[2:], *(path for path in sys.path if os.path.realpath(path) != own_folder)]
    serve(sys.argv[1])
