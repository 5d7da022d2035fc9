"""onnxruntime-web as a backend."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ....catalog.target import Target
from ....graph.values import Array, Value
from ....system.process import BackendError, Launch, ask_once
from ....trials.backend import Ask, Backend, NoKernelError
from ....trials.case import NotTriedError, Trial
from . import ELEMENTS

PACKAGE = "onnxruntime-web"
_PREAMBLE = re.compile(r"^.*?ERROR_MESSAGE: (Non-zero status code .*? Status Message: )?")


def connect(target: Target, python: str | None, folder: str | None = None) -> Backend:
    """Node.js looks for the package from the folder, by default the current one, and then in NODE_PATH."""
    value = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [])
    graph = helper.make_graph([], "g", [value], [value])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 7)], ir_version=4).SerializeToString()
    launch = Launch(PACKAGE, "onnxruntime/web", python, arguments={"model": model, "folder": folder})
    version = ask_once(launch)
    return Web(target, launch._replace(label=f"{PACKAGE} {version}"), "onnxruntime", version)


class Web(Backend):
    """It cannot show whether a node that runs had a kernel of its own, or was inlined or put between casts."""

    optimiser = "the optimiser"

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value]:
        if any(_element(value).endswith("int4") for value in trial.expected()):
            raise NotTriedError(f"{PACKAGE} gives out no tensor of 4 bits.")
        return _outputs(trial.model, trial.inputs, ask, optimise=False)

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        return _outputs(onnx.load(path).SerializeToString(), inputs, ask, optimise=optimise)  # with any external data


def _outputs(model: bytes, inputs: Mapping[str, Value], ask: Ask, *, optimise: bool) -> list[Value]:
    passed = {name: for_javascript(value) for name, value in inputs.items()}
    try:
        return list(map(_from_javascript, ask("run", model=model, inputs=passed, optimise=optimise)))
    except BackendError as error:
        kind = NoKernelError if "Could not find an implementation" in str(error) else BackendError
        raise kind(_PREAMBLE.sub("", " ".join(str(error).split()))) from None


def _element(value: Value) -> str:
    name = isinstance(value, np.ndarray) and ("string" if value.dtype.kind in "OUST" else value.dtype.name)
    if not name or name not in ELEMENTS:
        raise NotTriedError(f"{PACKAGE} passes only tensors, and none of bfloat16, float8, float4 or 2 bits.")
    return name


def for_javascript(value: Value) -> dict[str, object]:
    element = _element(value)
    is_text = element == "string"
    data = value.ravel().tolist() if is_text else base64.b64encode(numpy_helper.from_array(value).raw_data).decode()
    return {"type": element, "dims": value.shape, "data": data}


def _from_javascript(output: Mapping[str, Any]) -> Array:
    if output["type"] == "string":
        return np.array(output["data"], object).reshape(output["dims"])
    code = helper.np_dtype_to_tensor_dtype(np.dtype(output["type"]))
    tensor = onnx.TensorProto(data_type=code, dims=output["dims"], raw_data=base64.b64decode(output["data"]))
    return numpy_helper.to_array(tensor)
