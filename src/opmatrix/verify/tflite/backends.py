"""LiteRT's Python wheel as a backend."""

import math
import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...catalog.registry import Registry
from ...catalog.target import Target
from ...catalog.types import EVERY_ELEMENT, element_name, parse_type, short_name, stored_type
from ...dialects.tflite.writer import raw_bytes, schema
from ...graph.values import Array, Value, dtype_of
from ...messages.errors import OpmatrixError
from ...system.interpreters import interpreter_of
from ..process import BackendError, CrashError, Launch, facts_of
from ..results import NotTriedError, Trial
from ..selection import installed_release
from .models import Expected

PACKAGE = "ai-edge-litert"
_DRIVER = os.path.join(os.path.dirname(__file__), "driver.py")
_NOISE = re.compile(r"\S+\.(cc|h):\d+ |Node number \d+ \(.*?\) failed to \w+\.")


class Wheel(NamedTuple):
    launch: Launch
    version: str
    platform: str
    builtins: Mapping[str, int]  # its schema's opcodes, if it ships one


def find_wheel(python: str | None, folder: str | None = None) -> Wheel:
    """Return an interpreter's LiteRT, once it is known to start. Packages in the folder come first."""
    schema()
    launch = Launch(PACKAGE, interpreter_of(python), _DRIVER, {}, {"PYTHONPATH": folder} if folder else {})
    facts = facts_of(launch)
    return Wheel(launch._replace(label=f"{PACKAGE} {facts['version']}"), **facts)


def connect(registry: Registry, target: str, *, module: str | None = None, python: str | None = None) -> "LiteRT":
    named = registry.target(target)
    if module:
        raise OpmatrixError(f"--backend runs ONNX models, and {named} runs {named.dialect.title}.")
    if named.profile.fallback or named.profile.implementation:
        raise OpmatrixError(f"{PACKAGE} cannot run {named}: it has only the builtin kernels, which are litert.")
    wheel = find_wheel(python)
    return LiteRT(installed_release(registry, target, PACKAGE, wheel.version), wheel.launch)


class LiteRT(NamedTuple):
    target: Target
    launch: Launch

    def run(self, trial: Trial, ask: Callable[[object], Any]) -> Sequence[Value]:
        assert isinstance(trial.expected, Expected), "it is a TFLite model"
        types = trial.expected.types
        inputs = [a if a.dtype.kind == "O" else raw_bytes(a.dtype.name, a) for a in trial.inputs.values()]
        bits = [EVERY_ELEMENT[element_name(type_)].bits for type_ in types]
        reply = ask({"model": trial.model, "inputs": inputs, "bits": bits})
        if "refused" in reply:
            raise BackendError(_NOISE.sub("", reply["refused"]).strip() or reply["refused"])
        if "unpassable" in reply:
            raise NotTriedError(f"LiteRT's Python interface cannot pass these values: {reply['unpassable']}")
        if "crashed" in reply:
            # Whether a write past a buffer crashes is chance, so it needs a reference as much as a run that ends does.
            trial.expected.compute()
            raise CrashError(f"the process crashed ({reply['crashed']})")
        return [_array(type_, **output) for type_, output in zip(types, reply["outputs"], strict=True)]


def _array(type_: str, shape: list[int], dtype: str, content: Any) -> Array:
    element = EVERY_ELEMENT[element_name(type_)]
    is_packed = 0 < element.bits < 8
    disguises = ("int8", "uint8") if is_packed or "float8" in element.name else ()  # as the wrapper shows them
    is_disguised = dtype in disguises or (element.name, dtype) == ("bfloat16", "float16")
    found = "tensor(string)" if dtype == "bytes_" else parse_type(dtype)
    if found != stored_type(type_) and not is_disguised:
        raise BackendError(f"it makes its output {short_name(found)}, which the model declares as {short_name(type_)}")
    if dtype == "bytes_":
        return np.array(content or [], object).reshape(shape)
    if is_packed:
        planes = np.unpackbits(np.frombuffer(content, np.uint8), bitorder="little").reshape(-1, element.bits)
        content = np.packbits(planes[: math.prod(shape)], axis=1, bitorder="little").tobytes()
    return np.frombuffer(content, dtype_of(stored_type(type_))).reshape(shape)
