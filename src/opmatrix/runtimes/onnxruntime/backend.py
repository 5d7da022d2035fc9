"""ONNX Runtime as a backend."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ...catalog.target import Target
from ...graph.values import Array, Value, element_of, is_foreign, type_of
from ...messages.errors import OpmatrixError
from ...messages.wording import series
from ...system.process import BackendError, Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import NotTriedError, Trial

_NO_KERNEL = ("Could not find an implementation", "fallback to CPU EP has been explicitly disabled")
_CANNOT_FEED = "missing type information needed to construct the ORT tensor"
_PREAMBLE = re.compile(
    r"^\[ONNXRuntimeError\] : \d+ : \w+ : |Non-zero status code .*? Status Message: |Exception during \w+: "
    r"|\S+\.(cc|h):\d+ (.*?onnxruntime::.*?\)( const)?( \[with .*?\])? )?"
)


def connect(target: Target, python: str | None) -> Backend:
    provider = target.profile.provider
    if provider is None:
        raise OpmatrixError(f"{target} names no ONNX Runtime provider. Say what runs it, with --backend MODULE.")
    launch = Launch("onnxruntime", "onnxruntime", python, arguments={"provider": provider})
    facts = ask_once(launch)
    label = f"onnxruntime {facts['version']}"
    if provider not in facts["providers"]:
        raise OpmatrixError(f"{target.name} needs {provider}, and {label} has only {series(facts['providers'])}.")
    return OnnxRuntime(target, launch._replace(label=label), "onnxruntime", facts["version"])


class OnnxRuntime(Backend):
    """A tensor of a type that NumPy lacks goes in from another model, and comes out as bytes."""

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value]:
        for value in (*trial.inputs.values(), *trial.expected()):
            _check_passable(value)
        bits = [_bits(value) for value in trial.expected()]
        made = {name: value for name, value in trial.inputs.items() if _is_foreign_array(value) or any(bits)}
        plain = {name: value for name, value in trial.inputs.items() if name not in made}
        maker = _maker(made) if made else b""
        try:
            reply = ask("run", model=trial.model, inputs=plain, maker=maker, bits=bits, **self.launch.arguments)
        except BackendError as error:
            if _CANNOT_FEED in str(error):
                raise NotTriedError("onnxruntime's Python interface cannot pass an optional sequence here.") from None
            kind = NoKernelError if any(sign in str(error) for sign in _NO_KERNEL) else BackendError
            raise kind(_PREAMBLE.sub("", " ".join(str(error).split()))) from None
        ran = _op_types(reply["loaded"])
        if ran != _op_types(trial.model):
            raise NoKernelError(f"no kernel takes the node: the runtime runs {series(ran) or 'nothing'} in its place")
        pairs = zip(reply["outputs"], trial.expected(), strict=True)
        return [_from_bytes(output, like) if _is_foreign_array(like) else output for output, like in pairs]


def _is_foreign_array(value: Value) -> bool:
    return isinstance(value, np.ndarray) and is_foreign(value.dtype)


def _check_passable(value: Value) -> None:
    if isinstance(value, list) and any(map(_is_foreign_array, value)):
        raise NotTriedError("onnxruntime's Python interface cannot pass a sequence of a type that NumPy lacks.")
    if isinstance(value, dict) and not (type_of(value) or "").endswith("(float))"):
        raise NotTriedError("onnxruntime's Python interface cannot pass a map of anything but floats.")


def _bits(value: Value) -> dict[str, int]:
    if not _is_foreign_array(value):
        return {}
    name, _, _, bits, _ = element_of(value.dtype)
    return dict.fromkeys([f"tensor({name})", f"optional(tensor({name}))"], bits)


def _maker(values: Mapping[str, Array]) -> bytes:
    """Return a model without nodes, whose outputs are these values."""
    tensors = [numpy_helper.from_array(value, name) for name, value in values.items()]
    outputs = [helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims) for tensor in tensors]
    graph = helper.make_graph([], "values", [], outputs, tensors)
    return bytes(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8).SerializeToString()
    )


def _from_bytes(output: Mapping[str, Any], like: Array) -> Array:
    tensor = onnx.TensorProto(data_type=element_of(like.dtype).code, dims=output["shape"], raw_data=output["bytes"])
    return numpy_helper.to_array(tensor)


def _op_types(model: bytes) -> list[str]:
    nodes = onnx.ModelProto.FromString(model).graph.node
    return [node.op_type for node in nodes if not node.op_type.startswith("Memcpy") or len(nodes) == 1]
