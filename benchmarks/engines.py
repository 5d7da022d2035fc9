"""Asks `scan`, and OpenVINO or TensorRT-RTX with its default options, about the valid recorded models.

python benchmarks/engines.py openvino --python VENV
"""

import argparse
from contextlib import closing

import numpy as np
from probe import outcome, summary, valid_models

import opmatrix
from opmatrix.runtimes.openvino.backend import infer
from opmatrix.runtimes.tensorrt.backend import build
from opmatrix.system.process import BackendError, CrashError, Worker
from opmatrix.trials.case import NotTriedError
from opmatrix.verify.connection import connect

RUNTIMES = {"openvino": (infer, {"config": {}}), "tensorrt-rtx": (build, {})}


def outcomes(target, worker, set_name):
    attempt, options = RUNTIMES[target.name]
    for case, inputs in valid_models(set_name):
        if all(isinstance(value, np.ndarray) for value in inputs.values()):
            try:
                attempt(case.model, inputs, lambda function, **given: worker.ask(function, given | options, 200))
                fails = False
            except (BackendError, CrashError):
                fails = True
            except NotTriedError:
                continue
            yield outcome(opmatrix.scan(case.model, target).runs, fails)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=RUNTIMES)
    parser.add_argument("--python")
    parser.add_argument("--sets", nargs="+", default=["forms", "exported", "toolchain"])
    arguments = parser.parse_args()
    backend = connect(opmatrix.load(), arguments.target, python=arguments.python)
    with closing(Worker(backend.launch)) as worker:
        for set_name in arguments.sets:
            print(set_name, summary(list(outcomes(backend.target, worker, set_name))))


if __name__ == "__main__":
    main()
