"""examples:
  opmatrix import onnxruntime --target my-cpu@1.32 -o kernels
  opmatrix import onnxruntime==1.33 -o registry
  opmatrix import litert==2.3 -o registry
  opmatrix import OperatorKernels.md --provider dml --target my-dml@1.24 -o kernels

Only entries whose facts changed are rewritten. Conditions, notes, waivers and comments stay.
"""

import argparse
import os

from ..importers.importer import import_source
from ..messages.wording import counted, first_few, series
from . import options
from .terminal import print_json, print_wrapped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=f"{options.SOURCE_HELP}; or onnx, for its signatures")
    help_text = "what to record it as (default: the provider's own target, and the source's own release)"
    parser.add_argument("--target", metavar="NAME@RELEASE", help=help_text)
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="the registry folder to make or update")
    options.add_source_options(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    config = options.settings(arguments)
    source = options.source(arguments, arguments.source, config.folder)
    existing = [path for path in config.registry if os.path.exists(path)]
    outcome = import_source(source, arguments.target, arguments.output, existing)
    if arguments.format == "json":
        print_json(**outcome._asdict() | {"orphaned": list(map(str, outcome.orphaned))})
        return 0
    read = [counted(n, noun) for n, noun in ((outcome.kernels, "kernel"), (outcome.signatures, "signature")) if n]
    changed = f"Changed {counted(len(outcome.files), 'file')} in {arguments.output}"
    print_wrapped(f"Read {series(read)} for {outcome.name}. {changed if outcome.files else 'Nothing changed'}.")
    if outcome.untyped:
        print_wrapped(
            f"The source gives no types for {counted(len(outcome.untyped), 'operator')}, so those are recorded as "
            f"unknown: {first_few(outcome.untyped, 8)}. Declare them, list them, or find them out with opmatrix probe.",
            colour="yellow",
        )
    for location in outcome.orphaned:
        print_wrapped(f"{location}: this kernel is no longer registered. Its note or conditions are kept as a comment.")
    for message in outcome.undefined:
        print_wrapped(f"warning: {message} It is recorded as the source spells it.", colour="yellow")
    return 0
