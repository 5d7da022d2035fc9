"""examples:
  opmatrix verify --target ort-cpu -o failures
  opmatrix verify --target ort-cpu --op LSTM --python /path/to/another/venv
  opmatrix verify --target litert --op CONV_2D
  opmatrix verify --target acme-npu --registry ops --backend acme.backend --sample 500

Exit status 1: a refusal, crash or wrong value that the registry does not record, or a condition that does not hold.
Exit status 2: nothing could be tried, at all or for an operator that --op names.
"""

import argparse
import shlex
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ..messages.errors import OpmatrixError
from ..messages.wording import counted, sentence, series
from ..verify import Result, Verifier, cases, connect, sample
from ..verify.report import Group, Reproductions, coverage, grouped
from ..verify.results import OUTCOMES
from ..verify.runner import DEFAULT_TIMEOUT
from ..verify.waivers import unused_waivers
from . import options
from .terminal import print_json, print_table, print_wrapped, printable

Paths = Mapping[str, tuple[str, str]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--target", metavar="T", required=True, help="name@release; a bare name means the release that is installed")
    add("--op", metavar="OP", action="append", default=[], help="only this operator; may be repeated")
    add("--backend", metavar="MODULE", help="an onnx.backend module to run, in place of onnxruntime")
    add("--python", metavar="PATH", help="the interpreter, or virtual environment, that has the backend")
    add("--sample", metavar="N", type=int, help="try only this many cases, spread over the operators")
    add("--seed", metavar="S", type=int, default=0, help="which sample (default: 0)")
    add("--jobs", metavar="N", type=int, help="how many worker processes (default: one for each core)")
    help_text = f"seconds after which a case counts as a hang (default: {DEFAULT_TIMEOUT:g})"
    add("--timeout", metavar="S", type=float, default=DEFAULT_TIMEOUT, help=help_text)
    add("-o", "--output", metavar="DIR", help="where to write a model and its inputs for each failure")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    for flag in ("sample", "jobs", "timeout"):
        if (number := getattr(arguments, flag)) is not None and not number > 0:
            raise OpmatrixError(f"--{flag} takes a number above 0, not {number:g}.")
    config, registry = options.load_with_references(arguments)
    backend = connect(registry, arguments.target, module=arguments.backend, python=arguments.python)
    chosen = cases(backend.target, arguments.op)
    if arguments.sample:
        chosen = sample(chosen, arguments.sample, arguments.seed)
    folder = arguments.output and Reproductions(arguments.output, chosen, options.guard(arguments, config))
    with Verifier(backend, jobs=arguments.jobs, timeout=arguments.timeout) as verifier:
        results = _with_progress(verifier.check_all(chosen), len(chosen))
    paths = folder.write(results) if folder else {}
    unused = [] if arguments.sample else unused_waivers(backend.target, results)
    if arguments.format == "json":
        counts = Counter(result.kind for result in results)
        print_json(
            target=str(backend.target),
            backend=backend.launch.label,
            counts={kind: counts[kind] for kind in OUTCOMES},
            versions={name: {"tried": tried, "of": total} for name, (tried, total) in coverage(results).items()},
            unused_waivers=[str(waiver.location) for waiver in unused],
            results=[_as_json(result, paths) for result in results],
        )
    else:
        _print_groups(results, paths)
        print_wrapped(f"{backend.target} on {backend.launch.label}: {counted(len(results), 'case')}", colour="bold")
        _print_summary(results, paths)
        for waiver in unused:  # not a finding, since a wrong value may depend on the processor
            print_wrapped(f"{waiver.location}: every case of this waiver agrees here.", colour="yellow")
    if any(result.is_finding for result in results):
        return 1
    tried = {result.case.signature.operator for result in results if result.kind != "not tried"}
    if not tried:
        cause = results[0].detail if results else f"{backend.target} declares no kernel."
        raise OpmatrixError(f"nothing was verified, because no case could be tried. {cause}")
    if not arguments.sample and (missed := [op for op in arguments.op if backend.target.operator(op) not in tried]):
        raise OpmatrixError(f"no case of {series(missed)} could be tried.")
    return 0


def _with_progress(results: Iterable[Result], total: int) -> list[Result]:
    if not sys.stderr.isatty():
        return list(results)
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (MofNCompleteColumn(), *Progress.get_default_columns())
    done = []
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("", total=total)
        for result in results:
            done.append(result)
            progress.update(task, advance=1, description=f"{result.case.signature.operator.name:<28.28}")
    return done


def _as_json(result: Result, paths: Paths) -> dict[str, object]:
    case = result.case
    fields = {
        "detail": result.detail,
        "compared": result.random and "type and shape",
        "conditions": [condition.id for condition in result.ruled_out_by],
        "waiver": result.waiver and result.waiver.reason,
        **dict(zip(("model", "inputs"), paths.get(str(case), ()), strict=False)),
    }
    return {
        "op": case.signature.operator.name,
        "domain": case.signature.operator.domain,
        "version": case.signature.version,
        "opset": case.opset,
        "types": case.types,
        "variant": case.variant,
        "kind": result.kind,
        "finding": result.is_finding,
        **{name: value for name, value in fields.items() if value},
    }


def _print_groups(results: Sequence[Result], paths: Paths) -> None:
    sections = [  # what needs attention comes last, where it stays on the screen
        ("Not tried", "dim", [result for result in results if result.kind == "not tried"]),
        ("Failures that the registry records", "yellow", [result for result in results if result.is_recorded]),
        ("Conditions that do not hold", "red", [result for result in results if result.disproves_condition]),
        ("Failures that the registry does not record", "red", [r for r in results if r.is_finding and r.is_failure]),
    ]
    for title, colour, members in sections:
        if members:
            print_wrapped(title, colour="bold")
            for group in grouped(members):
                _print_group(group, colour, paths)
            print()


def _print_group(group: Group, colour: str, paths: Paths) -> None:
    first = group.first
    print_wrapped(f"{first.kind}: {group.operators()} ({counted(len(group.results), 'case')})", 2, colour)
    lines = [] if first.kind == "not tried" else [group.types(), group.variants()]
    if first.is_recorded or first.disproves_condition:
        lines += [f"{condition.explained()} [{condition.id}]" for condition in first.ruled_out_by[:1]]
        lines += [f"{first.waiver.reason} [{getattr(first.waiver, 'id', 'waived')}]"] if first.waiver else []
    else:
        lines.append(sentence(first.detail))
    for line in filter(None, lines):
        print_wrapped(line, 6)
    if first.is_finding and str(first.case) in paths:
        model, inputs = paths[str(first.case)]
        print(" " * 6 + printable(shlex.join(["opmatrix", "run", model, "--input", inputs])))


def _print_summary(results: Sequence[Result], paths: Paths) -> None:
    rows = []
    for kind in OUTCOMES:
        members = [result for result in results if result.kind == kind]
        remarks = {
            "recorded in the registry": sum(result.is_recorded for result in members),
            "random, so compared in type and shape only": sum(r.random for r in members) * (kind == "agrees"),
            "ruled out by a condition": sum(result.disproves_condition for result in members),
        }
        rows.append([kind, f"{len(members):,}", "; ".join(f"{n:,} {what}" for what, n in remarks.items() if n)])
    print_table(["result", "cases", "of which"], rows)
    tried = (f"{tried} of {total} in {domain}" for domain, (tried, total) in coverage(results).items())
    print_wrapped(f"Operator versions tried: {', '.join(tried) or 'none'}.")
    if paths:
        print_wrapped(f"Wrote a model and its inputs for {counted(len(paths), 'failure')}.")
    elif any(result.is_finding and result.is_failure for result in results):
        print_wrapped("Add -o DIR for a model that reproduces each failure.")
