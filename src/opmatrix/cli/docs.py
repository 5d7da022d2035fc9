"""examples:
opmatrix docs
opmatrix docs --target ort-cpu@1.24 --style onnxruntime -o -
"""

import argparse
import os

from ..docs.document import DEFAULT_FILE, Recipe, is_generated, render
from ..project.config import Config
from ..system import locations
from ..system.files import MAX_FILE_BYTES, is_stdout, read_start, write_files
from . import options
from .terminal import print_json, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_targets(parser, "those of your registry, or else the bundled ones")
    options.add_docs_options(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help=f"- for standard output (default: {DEFAULT_FILE})")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def default_path(config: Config) -> str:
    return config.docs or os.path.normpath(os.path.join(config.folder, DEFAULT_FILE))


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    style = arguments.style or config.style or "exact"
    recipe = Recipe(style, arguments.target or config.targets, arguments.templates or config.templates)
    path = arguments.output or default_path(config)
    folders = filter(None, [recipe.templates, locations.TEMPLATES])
    templates = [os.path.join(folder, name) for folder in folders for name in _templates_in(folder)]
    text = render(registry, recipe, templates)
    options.guard(arguments, config, templates).check(
        path, lambda old: is_generated(read_start(old, MAX_FILE_BYTES), text), "this is not a generated document"
    )
    write_files({path: text.encode()})
    if not is_stdout(path):
        if arguments.format == "json":
            print_json(file=path, style=style)
        else:
            print(printable(f"Wrote {path}"))
    return 0


def _templates_in(folder: str) -> list[str]:
    return [name for name in os.listdir(folder) if name.endswith(".j2")] if os.path.isdir(folder) else []
