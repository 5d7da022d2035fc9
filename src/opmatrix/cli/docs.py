"""examples:
  opmatrix docs
  opmatrix docs --target ort-cpu@1.24 --style onnxruntime -o -

To find out whether the committed document is out of date, run opmatrix check.
"""

import argparse

from ..docs.document import DEFAULT_FILE, Recipe, document_of, is_generated, render
from ..system.files import MAX_FILE_BYTES, is_stdout, read_start, write_files
from . import options
from .terminal import print_json, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_targets(parser)
    options.add_docs_options(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help=f"- for standard output (default: {DEFAULT_FILE})")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    style = arguments.style or config.style or "exact"
    recipe = Recipe(style, arguments.target or config.targets, arguments.templates or config.templates)
    path = arguments.output or document_of(config.folder, config.docs)
    templates: list[str] = []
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
