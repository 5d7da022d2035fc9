"""Lists the kernels of ONNX Runtime, 1.16 or later, and runs models on one provider with no graph optimisation."""

from __future__ import annotations

import ctypes
import glob
import importlib.metadata
import json
import math
import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

CPU = "CPUExecutionProvider"
PACKAGES = {"CUDAExecutionProvider": "onnxruntime-gpu", "DmlExecutionProvider": "onnxruntime-directml"}
KERNEL_FIELDS = ("op_name", "domain", "version_range", "type_constraints", "provider")
STANDARD_DOMAINS = ("", "ai.onnx.ml", "ai.onnx.preview", "ai.onnx.preview.training")
HIGHEST_TRIED = 100

_plugin: dict[str, Any] = {}  # its devices and options, and a session that keeps the device from being rebuilt


def start(provider: str, plugin: dict[str, Any] | None = None) -> dict[str, object]:
    runtime = _module("onnxruntime", PACKAGES.get(provider, ""))
    runtime.set_default_logger_severity(4)
    if plugin:
        return {"version": runtime.__version__, "plugin": _register(runtime, provider, **plugin)}
    providers = runtime.get_available_providers()
    if provider in providers and provider not in _load(_tiny_model(4, {"": 7}), provider).get_providers():
        raise RuntimeError(f"it has {provider}, which cannot start on this machine")
    return {"version": runtime.__version__, "providers": providers, "platform": _platform()}


def _register(
    runtime: Any, provider: str, package: str, options: dict[str, str], environment: dict[str, str], **rest: Any
) -> str:
    """Start a plugin provider, and return its version. An option such as get_path() is what that function gives."""
    for name, value in environment.items():
        os.environ.setdefault(name, value)
    module = _module(package.replace("-", "_"), package)
    if not hasattr(runtime.InferenceSession, "get_provider_graph_assignment_info"):
        raise RuntimeError(f"{package} takes onnxruntime 1.24 or later, and this is {runtime.__version__}")
    runtime.register_execution_provider_library(provider, module.get_library_path())
    _plugin["devices"] = [device for device in runtime.get_ep_devices() if device.ep_name == provider][:1]
    _plugin["options"] = {k: getattr(module, v[:-2])() if v.endswith("()") else v for k, v in options.items()}
    _plugin["for one node"] = rest["for_one_node"]
    try:
        if not _plugin["devices"]:
            raise RuntimeError("it finds no device")
        _plugin["session"] = _load(_tiny_model(4, {"": 7}), provider)
    except Exception as error:
        cause = str(error).rpartition(" was false. ")[2].rstrip(". \n")
        raise RuntimeError(f"{package} cannot start on this machine: {cause}. {rest['needs']}") from None
    return importlib.metadata.version(package)


def run(
    model: bytes, provider: str, inputs: dict[str, Any], maker: bytes, bits: list[dict[str, int]], ops: list[str]
) -> object:
    """Return the outputs, with the model as it was loaded. Of a plugin, return instead the operators that it took."""
    if not _plugin:
        saved = os.path.join(os.environ["OPMATRIX_SCRATCH"], "loaded.onnx")
        session = _load(model, provider, saved, alone=provider != CPU)
        with open(saved, "rb") as file:
            return {"loaded": file.read(), "outputs": _outputs(session, inputs, maker, bits)}
    more = {key: value.format(scratch=os.environ["OPMATRIX_SCRATCH"]) for key, value in _plugin["for one node"].items()}
    with _watching_the_device():
        try:
            session = _load(model, provider, more=more)
        except Exception as failure:  # this may be the CPU's, on a node that the provider left to it
            reason = _traced_reason()
            if "inserted using the NHWC format" in str(failure):  # it was taken, and refused in its new layout
                raise
            try:
                session = _load(model, provider, alone=True, more=more)
            except Exception as error:
                raise RuntimeError(f"{error} {reason}".strip()) from None
        taken, reason = [op for place, op, _ in _placed(session) if place != CPU], _traced_reason()
        is_taken = all(op in taken or op.replace("Fused", "") in taken for op in ops)  # a change of layout renames
        outputs = _outputs(session, inputs, maker, bits) if is_taken else None
        return {"taken": taken, "reason": reason, "outputs": outputs}


def _traced_reason() -> str:
    """Return why QNN declined a node, and remove its trace."""
    reasons = []
    for path in glob.glob(os.path.join(glob.escape(os.environ["OPMATRIX_SCRATCH"]), "*trace*.json")):
        with open(path, encoding="utf-8") as file:
            reasons += [node["reason"] for node in json.load(file).get("unsupported_nodes", ())]
        os.remove(path)
    return "".join(reasons[:1])


