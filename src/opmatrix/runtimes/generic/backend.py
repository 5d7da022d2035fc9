"""A user's `onnx.backend` module as a backend."""

from ...catalog.dialects import ONNX
from ...catalog.target import Target
from ...messages.errors import OpmatrixError
from ...system.process import Launch, ask_once
from ...trials.backend import Backend
from ..onnxruntime import backend as onnxruntime


def connect(target: Target, python: str | None, module: str | None = None) -> Backend:
    if target.dialect is not ONNX:
        problem = "--backend runs ONNX models" if module else "no runtime is known to run it"
        raise OpmatrixError(f"{target} is a {target.dialect.title} target, and {problem}.")
    if not module:  # it may still name a provider
        return onnxruntime.connect(target, python)
    launch = Launch(module, "generic", python, arguments={"module": module})
    ask_once(launch)
    return Backend(target, launch)
