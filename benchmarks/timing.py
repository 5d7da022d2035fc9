"""Times whole processes against each other, taking turns so that a drifting machine is fair to all."""

import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

OPMATRIX = str(Path(sys.executable).with_name("opmatrix"))
_UNSET = ("PYTHONDONTWRITEBYTECODE", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
ENVIRONMENT = {key: value for key, value in os.environ.items() if key not in _UNSET}
ENVIRONMENT |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

Command = Sequence[str | Path]


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def run_once(command: Command) -> Timing:
    words = [str(word) for word in command]
    silence = [(os.POSIX_SPAWN_OPEN, descriptor, os.devnull, os.O_WRONLY, 0) for descriptor in (1, 2)]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(words[0], words, ENVIRONMENT, file_actions=silence), 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {command}")
    return Timing(seconds, usage.ru_maxrss / 1024)


def best_of(commands: Mapping[str, Command], rounds: int, before: Callable[[], object] = tuple) -> dict[str, Timing]:
    """Return each command's fastest run. `before` is called ahead of every run."""
    runs: dict[str, list[Timing]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            before()
            runs[name].append(run_once(command))
    return {name: min(timings) for name, timings in runs.items()}


def python(code: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-c", code, *arguments]