def attempt(model: bytes, provider: str, inputs: dict[str, Any] | None) -> list[tuple[str, str, str]]:
    """Load a model with default options, and run it if there are inputs. Return where a plugin has its nodes."""
    with _watching_the_device():
        session = _load(model, provider, optimise=True)
        if inputs is not None:
            session.run(None, inputs)
        return _placed(session) if _plugin else []


def _placed(session: Any) -> list[tuple[str, str, str]]:
    """Return each node's provider, operator and name."""
    parts = session.get_provider_graph_assignment_info()
    return [(part.ep_name, node.op_type, node.name) for part in parts for node in part.get_nodes()]


@contextmanager
def _watching_the_device() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if re.search(r"device.{0,20}lost", str(error), re.IGNORECASE):  # nothing more would run in this process
            sys.exit(str(error))
        raise


def run_file(path: str, provider: str, optimise: bool, **values: Any) -> object:
    return _outputs(_load(path, provider, optimise=optimise), **values)


def _outputs(session: Any, inputs: dict[str, Any], maker: bytes, bits: list[dict[str, int]]) -> Any:
    if maker:
        making = _load(maker, CPU)
        names = [value.name for value in making.get_outputs()]
        inputs.update(zip(names, making.run_with_ort_values(names, {}), strict=True))
    if not any(bits):
        return session.run(None, inputs)
    values = session.run_with_ort_values(None, inputs)
    return list(map(_read, values, bits, session.get_outputs()))


def listing(provider: str | None, library: str | None) -> dict[str, Any]:
    os.environ.pop("ALLOW_RELEASED_ONNX_OPSET_ONLY", None)  # it would raise the limits
    runtime = _module("onnxruntime")
    state = importlib.import_module("onnxruntime.capi.onnxruntime_pybind11_state")
    if not hasattr(state, "get_all_opkernel_def"):
        raise RuntimeError(f"onnxruntime {runtime.__version__} cannot list its kernels: that takes 1.16 or later")
    schemas = state.get_all_operator_schema()
    return {
        "package": f"onnxruntime {runtime.__version__}",
        "platform": _platform(),
        "signatures": [_described(schema) for schema in schemas],
        "limits": _limits({*STANDARD_DOMAINS, *(schema.domain for schema in schemas)}),
        "kernels": [_fields(kernel) for kernel in _kernels(runtime, state, provider, library)],
    }


def plugin_listing(provider: str, plugin: dict[str, Any]) -> dict[str, Any]:
    facts = start(provider, plugin)
    state = importlib.import_module("onnxruntime.capi.onnxruntime_pybind11_state")
    return {
        "package": f"{plugin['package']} {facts['plugin']} on onnxruntime {facts['version']}",
        "platform": _platform(),
        "kernels": [_fields(kernel) for kernel in state.get_registered_ep_kernel_defs(provider)],
    }


def _fields(kernel: Any) -> dict[str, Any]:
    return {name: getattr(kernel, name) for name in KERNEL_FIELDS}


def standard_listing() -> dict[str, Any]:
    """List the signatures of onnx itself, which describes them as ONNX Runtime does."""
    onnx = _module("onnx")
    schemas = onnx.defs.get_all_schemas_with_history()
    return {"package": f"onnx {onnx.__version__}", "signatures": list(map(_described, schemas))}


def _platform() -> str:
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(platform.machine().lower(), platform.machine().lower())
    return f"{platform.system().lower()}-{machine}"


def _module(name: str, package: str = "") -> Any:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        cause = f"{name} is not installed for {sys.executable}" if error.name == name else error
        raise RuntimeError(f"{cause}. Install it with: pip install {package or name}") from None


def _load(
    model: bytes | str,
    provider: str,
    saved: str | None = None,
    *,
    alone: bool = False,
    optimise: bool = False,
    more: dict[str, str] | None = None,
) -> Any:
    runtime = _module("onnxruntime")
    options = runtime.SessionOptions()
    if not optimise:
        options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    if saved:
        options.optimized_model_filepath = saved  # shows any casts put in, and any function body inlined
    if alone:
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    if provider == CPU or not _plugin:
        return runtime.InferenceSession(model, options, providers=[provider], enable_fallback=0)
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    options.add_provider_for_devices(_plugin["devices"], {**_plugin["options"], **(more or {})})
    session = runtime.InferenceSession(model, options, enable_fallback=0)
    if "compiled" not in _plugin and any(place != CPU for place, _, _ in _placed(session)):
        _plugin["compiled"] = session  # QNN unloads its compiler with the last session that used it
    return session


