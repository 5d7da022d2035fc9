"""A user's own code: a function that lists kernels, or whatever has the `onnx.backend` interface."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import os
import sys
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

KERNEL_FIELDS = ("op_name", "domain", "version_range", "type_constraints", "provider")


def preload() -> None:
    """The backend itself is imported after the fork, since its threads and devices would not survive one."""
    with suppress(ImportError):
        import onnx  # noqa: F401


def start(module: str, is_onnx: bool) -> dict[str, object]:
    if is_onnx:
        import onnx  # noqa: F401 (before the current folder can supply one)

    if not hasattr(_backend(module), "prepare"):
        raise TypeError("it has no function prepare(model), as the onnx.backend interface requires")
    files = sorted(
        {path for loaded in list(sys.modules.values()) if (path := getattr(loaded, "__dict__", {}).get("__file__"))}
    )
    stamps = [(path, os.path.getmtime(path)) for path in files if os.path.exists(path)]
    return {"build": str(zlib.crc32(repr(stamps).encode())), "partitions": hasattr(_backend(module), "is_compatible")}


def takes(module: str, is_onnx: bool, model: bytes) -> bool:
    return bool(_backend(module).is_compatible(_loaded(model, is_onnx)))


def run(module: str, is_onnx: bool, model: bytes | str, inputs: list[object]) -> object:
    loaded = _loaded(model, is_onnx)
    outputs = _backend(module).prepare(loaded).run(inputs)
    if isinstance(outputs, Mapping):
        return [outputs.get(value.name) for value in loaded.graph.output] if is_onnx else list(outputs.values())
    return outputs if isinstance(outputs, (list, tuple)) else [outputs]


def _loaded(model: bytes | str, is_onnx: bool) -> Any:
    """Return a ModelProto, or the bytes of a model in another format."""
    if not is_onnx:
        return Path(model).read_bytes() if isinstance(model, str) else model
    import onnx

    return onnx.load(model, "protobuf") if isinstance(model, str) else onnx.load_model_from_string(model)


def listing(function: str, folder: str) -> str:
    """Return what module:function lists, as the text of a JSON kernel list."""
    sys.path.insert(0, folder)
    module, _, name = function.partition(":")
    try:
        listed = _member(importlib.import_module(module), name)()
        answer = dict(listed) if isinstance(listed, Mapping) else {"kernels": listed}
        if hasattr(answer.get("kernels"), "__iter__"):
            return json.dumps({**answer, "kernels": list(map(_fields, answer["kernels"]))}, default=_encoded)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == module:
            raise RuntimeError(f"{module} is not installed for {sys.executable}") from None
        raise RuntimeError(f"{type(error).__name__}: {error}") from None
    raise TypeError(f"it returned {type(listed).__name__}, not a list of kernels")


@lru_cache
def _backend(text: str) -> Any:
    """The current folder supplies the module that is named, and its neighbours only where nothing installed does."""
    name, _, member = text.partition(":")
    spec = importlib.machinery.PathFinder.find_spec(name.partition(".")[0], [os.getcwd()])
    if spec:
        sys.path.append(os.getcwd())
    if spec and spec.loader and spec.name not in sys.modules:
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    return _member(importlib.import_module(name), member)


def _member(module: object, path: str) -> Any:
    return reduce(getattr, filter(None, path.split(".")), module)


def _fields(kernel: Any) -> Any:
    if isinstance(kernel, Mapping) or not hasattr(kernel, "op_name"):
        return kernel
    return {field: getattr(kernel, field) for field in KERNEL_FIELDS if hasattr(kernel, field)}


def _encoded(value: Any) -> Any:
    """Let a function list its types as sets, and as NumPy dtypes."""
    if isinstance(value, (set, frozenset)):
        return list(value)
    if isinstance(value, Mapping):
        return dict(value)
    if value is float:
        return repr(value)  # ambiguous, and reported as such
    if isinstance(value, type):
        return value.__name__
    return value.item() if hasattr(value, "item") else str(value)
