"""examples:
  opmatrix check --target ort-cpu --against onnxruntime
  opmatrix check --registry kernels --docs OperatorKernels.md --strict
  opmatrix check --probe --sample 40

Exits 1 on drift. Lint findings are warnings unless --strict.
"""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from ..catalog.registry import Registry
from ..check.checker import Checker
from ..check.findings import Finding
from ..messages.errors import Location, OpmatrixError, RegistryError
from ..messages.wording import counted, first_few
from ..project.checking import check_project
from ..project.config import Config
from ..spec import index
from . import options
from .terminal import Annotation, paint, print_annotations, print_json, print_wrapped

_COLOURS = {"note": "cyan", "warning": "yellow", "error": "red"}  # in the order of printing
_MOST_LISTED_IN_FULL = 20
_NOTHING_COMPARED = (
    "Nothing was compared with the YAML: it was only validated. Give --against SOURCE for the kernels really "
    "registered, --probe for what the backend does, or --docs FILE for the document."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_targets(parser)
    parser.add_argument("--docs", metavar="FILE", help="the committed document (default: the project's, if it has one)")
    options.add_docs_options(parser)
    parser.add_argument("--against", metavar="SOURCE", help=f"the kernels really registered: {options.SOURCE_HELP}")
    options.add_source_options(parser)
    parser.add_argument("--probe", action="store_true", help="probe the backend again, and compare what it does")
    parser.add_argument("--backend", metavar="MODULE", help=f"for --probe: {options.BACKEND_HELP}")
    parser.add_argument("--sample", metavar="N", type=int, help="for --probe: only this many operators")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="which sample (default: 0)")
    parser.add_argument("--strict", action="store_true", help="fail on lint findings too")
    parser.add_argument(
        "--verbose", action="store_true", help="show every warning in full, and the gaps of imported targets"
    )
    options.add_registry(parser)
    options.add_format(parser, "github")


def run(arguments: argparse.Namespace) -> int:
    options.check_above_zero(arguments, "sample")
    config = options.settings(arguments)
    try:
        registry = index.load(*config.registry)
    except RegistryError as error:
        findings = [Finding(problem.rule, problem.message, location=problem.location) for problem in error.problems]
        if not error.only_disagrees and arguments.format == "text":
            raise
        _report(findings, [], arguments)
        return 1 if error.only_disagrees else 2
    flags = Config(
        targets=arguments.target, **{f: getattr(arguments, f) for f in ("docs", "style", "templates", "strict")}
    )
    source = options.source(arguments, arguments.against or "", config.folder)
    checker = check_project(registry, config, flags, source, gaps=arguments.verbose)
    if arguments.probe or arguments.backend or arguments.sample:
        _probe_again(checker, registry, config, arguments)
    _report(checker.findings, checker.checked, arguments)
    return int(any(finding.severity == "error" for finding in checker.findings))


def _probe_again(checker: Checker, registry: Registry, config: Config, arguments: argparse.Namespace) -> None:
    from ..check.probed import Reprobe
    from .progress import with_progress

    names = arguments.target or config.targets or list(config.backend) or registry.names(own=True)
    if not names or (arguments.backend and len(names) > 1):
        raise OpmatrixError("say which target to probe, with --target.")
    progress = partial(with_progress, noun="operators", name_of=lambda checked: checked.operator.name)
    for name in names:
        module = options.backend_module(arguments, config, name)
        checker.probed(name, Reprobe(module, arguments.python, arguments.sample, arguments.seed, progress))


def _report(findings: Sequence[Finding], checked: Sequence[str], arguments: argparse.Namespace) -> None:
    findings = [finding._replace(location=_nearby(finding.location)) for finding in findings]
    if arguments.format == "json":
        print_json(checked=checked, findings=[_fields(finding) for finding in findings])
        return
    if arguments.format == "github":
        print_annotations(map(_annotation, findings))
    else:
        for severity in _COLOURS:
            group = [finding for finding in findings if finding.severity == severity]
            if severity == "error" or arguments.verbose or len(group) <= _MOST_LISTED_IN_FULL:
                _print_in_full(group)
            else:
                _print_summary(group)
    for line in checked:
        print_wrapped(f"Checked {line}.", colour="dim")
    if not checked:
        print_wrapped(_NOTHING_COMPARED, colour="yellow")
    errors, warnings = (sum(finding.severity == kind for finding in findings) for kind in ("error", "warning"))
    print(paint(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}.", "red" if errors else "green"))


def _nearby(location: Location | None) -> Location | None:
    """Return a path below the current folder as a relative one, which is what annotations need."""
    if location and os.path.abspath(location.file).startswith(os.getcwd() + os.sep):
        return location._replace(file=os.path.relpath(location.file))
    return location


def _print_in_full(findings: Sequence[Finding]) -> None:
    for fix, group in groupby(findings, key=lambda finding: finding.fix):
        for finding in group:
            place = f"{finding.location}: " if finding.location else ""
            label = paint(f"{finding.severity} [{finding.rule}]", _COLOURS[finding.severity])
            print(paint(place, "bold") + label + paint(f" {finding.target}" if finding.target else "", None))
            print_wrapped(finding.message, indent=4)
        if fix:
            print(paint(f"To mend: {fix}", "bold"))
        print()


def _print_summary(findings: Sequence[Finding]) -> None:
    for (target, rule), run in groupby(findings, key=lambda finding: (finding.target, finding.rule)):
        group = list(run)
        names = list(dict.fromkeys(str(finding.operator) for finding in group))
        label = paint(f"{group[0].severity} [{rule}]", _COLOURS[group[0].severity])
        print(f"{label} {target}: {counted(len(names), 'operator')}")
        print_wrapped(first_few(names, _MOST_LISTED_IN_FULL), indent=4)
    print_wrapped("--verbose shows each in full.", colour="dim")
    print()


def _annotation(finding: Finding) -> Annotation:
    file, line, column = finding.location or (None, None, None)
    message = f"{finding.message}\nTo mend: {finding.fix}" if finding.fix else finding.message
    title = f"{finding.rule} in {finding.target}" if finding.target else finding.rule
    return Annotation("notice" if finding.severity == "note" else finding.severity, message, file, line, column, title)


def _fields(finding: Finding) -> dict[str, object]:
    operator, location = finding.operator, finding.location
    return {
        **{field: getattr(finding, field) for field in ("rule", "severity", "target", "message", "fix")},
        "op": operator.name if operator else None,
        "domain": operator.domain if operator else None,
        "opsets": list(map(str, finding.opsets)),
        "types": finding.types,
        **(location._asdict() if location else dict.fromkeys(Location._fields)),
    }
