"""Runs models on LiteRT's builtin kernels, or on one delegate. Values go in and come out as the bytes of their tensors.

Many kernels trust their types: given others, they abort or write past a buffer. So where the system can fork, a child
does the work, and a new one takes over after each model that ran.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import platform
import re
import signal
import tempfile
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from multiprocessing import Pipe
from typing import Any

import numpy as np

_M_PERTURB = -6  # of glibc's mallopt
_CHILD_SECONDS = 600  # ends a child that hangs, which outlives us when we are killed
_GPU_TAKES = "Initializing WebGPU-based API"
_GPU_DECLINES = re.compile(r"not supported by GPU delegate:\n(.*?)\n[^\n]*will run on the", re.DOTALL)
_GPU_COMPLAINS = re.compile(r"^(?:ERROR: |[EF]\d{4} .*?\] )(?:\[.*?\] ?)?(.+)", re.MULTILINE)
_GPU_FAILS = re.compile("ml_drift|webgpu|delegate", re.IGNORECASE)
_NO_GPU = (
    "its GPU accelerator does not start: {}. "
    "On Linux it needs libvulkan.so.1, and a GPU or a software driver such as Mesa's lavapipe"
)


def start(on_gpu: bytes | None = None) -> dict[str, object]:
    """`on_gpu` is a model that any GPU runs."""
    try:
        import ai_edge_litert.interpreter  # noqa: F401
    except ModuleNotFoundError as error:
        raise RuntimeError(f"{error}. Install it with: pip install ai-edge-litert") from None
    with contextlib.suppress(ImportError):
        import ml_dtypes  # noqa: F401 (the wrapper takes the first dtype that NumPy is taught for bfloat16)
    if on_gpu and "outputs" not in (reply := run_on_gpu(on_gpu, [], [])):
        raise RuntimeError(_NO_GPU.format(" ".join(reply.values()).rstrip(".")))
    with contextlib.suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).mallopt(_M_PERTURB, 0x5A)  # fresh memory is junk, so no kernel is right by writing nothing
    builtins = {}
    with contextlib.suppress(ImportError):  # 1.0 has no schema
        from ai_edge_litert.schema_py_generated import BuiltinOperator

        builtins = {name: code for name, code in vars(BuiltinOperator).items() if name.isupper()}
    system = f"{platform.system()} {platform.machine()}"
    return {"version": metadata.version("ai-edge-litert"), "platform": system, "builtins": builtins}


def _run(
    model: bytes, inputs: list[Any] | None = None, bits: Any = (), xnnpack: bool = False, partly: bool = False
) -> dict[str, Any]:
    """Tell a refusal by the runtime from a value that its Python wrapper cannot pass, which says nothing about it."""
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    resolver = OpResolverType.AUTO if xnnpack else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    try:
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        interpreter.allocate_tensors()
    except (ValueError, RuntimeError) as error:
        return {"declined" if xnnpack and "xnn" not in str(error).lower() else "refused": str(error)}
    except Exception as error:
        return {"unpassable": str(error)}
    if xnnpack and not partly and not _is_all_delegated(interpreter._interpreter):
        return {"declined": "XNNPACK leaves it to the builtin kernel"}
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


def _is_all_delegated(wrapper: Any) -> bool:
    """A partition is one more node, after the model's own, which stay in the list."""
    nodes = range(wrapper.NumNodes())
    if any(wrapper.NodeName(node) == "CALL_ONCE" for node in nodes):  # never taken, and it has no output to tell by
        return False
    made = {index for node in nodes if wrapper.NodeName(node) == "DELEGATE" for index in wrapper.NodeOutputs(node)}
    return bool(made) and made.issuperset(wrapper.OutputIndices())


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
            if "refused" in reply or "declined" in reply or not reply:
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


@cache
def _environment() -> Any:
    from ai_edge_litert.environment import Environment

    return Environment.create()  # it keeps the device, which is slow to make


@contextlib.contextmanager
def _logged() -> Iterator[list[str]]:
    """Yield a list that ends up with what was written to the standard error. A crash loses that."""
    texts: list[str] = []
    kept = os.dup(2)
    with tempfile.TemporaryFile() as log:
        os.dup2(log.fileno(), 2)
        try:
            yield texts
        finally:
            os.dup2(kept, 2)
            os.close(kept)
            log.seek(0)
            texts.append(log.read().decode(errors="replace"))


def run_on_gpu(model: bytes, inputs: list[bytes], bits: list[int], partly: bool = False) -> dict[str, Any]:
    """Only the log tells what the GPU took. It computes in float32 here, so that its values can be compared."""
    from ai_edge_litert.compiled_model import CompiledModel
    from ai_edge_litert.options import HardwareAccelerator, Options

    options = Options(HardwareAccelerator.GPU | HardwareAccelerator.CPU)
    options.gpu_options.enforce_f32 = True
    reply: dict[str, Any] = {}
    with _logged() as loading:
        try:
            compiled = CompiledModel.from_buffer(model, environment=_environment(), options=options)
        except RuntimeError as error:
            reply = {"refused": str(error)}
    if partly:
        return reply or _run_compiled(compiled, inputs, bits)
    if declined := _GPU_DECLINES.search(loading[0]):
        return {"declined": declined[1]}
    complaints = _GPU_COMPLAINS.findall(loading[0])
    if reply and any(map(_GPU_FAILS.search, complaints)):
        return {"refused": complaints[0]}
    if reply:  # the builtin kernels prepare every node first
        return {"declined": " ".join(complaints) or "an output is sized at run time"}
    return _run_compiled(compiled, inputs, bits) if _GPU_TAKES in loading[0] else {"declined": "the GPU was not used"}


def _run_compiled(compiled: Any, inputs: list[bytes], bits: list[int]) -> dict[str, Any]:
    try:
        fed, results = compiled.create_input_buffers(0), compiled.create_output_buffers(0)
        for buffer, value in zip(fed, inputs, strict=False):
            buffer.write(np.frombuffer(value, np.int8))
        try:
            compiled.run_by_index(0, fed, results)
        except RuntimeError as error:
            return {"refused": str(error)}
        outputs = []
        for buffer, width in zip(results, bits, strict=False):
            shape = buffer.get_tensor_details()["shape"]
            content = buffer.read(-(-int(np.prod(shape)) * width // 8), np.int8).tobytes()
            outputs.append({"shape": shape, "dtype": "", "content": content})
    except Exception as error:
        return {"unpassable": str(error)}
    return {"outputs": outputs}
