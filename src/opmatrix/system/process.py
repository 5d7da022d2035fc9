"""Our side of a worker process: started when it is needed, and again after it has crashed or hung."""

import os
import pickle
import queue
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any, NamedTuple

from ..messages.errors import OpmatrixError
from .interpreters import ending, interpreter_of
from .locations import PACKAGE
from .worker import pack, unpack

_SCRIPT = os.path.join(os.path.dirname(__file__), "worker.py")
_START_SECONDS = 120
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # there is a worker for each core
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1"}


class Launch(NamedTuple):
    """How to start a runtime's driver."""

    label: str
    runtime: str  # its folder under runtimes/
    python: str | None
    opening: str = "start"  # the driver's function that each new process calls first
    arguments: Mapping[str, object] = {}
    packages: str | None = None  # a folder that goes before what is installed
    in_scratch: bool = False  # it runs in an empty folder, and not in the current one
    crash_hint: str = ""


class BackendError(Exception):
    """The backend raised an exception."""


class CrashError(Exception):
    """The process ended without an answer."""


class HangError(CrashError):
    """The process gave no answer in time."""


class _Process:
    def __init__(self, launch: Launch) -> None:
        python, pipe = interpreter_of(launch.python), subprocess.PIPE
        driver = os.path.join(PACKAGE, "runtimes", launch.runtime, "driver.py")
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        try:
            self._child = subprocess.Popen(
                [python, _SCRIPT, driver, *filter(None, [launch.packages])],
                stdin=pipe,
                stdout=pipe,
                stderr=self._log,
                cwd=self._scratch.name if launch.in_scratch else None,
                env={**_ONE_THREAD, **os.environ, **_NO_TELEMETRY, "OPMATRIX_SCRATCH": self._scratch.name},
            )
        except OSError as error:
            self._log.close()
            self._scratch.cleanup()
            raise OpmatrixError(f"{python}: cannot be run: {error.strerror}") from None
        self._replies: queue.SimpleQueue[tuple[str, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._child.stdout], daemon=True).start()

    def _listen(self, stream: IO[bytes]) -> None:
        with stream, suppress(Exception):  # a dying process may leave any bytes
            while True:
                self._replies.put(pickle.load(stream))
        self._replies.put(None)

    def ask(self, function: str, arguments: Mapping[str, object], seconds: float) -> Any:
        assert self._child.stdin
        logged = os.fstat(self._log.fileno()).st_size
        with suppress(OSError):  # it has died, which the listener reports
            pickle.dump((function, pack(dict(arguments))), self._child.stdin, protocol=4)
            self._child.stdin.flush()
        try:
            reply = self._replies.get(timeout=min(seconds, threading.TIMEOUT_MAX))
        except queue.Empty:
            raise HangError(f"hangs: no answer within the limit of {seconds:g} s") from None
        if reply is None:
            raise CrashError(self._ending(logged))
        if reply[0] == "error":
            raise BackendError(reply[1])
        return unpack(reply[1])

    def _ending(self, logged: int) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(5)
        self._log.seek(max(logged, os.fstat(self._log.fileno()).st_size - 2000))
        return f"the process {ending(self._child.returncode or 0, self._log.read())}"

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        with suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()
        self._log.close()
        self._scratch.cleanup()


class Worker:
    """For one thread at a time, except `abandon`."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._process: _Process | None = None
        self._abandoned = False

    def start(self) -> Any:
        """Return the driver's answer to the opening request."""
        self.close()
        launch = self._launch
        self._process = _Process(launch)
        try:
            return self._process.ask(launch.opening, launch.arguments, _START_SECONDS)
        except (BackendError, CrashError) as error:
            self.close()
            hint = launch.crash_hint if type(error) is CrashError else ""
            raise OpmatrixError(f"{launch.label}: {str(error).strip().rstrip('.')}.{hint}") from None

    def ask(self, function: str, arguments: Mapping[str, object], seconds: float) -> Any:
        is_fresh = self._process is None
        if is_fresh:
            self.start()
        assert self._process
        try:
            return self._process.ask(function, arguments, seconds)
        except CrashError as error:
            self.close()
            if is_fresh or self._abandoned or isinstance(error, HangError):
                raise
        return self.ask(function, arguments, seconds)  # an earlier request may be what corrupted the process

    def abandon(self) -> None:
        """Make a thread that is waiting in `ask` return at once."""
        self._abandoned = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


def ask_once(launch: Launch) -> Any:
    """Start a driver, only for its answer to the opening request."""
    worker = Worker(launch)
    try:
        return worker.start()
    finally:
        worker.close()
