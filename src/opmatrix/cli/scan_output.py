"""A scan's reports as text, and as GitHub annotations."""

from collections.abc import Mapping, Sequence

from ..catalog.dialects import dialect_of
from ..catalog.reasons import given_types
from ..catalog.types import short_name
from ..catalog.versions import OpsetRange, join_ranges
from ..messages.wording import counted, first_few
from ..scanning.batch import fails
from ..scanning.report import MAY_BE_WRONG, MEANINGS, WRONG_VALUE, Finding, NodeRef, Report
from .terminal import Annotation, paint, print_annotations, print_table, print_wrapped, printable, styled, width, wrap

_COLOURS = {"supported": "green", "fallback": "yellow", "unknown": "cyan", "unsupported": "red"}
_COLOURS |= {WRONG_VALUE: "red", MAY_BE_WRONG: "dim"}
_MOST_SHOWN = 6  # nodes of a finding, or partitions
_MOST_REPORTS_IN_FULL = 12


def print_reports(reports: Sequence[Report], *, verbose: bool) -> None:
    if len(reports) == 1:
        _print_report(reports[0], verbose)
        return
    with_findings = [report for report in reports if report.findings or (verbose and report.assumptions)]
    is_in_full = verbose or len(with_findings) <= _MOST_REPORTS_IN_FULL
    if is_in_full:
        for report in with_findings:
            _print_report(report, verbose)
            print()
    targets = list(dict.fromkeys(report.target for report in reports))
    by_model: dict[str, dict[str, Report]] = {}
    for report in reports:
        by_model.setdefault(report.model, {})[report.target] = report
    rows = []
    for model, own in by_model.items():
        verdicts = [styled(*_label(own[t])) if t in own else "" for t in targets]
        causes = dict.fromkeys(
            cause for r in own.values() for f in r.findings if f.severity() for cause in f.ops or [f.op or f.rule]
        )
        rows.append([model, *verdicts, ", ".join(causes)])
    if rows:
        print_table(["model", *targets, "because of"], rows)
    if not is_in_full:
        print_wrapped("--verbose shows the findings.", colour="dim")


def _label(report: Report) -> tuple[str, str]:
    if report.wrong_values:
        return f"{report.verdict}, wrong values", _COLOURS[WRONG_VALUE]
    return report.verdict, _COLOURS[report.verdict]


def _print_report(report: Report, verbose: bool) -> None:
    print(f"{paint(f'{report.model} on {report.target}', 'bold')}: {paint(*_label(report))}")
    print_wrapped(report.meaning)
    for finding in report.findings:
        print()
        subject = (
            f"{first_few(finding.ops or [finding.op], 3)}, {counted(len(finding.nodes), 'node')}"
            if finding.op
            else "The model"
        )
        colour = _COLOURS[finding.rule if finding.fault else finding.verdict]
        print(f"  {paint(subject, colour)} {paint(f'[{finding.rule}]', 'dim')}")
        print_wrapped(finding.message, indent=4)
        for label, text in _details(finding):
            first, *rest = wrap(text, width() - 11)
            print("\n".join([f"    {paint(label.ljust(6), 'dim')} {first}", *(" " * 11 + line for line in rest)]))
    if report.conversions:
        print()
    for step in report.conversions[:_MOST_SHOWN]:
        side = "enters" if step.direction == "in" else "leaves"
        print_wrapped(f"'{step.value}' {side} partition {step.partition + 1} as {short_name(step.carrier)}.")
    if len(report.conversions) > _MOST_SHOWN:
        print_wrapped(f"{len(report.conversions) - _MOST_SHOWN:,} more values are converted.")
    if report.verdict == "fallback" or report.merges:
        _print_partitions(report)
    if report.shape_nodes and report.verdict != "supported":
        print_wrapped(
            f"Arithmetic on shapes stays on the CPU, and is no fault: {counted(len(report.shape_nodes), 'node')}."
        )
    if report.copies:
        names = first_few([f"'{copy.value}' {copy.direction}" for copy in report.copies], _MOST_SHOWN)
        print_wrapped(f"Each run copies {counted(len(report.copies), 'value')} to or from the device: {names}.")
    if report.merges:
        print_wrapped("\nThe refusals whose removal would merge the most partitions:")
    for merge in report.merges:
        cause = f"{merge.op} [{', '.join(merge.conditions) or merge.rule}], {counted(len(merge.nodes), 'node')}"
        change = f"{merge.partitions_before:,} partitions would become {merge.partitions_after:,}"
        print_wrapped(f"{cause}: {change}, with {counted(merge.nodes_on_target, 'node')} on the target.", indent=2)
    if report.assumptions:
        _print_assumptions(report, verbose)
    if report.command:
        print(f"\nTo apply the edits and prove them:\n  {printable(report.command)}")


