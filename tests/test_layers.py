"""Imports point one way: each part of the package may use only those in rows below its own."""

import ast
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = [
    "__main__ __init__ backend testing",
    "cli",
    "adoption website",
    "check",
    "diff.sides",
    "importers",
    "verify",
    "reference docs diff query config",
    "scanning",
    "runtimes",
    "index",
    "graph spec ops",
    "values",
    "graph.model",
    "catalog",
    "cache",
    "files",
    "errors wording memory locations interpreters",
]
RANKS = {part: rank for rank, row in enumerate(LAYERS) for part in row.split()}


def part_of(module):
    words = module.split(".")[1:] or ["__init__"]
    return next(part for part in (".".join(words[:2]), words[0]) if part in RANKS or part == words[0])


def imports():
    for folder, package in ((ROOT / "src/opmatrix", "opmatrix"), (ROOT / "ops", "opmatrix.ops")):
        for path in folder.rglob("*.py"):
            module = ".".join([package, *path.relative_to(folder).with_suffix("").parts])
            tree = ast.parse(path.read_text())
            tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING")]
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
