"""What runs a trial. Each runtime's backend.py has a subclass, which its `connect(target, python)` returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.versions import OpsetRange
from ..graph.values import Value
from ..system.process import BackendError, Launch
from .case import Trial

Ask = Callable[..., Any]
"""Calls a function of the driver, by its name and with keywords."""


class NoKernelError(BackendError):
    """The backend has no kernel for the node, whether or not it found another way to run it."""


@dataclass(frozen=True)
class Backend:
    target: Target
    launch: Launch
    package: str = ""  # with its version, if that tells which release of the target it is
    version: str = ""
    build: str = ""  # changes whenever its code does, where the version does not say
    rounds_to: str = ""  # the type in which it computes wider floats, if it does
    knows_names: ClassVar[bool] = False  # `versions` tells every operator that it lacks, so the rest may run somehow
    optimiser: ClassVar[str] = ""  # what `run_file` can switch off, if anything

    @property
    def trusts_types(self) -> bool:
        """Whether its kernels take any type without a check, so that a wrong value is how they refuse one."""
        return False

    def versions(self, operator: Operator, ask: Ask) -> list[OpsetRange] | None:
        """Return the operator's versions that it registers, if it can tell without running a node."""
        return None

    def lacks(self, operator: Operator, refusal: str) -> bool:
        """Say whether a refusal is of the whole operator, so that no other node of it need be tried."""
        return False

    def run(self, trial: Trial, ask: Ask) -> Sequence[Value] | None:
        """Return the outputs, or None if it only compiles.

        Raise NoKernelError if it leaves the node to its fallback, BackendError for any other refusal, and NotTriedError
        if the values cannot be passed.
        """
        outputs: list[Value] | None = ask(
            "run", model=trial.model, inputs=list(trial.inputs.values()), **self.launch.arguments
        )
        return outputs

    def run_file(
        self, path: str, inputs: Mapping[str, Value], types: Sequence[str | None], ask: Ask, *, optimise: bool
    ) -> Sequence[Value]:
        """Run any model as a user would, and return its outputs, which should be of these types."""
        outputs: list[Value] = ask("run", model=path, inputs=list(inputs.values()), **self.launch.arguments)
        return outputs
