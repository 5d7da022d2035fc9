"""Our side of a worker process: started when it is needed, and again after it has crashed or hung."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, suppress
from typing import IO, Any, NamedTuple

from ..messages.errors import OpmatrixError
from .interpreters import ending, interpreter_of
from .locations import PACKAGE
from .worker import pack, unpack

_SCRIPT = os.path.join(os.path.dirname(__file__), "worker.py")
_Replies = queue.SimpleQueue[tuple[str, Any]]
_START_SECONDS = 120
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # there is a worker for each core
_QUIET = {"ORT_DISABLE_TELEMETRY": "1", "RUST_BACKTRACE": "0"}  # a backtrace takes longer than the case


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


class MachineError(OpmatrixError):
    """The backend lacks something of this machine's, so its failure says nothing of the model."""


class CrashError(Exception):
    """The process ended without an answer."""


class HangError(CrashError):
    """The process gave no answer in time."""


class Worker:
    """For one thread at a time, except `abandon`."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._child: subprocess.Popen[bytes] | None = None
        self._held = ExitStack()  # what lives as long as the process
        self._abandoned = False
        self._is_fresh = True  # no request has run in the process yet

    def start(self) -> Any:
        """Return the driver's answer to the opening request."""
        launch, self._is_fresh = self._launch, True
        try:
            self._spawn()
            return self._exchange(launch.opening, launch.arguments, _START_SECONDS)
        except MachineError:
            self.close()
            raise
        except (BackendError, CrashError) as error:
            self.close()
            hint = launch.crash_hint if type(error) is CrashError else ""
            raise OpmatrixError(f"{launch.label}: {str(error).strip().rstrip('.')}.{hint}") from None

    def ask(self, function: str, arguments: Mapping[str, object], seconds: float) -> Any:
        if self._abandoned:
            raise CancelledError
        if self._child is None:
            self.start()
        is_fresh, self._is_fresh = self._is_fresh, False
        try:
            return self._exchange(function, arguments, seconds)
        except CrashError as error:
            if not self._is_fresh:
                self.close()
            if is_fresh or self._abandoned or isinstance(error, HangError):
                raise
        return self.ask(function, arguments, seconds)  # an earlier request may be what corrupted the process

    def abandon(self) -> None:
        """Make a thread that is waiting in `ask` return at once."""
        self._abandoned = True
        if child := self._child:
            _kill(child)

    def close(self) -> None:
        child, self._child = self._child, None
        if child and child.stdin:
            _kill(child)
            child.wait()
            with suppress(OSError):
                child.stdin.close()
        self._held.close()

    def _spawn(self) -> None:
        launch, python = self._launch, interpreter_of(self._launch.python)
        driver = os.path.join(PACKAGE, "runtimes", launch.runtime, "driver.py")
        scratch = self._held.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        self._log = self._held.enter_context(tempfile.TemporaryFile())  # noqa: SIM115 (the stack closes it)
        command = [python, _SCRIPT, driver, *filter(None, [launch.packages])]
        environment = {**_ONE_THREAD, **os.environ, **_QUIET, "OPMATRIX_SCRATCH": scratch}
        folder, pipe = scratch if launch.in_scratch else None, subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=self._log, cwd=folder, env=environment, process_group=0
            )
        except OSError as error:
            raise OpmatrixError(f"{python}: cannot be run: {error.strerror}") from None
        self._replies: _Replies = queue.SimpleQueue()
        threading.Thread(target=_listen, args=[self._child.stdout, self._replies], daemon=True).start()

    def _exchange(self, function: str, arguments: Mapping[str, object], seconds: float) -> Any:
        assert self._child and self._child.stdin, "it has been started"
        logged = os.fstat(self._log.fileno()).st_size
        with suppress(OSError):  # it has died, which the listener reports
            pickle.dump((function, pack(dict(arguments))), self._child.stdin, protocol=4)
            self._child.stdin.flush()
        try:
            status, reply = self._replies.get(timeout=min(seconds, threading.TIMEOUT_MAX))
        except queue.Empty:
            raise HangError(f"hangs: no answer within the limit of {seconds:g} s") from None
        if status == "ok":
            return unpack(reply)
        if status == "error":
            raise BackendError(reply)
        if status == "machine":
            raise MachineError(f"{self._launch.label}: {reply.strip().rstrip('.')}.")
        self._is_fresh = status == "crashed"
        with suppress(subprocess.TimeoutExpired):
            reply = reply or self._child.wait(5)
        self._log.seek(max(logged, os.fstat(self._log.fileno()).st_size - 2000))
        raise CrashError(f"the process {ending(reply or 0, self._log.read())}")


def _kill(child: "subprocess.Popen[bytes]") -> None:
    """End its forks and the programs that it started, too."""
    if sys.platform != "win32" and child.returncode is None:
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()


def _listen(stream: IO[bytes], replies: _Replies) -> None:
    with stream, suppress(Exception):  # a dying process may leave any bytes
        while True:
            replies.put(pickle.load(stream))
    replies.put(("ended", None))


def ask_once(launch: Launch) -> Any:
    """Start a driver, only for its answer to the opening request."""
    with closing(Worker(launch)) as worker:
        return worker.start()
