"""examples:
  opmatrix scan model.onnx --target ort-cuda
  opmatrix scan models/ --target ort-cpu@1.22 --target ort-cpu --fail-on fallback
  opmatrix scan model.tflite --target litert-coreml --shape image=1,224,224,3

From best to worst, a verdict is supported, fallback, unknown or unsupported.
Exits 1 if one is as bad as --fail-on, and 2 if a file cannot be read.
"""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence

from ..catalog.answer import VERDICTS
from ..config import CHOICES
from ..errors import OpmatrixError
from ..graph.loading import SUFFIXES
from ..scanning.report import Report
from ..scanning.scanner import Scanner
from . import options, scan_output
from .terminal import print_json, printable, with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "models", metavar="MODEL", nargs="+", help="an .onnx, .onnxtxt or .tflite file, or a folder of them"
    )
    options.add_targets(parser, "those of your registry, or else ort-cpu, and litert for a TFLite model")
    for flag, metavar, help_text in (
        ("--shape", "NAME=1,224,224,3", "settle the dynamic dimensions of an input, or of any other value"),
        ("--option", "NAME=VALUE", "a setting that the target declares, such as accelerator=any"),
    ):
        parser.add_argument(flag, metavar=metavar, action="append", default=[], help=f"{help_text}; may be repeated")
    parser.add_argument("--fail-on", choices=CHOICES["fail-on"], help="(default: unsupported)")
    help_text = "write the operators that a reduced ONNX Runtime build needs for these models; - for standard output"
    parser.add_argument("--required-operators", metavar="FILE", help=help_text)
    parser.add_argument("--verbose", action="store_true", help="show the findings of every model, however many")
    options.add_registry(parser)
    options.add_format(parser, "github", "html")


def run(arguments: argparse.Namespace) -> int:
    options.refuse_to_overwrite(arguments.required_operators, arguments.models)
    config, registry = options.load(arguments)
    names = arguments.target or config.targets or registry.names(own=True)
    targets = registry.selected(names) if names else []
    scanner = Scanner(registry, dict(_pair(text, "--option", "VALUE") for text in arguments.option))
    shapes = dict(map(_shape, arguments.shape))
    reports: list[Report] = []
    errors: dict[str, str] = {}
    for path in with_progress(list(dict.fromkeys(_model_paths(arguments.models))), "Scanning"):
        try:
            reports += scanner.scan(path, targets, shapes)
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


def _pair(text: str, flag: str, example: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name:
        raise OpmatrixError(f"{flag} takes NAME={example}, not '{text}'.")
    return name, value


def _shape(text: str) -> tuple[str, list[int]]:
    name, value = _pair(text, "--shape", "1,224,224,3")
    sizes = value.replace(" ", "").strip("[]").replace("x", ",").split(",") if value else []
    if not all(size.isascii() and size.isdigit() and len(size) <= 18 for size in sizes):
        raise OpmatrixError(f"--shape takes whole numbers from 0 up, as in {name}=1,224,224,3, not '{value}'.")
    return name, list(map(int, sizes))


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
    elif arguments.format == "html":
        from ..website.report import render_report

        options.write_output("-", render_report(reports, errors))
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
