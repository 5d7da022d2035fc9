"""Runs models on LiteRT's builtin kernels, with no delegate. Values go in and come out as the bytes of their tensors.

Many kernels trust their types: given others, they abort or write past a buffer. So where the system can fork, a child
does the work, and a new one takes over after each model that ran.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import platform
import signal
from importlib import metadata
from multiprocessing import Pipe
from typing import Any

import numpy as np

_M_PERTURB = -6  # of glibc's mallopt
_CHILD_SECONDS = 600  # ends a child that hangs, which outlives us when we are killed


def start() -> dict[str, object]:
    try:
        import ai_edge_litert.interpreter  # noqa: F401
    except ModuleNotFoundError as error:
        raise RuntimeError(f"{error}. Install it with: pip install ai-edge-litert") from None
    with contextlib.suppress(ImportError):
        import ml_dtypes  # noqa: F401 (the wrapper takes the first dtype that NumPy is taught for bfloat16)
    with contextlib.suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).mallopt(_M_PERTURB, 0x5A)  # fresh memory is junk, so no kernel is right by writing nothing
    builtins = {}
    with contextlib.suppress(ImportError):  # 1.0 has no schema
        from ai_edge_litert.schema_py_generated import BuiltinOperator

        builtins = {name: code for name, code in vars(BuiltinOperator).items() if name.isupper()}
    system = f"{platform.system()} {platform.machine()}"
    return {"version": metadata.version("ai-edge-litert"), "platform": system, "builtins": builtins}


def _run(model: bytes, inputs: list[Any] | None = None, bits: Any = ()) -> dict[str, Any]:
    """Tell a refusal by the runtime from a value that its Python wrapper cannot pass, which says nothing about it."""
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    try:
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        interpreter.allocate_tensors()
    except (ValueError, RuntimeError) as error:
        return {"refused": str(error)}
    except Exception as error:
        return {"unpassable": str(error)}
    if inputs is None:
        return {}
    try:
        _feed(interpreter, inputs)
        try:
            interpreter.invoke()
        except RuntimeError as error:
            return {"refused": str(error)}
        outputs = zip(interpreter.get_output_details(), bits, strict=True)
        return {"outputs": [_read(interpreter, details, width) for details, width in outputs]}
    except Exception as error:
        return {"unpassable": str(error)}


def _feed(interpreter: Any, inputs: list[Any]) -> None:
    for index, value in zip(interpreter._interpreter.InputIndices(), inputs, strict=True):
        if not isinstance(value, bytes):
            interpreter.set_tensor(index, value)
        elif (view := interpreter.tensor(index)()).ndim:
            ctypes.memmove(view.ctypes.data, value, len(value))
        else:  # a scalar comes as a copy
            interpreter.set_tensor(index, np.frombuffer(value, view.dtype).reshape(()))


def _read(interpreter: Any, details: dict[str, Any], bits: int) -> dict[str, Any]:
    shape, dtype, index = details["shape"].tolist(), details["dtype"].__name__, details["index"]
    content: object = b""
    if dtype == "bytes_" and all(shape):
        content = [text.decode(errors="replace") for text in np.ravel(interpreter.get_tensor(index)).tolist()]
    elif all(shape):
        view = np.asarray(interpreter.tensor(index)())
        width = min(bits or 8, 8 * view.itemsize)  # the wrapper shows packed values as if each had a byte
        content = ctypes.string_at(view.ctypes.data, -(-view.size * width // 8))
    return {"shape": shape, "dtype": dtype, "content": content}


class _Isolated:
    _child: tuple[int, Any] | None = None

    def __call__(self, **request: Any) -> dict[str, Any]:
        pid, pipe = self._child = self._child or self._fork()
        try:
            pipe.send(request)
            reply: dict[str, Any] = pipe.recv()
        except (EOFError, OSError):
            reply = {}
        else:
            if "refused" in reply or not reply:
                return reply
        self._child = None
        pipe.close()
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        return reply or {"crashed": signal.strsignal(-code) if code < 0 else f"status {code}"}

    def _fork(self) -> tuple[int, Any]:
        ours, theirs = Pipe()
        if pid := os.fork():
            theirs.close()
            return pid, ours
        try:
            ours.close()
            while True:
                request = theirs.recv()
                signal.alarm(_CHILD_SECONDS)
                theirs.send(_run(**request))
                signal.alarm(0)
        finally:
            os._exit(1)


run = _Isolated() if hasattr(os, "fork") else _run
