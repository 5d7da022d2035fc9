"""Checks the reference's values on TFLite models against LiteRT's reference kernels, and times it beside the rest.

    OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python benchmarks/tflite_models.py MODEL.tflite...

The models in the mediapipe wheel suit it. One that LiteRT cannot load, as with a custom operator, is skipped.
The exit status is 1 if a gain on the reference kernels is below the least, or an output is off by more than the
tolerance and by twice as much as LiteRT's own kernels differ. In a quantised model, one step grows from layer to layer.
"""

import argparse
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import opmatrix

KERNELS = {
    "reference kernels": OpResolverType.BUILTIN_REF,
    "tuned kernels": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "XNNPACK": OpResolverType.BUILTIN,
}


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


def measure(path, interpreters, repeats):
    """Return our error, the most that LiteRT's other kernels differ by, and the fastest run of each side in turn."""
    session, rng = opmatrix.Session(path), np.random.default_rng(0)
    details = interpreters[0].get_input_details()
    feeds = {name: sample(detail, rng) for name, detail in zip(session.input_names, details, strict=True)}

    def ours():
        values = session.run(feeds)
        return [values[name] for name in session.output_names]

    def theirs(interpreter):
        for detail, value in zip(details, feeds.values(), strict=True):
            interpreter.set_tensor(detail["index"], value)
        interpreter.invoke()
        return [interpreter.get_tensor(detail["index"]) for detail in interpreter.get_output_details()]

    expected, *others = map(theirs, interpreters)
    error, *own = (
        np.max([error_of(*pair) for pair in zip(found, expected, strict=True)]) for found in (ours(), *others)
    )
    best = dict.fromkeys([ours, *(partial(theirs, interpreter) for interpreter in interpreters)], np.inf)
    for _ in range(repeats):
        for side in best:
            start = time.process_time()
            side()
            best[side] = min(best[side], time.process_time() - start)
    return error, max(own), *best.values()


def row(*cells):
    print(f"| {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="+", metavar="MODEL", type=Path)
    parser.add_argument("--repeats", type=int, default=10, help="turns of each, of which the fastest counts")
    parser.add_argument("--tolerance", type=float, default=1e-3, help="as a share of an output's largest value")
    parser.add_argument("--least-gain", type=float, default=2.0)
    arguments = parser.parse_args()

    row("model", "error", "LiteRT's own", *(f"{name}, ms" for name in ("opmatrix", *KERNELS)))
    row("---", *["--:"] * 6)
    problems = []
    for path in arguments.models:
        try:
            interpreters = [
                Interpreter(str(path), experimental_op_resolver_type=kind, num_threads=1) for kind in KERNELS.values()
            ]
            for interpreter in interpreters:
                interpreter.allocate_tensors()
        except (RuntimeError, ValueError) as error:
            print(f"{path.stem} is skipped: {str(error).splitlines()[0]}", file=sys.stderr)
            continue
        error, spread, ours, *theirs = measure(path, interpreters, arguments.repeats)
        row(path.stem, f"{error:.1e}", f"{spread:.1e}", *(f"{each * 1000:.1f}" for each in (ours, *theirs)))
        if not error <= max(arguments.tolerance, 2 * spread) or theirs[0] / ours < arguments.least_gain:
            problems.append(path.stem)
    if problems:
        sys.exit(f"Short of the target: {', '.join(problems)}")


if __name__ == "__main__":
    main()
