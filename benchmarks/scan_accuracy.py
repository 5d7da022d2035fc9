"""Compares `opmatrix.scan` with real wheels on generated models: does each load and run?

Usage: python benchmarks/scan_accuracy.py [--count N] [--seed S] [--show] [PYTHON...]
Each PYTHON is an interpreter that has a release of onnxruntime.
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path

import opmatrix

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from generated_models import ask_onnxruntime, generate, judged, node_cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="list each disagreement")
    arguments = parser.parse_args()
    cases = node_cases()
    print("| release | models | agree | wrong yes | wrong no | unknown | not judged |\n|---|--:|--:|--:|--:|--:|--:|")
    for python in arguments.pythons:
        version = subprocess.check_output(
            [python, "-c", "import onnxruntime; print(onnxruntime.__version__)"], text=True
        )
        target = opmatrix.load().target(f"ort-cpu@{version.strip()}")
        models = generate(arguments.count, arguments.seed, target.newest_opset("ai.onnx"), cases)
        errors = ask_onnxruntime([(model, feeds, {}) for _, model, feeds in models], python)
        tally: Counter[str] = Counter()
        for (name, model, feeds), error in zip(models, errors, strict=True):
            report = opmatrix.scan(model, target)
            outcome = judged(report, feeds, error)
            tally[outcome] += 1
            if arguments.show and outcome != "agree":
                said = report.findings[0].message if report.findings else ""
                print(
                    outcome,
                    name,
                    model.opset_import[0].version,
                    " ".join((error or said).split()),
                    sep="\t",
                    file=sys.stderr,
                )
        counts = " | ".join(
            str(tally[outcome]) for outcome in ("agree", "wrong yes", "wrong no", "unknown", "not judged")
        )
        print(f"| {target.release.name} | {len(models)} | {counts} |")


if __name__ == "__main__":
    main()