def _print_assumptions(report: Report, verbose: bool) -> None:
    print_wrapped("\nThe model leaves these open, and they are assumed to hold:")
    shown = report.assumptions if verbose else report.assumptions[:_MOST_SHOWN]
    for assumption in shown:
        print_wrapped(f"{assumption} [{assumption.id}]", indent=2)
    if hidden := len(report.assumptions) - len(shown):
        print_wrapped(f"--verbose shows {hidden:,} more.", indent=2, colour="dim")


def _print_partitions(report: Report) -> None:
    share = f"{sum(map(len, report.partitions)):,} of {counted(report.node_count, 'node')}"
    runs = "runs" if report.verdict == "fallback" else "would run"
    print_wrapped(f"\n{report.target} {runs} {share}, in {counted(len(report.partitions), 'partition')}.")
    for number, nodes in enumerate(report.partitions[:_MOST_SHOWN], start=1):
        listed = ", ".join(map(str, join_ranges(OpsetRange(n, n) for n in nodes)))
        print_wrapped(f"{number}: nodes {listed if len(listed) <= 200 else listed[:200] + '...'}", indent=2)
    if len(report.partitions) > _MOST_SHOWN:
        print_wrapped(f"and {len(report.partitions) - _MOST_SHOWN:,} more", indent=2)


def _details(finding: Finding) -> list[tuple[str, str]]:
    details = [("at", first_few(list(map(_place, finding.nodes)), _MOST_SHOWN))] if finding.nodes else []
    by_values: dict[str, NodeRef] = {}
    for node in finding.nodes:
        by_values.setdefault(node.found_in_words, node)
    others = list(by_values.values())[1:_MOST_SHOWN]  # the message has the first
    details += [("found", f"at {_place(node)}, {node.found_in_words}") for node in others]
    if finding.types:
        details.append(("types", given_types(finding.types)))
    if finding.origin:
        details.append(("from", finding.origin))
    details += [
        ("fix", r.message if r.whole_model else f"{r.message} Other findings remain.") for r in finding.remedies
    ]
    needs_none = finding.verdict in ("unknown", "supported") or (finding.verdict == "fallback" and not finding.op)
    return details if finding.remedies or needs_none else [*details, ("fix", _no_remedy(finding))]


def _no_remedy(finding: Finding) -> str:
    is_literal = dialect_of(finding.domain or "").literal_versions
    return "No recorded release helps." if is_literal else "No recorded release, option or edit helps."


def _place(node: NodeRef) -> str:
    path = " > ".join(f"#{step}" if isinstance(step, int) else step for step in node.path)
    return f"{node.name!r} ({path})" if node.name else path


def annotate(reports: Sequence[Report], errors: Mapping[str, str], fail_on: str | None) -> None:
    annotations = [Annotation("error", message, path, title="not scanned") for path, message in errors.items()]
    found = [(report, finding) for report in reports for finding in report.findings]
    for report, finding in sorted(found, key=lambda pair: -pair[1].severity()):
        level = "error" if fails(report, finding.verdict, fail_on) else "warning"
        level = "notice" if finding.verdict == "supported" else level
        level = "error" if finding.rule == WRONG_VALUE else level
        message = "\n".join([finding.message, *(f"{label}: {text}" for label, text in _details(finding))])
        annotations.append(Annotation(level, message, report.model, title=f"{finding.rule} on {report.target}"))
    print_annotations(annotations)
    verdicts: list[str] = [report.verdict for report in reports]
    counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in MEANINGS)
    wrong = sum(report.wrong_values for report in reports)
    print(f"{counts}; {wrong} with wrong values" if wrong else counts)
