"""Probes mock backends with limits planted at random, and judges each result on nodes from another generator."""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import opmatrix

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
import planted
from probe import outcome, summary

NODES = 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    outcomes, exact = [], 0
    for seed in (seeds := parser.parse_args().seeds):
        limits = planted.random_limits(seed)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "mock.py").write_text(planted.module_text(limits))
            flags = ["--backend", "mock", "--target", "mock@1", "-o", "kernels", *(f"--op={op}" for op in limits)]
            subprocess.run([sys.executable, "-m", "opmatrix", "probe", *flags], check=True, cwd=folder)
            target = opmatrix.load(Path(folder, "kernels")).target("mock")
            found = [
                (node.op, outcome(said, not runs)) for node, said, runs in planted.judged(target, limits, NODES, seed)
            ]
            misses = Counter(pair for pair in found if not pair[1].startswith("right"))
            for (op, kind), count in misses.items():
                learnt = [
                    str(c) + "?" * c.uncertain
                    for kernel in target.kernels(target.operator(op))[-1:]
                    for c in kernel.conditions
                ]
                print(f"seed {seed}: {count} {kind} of {op}, {limits[op]}\n    {' '.join(learnt)}")
        outcomes += [kind for _, kind in found]
        exact += len(limits.keys() - {op for op, _ in misses})
    print(summary(outcomes))
    print(f"Every node is decided, and rightly, for {exact} of {len(seeds) * len(planted.OPERATORS)} operators.")


if __name__ == "__main__":
    main()
