"""ONNX Runtime as a backend."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...graph.values import Array, Value, dtype_of, element_of, is_foreign, type_of
from ...messages.errors import OpmatrixError
from ...messages.wording import series
from ...system.process import BackendError, Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import NotTriedError, Trial
from . import web
from .driver import CPU

_NO_KERNEL = (
    "Could not find an implementation",
    "fallback to CPU EP has been explicitly disabled",
    "User disabled CPU EP fallback",
    "node_provider_type.empty()",  # no provider took it
    "InsertedPrecisionFreeCast",  # it was left to the CPU, between casts
    "is not a registered function/op",
    " is deprecated in domain_version",
    "is not currently registered or supported",  # a type that the runtime cannot hold
)
_NOT_IN_QNN = "Operators of type `{}` are not supported by QNN"
_CANNOT_FEED = "missing type information needed to construct the ORT tensor"
_PREAMBLE = re.compile(
    r"^\[ONNXRuntimeError\] : \d+ : \w+ : |Non-zero status code .*? Status Message: |Exception during \w+: "
    r"|\S+\.(cc|h):\d+ (.*?onnxruntime::.*?\)( const)?( \[with .*?\])? )?"
)


class Plugin(NamedTuple):
    """A provider that comes in a package of its own."""

    package: str
    options: Mapping[str, str]  # for the provider, beside those that the target declares
    environment: Mapping[str, str]  # for variables that are not set
    needs: str  # said when it cannot start
    for_one_node: Mapping[str, str] = {}  # further options, for a model of one node
    rounds_to: str = ""  # the type in which it computes wider floats


PLUGINS = {
    "WebGpuExecutionProvider": Plugin(
        "onnxruntime-ep-webgpu",
        {},
        {"ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1"},
        "On Linux it needs libvulkan.so.1, and a GPU or a software driver such as Mesa's lavapipe.",
    ),
    "QNNExecutionProvider": Plugin(
        "onnxruntime-qnn",
        {"backend_path": "get_qnn_htp_path()", "soc_model": "69"},
        {},
        "It needs Qualcomm's NPU, or x86-64 Linux, where it emulates one.",
        {"enable_framework_op_trace": "1", "framework_op_trace_dir": "{scratch}"},
        "float16",
    ),
}


def connect(target: Target, python: str | None, *, options: Mapping[str, str] = {}) -> Backend:
    """A plugin gets the target's options as its provider options: those given, and the defaults of the rest."""
    if target.release.platform == web.PLATFORM:
        from .web.backend import connect as connect_to_node

        return connect_to_node(target, python)
    provider = _provider_of(target)
    if provider is None:
        raise OpmatrixError(f"{target} names no ONNX Runtime provider. Say what runs it, with --backend MODULE.")
    launch = Launch("onnxruntime", "onnxruntime", python, arguments={"provider": provider})
    if plugin := PLUGINS.get(provider):
        chosen = {**plugin.options, **target.judge_with(options).options}
        launch = launch._replace(arguments={"provider": provider, "plugin": plugin._asdict() | {"options": chosen}})
        facts = ask_once(launch)
        label = f"{plugin.package} {facts['plugin']} on onnxruntime {facts['version']}"
        return OnnxRuntime(target, launch._replace(label=label), plugin.package, facts["plugin"], "", plugin.rounds_to)
    facts = ask_once(launch)
    label = f"onnxruntime {facts['version']}"
    if provider not in facts["providers"]:
        raise OpmatrixError(f"{target.name} needs {provider}, and {label} has only {series(facts['providers'])}.")
    wanted = target.release.platform if target.profile.differs_from else None
    if wanted and wanted.rpartition("-")[2] != facts["platform"].rpartition("-")[2]:
        hint = "Name an interpreter for that processor, with --python PATH."
        raise OpmatrixError(f"{target.name} is {wanted}, and this {label} is {facts['platform']}. {hint}")
    return OnnxRuntime(target, launch._replace(label=label), "onnxruntime", facts["version"])


def _provider_of(target: Target) -> str | None:
    return target.profile.provider or (CPU if target.profile.differs_from == "ort-cpu" else None)


class OnnxRuntime(Backend):
    """A tensor of a type that NumPy lacks goes in from another model, and comes out as bytes."""

    optimiser = "the optimiser"

    def lacks(self, operator: Operator, refusal: str) -> bool:
        return _NOT_IN_QNN.format(operator.name) in refusal

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value]:
        values = _passed(trial.inputs, trial.expected())
        provider, ops = _provider_of(self.target), _op_types(trial.model)
        if "groups-quantised" in self.target.habits and ops in (["QuantizeLinear"], ["DequantizeLinear"]):
            raise NotTriedError("QNN takes this operator only beside another node.")
        try:
            reply = ask("run", model=trial.model, provider=provider, ops=ops, **values)
        except BackendError as error:
            if _CANNOT_FEED in str(error):
                raise NotTriedError("onnxruntime's Python interface cannot pass an optional sequence here.") from None
            if "Having zero graph inputs" in str(error) or "Zero tensor size!" in str(error):
                raise NotTriedError("QNN compiles no node of constants alone, which loading would fold.") from None
            signs = (*_NO_KERNEL, *map(_NOT_IN_QNN.format, ops[:1]))  # then it is its inlined body that fails
            kind = NoKernelError if any(sign in str(error) for sign in signs) else BackendError
            raise kind(_PREAMBLE.sub("", " ".join(str(error).split()))) from None
        if reply["outputs"] is None and not reply["taken"]:
            raise NoKernelError(reply.get("reason") or "the provider does not take the node")
        ran = _op_types(reply["loaded"]) if "loaded" in reply else reply["taken"]
        if reply["outputs"] is None or ("loaded" in reply and ran != ops):
            raise NoKernelError(f"no kernel takes the node: the runtime runs {series(ran) or 'nothing'} in its place")
        return _received(reply["outputs"], trial.expected())

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        likes = [np.empty(0, dtype_of(type_)) if type_ and type_.startswith("tensor(") else None for type_ in types]
        values, provider = _passed(inputs, likes), _provider_of(self.target)
        try:
            return _received(ask("run_file", path=path, provider=provider, optimise=optimise, **values), likes)
        except BackendError as error:
            raise BackendError(_PREAMBLE.sub("", " ".join(str(error).split()))) from None


def _passed(inputs: Mapping[str, Value], expected: Sequence[Value]) -> dict[str, object]:
    for value in (*inputs.values(), *expected):
        _check_passable(value)
    bits = [_bits(value) for value in expected]
    made = {name: value for name, value in inputs.items() if _is_foreign_array(value) or any(bits)}
    plain = {name: value for name, value in inputs.items() if name not in made}
    return {"inputs": plain, "maker": _maker(made) if made else b"", "bits": bits}


def _received(outputs: Sequence[Any], expected: Sequence[Value]) -> list[Value]:
    pairs = zip(outputs, expected, strict=True)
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
