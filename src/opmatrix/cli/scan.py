"""examples:
  opmatrix scan model.onnx --target ort-cuda
  opmatrix scan models/ --target ort-cpu@1.22 --target ort-cpu --fail-on fallback

From best to worst, a verdict is supported, fallback, unknown or unsupported.
Exits 1 if one is as bad as --fail-on, and 2 if a file cannot be read.
"""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence

from ..catalog.answer import VERDICTS
from ..errors import OpmatrixError
from ..graph.loading import SUFFIXES
from ..scanning.report import Report
from ..scanning.scanner import Scanner
from . import options, scan_output
from .terminal import print_json, printable, with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", metavar="MODEL", nargs="+", help="an .onnx or .onnxtxt file, or a folder of them")
    options.add_targets(parser, "those of your registry, or else ort-cpu")
    parser.add_argument("--fail-on", choices=["unsupported", "fallback", "unknown"], help="(default: unsupported)")
    help_text = "write the operators that a reduced ONNX Runtime build needs for these models; - for standard output"
    parser.add_argument("--required-operators", metavar="FILE", help=help_text)
    parser.add_argument("--verbose", action="store_true", help="show the findings of every model, however many")
    options.add_registry(parser)
    options.add_format(parser, "github")


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    names = arguments.target or config.targets or registry.names(own=True)
    targets = registry.selected(names) if names else []
    scanner = Scanner(registry)
    reports: list[Report] = []
    errors: dict[str, str] = {}
    for path in with_progress(list(dict.fromkeys(_model_paths(arguments.models))), "Scanning"):
        try:
            reports += scanner.scan(path, targets)
        except OpmatrixError as error:
            errors[path] = str(error)
    threshold = VERDICTS.index(arguments.fail_on or config.fail_on or "unsupported")
    if arguments.required_operators != "-":
        _print(reports, errors, threshold, arguments)
    for message in errors.values():
        print(f"opmatrix: {printable(message)}", file=sys.stderr)
    if arguments.required_operators:
        _write_required(arguments.required_operators, reports, errors)
    return 2 if errors else int(any(VERDICTS.index(report.verdict) >= threshold for report in reports))


def _model_paths(given: Sequence[str]) -> Iterator[str]:
    for path in given:
        if not os.path.isdir(path):
            yield path
            continue
        found = []
        for folder, folders, names in os.walk(path):
            folders[:] = [name for name in folders if not name.startswith(".")]
            found += [os.path.join(folder, n) for n in names if n.lower().endswith(SUFFIXES) and not n.startswith(".")]
        yield from sorted(found) or [path]


def _print(reports: Sequence[Report], errors: dict[str, str], threshold: int, arguments: argparse.Namespace) -> None:
    if arguments.format == "json":
        unread = [{"model": path, "message": message} for path, message in errors.items()]
        print_json(results=[report.to_json() for report in reports], errors=unread)
    elif arguments.format == "github":
        scan_output.annotate(reports, errors, threshold)
    else:
        scan_output.print_reports(reports, verbose=arguments.verbose)


def _write_required(path: str, reports: Sequence[Report], errors: dict[str, str]) -> None:
    """A list that lacks an operator would give a build that fails, so none is written unless all is known."""
    unsure = [*errors, *(report.model for report in reports if report.verdict in ("unknown", "unsupported"))]
    if unsure:
        raise OpmatrixError(f"the required operators were not written, because {unsure[0]} is not known to run.")
    required: dict[tuple[str, int], set[str]] = {}
    for report in reports:
        for key, names in report.required_operators.items():
            required.setdefault(key, set()).update(names)
    lines = [f"{domain};{opset};{','.join(sorted(names))}\n" for (domain, opset), names in sorted(required.items())]
    options.write_output(path, "".join(["# domain;opset;operators\n", *lines]))
