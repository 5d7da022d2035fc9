"""Checks the reference's values on TFLite models against LiteRT's reference kernels, and times both.

    OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python benchmarks/tflite_models.py MODEL.tflite...

The models in the mediapipe wheel suit it. One that LiteRT cannot load, as with a custom operator, is skipped.
The exit status is 1 if an output is off by more than the tolerance, or a gain is below the least.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import opmatrix


def sample(detail, rng):
    dtype, shape = np.dtype(detail["dtype"]), detail["shape"]
    if detail["quantization"][0]:
        return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    return rng.random(shape).astype(dtype)


def error_of(ours, theirs):
    """Return the largest difference as a share of the output's largest value."""
    if ours.shape != theirs.shape:
        return np.inf
    ours, theirs = ours.astype(np.float64), theirs.astype(np.float64)
    return np.abs(ours - theirs).max(initial=0) / (np.abs(theirs).max(initial=0) or 1)


def measure(path, interpreter, repeats):
    """Return the worst output's error, and the fastest run of each side. They take turns."""
    session, rng = opmatrix.Session(path), np.random.default_rng(0)
    details = interpreter.get_input_details()
    feeds = {name: sample(detail, rng) for name, detail in zip(session.input_names, details, strict=True)}

    def ours():
        values = session.run(feeds)
        return [values[name] for name in session.output_names]

    def theirs():
        for detail, value in zip(details, feeds.values(), strict=True):
            interpreter.set_tensor(detail["index"], value)
        interpreter.invoke()
        return [interpreter.get_tensor(detail["index"]) for detail in interpreter.get_output_details()]

    error = np.max([error_of(*pair) for pair in zip(ours(), theirs(), strict=True)])
    best = dict.fromkeys([ours, theirs], np.inf)
    for _ in range(repeats):
        for side in best:
            start = time.process_time()
            side()
            best[side] = min(best[side], time.process_time() - start)
    return error, *best.values()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="+", metavar="MODEL", type=Path)
    parser.add_argument("--repeats", type=int, default=10, help="turns of each, of which the fastest counts")
    parser.add_argument("--tolerance", type=float, default=1e-3, help="as a share of an output's largest value")
    parser.add_argument("--least-gain", type=float, default=2.0)
    arguments = parser.parse_args()

    print("| model | error | opmatrix, ms | LiteRT's reference kernels, ms | gain |\n|---|--:|--:|--:|--:|")
    problems = []
    for path in arguments.models:
        try:
            interpreter = Interpreter(
                str(path), experimental_op_resolver_type=OpResolverType.BUILTIN_REF, num_threads=1
            )
            interpreter.allocate_tensors()
        except (RuntimeError, ValueError) as error:
            print(f"{path.stem} is skipped: {str(error).splitlines()[0]}", file=sys.stderr)
            continue
        error, ours, theirs = measure(path, interpreter, arguments.repeats)
        print(f"| {path.stem} | {error:.1e} | {ours * 1000:.1f} | {theirs * 1000:.1f} | {theirs / ours:.1f}x |")
        if not error <= arguments.tolerance or theirs / ours < arguments.least_gain:
            problems.append(path.stem)
    if problems:
        sys.exit(f"Short of the target: {', '.join(problems)}")


if __name__ == "__main__":
    main()
