"""Runs models on a module, class or object that has the `onnx.backend` interface."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any


def start(settings: dict[str, Any]) -> tuple[object, Callable[[dict[str, Any]], object]]:
    import onnx

    sys.path.insert(0, os.getcwd())
    module, _, attributes = settings["module"].partition(":")
    backend: Any = reduce(getattr, filter(None, attributes.split(".")), importlib.import_module(module))
    if not hasattr(backend, "prepare"):
        raise TypeError("it has no function prepare(model), as the onnx.backend interface requires")

    def run(request: dict[str, Any]) -> object:
        model = onnx.load_model_from_string(request["model"])
        outputs = backend.prepare(model).run(request["inputs"])
        if isinstance(outputs, Mapping):
            return [outputs.get(value.name) for value in model.graph.output]
        return outputs if isinstance(outputs, (list, tuple)) else [outputs]

    return {}, run
