"""Tries cases on a pool of workers, and sorts what happens."""

import os
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Self, TypeVar

from ..catalog.types import element_name
from ..system.process import BackendError, CrashError, HangError, MachineError, Worker
from ..trials.backend import Backend, NoKernelError
from ..trials.case import Case, NotTriedError, Trial
from .comparison import difference
from .results import Attempt, Outcome, Result
from .waivers import doubts_of_scan, waiver_for

DEFAULT_TIMEOUT = 30.0
T = TypeVar("T")


class Verifier:
    """Holds the worker processes. Use it in a `with` statement."""

    def __init__(self, backend: Backend, *, jobs: int | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.backend = backend
        self.timeout = timeout
        self._workers = [Worker(backend.launch) for _ in range(jobs or _cores())]
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()  # one case at a time starts only one process
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(len(self._workers))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.abandon()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

    def check_all(self, cases: Iterable[Case]) -> Iterator[Result]:
        """Yield a result for each case, in order, using every worker."""
        return self.each(self.check, cases)

    def each(self, job: Callable[[Any], T], items: Iterable[object]) -> Iterator[T]:
        return self._threads.map(job, items)

    def check(self, case: Case) -> Result:
        try:
            trial = case.build()
            kind, detail = self._outcome(case, trial)
        except NotTriedError as reason:
            return Result(case, "not tried", str(reason))
        target = self.backend.target
        broken = trial.ruled_out_by or (doubts_of_scan(target, case, trial) if kind in ("refuses", "crashes") else ())
        if kind == "wrong value" and not broken:  # the registry promises nothing of a node that it calls unknown
            broken = tuple(doubt for doubt in doubts_of_scan(target, case, trial) if doubt.uncertain)
        waiver = None if broken else waiver_for(target, case, trial, kind)
        return Result(case, kind, detail, broken, waiver, trial.comparison.random)

    def _outcome(self, case: Case, trial: Trial) -> tuple[Outcome, str]:
        kind, detail, is_declined, _ = self.attempt(trial)
        if is_declined and (reason := self._variation(case)):
            raise NotTriedError(f"The kernel is not on this platform. {reason}")
        return kind, detail

    def attempt(self, trial: Trial, seconds: float | None = None) -> Attempt:
        try:
            outputs = self.backend.run(trial, partial(self._ask, seconds or self.timeout))
        except BackendError as error:
            return Attempt("refuses", " ".join(str(error).split())[:500], isinstance(error, NoKernelError))
        except CrashError as error:
            return Attempt("crashes", str(error), is_hang=isinstance(error, HangError))
        except MachineError as error:
            raise MachineError(f"{error} That is a failure of this machine, and says nothing of the backend.") from None
        wrong = None if outputs is None else difference(trial, outputs, self.backend.rounds_to)
        return Attempt("wrong value", wrong) if wrong else Attempt("agrees")

    def ask(self, function: str, /, **arguments: object) -> Any:
        """Call a function of the driver."""
        return self._ask(self.timeout, function, **arguments)

    def _ask(self, seconds: float, function: str, /, **arguments: object) -> Any:
        worker = self._idle.get()
        try:
            return worker.ask(function, arguments, seconds)
        finally:
            self._idle.put(worker)

    def _variation(self, case: Case) -> str | None:
        """Return why the kernel may be missing here, if the registry says that it varies by platform."""
        operator, elements = case.signature.operator, set(map(element_name, case.types.values()))
        for domain, names, type_, reason in self.backend.target.profile.variations:
            is_named = domain in (None, operator.domain) and (not names or operator.name in names)
            if is_named and (type_ is None or element_name(type_) in elements):
                return reason
        return None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
