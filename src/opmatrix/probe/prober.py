"""Probes a backend's operators, on a pool of workers."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Self, TypeVar

from ..catalog.conditions import Condition
from ..catalog.declarations import Listed
from ..catalog.dialects import ONNX, dialect_of
from ..catalog.profile import Release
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


def blank(target: Target, release: Release) -> Target:
    """Return the target with nothing declared, so that what was recorded does not steer what is tried."""
    declarations = Listed([], target.declarations.view, upper_bound=False)
    return Target(target.profile, release, declarations, target.layers)


def operators_of(target: Target, names: Sequence[str] = ()) -> list[Operator]:
    """Return those named, or all of the target's dialect."""
    every = (op for op in target.declarations.view.operators() if dialect_of(op.domain) is target.dialect)
    return list(dict.fromkeys(map(target.operator, names))) or sorted(every)


class Prober:
    """Use it in a `with` statement."""

    def __init__(self, backend: Backend, *, jobs: int | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.target = blank(backend.target, backend.target.release)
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
            self.target = blank(self.target, with_limits(self.bench, lambda r: blank(self.target, r), unlimited))

    def each(self, operators: Sequence[Operator], conclude: Callable[[Study, Operator], T]) -> Iterator[T]:
        """Find each operator's types, and yield in order what is then made of its study."""

        def studied(operator: Operator) -> T:
            if next(self._started) % _OPERATORS_BETWEEN_COLLECTIONS == 0:
                gc.collect()  # models and their values lie in cycles, and are too few to prompt this
            while True:
                was_flaky = self.bench.is_flaky
                study = Study(self.bench, self.target, operator)
                study.find_types()
                conclusion = conclude(study, operator)
                self.bench.check_machine()
                if self.bench.is_flaky == was_flaky:  # otherwise its earlier failures had too few tries
                    return conclusion

        return self._verifier.each(studied, operators)

    def findings(
        self, operators: Sequence[Operator], known: Mapping[Operator, Sequence[Condition]], journal: Journal
    ) -> Iterator[Findings]:
        """Yield those of the operators that the journal lacks. `known` has the conditions that people wrote."""

        def concluded(study: Study, operator: Operator) -> Findings:
            return study.findings(study.learn(known.get(operator, ())))

        for found in self.each([op for op in operators if op not in journal.finished], concluded):
            if self.bench.canary:  # until something has run, every refusal may be the machine's
                journal.add(found)
            yield found

    def check_anything_ran(self) -> None:
        if not self.bench.canary:
            label, refusal = self.bench.backend.launch.label, self.bench.a_refusal or "No case could be tried."
            raise OpmatrixError(f"{label} ran no model at all, so nothing is known of it. {sentence(refusal)}")
