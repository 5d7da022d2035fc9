"""examples:
  opmatrix site -o public
  opmatrix site --registry kernels --target acme-npu --target ort-cpu -o public
  opmatrix site --pages -o site && mkdocs serve

The site needs no server: open index.html. A later build replaces only the files that an earlier one wrote.
"""

import argparse
import os

from ..messages.errors import OpmatrixError
from ..messages.wording import counted
from ..website.builder import build_site, manual_files, write_pages
from . import options
from .terminal import print_json, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    help_text = "a new or empty folder, or one that holds an earlier build"
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help=help_text)
    options.add_targets(parser)
    help_text = "build nothing: add the generated Markdown and data to DIR, a site builder's docs folder"
    parser.add_argument("--pages", action="store_true", help=help_text)
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output in ("", "-"):
        raise OpmatrixError("a site is many files, so -o takes the name of a folder.")
    config, registry = options.load_with_references(arguments)
    guard = options.guard(arguments, config, manual_files())
    write = write_pages if arguments.pages else build_site
    files = write(registry, arguments.target or config.targets, arguments.output, guard)
    pages = sum(name.endswith((".md", ".html")) for name in files)
    if arguments.format == "json":
        print_json(folder=arguments.output, pages=pages)
    else:
        start = "" if arguments.pages else f". Open {os.path.join(arguments.output, 'index.html')}"
        print(printable(f"Wrote {counted(pages, 'page')} to {arguments.output}{start}"))
    return 0
