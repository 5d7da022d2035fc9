"""Probes a backend, and then asks `scan` and the backend itself about recorded models that the probe never saw.

Run it in benchmarks/backends, which has the modules: python ../probe.py tract_backend --python VENV
"""

import argparse
import base64
import json
import lzma
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import opmatrix
from opmatrix.reference.seeded import seeded_inputs
from opmatrix.system.process import BackendError, CrashError, Launch, Worker

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from recorded_cases import FOLDER, Case


def valid_models(path):
    """Yield those for which there are inputs that the reference computes. A line has a name and a model in base64."""
    with lzma.open(path, "rt") as lines:
        rows = list(map(json.loads, lines))
    for row in rows:
        case = Case(row["name"], {"": base64.b64decode(row.get("model") or next(iter(row["files"].values())))}, {})
        for seed in range(3) if "mistake" not in case.name else ():
            try:
                inputs = seeded_inputs(case.model, seed=seed)
                opmatrix.run(case.model, inputs)
            except opmatrix.OpmatrixError:
                continue
            yield case, inputs
            break


def real_answers(module, python, models):
    """Yield each model's error, or nothing."""
    launch = Launch(module, "generic", python, arguments={"module": module, "is_onnx": True})
    worker = Worker(launch)
    for case, inputs in models:
        try:
            worker.ask("run", {**launch.arguments, "model": case.model, "inputs": list(inputs.values())}, 60)
            yield ""
        except (BackendError, CrashError) as error:
            yield " ".join(str(error).split())
    worker.close()


def outcome(runs, error):
    if runs is None:
        return "unknown"
    return {(True, False): "right yes", (False, True): "right no"}.get(
        (runs, bool(error)), "wrong yes" if runs else "wrong no"
    )


def summary(outcomes):
    tally = Counter(outcomes)
    decided = len(outcomes) - tally["unknown"]
    agree = (tally["right yes"] + tally["right no"]) / max(decided, 1)
    counts = ", ".join(f"{number:,} {name}" for name, number in sorted(tally.items()))
    return f"{len(outcomes):,} models: decides {decided / len(outcomes):.1%}, agrees on {agree:.1%} of those ({counts})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument(
        "--models", nargs="+", type=Path, default=[FOLDER / "forms.jsonl.xz", FOLDER / "exported.jsonl.xz"]
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        started = time.monotonic()
        flags = ["--backend", arguments.module, "--python", arguments.python, "--target", "probed@1", "-o", folder]
        subprocess.run([sys.executable, "-m", "opmatrix", "probe", *flags], check=True)
        print(f"The probe took {time.monotonic() - started:.0f} s.")
        target = opmatrix.load(folder).target("probed")
        for path in arguments.models:
            models = list(valid_models(path))
            errors = real_answers(arguments.module, arguments.python, models)
            verdicts = (opmatrix.scan(case.model, target).runs for case, _ in models)
            print(path.name, summary(list(map(outcome, verdicts, errors))))


if __name__ == "__main__":
    main()
