"""A scan's reports as a comment for a pull request."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from textwrap import indent

from ..catalog.registry import Registry
from ..docs.markdown import escape
from ..messages.wording import counted
from ..scanning import overview, summary
from ..scanning.report import Finding, Report
from .terminal import printable

_ROOM = 60_000  # GitHub refuses a comment of more than 65,536 characters
_LONGEST_TEXT = 2_000
_MOST_FINDINGS = 20
_MOST_CROSSINGS = 6
_CUT_SHORT = "\nThe rest is left out, to fit a comment. `--format html` has it all.\n"
# GitHub makes a link of @name, #12, GH-12 and web addresses, whatever is escaped. A word joiner, unseen, stops that.
_LINKED = re.compile(r"(?i)(?<=@)(?=[a-z])|(?<=@)(?<!\w@)|(?:(?<=#)|(?<=gh-))(?=\d)|(?<=:)(?=//)|(?<=www)(?=\.)")


def render(reports: Sequence[Report], errors: Mapping[str, str], registry: Registry) -> str:
    rows = overview.rows(reports, registry)
    worst_first = sorted(rows, key=lambda row: row.report.passes is not False)
    blocks = [
        f"### {_headline(reports, errors)}\n",
        *(f"\n{_text(said)}\n" for said in overview.conclusions(reports, registry)),
        "\n" * bool(errors),
        *(f"- **Not scanned:** {_text(message)}\n" for message in errors.values()),
        *_table(overview.cells(worst_first)),
        *(_folded(row) for row in worst_first if row.report.findings),
    ]
    kept = [block for block, end in zip(blocks, accumulate(map(len, blocks)), strict=True) if end <= _ROOM]
    return "".join(kept) + _CUT_SHORT * (len(kept) < len(blocks))


def _text(text: str) -> str:
    return escape(_unlinked(text))


def _unlinked(text: str) -> str:
    short = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."
    return _LINKED.sub("\N{WORD JOINER}", printable(" ".join(short.split())))


def _headline(reports: Sequence[Report], errors: Mapping[str, str]) -> str:
    failing = sum(report.passes is False for report in reports)
    words = f"{failing:,} of {counted(len(reports), 'result')} {'fails' if failing == 1 else 'fail'}"
    parts = [words] * bool(failing) + [f"{counted(len(errors), 'error')}"] * bool(errors)
    accepted = sum(finding.gate == "accepted" for report in reports for finding in report.findings)
    known = f", with {counted(accepted, 'finding')} in the baseline" * bool(accepted)
    return f"opmatrix scan: {', and '.join(parts) or 'passed'}{known}"


def _table(cells: Sequence[Sequence[str]]) -> Iterator[str]:
    used = [column for column in range(len(overview.HEADINGS)) if any(row[column] for row in cells)]
    if used:
        yield f"\n| {' | '.join(overview.HEADINGS[column] for column in used)} |\n|{'---|' * len(used)}\n"
    for row in cells:
        yield f"| {' | '.join(_text(row[column]) for column in used)} |\n"


def _folded(row: overview.Row) -> str:
    """<summary> holds HTML, where Markdown is not read."""
    report = row.report
    subject = html.escape(_unlinked(f"{report.model} on {row.target}"))
    title = f"{subject}: {summary.label(report)}, {counted(len(report.findings), 'finding')}"
    said = " ".join([report.meaning, *summary.work_sentences(report)])
    lines = [f"\n<details{' open' * (report.passes is False)}><summary>{title}</summary>", ""]
    lines += [_text(said), ""]
    new_first = sorted(report.findings, key=lambda finding: finding.gate != "fails")
    lines += [line for finding in new_first[:_MOST_FINDINGS] for line in _finding(finding)]
    if rest := new_first[_MOST_FINDINGS:]:
        lines.append(f"- and {len(rest):,} more")
    if crossings := summary.largest_crossings(report)[:_MOST_CROSSINGS]:
        lines += ["", _text(summary.crossings_sentence(report)), ""]
        lines += [f"- {crossing.direction}: {_text(summary.crossing_words(crossing))}" for crossing in crossings]
    if report.command:
        lines += ["", "To apply the edits and prove them:", "", indent(printable(report.command), "    ")]
    return "\n".join([*lines, "", "</details>", ""])


def _finding(finding: Finding) -> Iterator[str]:
    known = " (in the baseline)" * (finding.gate == "accepted")
    yield f"- **{_text(summary.heading(finding))}** `{finding.rule}`{known}: {_text(finding.message)}"
    if finding.gate != "accepted":
        yield from (f"  - {label}: {_text(text)}" for label, text in summary.details(finding))
