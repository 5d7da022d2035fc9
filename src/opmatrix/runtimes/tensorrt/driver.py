"""Calls TensorRT-RTX's parser and builder, which need no GPU."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import lru_cache
from typing import Any

_ERRORS: list[str] = []


def _tensorrt() -> Any:
    import tensorrt_rtx_bindings

    return tensorrt_rtx_bindings


def preload() -> None:
    with suppress(ImportError):
        import numpy  # noqa: F401

        _tensorrt()


def start() -> str:
    try:
        return str(_tensorrt().__version__)
    except ModuleNotFoundError:
        raise RuntimeError(f"it is not installed for {sys.executable}. Install opmatrix[tensorrt-rtx]") from None


@lru_cache
def _logger() -> Any:
    trt = _tensorrt()

    class Logger(trt.ILogger):  # type: ignore[misc, name-defined]
        def log(self, severity: Any, message: str) -> None:
            if severity in (trt.ILogger.INTERNAL_ERROR, trt.ILogger.ERROR):
                _ERRORS.append(message)

    return Logger()


def build(model: bytes, shapes: dict[str, list[int]], values: dict[str, list[int]], gpu: str) -> list[str] | None:
    """Return the errors, or None if an engine is built for inputs of these shapes and values."""
    trt = _tensorrt()
    _ERRORS.clear()
    builder = trt.Builder(_logger())
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, _logger())
    if not parser.parse(model):
        errors = map(parser.get_error, range(parser.num_errors))
        return [f"{error.func()}: {error.desc()}" for error in errors]
    config = builder.create_builder_config()
    config.num_compute_capabilities = 1
    config.set_compute_capability(getattr(trt.ComputeCapability, gpu), 0)
    profile = builder.create_optimization_profile()
    for tensor in map(network.get_input, range(network.num_inputs)):
        if tensor.is_shape_tensor and tensor.name in values:
            profile.set_shape_input(tensor.name, *[values[tensor.name]] * 3)
        elif -1 in tuple(tensor.shape):
            profile.set_shape(tensor.name, *[shapes[tensor.name]] * 3)
    config.add_optimization_profile(profile)
    return None if builder.build_serialized_network(network, config) is not None else _ERRORS
