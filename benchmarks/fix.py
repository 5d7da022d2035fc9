"""`opmatrix fix` against ONNX's version converter, as whole processes. Run it with an installed wheel.

Usage: python benchmarks/fix.py FOLDER. The models are those that benchmarks/scan.py leaves in that folder.
"""

import sys
import tempfile
from pathlib import Path

from timing import OPMATRIX, best_of, python

PEER = (
    "import sys, onnx, onnx.version_converter as v; "
    "onnx.save(v.convert_version(onnx.load(sys.argv[1]), 19), sys.argv[2])"
)
MODELS = {"1.5 GB": "90x2048.onnx", "100,000 nodes": "100000x4.onnx"}
TARGET = "ort-cpu@1.16"  # which loads up to opset 19, and the models have 21


def main() -> None:
    print("| model | fix, s | MB | with its proof, s | MB | ONNX's converter, s | MB |\n|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory(dir=sys.argv[1]) as scratch:
        output = Path(scratch, "converted.onnx")
        for name, file in MODELS.items():
            path = Path(sys.argv[1], file)
            fix = [OPMATRIX, "fix", path, "--target", TARGET, "-o", output]
            commands = {"ours": [*fix, "--no-proof"], "proved": fix, "peer": python(PEER, path, output)}
            timings = best_of(commands, rounds=2, before=lambda: output.unlink(missing_ok=True))
            print(f"| {name} | {' | '.join(f'{t.seconds:.2f} | {t.megabytes:.0f}' for t in timings.values())} |")


if __name__ == "__main__":
    main()
