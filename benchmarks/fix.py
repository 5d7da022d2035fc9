"""`opmatrix fix` against ONNX's version converter, as whole processes, proof aside. Use an installed wheel.

Usage: python benchmarks/fix.py FOLDER. The model is the 1.5 GB one that benchmarks/scan.py leaves in that folder.
"""

import sys
import tempfile
from pathlib import Path

from timing import OPMATRIX, best_of, python

PEER = (
    "import sys, onnx, onnx.version_converter as v; "
    "onnx.save(v.convert_version(onnx.load(sys.argv[1]), 19), sys.argv[2])"
)
TARGET = "ort-cpu@1.16"  # which loads up to opset 19, and the model has 21


def main() -> None:
    path = Path(sys.argv[1], "90x2048.onnx")
    with tempfile.TemporaryDirectory(dir=sys.argv[1]) as scratch:
        output = Path(scratch, "converted.onnx")
        ours = [OPMATRIX, "fix", path, "--target", TARGET, "-o", output, "--no-proof"]
        commands = {"opmatrix fix": ours, "onnx.version_converter": python(PEER, path, output)}
        timings = best_of(commands, rounds=2, before=lambda: output.unlink(missing_ok=True))
    print("| | s | MB |\n|---|--:|--:|")
    for name, timing in timings.items():
        print(f"| {name} | {timing.seconds:.2f} | {timing.megabytes:.0f} |")


if __name__ == "__main__":
    main()
