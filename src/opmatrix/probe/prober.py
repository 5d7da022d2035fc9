"""Probes a backend's operators, on a pool of workers."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Self, TypeVar

from ..catalog.conditions import Condition
from ..catalog.declarations import Listed
from ..catalog.dialects import ONNX, dialect_of
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..messages.errors import OpmatrixError
from ..messages.wording import sentence
from ..trials.backend import Backend
from ..verify.runner import Verifier
from .bench import Bench
from .journal import Journal
from .limits import with_limits
from .study import Findings, Study

DEFAULT_TIMEOUT = 20.0
_OPERATORS_BETWEEN_COLLECTIONS = 5
T = TypeVar("T")
Known = Mapping[Operator, Sequence[Condition]]
"""The conditions that people wrote."""


def blank(registry: Registry, profile: Profile, release: Release) -> Target:
    """Return a target with nothing declared, so that what was recorded does not steer what is tried."""
    declarations = Listed([], registry.signature_view(release.signatures), upper_bound=False)
    return Target(profile, release, declarations, registry.layers)


def operators_of(target: Target, names: Sequence[str] = ()) -> list[Operator]:
    """Return those named, or all of the target's dialect."""
    every = (op for op in target.declarations.view.operators() if dialect_of(op.domain) is target.dialect)
    return list(dict.fromkeys(map(target.operator, names))) or sorted(every)


class Prober:
    """Use it in a `with` statement. Its target is a `blank` one."""

    def __init__(
        self, backend: Backend, target: Target, *, jobs: int | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self.target = target
        self._verifier = Verifier(replace(backend, target=self.target), jobs=jobs, timeout=timeout)
        self.bench = Bench(self._verifier)
        self._started = count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._verifier.__exit__(*exception)

    def find_limits(self) -> None:
        """A target that shares its runtime's signatures has that runtime's limits already."""
        if self.target.dialect is ONNX and not self.target.release.signatures:
            unlimited = self.target.release._replace(ir_version=None, opsets={}, known_opsets={})
            at_release = partial(blank, Registry(self.target.layers), self.target.profile)
            self.target = at_release(with_limits(self.bench, at_release, unlimited))

    def each(
        self, operators: Sequence[Operator], conclude: Callable[[Study, Operator], T], known: Known | None = None
    ) -> Iterator[T]:
        """Find each operator's types, and yield in order what is then made of its study."""

        def studied(operator: Operator) -> T:
            if next(self._started) % _OPERATORS_BETWEEN_COLLECTIONS == 0:
                gc.collect()  # models and their values lie in cycles, and are too few to prompt this
            while True:
                was_flaky = self.bench.is_flaky
                study = Study(self.bench, self.target, operator, (known or {}).get(operator, ()))
                study.find_types()
                conclusion = conclude(study, operator)
                self.bench.check_machine()
                if self.bench.is_flaky == was_flaky:  # otherwise its earlier failures had too few tries
                    return conclusion

        return self._verifier.each(studied, operators)

    def findings(self, operators: Sequence[Operator], known: Known, journal: Journal) -> Iterator[Findings]:
        """Yield those of the operators that the journal lacks."""
        left = [operator for operator in operators if operator not in journal.finished]
        for found in self.each(left, lambda study, _: study.findings(study.learn()), known):
            if self.bench.canary:  # until something has run, every refusal may be the machine's
                journal.add(found)
            yield found

    def check_anything_ran(self) -> None:
        if not self.bench.canary:
            label, refusal = self.bench.backend.launch.label, self.bench.a_refusal or "No case could be tried."
            raise OpmatrixError(f"{label} ran no model at all, so nothing is known of it. {sentence(refusal)}")
