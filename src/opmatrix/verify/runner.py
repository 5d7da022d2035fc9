"""Tries cases on a pool of workers, and sorts what happens."""

import os
import queue
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

from ..catalog.types import element_name
from ..system.process import BackendError, CrashError, Worker
from ..trials.backend import Backend, NoKernelError
from ..trials.case import Case, NotTriedError, Trial
from .comparison import difference
from .results import Outcome, Result
from .waivers import waiver_for

DEFAULT_TIMEOUT = 30.0


class Verifier:
    """Holds the worker processes. Use it in a `with` statement."""

    def __init__(self, backend: Backend, *, jobs: int | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        self._backend = backend
        self._timeout = timeout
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
        return self._threads.map(self.check, cases)

    def check(self, case: Case) -> Result:
        try:
            trial = case.build()
            kind, detail = self._outcome(case, trial)
        except NotTriedError as reason:
            return Result(case, "not tried", str(reason))
        waiver = None if trial.ruled_out_by else waiver_for(self._backend.target, case, trial, kind)
        return Result(case, kind, detail, trial.ruled_out_by, waiver, trial.comparison.random)

    def _outcome(self, case: Case, trial: Trial) -> tuple[Outcome, str]:
        try:
            outputs = self._backend.run(trial, self.ask)
        except BackendError as error:
            if isinstance(error, NoKernelError) and (reason := self._variation(case)):
                raise NotTriedError(f"The kernel is not on this platform. {reason}") from None
            return "refuses", " ".join(str(error).split())[:500]
        except CrashError as error:
            return "crashes", str(error)
        wrong = difference(trial, outputs)
        return ("wrong value", wrong) if wrong else ("agrees", "")

    def ask(self, function: str, /, **arguments: object) -> Any:
        """Call a function of the driver."""
        worker = self._idle.get()
        try:
            return worker.ask(function, arguments, self._timeout)
        finally:
            self._idle.put(worker)

    def _variation(self, case: Case) -> str | None:
        """Return why the kernel may be missing here, if the registry says that it varies by platform."""
        operator, elements = case.signature.operator, set(map(element_name, case.types.values()))
        for domain, names, type_, reason in self._backend.target.profile.variations:
            is_named = domain in (None, operator.domain) and (not names or operator.name in names)
            if is_named and (type_ is None or element_name(type_) in elements):
                return reason
        return None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
