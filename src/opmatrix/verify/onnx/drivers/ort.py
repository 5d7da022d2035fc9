"""Runs models on ONNX Runtime, 1.16 or later, with one provider and no graph optimisation."""

from __future__ import annotations

import ctypes
import math
import os
from collections.abc import Callable
from typing import Any

CPU = "CPUExecutionProvider"


def start(settings: dict[str, Any]) -> tuple[object, Callable[[dict[str, Any]], object]]:
    try:
        import onnxruntime
    except ModuleNotFoundError as error:
        raise RuntimeError(f"{error}. Install it with: pip install onnxruntime") from None

    onnxruntime.set_default_logger_severity(4)
    provider = settings["provider"]
    saved = os.path.join(settings["scratch"], f"{os.getpid()}.onnx")

    def load(model: bytes, on: str, *, strictly: bool = False) -> Any:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        if strictly:
            options.optimized_model_filepath = saved  # shows any casts put in, and any function body inlined
        if strictly and on != CPU:
            options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        return onnxruntime.InferenceSession(model, options, providers=[on], enable_fallback=0)

    def run(request: dict[str, Any]) -> object:
        session = load(request["model"], provider, strictly=True)
        with open(saved, "rb") as file:
            loaded = file.read()
        feeds = request["inputs"]
        if request["maker"]:
            maker = load(request["maker"], CPU)
            names = [value.name for value in maker.get_outputs()]
            feeds.update(zip(names, maker.run_with_ort_values(names, {}), strict=True))
        if not any(request["bits"]):
            return {"loaded": loaded, "outputs": session.run(None, feeds)}
        values = session.run_with_ort_values(None, feeds)
        return {"loaded": loaded, "outputs": list(map(_read, values, request["bits"], session.get_outputs()))}

    providers = onnxruntime.get_available_providers()
    if provider in providers and provider not in load(settings["probe"], provider).get_providers():
        raise RuntimeError(f"it has {provider}, which cannot start on this machine")
    return {"version": onnxruntime.__version__, "providers": providers}, run


def _read(value: Any, bits: dict[str, int], declared: Any) -> Any:
    """Take the bytes of a tensor whose type NumPy lacks straight from its memory."""
    if not bits:
        return value.numpy()
    if declared.type not in bits:
        raise TypeError(f"the output is of type {declared.type}")
    size = -(-math.prod(value.shape()) * bits[declared.type] // 8)
    return {"shape": value.shape(), "bytes": ctypes.string_at(value.data_ptr(), size) if size else b""}
