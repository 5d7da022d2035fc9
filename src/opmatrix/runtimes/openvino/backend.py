"""OpenVINO's CPU device as a backend."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.versions import OpsetRange
from ...graph.values import Value, is_foreign
from ...system.process import BackendError, Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import NotTriedError, Trial
from ...trials.names import is_unheard_of

_NO_RULE = "(No conversion rule found for|OpenVINO does not support the following ONNX) operations"
_NOT_CONVERTED = "FrontEnd API failed"
_NOISE = re.compile(
    r"Exception from \S+ |Check '.*?' failed at \S+:\d+:? ?|FrontEnd API failed with \w+: "
    r"|Model wasn't fully converted\.( Failed operations detailed log: -- \S+ with a message:)? "
    r"|While validating ONNX node '.*?': |While validating node .*? with friendly_name '.*?': "
    r"|(?<=\S) Summary: .*|Summary: -- |To facilitate the conversion.*| (with|and) name:? '.*?'|(?<=[a-z])_\d+\b"
)


def connect(target: Target, python: str | None) -> Backend:
    launch = Launch("openvino", "openvino", python)
    version = ask_once(launch)
    return OpenVino(target, launch._replace(label=f"openvino {version}"), "openvino", version)


class OpenVino(Backend):
    knows_names = True

    def versions(self, operator: Operator, ask: Ask) -> list[OpsetRange] | None:
        if "Sequence" in operator.name:  # some are converted only as parts of a pattern
            return None
        refusal = rf"{_NO_RULE}: (\S+\.)?{operator.name}(-\d+)?"
        return [] if is_unheard_of(self.target, operator, partial(infer, ask=ask), refusal) else None

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value]:
        _check_passable([*trial.inputs.values(), *trial.expected()])
        return infer(trial.model, trial.inputs, ask)

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        _check_passable(list(inputs.values()))
        return infer(path, inputs, ask)


def infer(model: bytes | str, inputs: Mapping[str, Any], ask: Ask) -> list[Value]:
    try:
        outputs = ask("run", model=model, inputs={name: _passed(value) for name, value in inputs.items()})
    except BackendError as error:
        raise _refusal(error) from None
    return list(map(_received, outputs))


def _check_passable(values: Sequence[Value]) -> None:
    if not all(isinstance(value, np.ndarray) for value in values):
        raise NotTriedError("Only tensors can be passed to OpenVINO, which may still take other values inside a model.")


def _refusal(error: BackendError) -> BackendError:
    text = " ".join(str(error).split())
    return (NoKernelError if _NOT_CONVERTED in text else BackendError)(_NOISE.sub("", text).strip() or text)


def _passed(array: Any) -> object:
    if not is_foreign(array.dtype):
        return array
    return {"shape": list(array.shape), "bytes": numpy_helper.from_array(array).raw_data}


def _received(output: Any) -> Value:
    if not isinstance(output, dict):
        return output
    code = getattr(onnx.TensorProto, output["type"])
    return numpy_helper.to_array(onnx.TensorProto(data_type=code, dims=output["shape"], raw_data=output["bytes"]))
