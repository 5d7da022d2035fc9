"""examples:
  opmatrix query SplitToSequence --type T=bool
  opmatrix query OneHot --target ort-cpu@1.24 --opset 11
  opmatrix query --type bfloat16 --target ort-cuda

A type alone is that of the operator's data: Where's values, not its condition. Where the input and
the output could each have it, as in Cast, there is an answer for each, and a yes needs both.

Exits 0 if every target named runs it, by a kernel or indirectly, or with none named, if any does.
"""

import argparse
from collections.abc import Sequence

from ..catalog import boxes
from ..catalog.conditions import parse_value
from ..catalog.dialects import ONNX, dialect_of
from ..catalog.matcher import Matcher
from ..catalog.operators import find_operator
from ..catalog.reasons import with_reasons
from ..catalog.registry import Registry
from ..catalog.signature import Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, TypeSet, compact_names, parse_type, short_name, short_names
from ..catalog.versions import release_order
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import counted, series
from ..query.queries import AMBIGUOUS, ANY_KEY, YES, History, Line, Query, Result, operators_taking, run_query
from . import options
from .terminal import print_json, print_table, print_wrapped, styled

_TRUTHS = {"true": 1, "false": 0}
_WORDS = {
    "supported": styled("yes", "green"),
    "conditional": styled("yes, if", "yellow"),
    "fallback": styled("indirect", "yellow"),
    "unknown": styled("unknown", "cyan"),
    "unsupported": styled("no", "red"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("op", metavar="OP", nargs="?", help="an operator; leave it out to list those that take a type")
    options.add_targets(parser, "all")
    parser.add_argument(
        "--opset",
        metavar="N",
        type=int,
        help="the model's opset, or in TFLite the node's version (default: show every one)",
    )
    parser.add_argument("--domain", metavar="D", help="the operator's domain, where names repeat")
    for flag, metavar, help_text in (
        ("--type", "T=TYPE", "the type of a constraint or argument; TYPE alone is the data's"),
        ("--attribute", "NAME=VALUE", "an attribute that a condition reads (default: the signature's)"),
        ("--fact", "FACT=VALUE", "anything else that a condition reads, such as 'rank of X=4'"),
    ):
        parser.add_argument(flag, metavar=metavar, action="append", default=[], help=f"{help_text}; may be repeated")
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    _, registry = options.load(arguments)
    targets = registry.selected(arguments.target) if arguments.target else registry.targets()
    question = _question(arguments)
    if arguments.op is None:
        found = _list_operators(registry, targets, question, arguments)
    else:
        found = _answer(registry, targets, question, arguments)
    return 0 if (all if arguments.target else any)(found) else 1


def _question(arguments: argparse.Namespace) -> Query:
    if arguments.opset is not None and arguments.opset < 1:
        raise OpmatrixError(f"an opset is a whole number from 1 up, not {arguments.opset}.")
    pairs = [text.rpartition("=") for text in arguments.type]
    types = list(dict.fromkeys((key.strip(), parse_type(type_)) for key, _, type_ in pairs))
    keys = [key for key, _ in types if key or arguments.op]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise OpmatrixError(f"--type gives two types for {repeated[0] or 'the data'}. Ask about one at a time.")
    return Query(arguments.opset, types, _values(arguments.attribute, "--attribute"), _values(arguments.fact, "--fact"))


def _values(texts: Sequence[str], flag: str) -> dict[str, object]:
    values: dict[str, object] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise OpmatrixError(f"{flag} takes NAME=VALUE, not '{text}'.")
        items = [_TRUTHS.get(item.lower(), parse_value(item)) for item in map(str.strip, value.strip("[]").split(","))]
        values[name] = items if len(items) > 1 else items[0]
    return values


def _asked(question: Query) -> str:
    parts = [f"{key}={short_name(type_)}" if key != ANY_KEY else short_name(type_) for key, type_ in question.types]
    parts += [f"{name}={value}" for name, value in (*question.attributes.items(), *question.facts.items())]
    return ", ".join(parts)


def _answer(
    registry: Registry, targets: Sequence[Target], question: Query, arguments: argparse.Namespace
) -> list[bool]:
    if arguments.target:
        operator = targets[0].operator(arguments.op, arguments.domain)
    else:
        operator = find_operator(registry.layers, arguments.op, arguments.domain, ONNX.default_domain)
        targets = [target for target in targets if target.dialect is dialect_of(operator.domain)]
    results, misfits = [], []
    for target in targets:
        try:
            results.append(run_query(registry, target, operator, question, by_type=len(targets) == 1))
        except NotFoundError as error:  # the question may name a constraint that only newer releases have
            misfits.append(error)
    if misfits and (arguments.target or not any(result.target.spans(operator) for result in results)):
        raise misfits[0]
    if arguments.format == "json":
        print_json(
            op=operator.name, domain=operator.domain, opset=question.opset, results=list(map(_result_fields, results))
        )
    else:
        _print_results(registry, results, question)
    return [result.best.verdict in (*YES, "fallback") for result in results]


def _print_results(registry: Registry, results: Sequence[Result], question: Query) -> None:
    operator, is_single = results[0].operator, len(results) == 1
    where = f" on {results[0].target}" if is_single else ""
    print_wrapped(f"{operator}{where}" + (f" with {_asked(question)}" if _asked(question) else ""), colour="bold")
    print()
    rows = [
        [
            "" if is_single or number else str(result.target),
            str(line.opsets),
            _asked_of(result, line),
            _WORDS[line.answer.verdict],
            _since(line.history),
            _detail(result, line, with_types=is_single or not question.types),
        ]
        for result in results
        for number, line in enumerate(result.lines)
    ]
    print_table(["target", results[0].target.dialect.version_word, "as", "answer", "since", "details"], rows)
    for result in results:
        if result.best.rule == AMBIGUOUS.id:
            print()
            print_wrapped(f"{result.target}: {result.best.reason}")
    if others := _other_constraints(results, question):
        print()
        print_wrapped(f"A type alone is the data's. To ask about another constraint: {others}.", colour="dim")
    namesakes = [other for other in registry.operators_named(operator.name) if other != operator]
    shown = [result.target for result in results] if is_single else registry.targets()
    if domains := [other.domain for other in namesakes if any(target.kernels(other) for target in shown)]:
        print()
        print_wrapped(f"The name is also in {series(domains)}: choose with --domain.", colour="dim")


def _signature(result: Result, line: Line) -> Signature | None:
    _, matcher = result.target.locate(result.operator.name, line.opsets.first, result.operator.domain)
    return matcher.signature if isinstance(matcher, Matcher) else None


def _asked_of(result: Result, line: Line) -> str:
    """Say what a type that was given alone was taken for, where there was a choice."""
    signature = line.data_key and _signature(result, line)
    if not signature or len(signature.allowed) < 2:
        return ""
    names = [argument.name for argument in signature.arguments if argument.type == line.data_key]
    return f"{line.data_key} ({names[0]})" if names else line.data_key or ""


def _other_constraints(results: Sequence[Result], question: Query) -> str:
    """Return the flags for those that also allow a type that was given alone, and were not asked."""
    type_ = dict(question.types).get(ANY_KEY, "")
    lines = [(result, line) for result in results for line in result.lines if line.data_key]
    signatures = filter(None, (_signature(result, line) for result, line in lines))
    allowing = {key for signature in signatures for key, types in signature.types.items() if type_ in types}
    others = allowing - {line.data_key for _, line in lines} - dict(question.types).keys()
    return series((f"--type {key}={short_name(type_)}" for key in sorted(others)), "or") if others else ""


def _since(history: History) -> str:
    return "" if history.since is None else history.since if history.is_exact else f"{history.since} or earlier"


def _detail(result: Result, line: Line, *, with_types: bool) -> str:
    if line.answer.verdict not in YES:
        later = f" Release {line.history.arrives} has one." if line.history.arrives else ""
        earlier = f" Release {line.history.until} had one." if line.history.until else ""
        return line.answer.in_words(brief=True) + later + earlier
    between = "; " if len(line.combinations) > 1 else "\n"
    parts = [
        "or " * (number > 0)
        + between.join(
            f"{key} = {_all_but(result, key, types) or _types(key, types, line)}" for key, types in found.items()
        )
        for number, found in enumerate(line.combinations if with_types else ())
    ]
    if result.target.release.upper_bound and parts and any(boxes.is_merged(c.values()) for c in line.combinations):
        parts.append("From a document: not every combination of these need have a kernel.")
    return "\n".join(filter(None, [*parts, *(with_reasons([c]) for c in line.conditions), *line.notes]))


def _all_but(result: Result, key: str, types: TypeSet) -> str | None:
    """Where nearly every type of the dialect is taken, name those that are not."""
    signature = result.target.signatures(result.operator)[-1]
    if key not in signature.types or not signature.is_unrestricted(key):
        return None
    others = signature.types[key] - types
    if len(others) > len(types) / 4:
        return None
    return f"any type but {series(short_names(others))}" if others else "any type"


def _types(key: str, types: TypeSet, line: Line) -> str:
    by_history: dict[History, set[str]] = {History(): set()}
    for type_ in types:
        by_history.setdefault(line.late_types.get((key, type_), History()), set()).add(type_)
    groups = sorted(by_history.items(), key=lambda pair: release_order(pair[0].since or "0"))
    return ", ".join(
        f"{compact_names(found)} (since {_since(history)})" if history.since else compact_names(found)
        for history, found in groups
        if found
    )


def _history_fields(history: History) -> dict[str, object]:
    return {
        "since": history.since,
        "since_is_exact": history.is_exact,
        "until": history.until,
        "arrives": history.arrives,
    }


def _result_fields(result: Result) -> dict[str, object]:
    best = result.best
    lines = [
        {
            "opset": str(line.opsets),
            "constraint": line.data_key,
            "verdict": line.answer.verdict,
            "runs": line.answer.runs,
            "rule": line.answer.rule,
            "reason": line.answer.reason,
            **_history_fields(line.history),
            "combinations": [{key: types - {ABSENT} for key, types in found.items()} for found in line.combinations],
            "conditions": [
                {"id": c.id, "text": str(c), "reason": c.reason} for c in line.conditions or line.answer.conditions
            ],
            "notes": line.notes,
        }
        for line in result.lines
    ]
    summary = {
        "supported": bool(best),
        "verdict": best.verdict,
        "runs": best.runs,
        "rule": best.rule,
        "reason": best.reason,
        **_history_fields(result.history),
    }
    return {"target": str(result.target), **summary, "upper_bound": result.target.release.upper_bound, "opsets": lines}


def _list_operators(
    registry: Registry, targets: Sequence[Target], question: Query, arguments: argparse.Namespace
) -> list[bool]:
    if not (question.types or arguments.target):
        raise OpmatrixError("name an operator, or ask which operators take a --type or are on a --target.")
    if question.attributes or question.facts:
        raise OpmatrixError("--attribute and --fact need an operator.")
    domain = (
        (targets[0].dialect if arguments.target else ONNX).default_domain
        if arguments.domain == ""
        else arguments.domain
    )
    domains = {operator.domain for target in registry.targets() for operator in target.operators()} if domain else ()
    if domain and domain not in domains:
        raise NotFoundError(f"no target has the domain '{domain}'.{did_you_mean(domain, domains)}")
    found = {target: operators_taking(registry, target, question, domain) for target in targets}
    if arguments.format == "json":
        results = [
            {"target": str(target), "op": t.operator.name, "domain": t.operator.domain, "verdict": t.verdict}
            | {"opsets": list(map(str, t.opsets)), "constraints": t.keys, **_history_fields(t.history)}
            for target, takers in found.items()
            for t in takers
        ]
        print_json(opset=question.opset, results=results)
    for number, (target, takers) in enumerate(found.items() if arguments.format == "text" else ()):
        count = counted(sum(taker.verdict in YES for taker in takers), "operator")
        print("\n" * (number > 0), end="")
        print_wrapped(f"{target}: {count}" + (f" with {_asked(question)}" if question.types else ""), colour="bold")
        rows = [
            [
                str(t.operator),
                styled("one side", "yellow") if t.is_one_sided else _WORDS[t.verdict],
                ", ".join(map(str, t.opsets)),
                _since(t.history),
                ", ".join(t.keys),
            ]
            for t in takers
        ]
        if rows:
            print()
            print_table(["operator", "answer", target.dialect.version_word, "since", "as"], rows)
    return [any(taker.verdict in YES for taker in takers) for takers in found.values()]
