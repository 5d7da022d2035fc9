"""Runs models on a module, class or object that has the `onnx.backend` interface."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any


def start(settings: dict[str, Any]) -> tuple[object, Callable[[dict[str, Any]], object]]:
    import onnx

    module, _, attributes = settings["module"].partition(":")
    backend: Any = reduce(getattr, filter(None, attributes.split(".")), _named_module(module))
    if not hasattr(backend, "prepare"):
        raise TypeError("it has no function prepare(model), as the onnx.backend interface requires")

    def run(request: dict[str, Any]) -> object:
        model = onnx.load_model_from_string(request["model"])
        outputs = backend.prepare(model).run(request["inputs"])
        if isinstance(outputs, Mapping):
            return [outputs.get(value.name) for value in model.graph.output]
        return outputs if isinstance(outputs, (list, tuple)) else [outputs]

    return {}, run


def _named_module(name: str) -> object:
    """The current folder supplies the module that is named, and its neighbours only where nothing installed does."""
    spec = importlib.machinery.PathFinder.find_spec(name.partition(".")[0], [os.getcwd()])
    if spec:
        sys.path.append(os.getcwd())
    if spec and spec.loader and spec.name not in sys.modules:
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    return importlib.import_module(name)
