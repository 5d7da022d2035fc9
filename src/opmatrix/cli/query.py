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

from ..catalog.conditions import TRUTHS, parse_value
from ..catalog.dialects import Dialect
from ..catalog.registry import Registry
from ..catalog.types import parse_type
from ..messages.errors import OpmatrixError
from ..messages.wording import counted
from ..query.details import asked_of, detail, evidence, hints
from ..query.history import YES
from ..query.queries import AMBIGUOUS, Query, Result, Taker, query_targets, takers_on
from . import options
from .terminal import print_json, print_table, print_wrapped, styled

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
    help_text = "the model's opset, or in TFLite the node's version (default: show every one)"
    parser.add_argument("--opset", metavar="N", type=int, help=help_text)
    parser.add_argument("--domain", metavar="D", help="the operator's domain, where names repeat")
    options.add_list(parser, "--type", "T=TYPE", "the type of a constraint or argument; TYPE alone is the data's")
    options.add_list(
        parser, "--attribute", "NAME=VALUE", "an attribute that a condition reads (default: the signature's)"
    )
    options.add_list(parser, "--fact", "FACT=VALUE", "anything else that a condition reads, such as 'rank of X=4'")
    parser.add_argument("--verbose", action="store_true", help="spell out every condition, however many")
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    _, registry = options.load(arguments)
    show = _list_operators if arguments.op is None else _answer
    found = show(registry, _question(arguments), arguments)
    is_yes = all(found) if arguments.target else any(found)
    return 0 if is_yes else 1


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
        items = [TRUTHS.get(item.lower(), parse_value(item)) for item in map(str.strip, value.strip("[]").split(","))]
        values[name] = items if len(items) > 1 else items[0]
    return values


def _answer(registry: Registry, question: Query, arguments: argparse.Namespace) -> list[bool]:
    results = query_targets(registry, arguments.target, arguments.op, arguments.domain, question)
    if arguments.format == "json":
        domain, name = results[0].operator
        print_json(op=name, domain=domain, opset=question.opset, results=[result.to_json() for result in results])
    else:
        _print_results(registry, results, question, arguments.verbose)
    return [result.runs for result in results]


def _print_heading(subject: str, question: Query) -> None:
    print_wrapped(f"{subject} with {question}" if str(question) else subject, colour="bold")


def _print_results(registry: Registry, results: Sequence[Result], question: Query, verbose: bool) -> None:
    first, is_single = results[0], len(results) == 1
    _print_heading(f"{first.operator} on {first.target}" if is_single else str(first.operator), question)
    print()
    rows = [
        [
            "" if is_single or number else str(result.target),
            "".join(result.target.dialect.shown([line.opsets])),
            asked_of(line),
            _WORDS[line.answer.verdict],
            line.history.start(),
            detail(result, line, with_types=is_single or not question.types, verbose=verbose),
        ]
        for result in results
        for number, line in enumerate(result.lines)
    ]
    print_table(["target", first.target.dialect.version_word, "as", "answer", "since", "details"], rows)
    for result in results:
        if result.best.rule == AMBIGUOUS.id:
            print_wrapped(f"\n{result.target}: {result.best.reason}")
    for hint in filter(None, [*hints(registry, results, question), evidence(results)]):
        print_wrapped(f"\n{hint}", colour="dim")


def _list_operators(registry: Registry, question: Query, arguments: argparse.Namespace) -> list[bool]:
    if not (question.types or arguments.target):
        raise OpmatrixError("name an operator, or ask which operators take a --type or are on a --target.")
    if question.attributes or question.facts:
        raise OpmatrixError("--attribute and --fact need an operator.")
    found = takers_on(registry, arguments.target, arguments.domain, question)
    counts = {target: sum(taker.verdict in YES for taker in takers) for target, takers in found.items()}
    if arguments.format == "json":
        results = [
            {"target": str(target), **taker.to_json(target.dialect)} for target in found for taker in found[target]
        ]
        print_json(opset=question.opset, results=results)
    else:
        for number, (target, takers) in enumerate(found.items()):
            if number:
                print()
            _print_heading(f"{target}: {counted(counts[target], 'operator')}", question)
            if takers:
                print()
                rows = [_row(taker, target.dialect) for taker in takers]
                print_table(["operator", "answer", target.dialect.version_word, "since", "as"], rows)
    return [count > 0 for count in counts.values()]


def _row(taker: Taker, dialect: Dialect) -> list[str]:
    answer = styled("one side", "yellow") if taker.is_one_sided else _WORDS[taker.verdict]
    return [
        str(taker.operator),
        answer,
        ", ".join(dialect.shown(taker.opsets)),
        taker.history.start(),
        ", ".join(taker.keys),
    ]
