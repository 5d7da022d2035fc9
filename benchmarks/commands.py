"""The registry's commands and `supports`, beside reading the same facts through onnxruntime.

Run it with an installed wheel and the onnxruntime extra: python benchmarks/commands.py
"""

import itertools
import os
import random
import shutil
import tempfile
import time
from pathlib import Path

import timing
from timing import OPMATRIX, best_of, python

import opmatrix
from opmatrix.system import locations

STATE = "from onnxruntime.capi import onnxruntime_pybind11_state as state\n"
PEER_QUERY = (
    f"{STATE}[(k.op_name, k.domain, k.version_range, k.type_constraints) for k in state.get_all_opkernel_def()]\n"
)
PEER_READ = (
    f"{PEER_QUERY}"
    "[(s.name, s.domain, [(p.name, p.typeStr) for p in s.inputs + s.outputs]) for s in state.get_all_operator_schema()]"
)
QUERY = ["query", "Add"]
COPIED = ["ort-cpu", "ort-cuda", "ort-dml", "ort-webgpu"]


def against_the_peer() -> None:
    print("| command | ms | through onnxruntime, ms | times as fast |\n|---|--:|--:|--:|")
    for arguments, peer in (
        ([*QUERY, "--target", "ort-cpu"], PEER_QUERY),
        (["query", "Conv"], PEER_QUERY),
        (["docs", "--target", "ort-cpu"], PEER_READ),
        (["docs", "--target", "ort-cpu", "--style", "onnxruntime"], PEER_READ),
    ):
        ours, theirs = best_of({"ours": [OPMATRIX, *arguments], "peer": python(peer)}, 25).values()
        cells = f"{ours.seconds * 1e3:.0f} | {theirs.seconds * 1e3:.0f} | {theirs.seconds / ours.seconds:.1f}"
        print(f"| `{' '.join(arguments)}` | {cells} |")


def copies(folder: Path, count: int) -> Path:
    """Make a registry of one's own that has four of ONNX Runtime's targets that many times."""
    sources = [path for name in COPIED for path in Path(locations.REGISTRY, name).rglob("*.yaml")]
    for number, source in itertools.product(range(count), sources):
        path = folder / f"copy{number}" / source.relative_to(locations.REGISTRY)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.read_text().replace("target: ort-", f"target: copy{number}-"))
    return folder


def at_ten_times_the_size(scratch: Path) -> None:
    registries = {count: copies(scratch / f"times{count}", count) for count in (1, 10)}
    print("\n| command, on one's own registry | ONNX Runtime's targets once, s | ten times, s |\n|---|--:|--:|")

    def row(label: str, arguments: list[str], before=tuple) -> None:
        commands = {str(count): [OPMATRIX, *arguments, "--registry", path] for count, path in registries.items()}
        print(f"| {label} | {' | '.join(f'{t.seconds:.2f}' for t in best_of(commands, 3, before).values())} |")

    def forget() -> None:
        shutil.rmtree(scratch / "cache", ignore_errors=True)

    def edit() -> None:
        for registry in registries.values():
            with open(registry / "copy0/ort-cpu/ai.onnx/a-f.yaml", "a") as file:
                file.write("# edited\n")

    row("`query`, the first time", [*QUERY, "--target", "copy0-cpu"], forget)
    row("`query`, after a one-line edit", [*QUERY, "--target", "copy0-cpu"], edit)
    row("`docs`, after a one-line edit", ["docs", "-o", "-"], edit)
    for arguments in (
        [*QUERY, "--target", "copy0-cpu"],
        ["query", "--type", "bfloat16", "--target", "copy0-cpu"],
        ["targets"],
        ["check"],
        ["diff", "copy0-cpu@1.16", "copy0-cpu"],
    ):
        row(f"`{' '.join(arguments)}`", arguments)


def supports() -> None:
    """Ask questions drawn from all that the signatures allow, so that about half the answers are no."""
    source, rng = opmatrix.load().target("ort-cpu"), random.Random(0)
    matchers = [(op, span) for op in source.operators() if op.domain == "ai.onnx" for span in source.spans(op)]
    questions = {}
    while len(questions) < 20_000:
        operator, (opsets, matcher) = rng.choice(matchers)
        types = {key: rng.choice(sorted(allowed)) for key, allowed in matcher.signature.types.items()}
        opset = rng.randint(opsets.first, min(opsets.last, 28))
        questions[operator.name, opset, *types.items()] = operator.name, opset, types
    print("\n| `supports`, on 20,000 different questions | calls a second |\n|---|--:|")
    target = opmatrix.load().target("ort-cpu")
    for label in ("the first time that each is asked, from a fresh `load`", "again"):
        start = time.perf_counter()
        for name, opset, types in questions.values():
            target.supports(name, opset=opset, types=types)
        print(f"| {label} | {len(questions) / (time.perf_counter() - start):,.0f} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        timing.ENVIRONMENT |= {"OPMATRIX_CACHE_DIR": str(Path(scratch, "cache"))}
        against_the_peer()
        supports()
        at_ten_times_the_size(Path(scratch))


if __name__ == "__main__":
    main()
