"""examples:
  opmatrix verify --target ort-cpu -o failures
  opmatrix verify --target ort-cpu --op LSTM --python /path/to/another/venv
  opmatrix verify --target litert --op CONV_2D
  opmatrix verify --target acme-npu --registry kernels --backend acme.backend --sample 500
  opmatrix verify --target acme-npu --type float16 --opset 21 --baseline accepted.txt

Exit status 1: a refusal, crash or wrong value that the registry does not record, or a condition that does not hold.
Exit status 2: nothing could be tried, at all or for an operator that --op names.
"""

import argparse
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence

from ..messages.errors import OpmatrixError
from ..messages.wording import counted, first_few, sentence, series
from ..probe.causes import with_causes
from ..verify import Result, Verifier, cases, connect, sample
from ..verify.baseline import found_in, with_accepted
from ..verify.report import Group, Reproductions, coverage, grouped
from ..verify.results import OUTCOMES
from ..verify.runner import DEFAULT_TIMEOUT
from ..verify.waivers import unused_waivers
from . import options
from .progress import with_progress
from .terminal import print_json, print_table, print_wrapped, printable

Paths = Mapping[str, tuple[str, str]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    help_text = "name@release; a bare name means the installed release (default: your registry's target)"
    add("--target", metavar="T", help=help_text)
    add("--op", metavar="OP", action="append", default=[], help="only this operator; may be repeated")
    options.add_list(parser, "--type", "TYPE", "only cases that have this type")
    add("--opset", metavar="N", type=int, help="only the operator versions of this opset, in models of it")
    options.add_backend_options(parser, DEFAULT_TIMEOUT)
    add("--sample", metavar="N", type=int, help="try only this many cases, spread over the operators")
    add("--seed", metavar="S", type=int, default=0, help="which sample (default: 0)")
    options.add_baseline(parser)
    add("-o", "--output", metavar="DIR", help="where to write a model and its inputs for each failure")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    options.check_above_zero(arguments, "sample", "opset", "jobs", "timeout")
    config, registry = options.load_with_references(arguments)
    names = [arguments.target] if arguments.target else config.targets or registry.names(own=True)
    if len(names) != 1:
        raise OpmatrixError(f"say which target to verify, with --target: {series(names or ['such as ort-cpu'], 'or')}.")
    module = options.backend_module(arguments, config, names[0])
    written = arguments.write_baseline
    baseline = options.baseline("verify", arguments.baseline, written, options.guard(arguments, config))
    backend = connect(registry, names[0], module=module, python=arguments.python)
    chosen = cases(backend.target, arguments.op, types=arguments.type, opset=arguments.opset)
    is_narrowed = arguments.type or arguments.opset
    if is_narrowed and not chosen:
        raise OpmatrixError(
            f"nothing was verified, because {backend.target} has no case that --type and --opset allow."
        )
    if arguments.sample:
        chosen = sample(chosen, arguments.sample, arguments.seed)
    folder = arguments.output and Reproductions(arguments.output, chosen, options.guard(arguments, config))
    with Verifier(backend, jobs=arguments.jobs, timeout=arguments.timeout) as verifier:
        results = list(with_progress(verifier.check_all(chosen), len(chosen), "cases", _operator_of))
    if written:
        baseline.write(written, found_in(results))
    results = with_accepted(results, baseline)
    results = results if written else with_causes(backend.target, results)
    mended = baseline.mended(found_in(results))
    paths = folder.write(results) if folder else {}
    unused = [] if arguments.sample or is_narrowed else unused_waivers(backend.target, results)
    if arguments.format == "json":
        counts = Counter(result.kind for result in results)
        print_json(
            target=str(backend.target),
            backend=backend.launch.label,
            counts={kind: counts[kind] for kind in OUTCOMES},
            versions={name: {"tried": tried, "of": total} for name, (tried, total) in coverage(results).items()},
            unused_waivers=[str(waiver.location) for waiver in unused],
            mended=mended,
            results=[_as_json(result, paths) for result in results],
        )
    else:
        _print_groups(results, paths)
        print_wrapped(f"{backend.target} on {backend.launch.label}: {counted(len(results), 'case')}", colour="bold")
        _print_summary(results, paths)
        for waiver in unused:  # not a finding, since a wrong value may depend on the processor
            print_wrapped(f"{waiver.location}: every case of this waiver agrees here.", colour="yellow")
        if mended:
            print_wrapped(f"{arguments.baseline}: no longer found: {first_few(mended, 5)}.", colour="yellow")
    if any(result.is_finding for result in results):
        return 1
    tried = {result.case.signature.operator for result in results if result.kind != "not tried"}
    if not tried:
        cause = results[0].detail if results else f"{backend.target} declares no kernel."
        raise OpmatrixError(f"nothing was verified, because no case could be tried. {cause}")
    if not arguments.sample and (missed := [op for op in arguments.op if backend.target.operator(op) not in tried]):
        raise OpmatrixError(f"no case of {series(missed)} could be tried.")
    return 0


def _operator_of(result: Result) -> str:
    return result.case.signature.operator.name


def _as_json(result: Result, paths: Paths) -> dict[str, object]:
    case = result.case
    fields = {
        "detail": result.detail,
        "cause": result.cause,
        "in_baseline": result.is_accepted,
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
        ("Conditions that do not hold", "red", [r for r in results if r.is_finding and r.disproves_condition]),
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
        lines += [first.cause and f"In each, {first.cause}.", sentence(first.detail)]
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
            "in the baseline": sum(result.is_accepted for result in members),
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
