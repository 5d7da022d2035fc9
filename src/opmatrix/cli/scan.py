"""examples:
  opmatrix scan model.onnx --target ort-cuda
  opmatrix scan model.onnx --target all
  opmatrix scan model.onnx --target ort-cpu@1.16-1.32
  opmatrix scan models/ --target ort-webgpu --fail-on fallback --baseline accepted.txt --format markdown
  opmatrix scan model.tflite --target litert-coreml --shape image=1,224,224,3

From best to worst, a verdict is supported, fallback, unknown or unsupported.
Exits 0 only if every model is known to run, 1 if one is not or certainly gives wrong values,
and 2 if something could not be scanned.
"""

import argparse
import sys

from ..catalog.registry import ALL, Registry
from ..messages.errors import OpmatrixError
from ..messages.wording import first_few
from ..project.config import CHOICES
from ..project.gates import gates_for, usual_targets
from ..scanning.batch import Batch, is_operator_list
from ..scanning.gate import Gate, Gatekeeper
from ..scanning.report import Report
from ..scanning.scanner import Scanner
from ..system.files import Guard, is_stdout, write_files
from . import options, scan_output
from .terminal import print_json, printable, with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", metavar="MODEL", nargs="+", help="an ONNX, .ort, .tflite or .task file, or a folder")
    options.add_targets(parser, "those of your registry, or else ort-cpu, and litert for a TFLite model")
    options.add_shapes(parser)
    options.add_list(parser, "--option", "NAME=VALUE", "a setting that the target declares, such as accelerator=any")
    help_text = "exit 1 for this verdict or a worse one (default: for a model that is not known to run)"
    parser.add_argument("--fail-on", choices=CHOICES["fail-on"], help=help_text)
    parser.add_argument("--max-partitions", metavar="N", type=int, help="exit 1 for a model that is split into more")
    options.add_baseline(parser)
    help_text = "write the operators that a reduced ONNX Runtime build needs for these models; - for standard output"
    parser.add_argument("--required-operators", metavar="FILE", help=help_text)
    options.add_force(parser)
    parser.add_argument("--verbose", action="store_true", help="show every finding, crossing and assumption")
    options.add_registry(parser)
    options.add_format(parser, "github", "markdown", "html")


def run(arguments: argparse.Namespace) -> int:
    options.check_above_zero(arguments, "max_partitions")
    config, registry = options.load(arguments)
    gates = gates_for(config, registry, Gate(arguments.fail_on, arguments.max_partitions))
    names = arguments.target or usual_targets(config, registry)
    targets = registry.selected(names) if names else []
    flags = [f"--registry={path}" for path in arguments.registry]
    scanner = Scanner(registry, dict(options.pair(text, "--option", "VALUE") for text in arguments.option), flags)
    shapes = options.shapes(arguments)
    batch = Batch(arguments.models, drawn=arguments.format == "html")
    output, written = arguments.required_operators, arguments.write_baseline
    guard = options.guard(arguments, config, batch.paths) if output or written else Guard([])
    if output:
        guard.check(output, is_operator_list, "this is not a list of required operators")
    read = arguments.baseline or (None if written else config.scan_baseline)
    baseline = options.baseline("scan", read, written, guard)
    for path in with_progress(batch.paths, "Scanning"):
        batch.scan(path, scanner, targets, shapes, output or written)
    if named := [name for name in arguments.target if name != ALL]:
        batch.expect(registry.selected(named))
    gatekeeper = Gatekeeper(gates, baseline, written or read)
    reports = gatekeeper.budgeted(batch.reports)
    if written and not batch.errors:
        baseline.write(written, gatekeeper.found_in(reports))
    reports = list(map(gatekeeper.judged, reports))
    if not (is_stdout(output) or is_stdout(written)):
        _print(reports, batch, registry, arguments)
    for message in batch.errors.values():
        print(f"opmatrix: {printable(message)}", file=sys.stderr)
    if read and (mended := baseline.mended(gatekeeper.found_in(reports))):
        print(f"opmatrix: {printable(f'{read}: no longer found: {first_few(mended, 5)}.')}", file=sys.stderr)
    if output:
        write_files({output: batch.required_operators().encode()})
    if written and batch.errors:
        raise OpmatrixError("the baseline was not written, because not everything was scanned.")
    return 2 if batch.errors else int(not all(report.passes for report in reports))


def _print(reports: list[Report], batch: Batch, registry: Registry, arguments: argparse.Namespace) -> None:
    errors = batch.errors
    if arguments.format == "json":
        unread = [{"model": path or None, "message": message} for path, message in errors.items()]
        print_json(results=[report.to_json() for report in reports], errors=unread)
    elif arguments.format == "github":
        scan_output.annotate(reports, errors)
    elif arguments.format == "markdown":
        from .scan_markdown import render

        write_files({"-": render(reports, errors, registry).encode(errors="backslashreplace")})
    elif arguments.format == "html":
        from ..website.report import render_report

        write_files({"-": render_report(reports, errors, batch.unread, registry, arguments.words).encode()})
    else:
        scan_output.print_reports(reports, registry, verbose=arguments.verbose)
