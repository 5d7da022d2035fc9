"""examples:
  opmatrix init acme-npu
  opmatrix init acme-npu --against acme.kernels:registered --backend acme.backend

Run it at the root of your repository. It replaces no file.
"""

import argparse

from ..catalog.dialects import DIALECTS, ONNX
from ..project.scaffold import PLACEHOLDER, Project, scaffold
from . import options
from .terminal import print_json, print_wrapped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="NAME", nargs="?", default="my-runtime", help="what to call it (default: my-runtime)")
    add("--dialect", choices=list(DIALECTS), default=ONNX.name, help=f"(default: {ONNX.name})")
    add("--against", metavar="SOURCE", help=f"for check, the kernels really registered: {options.SOURCE_HELP}")
    add("--backend", metavar="MODULE", help="for verify, the onnx.backend module that runs them")
    add("--install", metavar="SPEC", default=PLACEHOLDER, help="the path or git URL from which CI installs opmatrix")
    add("--registry", metavar="DIR", default="kernels", help="the folder for your YAML (default: kernels)")
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    arguments.registry = arguments.registry.removeprefix("./").rstrip("/")
    project = Project(**{field: getattr(arguments, field) for field in Project._fields})
    registry, _, workflow = files = scaffold(project)
    if arguments.format == "json":
        print_json(files=files)
        return 0
    print("\n".join(f"Wrote {path}" for path in files))
    print_wrapped(f"Next, declare your kernels in {registry}, then run opmatrix docs and opmatrix check.")
    if project.install == PLACEHOLDER:
        print_wrapped(f"In {workflow}, replace {PLACEHOLDER} with where opmatrix comes from.")
    return 0
