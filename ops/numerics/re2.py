"""Translates RE2's patterns for Python's `re`, which reads some differently and accepts others that RE2 bans."""

import re
import sys
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

_CLASSES = {
    "d": "0-9",
    "s": r"\t\n\f\r ",
    "w": "0-9A-Za-z_",
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "ascii": r"\x00-\x7f",
    "blank": r"\t ",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\t-\r ",
    "upper": "A-Z",
    "word": "0-9A-Za-z_",
    "xdigit": "0-9A-Fa-f",
}
_ANCHORS = {r"\A": r"\A", r"\z": r"\Z", r"\b": r"(?a:\b)", r"\B": r"(?!(?a:\b))"}
_CONTROLS = dict(zip("afnrtv", "\a\f\n\r\t\v", strict=True))

_NAMED = r"\\[dDsSwW]|\\[pP](?:\{[^}]*\}|.)"
_POSIX = r"\[:\^?[a-z]+:\]"
_CHARACTER = r"\\x\{[0-9A-Fa-f]+\}|\\x[0-9A-Fa-f]{2}|\\0[0-7]{0,2}|\\[1-7][0-7]{1,2}|\\.|."
_MEMBER = re.compile(rf"({_NAMED}|{_POSIX})|({_CHARACTER})(?:-({_CHARACTER}))?", re.DOTALL)
_TOKEN = re.compile(
    r"\\Q(?P<quoted>.*?)(?:\\E|\Z)"
    rf"|(?P<set>\[\^?+\]?+(?:{_POSIX}|\\.|[^\]\\])*+\])"
    r"|(?P<flags>\(\?[imsU]*(?:-[imsU]+)?[:)])"
    r"|(?P<group>\((?:\?P?<\w+>|(?!\?)))"
    r"|(?P<repeat>(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??)"
    rf"|(?P<named>{_NAMED})|(?P<other>{_CHARACTER})",
    re.DOTALL,
)


@lru_cache(maxsize=64)
def compile_re2(pattern: str) -> re.Pattern[str]:
    """The result is for matching whole strings: it captures nothing, and ignores the flag for laziness."""
    try:
        return re.compile(_translate(pattern))
    except re.error as error:
        raise ValueError(f"'{pattern}' is not an RE2 pattern: {error.msg}") from None


def _translate(pattern: str) -> str:
    parts: list[str] = []
    flags: list[set[str]] = [set()]  # of each open group
    previous = None
    for token in _TOKEN.finditer(pattern):
        kind, text = token.lastgroup, token.group()
        if kind == "flags":
            added, _, removed = text[2:-1].partition("-")
            flags.append(((flags[-1] if text[-1] == ":" else flags.pop()) | set(added)) - set(removed))
            parts.append("(?:" if text[-1] == ":" else "")
        elif kind == "group":
            flags.append(flags[-1])
            parts.append("(?:")
        elif text == ")" and len(flags) > 1:
            flags.pop()
            parts.append(text)
        elif text in ("(", ")", "[", "\\") or kind == previous == "repeat":
            raise re.error(f"'{text}' is out of place at position {token.start()}")
        elif kind == "repeat" or text == "|":
            parts.append(text)
        else:
            atoms = map(re.escape, token["quoted"]) if kind == "quoted" else [_atom(kind, text, "m" in flags[-1])]
            parts += (f"(?{''.join(sorted(flags[-1] - {'U'}))}:{atom})" for atom in atoms)
        previous = kind
    return "".join(parts)


def _atom(kind: str | None, text: str, multiline: bool) -> str:
    if kind == "named":
        return _named_class(text)
    if kind == "set":
        members = _MEMBER.findall(text[1:-1].removeprefix("^"))
        choices = [_named_class(name) for name, _, _ in members if name]
        if ranges := "".join(f"{_literal(low)}-{_literal(high or low)}" for name, low, high in members if not name):
            choices.append(f"[{ranges}]")
        # Looking ahead, rather than choosing, leaves nothing to backtrack into.
        return f"(?{'!' if text[1] == '^' else '='}{'|'.join(choices)})(?s:.)"
    if text == "$" and not multiline:
        return r"\Z"  # Python's also matches before a final newline
    return text if text in (".", "^", "$") else _ANCHORS.get(text) or _literal(text)


def _literal(text: str) -> str:
    escaped = text[1:]
    if escaped[:1] == "x" and len(escaped) > 1:
        return re.escape(chr(int(escaped[1:].strip("{}"), 16)))
    if escaped == "0" or len(escaped) > 1:
        return re.escape(chr(int(escaped, 8)))
    if escaped.isalnum() and escaped not in _CONTROLS:
        raise re.error(f"the escape {text} is not supported")
    return re.escape(_CONTROLS.get(escaped, text[-1]))


def _named_class(text: str) -> str:
    negated = text[1].isupper() != ("^" in text)
    if text[1] in "pP":
        ranges = _unicode_ranges(text[2:].strip("{^}"))
    else:
        ranges = _CLASSES.get(text.strip("[:^]") if text[0] == "[" else text[1].lower(), "")
    if not ranges:
        raise re.error(f"the class {text} is not supported")
    return f"[{'^' * negated}{ranges}]"


@cache
def _unicode_ranges(name: str) -> str:
    """Python knows Unicode's general categories, but not its scripts."""
    return "".join(
        f"\\U{first:08x}-\\U{last:08x}"
        for category, first, last in _category_runs()
        if name == "Any" or (name in (category, category[0]) and category != "Cn")
    )


@cache
def _category_runs() -> list[tuple[str, int, int]]:
    runs, first = [], 0
    for category, members in groupby(map(unicodedata.category, map(chr, range(sys.maxunicode + 1)))):
        count = len(list(members))
        runs.append((category, first, first + count - 1))
        first += count
    return runs
