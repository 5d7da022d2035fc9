"""A report in the words that the terminal, Markdown and the HTML page share."""

from collections.abc import Sequence

from ..catalog.dialects import dialect_of
from ..catalog.reasons import given_types
from ..catalog.types import short_name
from ..graph.crossings import Crossing
from ..graph.dimensions import type_and_shape
from ..messages.wording import counted, first_few, in_bytes, percent
from .report import Conversion, Finding, Merge, NodeRef, Report
from .shared_causes import DYNAMIC_SHAPE

WRONG = "wrong values"
_MOST_NODES = 6
_MOST_OPERATORS = 3
_MOST_BLOCKERS = 4


def label(report: Report) -> str:
    return f"{report.verdict}, {WRONG}" if report.wrong_values else report.verdict


def gate_differs(report: Report) -> bool:
    """Whether the gate says what the verdict alone would not."""
    return report.passes not in (None, bool(report))


def heading(finding: Finding) -> str:
    if not finding.op:
        return "The model"
    return f"{first_few(finding.ops or [finding.op], _MOST_OPERATORS)}, {counted(len(finding.nodes), 'node')}"


def blocking(report: Report) -> list[Finding]:
    """Put first what stops the model, or else what has the most nodes. In one that fails, a fallback is no cause."""
    found = [finding for finding in report.findings if finding.severity()]
    if report.runs is False:
        found = [finding for finding in found if finding.verdict == "unsupported"]
    return sorted(found, key=lambda f: (0 if report.runs else -f.severity(), not (f.op or f.fault), -len(f.nodes)))


def blockers(report: Report) -> str:
    """Those that fail the gate come first, since the list is cut short."""
    found = sorted(blocking(report), key=lambda finding: finding.gate != "fails")
    causes = (cause(finding) + f" ({WRONG})" * bool(finding.fault) for finding in found)
    return first_few(list(dict.fromkeys(causes)), _MOST_BLOCKERS)


def cause(finding: Finding, *, with_count: bool = True) -> str:
    if finding.rule == DYNAMIC_SHAPE:
        return "dynamic shapes"
    types = " and ".join(map(short_name, finding.types_at_fault))
    if finding.ops:
        return f"{types} ({counted(len(finding.ops), 'operator') if with_count else 'several operators'})"
    return f"{finding.op} on {types}" if finding.op and types else finding.op or finding.rule


def share(report: Report) -> str:
    """The target's part of the arithmetic, if it shares the model with a fallback."""
    if (work := report.work) is None:
        return ""
    may_be_more = work.undecided * 100 > work.total
    return percent(work.share) + (" or more" if may_be_more else " (rough)" if work.unsized else "")


def work_sentences(report: Report) -> list[str]:
    if (work := report.work) is None:
        return []
    runs = "runs" if report.runs else "would run"
    if not work.nodes_on_target:
        return [f"{report.target} {runs} none of the model."] if not work.undecided else []
    nodes = f"{work.nodes_on_target:,} of {counted(work.nodes, 'node')}"
    partitions = counted(len(report.partitions), "partition")
    said = [f"{report.target} {runs} {nodes}, in {partitions}: {percent(work.share)} of the estimated arithmetic."]
    if rest := [f"{op} ({percent(cost / work.total)})" for op, cost in work.elsewhere.items()]:
        said.append(f"The rest is in {first_few(rest, _MOST_OPERATORS)}.")
    if work.undecided:
        said.append(f"For {percent(work.undecided / work.total)}, the place is not known.")
    if work.is_dynamic:
        said.append("Each dynamic dimension counts as 1; --shape gives real sizes.")
    if work.unsized:
        said.append(f"The estimate is rough: it lacks the sizes of {counted(work.unsized, 'node')}.")
    return said


def size_of(crossings: Sequence[Crossing]) -> str:
    sizes = [crossing.bytes for crossing in crossings]
    is_exact = all(c.bytes is not None and all(isinstance(n, int) for n in c.shape or ()) for c in crossings)
    total = in_bytes(sum(filter(None, sizes)))
    return total if is_exact else f"at least {total}" if any(sizes) else ""


def crossings_sentence(report: Report) -> str:
    count, size = len(report.crossings), size_of(report.crossings)
    verb = "crosses" if count == 1 else "cross"
    return f"{counted(count, 'value')} {verb} its boundary in each run{size and f', {size} in all'}."


def conversion_words(step: Conversion) -> str:
    side = "enters" if step.direction == "in" else "leaves"
    return f"'{step.value}' {side} partition {step.partition + 1} as {short_name(step.carrier)}."


def merge_outcome(merge: Merge) -> str:
    change = f"{merge.partitions_before:,} partitions would become {merge.partitions_after:,}"
    return f"{change}, with {counted(merge.nodes_on_target, 'node')} on the target."


def largest_crossings(report: Report) -> list[Crossing]:
    return sorted(report.crossings, key=lambda crossing: -(crossing.bytes or 0))


def crossing_words(crossing: Crossing) -> str:
    type_ = type_and_shape(crossing.type, crossing.shape)
    size = "" if crossing.bytes is None else in_bytes(crossing.bytes)
    return ", ".join(filter(None, [repr(crossing.value), type_, size]))


def details(finding: Finding) -> list[tuple[str, str]]:
    """Return the lines below a finding's message, each with its label."""
    lines = [("at", first_few(list(map(place, finding.nodes)), _MOST_NODES))] if finding.nodes else []
    by_values: dict[str, NodeRef] = {}
    for node in finding.nodes:
        by_values.setdefault(node.found_in_words, node)
    others = list(by_values.values())[1:_MOST_NODES]  # the message has the first
    lines += [("found", f"at {place(node)}, {node.found_in_words}") for node in others]
    if finding.types:
        lines.append(("types", given_types(finding.types)))
    if finding.origin:
        lines.append(("from", finding.origin))
    lines += [("fix", r.message if r.whole_model else f"{r.message} Other findings remain.") for r in finding.remedies]
    needs_none = finding.verdict in ("unknown", "supported") or (finding.verdict == "fallback" and not finding.op)
    return lines if finding.remedies or needs_none else [*lines, ("fix", _no_remedy(finding))]


def _no_remedy(finding: Finding) -> str:
    is_literal = dialect_of(finding.domain or "").literal_versions
    return "No recorded release helps." if is_literal else "No recorded release, option or edit helps."


def place(node: NodeRef) -> str:
    path = " > ".join(f"#{step}" if isinstance(step, int) else step for step in node.path)
    return f"{node.name!r} ({path})" if node.name else path
