"""examples:
opmatrix docs
opmatrix docs --target ort-cpu@1.24 --style onnxruntime -o -
"""

import argparse
import os

from ..config import Config
from ..docs.document import DEFAULT_FILE, Recipe, render
from . import options
from .terminal import print_json, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_targets(parser, "those of your registry, or else the bundled ones")
    options.add_docs_options(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help=f"- for standard output (default: {DEFAULT_FILE})")
    options.add_registry(parser)
    options.add_format(parser)


def default_path(config: Config) -> str:
    return config.docs or os.path.normpath(os.path.join(config.folder, DEFAULT_FILE))


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    style = arguments.style or config.style or "exact"
    recipe = Recipe(style, arguments.target or config.targets, arguments.templates or config.templates)
    path = arguments.output or default_path(config)
    options.refuse_to_overwrite(path, config.registry)
    options.write_output(path, render(registry, recipe))
    if path not in ("-", "/dev/stdout"):
        if arguments.format == "json":
            print_json(file=path, style=style)
        else:
            print(printable(f"Wrote {path}"))
    return 0
