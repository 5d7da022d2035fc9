"""One `opmatrix scan` on many targets, against asking each real runtime to load the model and run it once.

python benchmarks/all_targets.py MODEL ort-cpu openvino=VENV tensorrt-rtx=VENV --shape input_ids=1,128
Each runtime starts in a fresh process, as `scan` does. The scan is of every target, whichever runtimes are at hand.
"""

import argparse
import time
from contextlib import closing, suppress
from pathlib import Path

from timing import OPMATRIX, best_of

import opmatrix
from opmatrix.cli.options import add_shapes, shapes
from opmatrix.graph.values import type_of
from opmatrix.reference.seeded import seeded_inputs
from opmatrix.runtimes.tensorrt.backend import build
from opmatrix.system.process import BackendError, CrashError, Worker
from opmatrix.verify.connection import connect

PATIENCE = 1200


def timed_answer(backend, path, inputs, types):
    """A refusal is an answer too."""
    start, outcome = time.perf_counter(), "fails"
    with closing(Worker(backend.launch)) as worker, suppress(BackendError, CrashError):

        def ask(function, **given):
            return worker.ask(function, given, PATIENCE)

        if backend.target.name == "tensorrt-rtx":
            build(Path(path).read_bytes(), inputs, ask)
        else:
            backend.run_file(path, inputs, types, ask, optimise=True)
        outcome = "runs"
    return time.perf_counter() - start, outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("runtimes", metavar="TARGET[=PYTHON]", nargs="+")
    add_shapes(parser)
    arguments = parser.parse_args()
    inputs = seeded_inputs(arguments.model, shapes=shapes(arguments))
    types = [type_of(value) for value in opmatrix.run(arguments.model, inputs).values()]
    total = 0
    for runtime in arguments.runtimes:
        target, _, python = runtime.partition("=")
        backend = connect(opmatrix.load(), target, python=python or None)
        seconds, outcome = min(timed_answer(backend, arguments.model, inputs, types) for _ in range(2))
        total += seconds
        print(f"{backend.target}: {outcome}, {seconds:.2f} s")
    scan = best_of({"scan": [OPMATRIX, "scan", arguments.model, "--target", "all"]}, rounds=5)["scan"].seconds
    print(f"the runtimes: {total:.2f} s; scan --target all: {scan:.2f} s; {total / scan:.0f} times as fast")


if __name__ == "__main__":
    main()
