"""TensorRT-RTX as a backend. It builds an engine and never runs it, so it gives no values."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.versions import OpsetRange
from ...graph.values import Value
from ...messages.errors import OpmatrixError
from ...system.process import Launch, ask_once
from ...trials.backend import Ask, Backend, NoKernelError
from ...trials.case import InconclusiveError, NotTriedError, Trial
from ...trials.names import is_unheard_of

GPU = "SM89"
_MOST_SHAPE_VALUES = 64
_NO_IMPORTER = r"checkFallbackPluginImporter: .*Plugin not found.*|check\w+: false"
_NO_GPU = "Cuda Runtime"
_NOISE = re.compile(
    r"\w+: Invalid Node - \S*|\w+::\w+: Error Code \d+: |\[\S+::\S+\] Error Code \d+: |Assertion failed: "
    r"| In \S+ at \S+:\d+|\b(API Usage|Internal|Shape) Error "
)
# Most recipes' usual nodes meet these refusals, and a probe would take them for refusals of every type.
_OF_THE_FORM = re.compile(
    r"Non-zero zero point|`zero_point` which is not|block_size must be|scale is invalid|failed to load \w+ plugin"
)


def connect(target: Target, python: str | None) -> Backend:
    launch = Launch("tensorrt-rtx", "tensorrt", python)
    version = ask_once(launch)
    return TensorRt(target, launch._replace(label=f"tensorrt-rtx {version}"), "tensorrt-rtx", version)


class TensorRt(Backend):
    knows_names = True

    def versions(self, operator: Operator, ask: Ask) -> list[OpsetRange] | None:
        return [] if is_unheard_of(self.target, operator, partial(build, ask=ask), _NO_IMPORTER) else None

    def run(self, trial: Trial, ask: Ask) -> None:
        try:
            build(trial.model, trial.inputs, ask)
        except NoKernelError as error:
            if _OF_THE_FORM.search(str(error)) and not trial.ruled_out_by:
                raise InconclusiveError(f"Its types were not looked at. {error}") from None
            raise

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        raise OpmatrixError(f"{self.launch.label} only builds engines here, so it has no values to compare.")


def build(model: bytes, inputs: Mapping[str, Value], ask: Ask) -> None:
    """Dynamic sizes, and inputs that decide a shape, get a profile of just these inputs."""
    arrays = {name: value for name, value in inputs.items() if isinstance(value, np.ndarray)}
    shapes = {name: list(array.shape) for name, array in arrays.items()}
    small = {name: a for name, a in arrays.items() if a.dtype.kind in "iub" and a.size <= _MOST_SHAPE_VALUES}
    values = {name: array.astype(np.int64).ravel().tolist() for name, array in small.items()}
    errors = ask("build", model=model, shapes=shapes, values=values, gpu=GPU)
    if errors is None:
        return
    lines = [line for error in errors for line in error.splitlines()]
    causes = [text for line in lines if _NO_GPU not in line and (text := _cause(line))]
    if not causes and any(_NO_GPU in line for line in lines):
        raise NotTriedError("TensorRT-RTX needs a GPU to build this.")
    raise NoKernelError(causes[0] if causes else "it builds no engine")


def _cause(line: str) -> str:
    text = _NOISE.sub("", line).strip()
    return text[1:-1].strip() if text.startswith("(") and text.endswith(")") else text
