"""A scan's reports as text, and as GitHub annotations."""

from collections.abc import Mapping, Sequence

from ..catalog.registry import Registry
from ..messages.wording import counted
from ..scanning import overview, summary
from ..scanning.report import MAY_BE_WRONG, MEANINGS, WRONG_VALUE, Finding, Report
from ..system.files import file_holding
from .terminal import Annotation, paint, print_annotations, print_table, print_wrapped, printable, styled, width, wrap

_COLOURS = {"supported": "green", "fallback": "yellow", "unknown": "cyan", "unsupported": "red"}
_COLOURS |= {WRONG_VALUE: "red", MAY_BE_WRONG: "dim"}
_MOST_SHOWN = 6  # of a report's crossings, conversions or assumptions
_MOST_FINDINGS_IN_FULL = 12  # above a table


def print_reports(reports: Sequence[Report], registry: Registry, *, verbose: bool) -> None:
    if len(reports) == 1:
        print_report(report := reports[0], verbose=verbose)
        if summary.gate_differs(report):
            print_wrapped(f"\nIt {'passes' if report.passes else 'fails'} the gate.", colour="bold")
        return
    rows = overview.rows(reports, registry)
    detailed = [report for report, _ in rows if _new_findings(report) or (verbose and _has_details(report))]
    is_in_full = verbose or sum(len(_new_findings(report)) for report in detailed) <= _MOST_FINDINGS_IN_FULL
    for report in detailed if is_in_full else ():
        print_report(report, verbose=verbose, with_assumptions=verbose)
        print()
    _print_overview(rows)
    if said := overview.conclusions(reports, registry):
        print_wrapped("\n" + "\n".join(said))
    if not is_in_full:
        print_wrapped("--verbose shows the findings and their remedies.", colour="dim")


def _new_findings(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.gate != "accepted"]


def _has_details(report: Report) -> bool:
    return bool(report.findings or report.assumptions)


def _print_overview(rows: Sequence[overview.Row]) -> None:
    """A target or a model that many rows share is named once, above them, and takes no column."""
    cells = overview.cells(rows)
    for (report, _), row in zip(rows, cells, strict=True):
        row[2], row[3] = styled(row[2], _colour(report)), styled(row[3], "green" if report.passes else "red")
    models = {row[0] for row in cells}
    if len(models) == len(cells) > 1:
        if len({row[1] for row in cells}) == 1:
            print(paint(f"On {cells[0][1]}", "bold"))
            cells = [[row[0], "", *row[2:]] for row in cells]
        print_table(overview.HEADINGS, cells)
        return
    titles = {number: row[0] for number, row in enumerate(cells) if not number or row[0] != cells[number - 1][0]}
    if len(models) == 1:
        print(paint(titles.pop(0), "bold"))
    if cells:
        print_table(["  target", *overview.HEADINGS[2:]], [[f"  {row[1]}", *row[2:]] for row in cells], titles)


def _colour(report: Report) -> str:
    return _COLOURS[WRONG_VALUE if report.wrong_values else report.verdict]


def print_report(report: Report, *, verbose: bool, with_assumptions: bool = True) -> None:
    print(f"{paint(f'{report.model} on {report.target}', 'bold')}: {paint(summary.label(report), _colour(report))}")
    print_wrapped(report.meaning)
    shown = report.findings if verbose else _new_findings(report)
    for finding in shown:
        _print_finding(finding)
    if hidden := len(report.findings) - len(shown):
        print_wrapped(f"\nThe baseline accepts {counted(hidden, 'finding')}, which --verbose shows.", colour="dim")
    if report.conversions:
        print()
    for step in report.conversions[:_MOST_SHOWN]:
        print_wrapped(summary.conversion_words(step))
    if len(report.conversions) > _MOST_SHOWN:
        print_wrapped(f"{len(report.conversions) - _MOST_SHOWN:,} more values are converted.")
    _print_placement(report, verbose)
    if report.assumptions and with_assumptions:
        _print_assumptions(report, verbose)
    if report.command:
        print(f"\nTo apply the edits and prove them:\n  {printable(report.command)}")


def _print_finding(finding: Finding) -> None:
    colour = _COLOURS[finding.rule if finding.fault else finding.verdict]
    note = f"[{finding.rule}]" + " (in the baseline)" * (finding.gate == "accepted")
    print(f"\n  {paint(summary.heading(finding), colour)} {paint(note, 'dim')}")
    print_wrapped(finding.message, indent=4)
    for label, text in summary.details(finding):
        first, *rest = wrap(text, width() - 11)
        print("\n".join([f"    {paint(label.ljust(6), 'dim')} {first}", *(" " * 11 + line for line in rest)]))


def _print_placement(report: Report, verbose: bool) -> None:
    if said := summary.work_sentences(report):
        print_wrapped(f"\n{said[0]}\n{' '.join(said[1:])}".rstrip())
    if report.shape_nodes and report.verdict != "supported":
        nodes = counted(len(report.shape_nodes), "node")
        print_wrapped(f"Arithmetic on shapes stays on the CPU, and is no fault: {nodes}.")
    if report.crossings:
        print_wrapped(summary.crossings_sentence(report))
    shown = summary.largest_crossings(report)[: None if verbose else _MOST_SHOWN]
    for crossing in shown:
        print_wrapped(f"{crossing.direction:<4}{summary.crossing_words(crossing)}", indent=2, hang=4)
    _print_hidden(len(report.crossings) - len(shown))
    if report.merges:
        print_wrapped("\nThe refusals whose removal would merge the most partitions:")
    for merge in report.merges:
        cause = f"{merge.op} [{', '.join(merge.conditions) or merge.rule}], {counted(len(merge.nodes), 'node')}"
        print_wrapped(f"{cause}: {summary.merge_outcome(merge)}", indent=2, hang=2)


def _print_assumptions(report: Report, verbose: bool) -> None:
    print_wrapped("\nThe model leaves these open, and they are assumed to hold:")
    shown = report.assumptions if verbose else report.assumptions[:_MOST_SHOWN]
    for assumption in shown:
        print_wrapped(f"{assumption} [{assumption.id}]", indent=2, hang=2)
    _print_hidden(len(report.assumptions) - len(shown))


def _print_hidden(count: int) -> None:
    if count:
        print_wrapped(f"--verbose shows {count:,} more.", indent=2, colour="dim")


def annotate(reports: Sequence[Report], errors: Mapping[str, str]) -> None:
    annotations = [Annotation("error", message, path, title="not scanned") for path, message in errors.items()]
    found = [(report, finding) for report in reports for finding in _new_findings(report)]
    for report, finding in sorted(found, key=lambda pair: -pair[1].severity()):
        level = "error" if finding.gate == "fails" else "warning" if finding.severity() else "notice"
        file = file_holding(report.model)
        lines = [f"In {report.model}:"] if file != report.model else []
        lines += [finding.message, *(f"{label}: {text}" for label, text in summary.details(finding))]
        annotations.append(Annotation(level, "\n".join(lines), file, title=f"{finding.rule} on {report.target}"))
    print_annotations(annotations)
    verdicts: list[str] = [report.verdict for report in reports]
    counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in MEANINGS)
    wrong = sum(report.wrong_values for report in reports)
    print(f"{counts}; {wrong} with wrong values" if wrong else counts)
