"""examples:
  opmatrix probe --backend acme.backend --target acme-npu@1.0 -o kernels
  opmatrix probe --backend acme.backend --target acme-npu@1.0 --op Conv -o kernels
  opmatrix probe --backend acme.delegate --target acme-dsp@2.1 --fallback litert -o kernels

Only entries whose facts changed are rewritten. After an interruption, the same command goes on where it stopped.
"""

import argparse
import os
import sys
from collections.abc import Iterable, Sequence

from ..catalog.dialects import DIALECTS, ONNX
from ..importers.importer import Outcome
from ..importers.probing import Request, probe_into
from ..messages.wording import counted, first_few, series
from ..probe.prober import DEFAULT_TIMEOUT
from ..probe.study import Findings
from ..project.config import Config
from ..project.references import with_references
from ..spec import index
from . import options
from .progress import with_progress
from .terminal import print_json, print_wrapped

_MOST_NAMED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--target", metavar="NAME@RELEASE", required=True, help="what to record it as")
    add("-o", "--output", metavar="DIR", required=True, help="the registry folder to make or update")
    options.add_list(parser, "--op", "OP", "only this operator")
    options.add_backend_options(parser, DEFAULT_TIMEOUT)
    add("--dialect", choices=list(DIALECTS), help=f"for a new target (default: {ONNX.name})")
    add("--fallback", metavar="T", help="for a new target that takes parts of a model: what runs the rest")
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    options.check_above_zero(arguments, "jobs", "timeout")
    config = options.settings(arguments)
    module = options.backend_module(arguments, config, arguments.target)
    given = (getattr(arguments, flag) for flag in ("python", "op", "dialect", "fallback", "jobs", "timeout"))
    outcome, findings = probe(config, Request(arguments.target, module, *given), arguments.output)
    if arguments.format == "json":
        untried = [str(found.operator) for found in findings if not found.cases]
        print_json(name=outcome.name, **_counts(findings), not_tried=untried, files=outcome.files)
        return 0
    print_findings(outcome.name, findings)
    changed = f"Changed {counted(len(outcome.files), 'file')} in {arguments.output}"
    print_wrapped(f"{changed if outcome.files else 'Nothing changed'}.")
    for location in outcome.orphaned:
        print_wrapped(f"{location}: this kernel no longer runs. Its note or conditions are kept as a comment.")
    return 0


def probe(config: Config, request: Request, folder: str) -> tuple[Outcome, list[Findings]]:
    beside = [path for path in config.registry if os.path.exists(path)]
    is_named = os.path.realpath(folder) in map(os.path.realpath, index.registry_paths(beside))
    has_files = os.path.exists(folder) and not is_named and index.read_registry(folder)[1]
    registry = with_references(config, index.load(*beside, *[folder] * bool(has_files)))
    return probe_into(folder, request, registry, beside, _progress)


def _counts(findings: Sequence[Findings]) -> dict[str, int]:
    lessons = [lesson for found in findings for lesson in found.lessons]
    return {
        "cases": sum(found.cases for found in findings),
        "operators": sum(bool(found.cases) for found in findings),
        "running": sum(any(kernel.unknown is None for kernel in found.kernels) for found in findings),
        "conditions": sum(lesson.kind != "wrong" and not lesson.is_uncertain for lesson in lessons),
        "uncertain": sum(lesson.kind != "wrong" and lesson.is_uncertain for lesson in lessons),
        "wrong_values": sum(lesson.kind == "wrong" for lesson in lessons),
    }


def print_findings(name: str, findings: Sequence[Findings]) -> None:
    counts = _counts(findings)
    nouns = {"conditions": "condition", "uncertain": "uncertain condition", "wrong_values": "wrong value"}
    learnt = series(counted(counts[key], noun) for key, noun in nouns.items() if counts[key])
    print_wrapped(f"Tried {counted(counts['cases'], 'case')} of {counted(counts['operators'], 'operator')}.")
    print_wrapped(f"{name} runs {counts['running']:,} of those operators{f', with {learnt}' if learnt else ''}.")
    if untried := [str(found.operator) for found in findings if not found.cases]:
        print_wrapped(f"Unknown, since no case could be made: {first_few(untried, _MOST_NAMED)}.", colour="dim")


def _progress(findings: Iterable[Findings], total: int, done: int) -> Iterable[Findings]:
    if done:
        print(f"Going on after {counted(done, 'operator')} that an earlier probe finished.", file=sys.stderr)
    return with_progress(findings, total, "operators", lambda found: found.operator.name, done)
