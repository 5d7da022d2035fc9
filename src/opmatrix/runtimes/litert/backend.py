"""LiteRT's Python wheel as a backend."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.types import EVERY_ELEMENT, element_name, parse_type, short_name, stored_type
from ...catalog.versions import OpsetRange, join_ranges
from ...dialects.tflite.operators import TFLITE
from ...dialects.tflite.schema import BUILTINS
from ...dialects.tflite.writer import GraphSpec, NodeSpec, TensorSpec, raw_bytes, schema, write_model
from ...graph.values import Array, Value, dtype_of
from ...messages.errors import OpmatrixError
from ...messages.wording import series
from ...system.process import BackendError, CrashError, HangError, Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import Comparison, NotTriedError, Trial

_LONGEST_GAP = 4  # in the versions that a resolver registers
_HIGHEST_VERSION = 100
PACKAGE = "ai-edge-litert"
_NOISE = re.compile(r"\S+\.(cc|h):\d+ |Node number \d+ \(.*?\) failed to \w+\.")


def launch_for(python: str | None, packages: str | None = None) -> tuple[Launch, dict[str, Any]]:
    """Return how to start an interpreter's LiteRT, and its version, platform and builtins."""
    schema()
    launch = Launch(PACKAGE, "litert", python, packages=packages)
    facts = ask_once(launch)
    return launch._replace(label=f"{PACKAGE} {facts['version']}"), facts


def connect(target: Target, python: str | None) -> Backend:
    if target.profile.fallback and target.name not in _DELEGATES:
        raise OpmatrixError(f"{PACKAGE} cannot run {target}: it has only {series(['litert', *_DELEGATES])}.")
    launch, facts = launch_for(python)
    kind = _DELEGATES.get(target.name, LiteRT)
    if kind is Gpu:
        given, result = TensorSpec("float32", (1, 4)), TensorSpec("float32", (1, 4))
        model = write_model(GraphSpec([NodeSpec("ABS", [given], [result])], [given], [result]))
        launch = launch._replace(arguments={"on_gpu": model})
        ask_once(launch)
    return kind(target, launch, PACKAGE, facts["version"], builtins=facts["builtins"])


@dataclass(frozen=True)
class LiteRT(Backend):
    builtins: Mapping[str, int] = field(default_factory=dict)  # the codes in the wheel's own schema

    @property
    def trusts_types(self) -> bool:
        return self.target.profile.fallback is None

    def versions(self, operator: Operator, ask: Ask) -> list[OpsetRange] | None:
        """Ask by the operator's number, or else its custom name. A resolver cannot list its own."""
        if self.target.profile.fallback:
            return None
        if operator.domain == TFLITE.custom_domain:
            return _versions(ask, operator.name)
        code = self.builtins.get(operator.name, BUILTINS.index(operator.name) if operator.name in BUILTINS else None)
        return [] if code is None or operator.name == "CUSTOM" else _versions(ask, code)

    optimiser = "XNNPACK"

    def _reply(self, ask: Ask, **request: Any) -> Any:
        return ask("run", **request)

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value]:
        types = trial.output_types
        inputs = [a if a.dtype.kind == "O" else raw_bytes(a.dtype.name, a) for a in trial.inputs.values()]
        bits = [EVERY_ELEMENT[element_name(type_)].bits for type_ in types]
        reply = self._reply(ask, model=trial.model, inputs=inputs, bits=bits)
        if "declined" in reply:
            raise NoKernelError(_NOISE.sub("", reply["declined"]).strip() or reply["declined"])
        if "refused" in reply:
            raise BackendError(_NOISE.sub("", reply["refused"]).strip() or reply["refused"])
        if "unpassable" in reply:
            raise NotTriedError(f"LiteRT's Python interface cannot pass these values: {reply['unpassable']}")
        if "crashed" in reply:
            # Whether a write past a buffer crashes is chance, so it needs a reference as much as a run that ends does.
            trial.expected()
            raise CrashError(f"the process crashed ({reply['crashed']})")
        return [_array(type_, **output) for type_, output in zip(types, reply["outputs"], strict=True)]

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        """A delegate takes what it can, and leaves the rest to the builtin kernels."""
        trial = Trial(Path(path).read_bytes(), "", inputs, list, Comparison(), (), [type_ or "" for type_ in types])
        return self.run(trial, partial(ask, partly=True, **({"xnnpack": optimise} if self.optimiser else {})))


class Xnnpack(LiteRT):
    optimiser = ""

    def _reply(self, ask: Ask, **request: Any) -> Any:
        reply = ask("run", **request, xnnpack=True)
        return _unless_builtin_crashes(reply, ask, request["model"]) if "crashed" in reply else reply


class Gpu(LiteRT):
    optimiser = ""

    def _reply(self, ask: Ask, **request: Any) -> Any:
        try:
            return ask("run_on_gpu", **request)
        except HangError:
            raise
        except CrashError as error:
            return _unless_builtin_crashes({"crashed": str(error).removeprefix("the process ")}, ask, request["model"])


_DELEGATES: dict[str, type[LiteRT]] = {"litert-xnnpack": Xnnpack, "litert-gpu": Gpu}


def _unless_builtin_crashes(crash: dict[str, str], ask: Ask, model: bytes) -> dict[str, str]:
    """Some builtin kernels abort as they prepare a node, which is no fault of the delegate's."""
    return {"declined": "the builtin kernel crashes"} if "crashed" in ask("run", model=model) else crash


def _array(type_: str, shape: list[int], dtype: str, content: Any) -> Array:
    element = EVERY_ELEMENT[element_name(type_)]
    is_packed = 0 < element.bits < 8
    disguises = ("int8", "uint8") if is_packed or "float8" in element.name else ()  # as the wrapper shows them
    is_disguised = dtype in disguises or (element.name, dtype) == ("bfloat16", "float16")
    found = "tensor(string)" if dtype == "bytes_" else parse_type(dtype) if dtype else stored_type(type_)
    if found != stored_type(type_) and not is_disguised:
        raise BackendError(f"it makes its output {short_name(found)}, which the model declares as {short_name(type_)}")
    if dtype == "bytes_":
        return np.array(content or [], object).reshape(shape)
    if is_packed:
        planes = np.unpackbits(np.frombuffer(content, np.uint8), bitorder="little").reshape(-1, element.bits)
        content = np.packbits(planes[: math.prod(shape)], axis=1, bitorder="little").tobytes()
    return np.frombuffer(content, dtype_of(stored_type(type_))).reshape(shape)


def _versions(ask: Ask, opcode: int | str) -> list[OpsetRange]:
    found: list[int] = []
    for version in range(1, _HIGHEST_VERSION):
        if version > max(found, default=0) + _LONGEST_GAP:
            break
        if _is_registered(ask, opcode, version):
            found.append(version)
    return join_ranges(OpsetRange(version, version) for version in found)


def _is_registered(ask: Ask, opcode: int | str, version: int) -> bool:
    """A builtin is looked up as the model loads, but a custom operator only when a node needs it."""
    if isinstance(opcode, int):
        return not ask("run", model=write_model(GraphSpec([], [], []), [(opcode, version)]))
    with suppress(CrashError):  # only its kernel can crash on a node without operands
        reply = ask("run", model=write_model(GraphSpec([NodeSpec(opcode, [], [], {"": 0}, version)], [], [])))
        return "unresolved custom op" not in reply.get("refused", "")
    return True
