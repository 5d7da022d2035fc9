"""Imports point one way: each part of the package may use only those in rows below its own."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import opmatrix

ROOT = Path(__file__).parents[1]
LAYERS = [
    "__main__ __init__ backend testing",
    "cli",
    "project website",
    "check",
    "diff",
    "importers comparing",
    "probe",
    "verify",
    "fixing",
    "runtimes.*.backend",
    "dialects.*.cases",
    "trials",
    "reference docs query",
    "scanning",
    "edits",
    "runtimes spec ops",
    "dialects",
    "graph",
    "catalog",
    "system",
    "messages",
]
RANKS = {part: rank for rank, row in enumerate(LAYERS) for part in row.split()}


def part_of(module):
    _, part, *rest = [*module.split("."), "__init__"]
    plugged_in = f"{part}.*.{'backend' if 'backend' in rest[1:3] else rest[1]}" if rest[1:] else None
    return plugged_in if plugged_in in RANKS else part


def imports():
    for folder, package in ((ROOT / "src/opmatrix", "opmatrix"), (ROOT / "ops", "opmatrix.ops")):
        for path in folder.rglob("*.py"):
            module = ".".join([package, *path.relative_to(folder).with_suffix("").parts])
            tree = ast.parse(path.read_text())
            for node in ast.walk(tree):
                if isinstance(node, ast.ImportFrom):
                    base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
                    yield from ((module, f"{base}.{alias.name}") for alias in node.names)
                elif isinstance(node, ast.Import):
                    yield from ((module, alias.name) for alias in node.names)


def test_imports_point_down():
    pairs = {(part_of(user), part_of(used)) for user, used in imports() if used.startswith("opmatrix.")}
    assert len(pairs) > 50
    assert {part for pair in pairs for part in pair} <= RANKS.keys(), "a new part needs a row"
    assert {(user, used) for user, used in pairs if user != used and RANKS[user] >= RANKS[used]} == set()


def test_the_kernels_and_the_catalog_know_no_runtime_or_file_format():
    outside = {(part_of(user), used.split(".")[0]) for user, used in imports()}
    for part in ("ops", "catalog"):
        assert not {(part, name) for name in ("onnx", "onnxruntime", "ai_edge_litert", "yaml", "pydantic")} & outside


def test_no_modules_import_each_other_even_for_types():
    pairs = [(user.removesuffix(".__init__"), used) for user, used in imports()]
    needs = {user: set() for user, _ in pairs}
    for user, used in pairs:
        needs[user] |= {used if used in needs else used.rpartition(".")[0]} - {user}
    assert len(list(TopologicalSorter(needs).static_order())) > 300


def test_the_top_of_the_package_has_only_its_public_modules():
    assert {path.stem for path in (ROOT / "src/opmatrix").glob("*.py")} == set(LAYERS[0].split())


def test_the_catalog_and_the_graph_name_no_operator():
    names = {operator.name for operator in opmatrix.load().signature_view().operators()}
    for path in (path for part in ("catalog", "graph") for path in (ROOT / "src/opmatrix" / part).glob("*.py")):
        assert not names.intersection(re.findall(r'"(\w+)"', path.read_text())), path
