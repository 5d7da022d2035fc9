"""Asks a real runtime whether models load and run, and outlives its crashes and hangs.

As a script, this is the side that answers. It needs only NumPy and the runtime, so any release can run it.
"""

import json
import os
import pickle
import resource
import signal
import subprocess
import sys
from contextlib import suppress

import numpy as np

MOST_MEMORY = 4 << 30


class Runtime:
    """onnxruntime or litert, in the interpreter given. A model that takes more than `seconds` of processor has hung."""

    def __init__(self, name="onnxruntime", python=sys.executable, seconds=2):
        settings = os.environ | {"ORT_DISABLE_TELEMETRY": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen([python, __file__, name, str(seconds)], env=settings, **pipes)
        self.version = self._process.stdout.readline().decode().strip()
        assert self.version, f"{python} cannot import {name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def error_of(self, model, feeds, options=None):
        """Return None if the model's bytes load and run. With None for feeds, it is only loaded."""
        pickle.dump(
            (model, feeds and {name: _plain(value) for name, value in feeds.items()}, options), self._process.stdin
        )
        self._process.stdin.flush()
        return json.loads(self._process.stdout.readline())


def _plain(value):
    """NumPy 1 cannot unpickle the arrays of NumPy 2."""
    if isinstance(value, np.ndarray):
        return value.tolist(), value.dtype.str, value.shape
    if isinstance(value, dict):
        return {key: float(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


def _restored(value):
    if isinstance(value, tuple):
        return np.array(value[0], value[1]).reshape(value[2])
    return list(map(_restored, value)) if isinstance(value, list) else value


def _onnxruntime(model, extra):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=0, **extra)
    return lambda feeds: session.run(None, feeds)


def _litert(model, extra):
    from ai_edge_litert.interpreter import Interpreter

    interpreter = Interpreter(model_content=model, **extra)
    interpreter.allocate_tensors()

    def run(feeds):
        for index, value in zip(interpreter._interpreter.InputIndices(), feeds.values(), strict=True):
            interpreter.set_tensor(index, value)
        interpreter.invoke()

    return run


def _error(load, model, feeds, options):
    try:
        run = load(model, options or {})
    except Exception as error:
        return f"load: {error}"
    try:
        if feeds is not None:
            run({name: _restored(value) for name, value in feeds.items()})
    except Exception as error:
        is_ours = "to numpy" in str(error) or "Numpy type" in str(error)  # it ran, and Python cannot hold the result
        return None if is_ours else f"run: {error}"
    return None


def _in_a_child(load, request, seconds):
    """A process for each model, since one that overruns a buffer may bring down the next."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            signal.alarm(60)
            with open(writing, "w") as pipe:
                json.dump(_error(load, *request), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        answer = pipe.read()
    ended_by = -os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return answer or json.dumps("hung" if ended_by in (signal.SIGPROF, signal.SIGALRM) else "crashed")


def _serve(name, seconds):
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # some releases print their own complaints
    if name == "litert":
        from ai_edge_litert import __version__, interpreter  # noqa: F401
    else:
        from onnxruntime import __version__, datasets

        with open(datasets.get_example("sigmoid.onnx"), "rb") as example:
            _onnxruntime(example.read(), {})  # the first session registers every kernel
    print(__version__, file=answers)
    load = _litert if name == "litert" else _onnxruntime
    with suppress(EOFError):
        while True:
            print(_in_a_child(load, pickle.load(sys.stdin.buffer), float(seconds)), file=answers)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
