"""examples:
  opmatrix scan model.onnx --target ort-cuda
  opmatrix scan models/ --target ort-cpu@1.22 --target ort-cpu --fail-on fallback
  opmatrix scan model.tflite --target litert-coreml --shape image=1,224,224,3

From best to worst, a verdict is supported, fallback, unknown or unsupported.
Exits 0 only if every model is known to run, 1 if one is not or certainly gives wrong values,
and 2 if something could not be scanned.
"""

import argparse
import sys

from ..project.config import CHOICES
from ..scanning.batch import Batch, fails, is_operator_list
from ..scanning.scanner import Scanner
from ..system.files import is_stdout, write_files
from . import options, scan_output
from .terminal import print_json, printable, with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", metavar="MODEL", nargs="+", help="an .onnx, .onnxtxt or .tflite file, or a folder")
    options.add_targets(parser, "those of your registry, or else ort-cpu, and litert for a TFLite model")
    options.add_shapes(parser)
    options.add_list(parser, "--option", "NAME=VALUE", "a setting that the target declares, such as accelerator=any")
    help_text = "exit 1 for this verdict or a worse one (default: for a model that is not known to run)"
    parser.add_argument("--fail-on", choices=CHOICES["fail-on"], help=help_text)
    help_text = "write the operators that a reduced ONNX Runtime build needs for these models; - for standard output"
    parser.add_argument("--required-operators", metavar="FILE", help=help_text)
    options.add_force(parser)
    parser.add_argument("--verbose", action="store_true", help="show every finding and assumption, however many")
    options.add_registry(parser)
    options.add_format(parser, "github", "html")


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    names = arguments.target or config.targets or registry.names(own=True)
    targets = registry.selected(names) if names else []
    flags = [f"--registry={path}" for path in arguments.registry]
    scanner = Scanner(registry, dict(options.pair(text, "--option", "VALUE") for text in arguments.option), flags)
    shapes = options.shapes(arguments)
    batch = Batch(arguments.models)
    if output := arguments.required_operators:
        guard = options.guard(arguments, config, batch.paths)
        guard.check(output, is_operator_list, "this is not a list of required operators")
    for path in with_progress(batch.paths, "Scanning"):
        batch.scan(path, scanner, targets, shapes, output)
    if arguments.target:
        batch.expect(targets)
    fail_on = arguments.fail_on or config.fail_on
    if not is_stdout(output):
        _print(batch, fail_on, arguments)
    for message in batch.errors.values():
        print(f"opmatrix: {printable(message)}", file=sys.stderr)
    if output:
        write_files({output: batch.required_operators().encode()})
    has_failed = any(report.wrong_values or fails(report, report.verdict, fail_on) for report in batch.reports)
    return 2 if batch.errors else int(has_failed)


def _print(batch: Batch, fail_on: str | None, arguments: argparse.Namespace) -> None:
    reports, errors = batch.reports, batch.errors
    if arguments.format == "json":
        unread = [{"model": path or None, "message": message} for path, message in errors.items()]
        print_json(results=[report.to_json() for report in reports], errors=unread)
    elif arguments.format == "github":
        scan_output.annotate(reports, errors, fail_on)
    elif arguments.format == "html":
        from ..website.report import render_report

        write_files({"-": render_report(reports, errors).encode()})
    else:
        scan_output.print_reports(reports, verbose=arguments.verbose)
