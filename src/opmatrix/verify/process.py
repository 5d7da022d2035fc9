"""Our side of a worker process: started when it is needed, and again after it has crashed or hung."""

import os
import pickle
import queue
import signal
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any, NamedTuple

from ..messages.errors import OpmatrixError
from .worker import pack, unpack

_SCRIPT = os.path.join(os.path.dirname(__file__), "worker.py")
_START_SECONDS = 120
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # there is a worker for each core
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1"}


class Launch(NamedTuple):
    """How to start a backend."""

    label: str
    python: str
    driver: str  # a script, as worker.py describes
    settings: Mapping[str, object]
    environment: Mapping[str, str] = {}


class BackendError(Exception):
    """The backend raised an exception."""


class CrashError(Exception):
    """The process ended without an answer."""


class HangError(CrashError):
    """The process gave no answer in time."""


class _Process:
    def __init__(self, launch: Launch) -> None:
        python, environment = launch.python, {**_ONE_THREAD, **os.environ, **_NO_TELEMETRY, **launch.environment}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                [python, _SCRIPT], stdin=pipe, stdout=pipe, stderr=self._log, env=environment
            )
        except OSError as error:
            self._log.close()
            raise OpmatrixError(f"{python}: cannot be run: {error.strerror}") from None
        self._replies: queue.SimpleQueue[tuple[str, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._child.stdout], daemon=True).start()

    def _listen(self, stream: IO[bytes]) -> None:
        with stream, suppress(Exception):  # a dying process may leave any bytes
            while True:
                self._replies.put(pickle.load(stream))
        self._replies.put(None)

    def ask(self, request: object, seconds: float) -> Any:
        assert self._child.stdin
        logged = os.fstat(self._log.fileno()).st_size
        with suppress(OSError):  # it has died, which the listener reports
            pickle.dump(pack(request), self._child.stdin, protocol=4)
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
        code = self._child.returncode or 0
        ending = f"crashed ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"
        self._log.seek(max(logged, os.fstat(self._log.fileno()).st_size - 2000))
        last_line = self._log.read().decode(errors="replace").strip().rpartition("\n")[2].strip()[:300]
        return f"the process {ending}" + (f": {last_line}" if last_line else "")

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        with suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()
        self._log.close()


class Worker:
    """For one thread at a time, except `abandon`."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._process: _Process | None = None
        self._abandoned = False

    def start(self) -> Any:
        """Return the driver's facts about the backend."""
        self.close()
        launch = self._launch
        self._process = _Process(launch)
        try:
            return self._process.ask({"driver": launch.driver, "settings": dict(launch.settings)}, _START_SECONDS)
        except (BackendError, CrashError) as error:
            self.close()
            raise OpmatrixError(f"{launch.label}: {str(error).strip().rstrip('.')}.") from None

    def ask(self, request: object, seconds: float) -> Any:
        is_fresh = self._process is None
        if is_fresh:
            self.start()
        assert self._process
        try:
            return self._process.ask(request, seconds)
        except CrashError as error:
            self.close()
            if is_fresh or self._abandoned or isinstance(error, HangError):
                raise
        return self.ask(request, seconds)  # an earlier request may be what corrupted the process

    def abandon(self) -> None:
        """Make a thread that is waiting in `ask` return at once."""
        self._abandoned = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


def facts_of(launch: Launch) -> Any:
    """Start a backend, only for what its driver says about it."""
    worker = Worker(launch)
    try:
        return worker.start()
    finally:
        worker.close()
