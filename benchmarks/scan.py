"""`opmatrix scan` against creating an InferenceSession, as whole processes. Run it with an installed wheel.

Usage: python benchmarks/scan.py FOLDER. Models are made in, or downloaded to, that folder: about 2 GB.
"""

import sys
from pathlib import Path

from timing import OPMATRIX, best_of, python, run_once

PEER = (
    "import sys, onnxruntime as o; s = o.SessionOptions(); s.intra_op_num_threads = 1; "
    "o.InferenceSession(sys.argv[1], s, ['CPUExecutionProvider'])"
)
DOWNLOADED = {"MiniLM": "Xenova/all-MiniLM-L6-v2", "Kokoro": "onnx-community/Kokoro-82M-v1.0-ONNX"}
# A child's peak memory starts from its parent's, so this process leaves the making of models to others.
DOWNLOAD = "import sys, huggingface_hub as h; h.hf_hub_download(sys.argv[1], 'onnx/model.onnx', local_dir=sys.argv[2])"
MAKE = """
import sys, numpy as np, onnx
from onnx import helper, numpy_helper
path, count, width = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
ops = ["MatMul"] if width > 4 else ["Add", "Relu", "Mul", "Tanh", "Softmax"]
shared = width <= 4
weights = [numpy_helper.from_array(np.full((width, width), n, "f"), f"w{n}") for n in range(1 if shared else count)]
nodes = []
for n in range(count):
    op = ops[n % len(ops)]
    inputs = [f"v{n}"] + [f"w{0 if shared else n}"] * (op in ("MatMul", "Add", "Mul"))
    nodes.append(helper.make_node(op, inputs, [f"v{n + 1}"], f"node{n}", **({"axis": 1} if op == "Softmax" else {})))
ends = [[helper.make_tensor_value_info(f"v{n}", 1, [width, width])] for n in (0, count)]
graph = helper.make_graph(nodes, "g", *ends, weights)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10), path)
"""
MADE = {"1.5 GB": (90, 2048), "100,000 nodes": (100_000, 4), "1,000,000 nodes": (1_000_000, 4)}


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    models = {name: folder / name / "onnx/model.onnx" for name in DOWNLOADED}
    models |= {name: folder / f"{count}x{width}.onnx" for name, (count, width) in MADE.items()}
    for name, path in models.items():
        if not path.exists():
            made = python(MAKE, path, *map(str, MADE[name])) if name in MADE else None
            run_once(made or python(DOWNLOAD, DOWNLOADED[name], folder / name))
    print("| model | scan, s | MB | InferenceSession, s | MB | times as fast |\n|---|--:|--:|--:|--:|--:|")
    for name, path in models.items():
        if name == "1,000,000 nodes":  # only to show that the cost is linear
            ours = run_once([OPMATRIX, "scan", path])
            print(f"| {name} | {ours.seconds:.3f} | {ours.megabytes:.0f} | | | |")
            continue
        ours, peer = best_of({"ours": [OPMATRIX, "scan", path], "peer": python(PEER, path)}, rounds=3).values()
        cells = " | ".join(f"{timing.seconds:.3f} | {timing.megabytes:.0f}" for timing in (ours, peer))
        print(f"| {name} | {cells} | {peer.seconds / ours.seconds:.1f} |")


if __name__ == "__main__":
    main()