def _read(value: Any, bits: dict[str, int], declared: Any) -> Any:
    """Take the bytes of a tensor whose type NumPy lacks straight from its memory."""
    if not bits:
        return value.numpy()
    if declared.type not in bits:
        raise TypeError(f"the output is of type {declared.type}")
    size = -(-math.prod(value.shape()) * bits[declared.type] // 8)
    return {"shape": value.shape(), "bytes": ctypes.string_at(value.data_ptr(), size) if size else b""}


def _described(schema: Any) -> dict[str, Any]:
    """Describe an OpSchema. onnx and ONNX Runtime bind the same class, under slightly different names."""

    def arguments(formal: Any, least: int) -> list[list[Any]]:
        described = []
        for position, argument in enumerate(formal):
            variadic = argument.option.name == "Variadic"
            optional = argument.option.name == "Optional" or (variadic and least <= position)
            bound = hasattr(argument, "type_str")
            mixed = variadic and not (argument.is_homogeneous if bound else argument.isHomogeneous)
            described.append(
                [argument.name, argument.type_str if bound else argument.typeStr, optional, variadic, mixed]
            )
        return described

    bodies = [
        *getattr(schema, "function_opset_versions", ()),
        *getattr(schema, "context_dependent_function_opset_versions", ()),
    ]
    return {
        "op_name": schema.name,
        "domain": schema.domain,
        "version": schema.since_version,
        "deprecated": schema.deprecated,
        "function_from": min(bodies, default=None),
        "inputs": arguments(schema.inputs, schema.min_input),
        "outputs": arguments(schema.outputs, schema.min_output),
        "types": {c.type_param_str: list(c.allowed_type_strs) for c in schema.type_constraints},
        "attributes": {n: [int(a.type), a.required, a._default_value.hex()] for n, a in schema.attributes.items()},
    }


def _field(number: int, value: int | bytes) -> bytes:
    """Encode a protobuf field whose value, or length, is below 128."""
    if isinstance(value, int):
        return bytes([number << 3, value])
    return bytes([number << 3 | 2, len(value)]) + value


def _tiny_model(ir_version: int, opsets: dict[str, int]) -> bytes:
    """Return a model with no nodes, whose input is its output."""
    value = _field(1, b"x") + _field(2, _field(1, _field(1, 1) + _field(2, b"")))
    imports = b"".join(_field(8, _field(1, name.encode()) + _field(2, opset)) for name, opset in opsets.items())
    return _field(1, ir_version) + _field(7, _field(2, b"g") + _field(11, value) + _field(12, value)) + imports


def _limits(domains: set[str]) -> dict[str, Any]:
    """Ask by loading: a release may ship the signatures of an opset that it refuses."""

    def loads(ir_version: int, opsets: dict[str, int]) -> bool:
        try:
            _load(_tiny_model(ir_version, {"": 7, **opsets}), CPU)
        except Exception:
            return False
        return True

    if not loads(4, {}):
        return {}
    ir_version = next((n - 1 for n in range(5, HIGHEST_TRIED) if not loads(n, {})), None)
    opsets = {}
    for domain in sorted(domains):
        if not loads(4, {domain: HIGHEST_TRIED}):
            opsets[domain] = next(n - 1 for n in range(1, HIGHEST_TRIED + 1) if not loads(4, {domain: n}))
    return {"ir_version": ir_version, "opsets": {domain: limit for domain, limit in opsets.items() if limit}}


def _kernels(runtime: Any, state: Any, provider: str | None, library: str | None) -> list[Any]:
    wanted = (provider or "cpu").lower().replace("executionprovider", "")
    beside = os.path.join(os.path.dirname(state.__file__), f"libonnxruntime_providers_{wanted}.so")
    if not hasattr(state, "get_registered_ep_kernel_defs"):
        if library:
            raise RuntimeError(f"listing a library's kernels takes onnxruntime 1.25, and this is {runtime.__version__}")
    elif wanted == "cpu" and not library:  # asking a GPU build for every provider can crash it
        return list(state.get_registered_ep_kernel_defs(CPU))
    elif library or os.path.exists(beside):
        known = {name.lower(): name for name in runtime.get_all_providers()}
        name = known.get(f"{wanted}executionprovider", provider or "")
        runtime.register_execution_provider_library(name, os.path.abspath(library or beside))
        return list(state.get_registered_ep_kernel_defs(name))
    return list(state.get_all_opkernel_def())
