"""A user's module with `prepare(model).run(inputs)` as a backend."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...catalog.dialects import ONNX
from ...catalog.target import Target
from ...graph.values import Value
from ...messages.errors import OpmatrixError
from ...system.process import BackendError, Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import Trial
from ..onnxruntime import backend as onnxruntime


def connect(target: Target, python: str | None, module: str | None = None) -> Backend:
    if not module and not (target.dialect is ONNX and target.profile.provider):
        raise OpmatrixError(f"no runtime is known to run {target}. Say what does, with --backend MODULE.")
    if not module:
        return onnxruntime.connect(target, python)
    if module.endswith(".py"):
        raise OpmatrixError(f"a backend is named as Python imports it, such as acme.backend, not '{module}'.")
    launch = Launch(module, "generic", python, arguments={"module": module, "is_onnx": target.dialect is ONNX})
    facts = ask_once(launch)
    return UsersModule(target, launch, build=facts["build"], partitions=facts["partitions"])


@dataclass(frozen=True)
class UsersModule(Backend):
    partitions: bool = False  # it says which nodes it takes, so that an exception is a failure of one that it took

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value] | None:
        has_fallback = self.target.profile.fallback is not None
        if has_fallback and self.partitions and not ask("takes", model=trial.model, **self.launch.arguments):
            raise NoKernelError("is_compatible says no")
        try:
            return super().run(trial, ask)
        except BackendError as error:
            if has_fallback and not self.partitions:
                raise NoKernelError(str(error)) from None
            raise
