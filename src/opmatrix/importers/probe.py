"""Lists what a runtime registers. Runs as a script, so that a crash in the runtime is not ours.

The interpreter may be another one, without opmatrix, so this imports nothing of ours.
Usage: probe.py REQUEST_AS_JSON ANSWER_FILE
"""

from __future__ import annotations

import importlib
import json
import os
import platform
import sys
from collections.abc import Mapping
from typing import Any

KERNEL_FIELDS = ("op_name", "domain", "version_range", "type_constraints", "provider")
STANDARD_DOMAINS = ("", "ai.onnx.ml", "ai.onnx.preview", "ai.onnx.preview.training")
HIGHEST_TRIED = 100


class RefusedError(Exception):
    pass


def describe_kernel(kernel: Any) -> Any:
    if isinstance(kernel, Mapping) or not hasattr(kernel, "op_name"):
        return kernel
    return {field: getattr(kernel, field) for field in KERNEL_FIELDS if hasattr(kernel, field)}


def describe_schema(schema: Any) -> dict[str, Any]:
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


def field(number: int, value: int | bytes) -> bytes:
    """Encode a protobuf field whose value, or length, is below 128."""
    if isinstance(value, int):
        return bytes([number << 3, value])
    return bytes([number << 3 | 2, len(value)]) + value


def tiny_model(ir_version: int, opsets: dict[str, int]) -> bytes:
    """Return a model with no nodes, whose input is its output."""
    value = field(1, b"x") + field(2, field(1, field(1, 1) + field(2, b"")))
    imports = b"".join(field(8, field(1, name.encode()) + field(2, opset)) for name, opset in opsets.items())
    return field(1, ir_version) + field(7, field(2, b"g") + field(11, value) + field(12, value)) + imports


def find_limits(runtime: Any, domains: set[str]) -> dict[str, Any]:
    """Ask by loading: a release may ship the signatures of an opset that it refuses."""
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4

    def loads(ir_version: int, opsets: dict[str, int]) -> bool:
        try:
            runtime.InferenceSession(tiny_model(ir_version, {"": 7, **opsets}), options, ["CPUExecutionProvider"])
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


def provider_kernels(runtime: Any, state: Any, provider: str | None, library: str | None) -> list[Any]:
    wanted = (provider or "cpu").lower().replace("executionprovider", "")
    beside = os.path.join(os.path.dirname(state.__file__), f"libonnxruntime_providers_{wanted}.so")
    if not hasattr(state, "get_registered_ep_kernel_defs"):
        if library:
            raise RefusedError(f"listing a library's kernels takes onnxruntime 1.25, and this is {runtime.__version__}")
    elif wanted == "cpu" and not library:  # asking a GPU build for every provider can crash it
        return list(state.get_registered_ep_kernel_defs("CPUExecutionProvider"))
    elif library or os.path.exists(beside):
        known = {name.lower(): name for name in runtime.get_all_providers()}
        name = known.get(f"{wanted}executionprovider", provider or "")
        runtime.register_execution_provider_library(name, os.path.abspath(library or beside))
        return list(state.get_registered_ep_kernel_defs(name))
    return list(state.get_all_opkernel_def())


def read_onnxruntime(request: dict[str, Any]) -> dict[str, Any]:
    os.environ.pop("ALLOW_RELEASED_ONNX_OPSET_ONLY", None)  # it would raise the limits
    runtime = load_module("onnxruntime")
    state = importlib.import_module("onnxruntime.capi.onnxruntime_pybind11_state")
    if not hasattr(state, "get_all_opkernel_def"):
        raise RefusedError(f"onnxruntime {runtime.__version__} cannot list its kernels: that takes 1.16 or later")
    schemas = state.get_all_operator_schema()
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(platform.machine().lower(), platform.machine().lower())
    return {
        "package": f"onnxruntime {runtime.__version__}",
        "platform": f"{platform.system().lower()}-{machine}",
        "signatures": [describe_schema(schema) for schema in schemas],
        "limits": find_limits(runtime, {*STANDARD_DOMAINS, *(schema.domain for schema in schemas)}),
        "kernels": [
            describe_kernel(kernel)
            for kernel in provider_kernels(runtime, state, request["provider"], request["library"])
        ],
    }


def read_onnx(request: dict[str, Any]) -> dict[str, Any]:
    onnx = load_module("onnx")
    schemas = onnx.defs.get_all_schemas_with_history()
    return {"package": f"onnx {onnx.__version__}", "signatures": list(map(describe_schema, schemas)), "kernels": []}


def read_function(request: dict[str, Any]) -> dict[str, Any]:
    sys.path.insert(0, request["folder"])
    module, _, name = request["function"].partition(":")
    function = load_module(module)
    for part in name.split("."):
        function = getattr(function, part)
    listed = function()
    answer = dict(listed) if isinstance(listed, Mapping) else {"kernels": listed}
    if not hasattr(answer.get("kernels"), "__iter__"):
        raise RefusedError(f"it returned {type(listed).__name__}, not a list of kernels")
    return {**answer, "kernels": [describe_kernel(kernel) for kernel in answer["kernels"]]}


def load_module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise RefusedError(f"{name} is not installed for {sys.executable}") from None


def encode(value: Any) -> Any:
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


def main() -> None:
    request = json.loads(sys.argv[1])
    own_folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [*request["path"], *(folder for folder in sys.path if os.path.realpath(folder) != own_folder)]
    read = {"onnxruntime": read_onnxruntime, "onnx": read_onnx, "function": read_function}[request["kind"]]
    try:
        text = json.dumps(read(request), default=encode)
    except RefusedError as error:
        text = json.dumps({"error": str(error)})
    except Exception as error:
        text = json.dumps({"error": f"{type(error).__name__}: {error}"})
    with open(sys.argv[2], "w", encoding="utf-8") as file:
        file.write(text)


if __name__ == "__main__":
    main()
