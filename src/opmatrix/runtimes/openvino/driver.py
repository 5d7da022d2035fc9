"""Calls OpenVINO. A tensor of a type that NumPy lacks comes and goes as a mapping, with its bytes."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import lru_cache
from typing import Any

# Left to itself, it computes in bfloat16 on some processors, and its values would depend on the machine.
_CONFIG = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
_FOREIGN = {
    "bf16": "BFLOAT16",
    "f8e4m3": "FLOAT8E4M3FN",
    "f8e5m2": "FLOAT8E5M2",
    "f8e8m0": "FLOAT8E8M0",
    "f4e2m1": "FLOAT4E2M1",
    "i4": "INT4",
    "u4": "UINT4",
    "u2": "UINT2",
}


def _openvino() -> Any:
    # Importing OpenVINO reports to Intel, unless this package cannot be imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino


def preload() -> None:
    with suppress(ImportError):
        _openvino()


def start() -> str:
    try:
        return str(_openvino().get_version()).partition("-")[0]
    except ModuleNotFoundError:
        raise RuntimeError(f"it is not installed for {sys.executable}. Install opmatrix[openvino]") from None


@lru_cache
def _core() -> Any:
    return _openvino().Core()


def run(model: bytes | str, inputs: dict[str, Any], config: dict[str, object] = _CONFIG) -> list[Any]:
    compiled = _core().compile_model(_core().read_model(model), "CPU", config)
    request = compiled.create_infer_request()
    # It drops an input that nothing reads, and renames one that it passes straight to an output.
    renamed = (name for name in inputs if not any(name in port.get_names() for port in compiled.inputs))
    for port in compiled.inputs:
        if name := min(port.get_names() & inputs.keys(), default=None) or next(renamed, None):
            request.set_tensor(port, _tensor(inputs[name], port.element_type))
    request.infer()
    return [_value(request.get_output_tensor(number)) for number in range(len(compiled.outputs))]


def _tensor(value: Any, element_type: Any) -> Any:
    openvino = _openvino()
    if not isinstance(value, dict):
        return openvino.Tensor(value.astype(str) if value.dtype == object else value)
    import numpy as np

    tensor = openvino.Tensor(element_type, openvino.Shape(value["shape"]))
    if value["bytes"]:
        tensor.data.reshape(-1).view(np.uint8)[:] = np.frombuffer(value["bytes"], np.uint8)
    return tensor


def _value(tensor: Any) -> Any:
    name = tensor.element_type.get_type_name()
    if name in _FOREIGN:
        return {"type": _FOREIGN[name], "shape": list(tensor.shape), "bytes": tensor.data.tobytes()}
    return tensor.str_data if name == "string" else tensor.data.copy()
