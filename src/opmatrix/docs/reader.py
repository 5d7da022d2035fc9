"""Reads the tables of an OperatorKernels.md, whether ONNX Runtime's generator or opmatrix wrote it."""

import html
import re
from typing import NamedTuple

from ..catalog.conditions import Condition
from ..catalog.kernel import Kernel
from ..catalog.signature import NAME_PATTERN, Operator
from ..catalog.types import ABSENT, TypeSet, parse_type, whole_types
from ..catalog.versions import OpsetRange
from ..messages.errors import Location, NotFoundError, OpmatrixError
from ..spec.migration import in_current_words
from .markdown import ANY_TYPE, LEFT_OUT, NO_CONSTRAINTS

_HEADING = re.compile(r"#+\s+Operators implemented by (\S+)")
_CONTENTS = re.compile(r"[-*]\s+\[(\w+ExecutionProvider)\]\(#")
_DOMAIN = re.compile(r"\*\*Operator Domain:\*\*\s*[*_](\S+)[*_]")
_BREAK = re.compile(r"<br\s*/?>")
_PARAMETER = re.compile(r"[*_](in|out)[*_] ([\w.\-\\]+):\*\*([\w(),. \\]+)\*\*", re.ASCII)
_CONSTRAINT = re.compile(r"\*\*([\w.\-\\]+)\*\* = (.*)", re.ASCII)
_CONDITION = re.compile(r"\*Condition\* `([^`]+)`: (.+?\.)(?: (.+))?")


class Row(NamedTuple):
    kernel: Kernel
    parameters: tuple[str, ...]  # the forms in its Parameters cell, each as `Signature.parameters` gives


class Table(NamedTuple):
    name: str  # a provider, or a target with its release
    rows: list[Row]
    is_exact: bool  # in opmatrix's exact style
    has_versions: bool = True


def read_tables(text: str, path: str) -> list[Table]:
    tables: list[Table] = []
    promised = []
    is_exact = "<!-- opmatrix docs --style exact" in text
    domain = name = ""
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), start=1):
        place = Location(path, number)
        if line.startswith(("<<<<<<<", ">>>>>>>")):
            raise OpmatrixError(f"{place}: this is the marker of a merge conflict.")
        if heading := _HEADING.match(line):
            tables.append(Table(_unescape(heading[1]), [], is_exact))
            domain = name = ""
        elif listed := _CONTENTS.match(line):
            promised.append(listed[1])
        elif tables and (label := _DOMAIN.search(line)):
            if not line.startswith("|"):
                raise _older_layout(place)
            domain, name = _name(label[1], place), ""
        elif tables and line.startswith("|") and line.lstrip("| ").startswith("Op Name"):
            tables[-1] = tables[-1]._replace(has_versions=line.count("|") != 4)
        elif tables and line.startswith("|") and line.strip("|-: \t"):
            cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)]
            cells[3:3] = [] if tables[-1].has_versions else ["1+"]
            if len(cells) != 6 or cells[-1]:
                raise OpmatrixError(f"{place}: a row has four cells between bars. Is the file cut short?")
            name = _name(cells[1], place) if cells[1] else name
            if not (domain and name):
                raise OpmatrixError(f"{place}: this row follows no {'operator' if domain else 'Operator Domain row'}.")
            if cells[2].startswith("(") or (domain, name) in {("ai.onnx.ml", "Abs"), ("ai.onnx.ml", "Add")}:
                raise _older_layout(place)
            tables[-1].rows.append(_row(Operator(domain, name), cells[2], cells[3], cells[4], place))
    if not tables:
        raise OpmatrixError(f"{path}: not an OperatorKernels.md: it has no heading 'Operators implemented by ...'.")
    if missing := set(promised) - {table.name for table in tables}:
        raise OpmatrixError(f"{path}: lists {min(missing)} but has no table for it. Is the file cut short?")
    return tables


def _older_layout(place: Location) -> OpmatrixError:
    return OpmatrixError(
        f"{place}: this is the older layout, from before June 2021, which labels the default domain ai.onnx.ml. "
        "Use a newer document, or import that release's wheel."
    )


def _unescape(text: str) -> str:
    return re.sub(r"\\([!-/:-@\[-`{-~])|&#?\w+;", lambda found: found[1] or html.unescape(found[0]), text)


def _name(text: str, place: Location) -> str:
    if not re.fullmatch(NAME_PATTERN, name := _unescape(text)):
        raise OpmatrixError(f"{place}: {text[:60]!r} is not the name of an operator or a domain.")
    return name


def _row(operator: Operator, parameters: str, versions: str, types: str, place: Location) -> Row:
    try:
        opsets = OpsetRange.parse(_unescape(versions).strip("[]").replace(",", "-"))
        return Row(_kernel(operator, opsets, types, place), _forms(parameters))
    except (ValueError, NotFoundError) as error:
        raise OpmatrixError(f"{place}: {operator.name}: {error}") from None


def _forms(cell: str) -> tuple[str, ...]:
    forms: list[list[str]] = [[]]
    for part in filter(None, map(str.strip, _BREAK.split(cell))):
        if part == "or":
            forms.append([])
        elif parameter := _PARAMETER.fullmatch(part):
            side, name, type_ = map(_unescape, parameter.groups())
            forms[-1].append(f"{side} {name}:{type_.replace(' ', '')}")
        else:
            raise ValueError(f"{part[:60]!r} is not a parameter, such as *in* X:**T**.")
    return tuple(", ".join(form) for form in forms if form)


def _kernel(operator: Operator, opsets: OpsetRange, cell: str, place: Location) -> Kernel:
    types: dict[str, TypeSet | None] = {}
    conditions, notes = [], []
    for part in map(str.strip, _BREAK.split(cell)):
        if (constraint := _CONSTRAINT.fullmatch(part)) and constraint[2] == ANY_TYPE:
            types[_unescape(constraint[1])] = None
        elif constraint and constraint[2] == LEFT_OUT:
            types[_unescape(constraint[1])] = frozenset([ABSENT])
        elif constraint:
            listed = whole_types(_unescape(constraint[2]).split(","))
            types[_unescape(constraint[1])] = frozenset(parse_type(text.strip()) for text in listed.values())
        elif condition := _CONDITION.fullmatch(part):
            reason = condition[3] and _unescape(condition[3])
            conditions.append(Condition.from_sentence(condition[1], in_current_words(_unescape(condition[2])), reason))
        elif part.startswith("*Note*: "):
            notes.append(_unescape(part.removeprefix("*Note*: ")))
        elif part != NO_CONSTRAINTS:
            raise ValueError(f"{part[:60]!r} is not a constraint, such as **T** = tensor(float).")
    return Kernel(operator, opsets, types, tuple(conditions), " ".join(notes) or None, place)
