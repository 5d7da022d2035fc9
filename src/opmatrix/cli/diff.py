"""examples:
  opmatrix diff ort-cpu@1.22 ort-cpu@1.23 --format markdown
  opmatrix diff ort-cpu ort-cuda
  opmatrix diff old/OperatorKernels.md new/OperatorKernels.md

Exits 1 if anything differs.
"""

import argparse
from collections.abc import Iterator

from ..catalog.changes import Change, Comparison
from ..diff.sides import Difference, difference
from ..docs.markdown import escape
from ..messages.wording import first_few, series
from . import options
from .terminal import print_json, print_table, print_wrapped, printable, styled

_MOST_NAMED = 20
_HEADINGS = {
    ("gained", "operator"): "New operators",
    ("gained", "version"): "New versions",
    ("gained", "types"): "New types",
    ("lost", "condition"): "Conditions lifted",
    ("lost", "operator"): "Operators lost",
    ("lost", "version"): "Versions lost",
    ("lost", "types"): "Types lost",
    ("gained", "condition"): "New conditions",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = f"a target, a registry's folder, {options.SOURCE_HELP}"
    parser.add_argument("before", metavar="T1", help=kinds)
    parser.add_argument("after", metavar="T2", help="the same; what only this one has is gained")
    options.add_targets(parser, "between two registries, all of their own")
    options.add_source_options(parser)
    options.add_registry(parser)
    options.add_format(parser, "markdown")


def run(arguments: argparse.Namespace) -> int:
    _, registry = options.load(arguments)
    before, after = (options.source(arguments, text) for text in (arguments.before, arguments.after))
    found = difference(registry, before, after, arguments.target)
    if arguments.format == "json":
        results = [_fields(comparison) for comparison in found.comparisons]
        print_json(results=results, only_before=found.only_before, only_after=found.only_after)
    elif arguments.format == "markdown":
        print(printable("\n\n".join(_markdown(found, arguments))))
    else:
        _print_text(found, arguments)
    return int(bool(found))


def _differing(found: Difference) -> list[Comparison]:
    return [comparison for comparison in found.comparisons if comparison.changes or comparison.limits]


def _sections(comparison: Comparison) -> Iterator[tuple[str, list[Change]]]:
    for kind, heading in _HEADINGS.items():
        if changes := [change for change in comparison.changes if (change.kind, change.scope) == kind]:
            yield heading, changes


def _limits(comparison: Comparison) -> list[str]:
    return [f"The limit on {name} goes from {old} to {new}." for name, old, new in comparison.limits]


def _closing_remarks(found: Difference, arguments: argparse.Namespace) -> Iterator[str]:
    for names, side in ((found.only_before, arguments.before), (found.only_after, arguments.after)):
        if names:
            yield f"Only {side} has {series(names)}."
    unprobed = sorted({str(operator) for comparison in found.comparisons for operator in comparison.unprobed()})
    if not found:
        yield "No known differences." if unprobed else "No differences."
    if unprobed:
        yield f"Not compared, because only one side is known: {first_few(unprobed, _MOST_NAMED)}."
    if any(comparison.is_upper_bound for comparison in found.comparisons):
        yield "A document merges kernels, so types are compared for each constraint, and not in combination."
    if any(comparison.untyped for comparison in found.comparisons):
        yield "What a source lists without types is compared by name and version only."
    if undecided := sorted({operator for comparison in found.comparisons for operator in comparison.undecided}):
        yield f"Unknown, because a document leaves out kernels with no type constraints: {series(undecided)}."


def _print_text(found: Difference, arguments: argparse.Namespace) -> None:
    for comparison in _differing(found):
        print_wrapped(f"From {comparison.before} to {comparison.after}", colour="bold")
        for line in _limits(comparison):
            print_wrapped(line)
        for heading, changes in _sections(comparison):
            rows = [
                [
                    str(change.operator),
                    ", ".join(comparison.after.dialect.shown(change.opsets)),
                    styled("gains", "green") if change.kind == "gained" else styled("loses", "red"),
                    "\nor ".join(change.brief or change.alternatives),
                ]
                for change in changes
            ]
            print()
            print_table([heading, comparison.after.dialect.version_word, "", ""], rows)
        print()
    for remark in _closing_remarks(found, arguments):
        print_wrapped(remark)


def _markdown(found: Difference, arguments: argparse.Namespace) -> Iterator[str]:
    for comparison in _differing(found):
        yield f"## From {escape(comparison.before)} to {escape(comparison.after)}"
        if comparison.limits:
            yield "\n".join(f"- {escape(line)}" for line in _limits(comparison))
        for heading, changes in _sections(comparison):
            yield f"### {heading}"
            yield "\n".join(
                f"- **{escape(change.operator)}**{comparison.after.dialect.at(change.opsets).replace(' at', ',', 1)}: "
                + escape("; or ".join(change.brief or change.alternatives))
                for change in changes
            )
    yield from map(escape, _closing_remarks(found, arguments))


def _fields(comparison: Comparison) -> dict[str, object]:
    changes = [
        {"op": c.operator.name, "domain": c.operator.domain, "change": c.kind, "scope": c.scope}
        | {"opsets": comparison.after.dialect.shown(c.opsets), "types": c.combinations(), "text": c.what}
        for c in comparison.changes
    ]
    return {
        "before": str(comparison.before),
        "after": str(comparison.after),
        "upper_bound": comparison.is_upper_bound,
        "limits": [{"limit": name, "before": old, "after": new} for name, old, new in comparison.limits],
        "changes": changes,
        "unknown": [{"op": op.name, "domain": op.domain} for op in (*comparison.undecided, *comparison.unprobed())],
    }
