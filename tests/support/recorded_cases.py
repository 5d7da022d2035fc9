"""Reads the models in tests/recorded, each with what real runtimes did with it."""

import base64
import json
import lzma
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "recorded"
SUFFIX = ".jsonl.xz"
SETS = sorted(path.name.removesuffix(SUFFIX) for path in FOLDER.glob(f"*{SUFFIX}"))


class Case(NamedTuple):
    name: str
    files: dict  # their content by name: the model, and then any external data
    expected: dict  # by target and options, as in "litert-nnapi@29 accelerator=any"

    @property
    def model(self):
        return next(iter(self.files.values()))


def read_cases(set_name):
    with lzma.open(FOLDER / f"{set_name}{SUFFIX}", "rt") as lines:
        return [
            Case(row["name"], {name: base64.b64decode(text) for name, text in row["files"].items()}, row["expected"])
            for row in map(json.loads, lines)
        ]


def target_and_options(key):
    target, *options = key.split()
    return target, dict(option.split("=") for option in options)
