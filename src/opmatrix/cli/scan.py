"""examples:
  opmatrix scan model.onnx --target ort-cuda
  opmatrix scan models/ --target ort-cpu@1.22 --target ort-cpu --fail-on fallback
  opmatrix scan model.tflite --target litert-coreml --shape image=1,224,224,3

From best to worst, a verdict is supported, fallback, unknown or unsupported.
Exits 0 only if every model is known to run, 1 if one is not, and 2 if something could not be scanned.
"""

import argparse
import os
import stat
import sys
from collections.abc import Sequence

from ..dialects.loading import SUFFIXES, load_model
from ..graph.external import data_files
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..project.config import CHOICES
from ..scanning.report import Report
from ..scanning.scanner import Scanner
from ..system.files import Guard, is_stdout, read_start, write_files
from ..system.memory import collector_paused
from . import options, scan_output
from .terminal import print_json, printable, with_progress

_OTHER_MODELS = (".ort", ".task", ".litertlm")  # in a folder, these are refused by name rather than passed over
_LIST_HEADINGS = ("# domain;opset;operators\n", "# Generated from model/s")  # ours, and ONNX Runtime's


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
    help_text = "exit 1 for this verdict or a worse one (default: for a model that is not known to run)"
    parser.add_argument("--fail-on", choices=CHOICES["fail-on"], help=help_text)
    help_text = "write the operators that a reduced ONNX Runtime build needs for these models; - for standard output"
    parser.add_argument("--required-operators", metavar="FILE", help=help_text)
    options.add_force(parser)
    parser.add_argument("--verbose", action="store_true", help="show the findings of every model, however many")
    options.add_registry(parser)
    options.add_format(parser, "github", "html")


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    names = arguments.target or config.targets or registry.names(own=True)
    targets = registry.selected(names) if names else []
    scanner = Scanner(registry, dict(_pair(text, "--option", "VALUE") for text in arguments.option))
    shapes = dict(map(_shape, arguments.shape))
    reports: list[Report] = []
    errors: dict[str, str] = {}
    paths = list(dict.fromkeys(path for given in arguments.models for path in _model_paths(given, errors)))
    if output := arguments.required_operators:
        options.guard(arguments, config, paths).check(
            output, lambda old: read_start(old).startswith(_LIST_HEADINGS), "this is not a list of required operators"
        )
    for path in with_progress(paths, "Scanning"):
        try:
            with collector_paused():
                model = load_model(path)
                if output:
                    Guard(data_files(model)).spare_inputs(output)
                reports += scanner.scan(model, targets, shapes)
        except OpmatrixError as error:
            errors[path] = str(error)
    judged = {report.target for report in reports}
    unused = [f"{t} runs {t.dialect.title}" for t in targets if str(t) not in judged]
    if arguments.target and reports and unused:
        errors[""] = f"{series(unused)}, and no such model was scanned."
    fail_on = arguments.fail_on or config.fail_on
    if not is_stdout(output):
        _print(reports, errors, fail_on, arguments)
    for message in errors.values():
        print(f"opmatrix: {printable(message)}", file=sys.stderr)
    if output:
        _write_required(output, reports, errors)
    return 2 if errors else int(any(scan_output.fails(report, report.verdict, fail_on) for report in reports))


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


def _model_paths(given: str, errors: dict[str, str]) -> list[str]:
    """Return the models below a folder, through links but not hidden names. What cannot be read joins the errors."""
    found, visited = [], set()
    pending = [given]
    while pending:
        path = pending.pop()
        try:
            if not stat.S_ISDIR(os.stat(path).st_mode):
                found += [path] * _is_model_name(path)
            elif (real := os.path.realpath(path)) not in visited:
                visited.add(real)
                names = sorted((name for name in os.listdir(path) if not name.startswith(".")), reverse=True)
                pending += [os.path.join(path, name) for name in names]
        except OSError as error:
            if not isinstance(error, FileNotFoundError) or _is_model_name(path):
                errors[path] = f"{path}: cannot be read: {error.strerror}"
    return sorted(found) or [given] * (given not in errors)


def _is_model_name(path: str) -> bool:
    return path.lower().endswith(SUFFIXES + _OTHER_MODELS)


def _print(
    reports: Sequence[Report], errors: dict[str, str], fail_on: str | None, arguments: argparse.Namespace
) -> None:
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


def _write_required(path: str, reports: Sequence[Report], errors: dict[str, str]) -> None:
    """A list that lacks an operator would give a build that fails, so none is written unless all is known."""
    if errors:
        raise OpmatrixError("the required operators were not written, because not everything was scanned.")
    if unsure := [report.model for report in reports if report.verdict in ("unknown", "unsupported")]:
        raise OpmatrixError(
            f"the required operators were not written, because {unsure[0]} is not known to run on its target."
        )
    required: dict[tuple[str, int], set[str]] = {}
    for report in reports:
        for key, names in report.required_operators.items():
            required.setdefault(key, set()).update(names)
    lines = [f"{domain};{opset};{','.join(sorted(names))}\n" for (domain, opset), names in sorted(required.items())]
    write_files({path: "".join([_LIST_HEADINGS[0], *lines]).encode()})
