"""The words that an enumerated attribute can have."""

from collections.abc import Sequence
from functools import cache

from ..messages.errors import did_you_mean
from ..messages.wording import series
from .dialects import Dialect, dialect_of
from .signature import Signature

_ANY_OPERATOR = "*"


def words_of(signature: Signature, name: str) -> tuple[str, ...]:
    """Return the attribute's words in any version of the operator, or none if they are not known to be few."""
    attribute, (domain, op) = signature.attributes.get(name), signature.operator
    if attribute is None or attribute.words:
        return attribute.words if attribute else ()
    if attribute.type.startswith("bool"):
        return "true", "false"
    dialect = dialect_of(domain)
    is_standard = domain.startswith(dialect.worded_domains) and domain != dialect.custom_domain
    if not (attribute.type.startswith("string") and is_standard):
        return ()
    return _table(dialect).get((op, name)) or _table(dialect).get((_ANY_OPERATOR, name), ())


@cache
def _table(dialect: Dialect) -> dict[tuple[str, str], tuple[str, ...]]:
    rows = ((head.split(), words) for head, words in (line.split(": ") for line in dialect.attribute_words))
    return {(op, names[0]): tuple(words.split()) for names, words in rows for op in names[2:] or [_ANY_OPERATOR]}


def misspelling(signatures: Sequence[Signature], name: str, value: object) -> str | None:
    """Say why none of these operators can have a value. Like a condition, this ignores letter case."""
    having = [signature for signature in signatures if name in signature.attributes]
    lists = [words_of(signature, name) for signature in having]
    words = list(dict.fromkeys(word for found in lists for word in found))
    numbers = ["0", "1"] if any(signature.attributes[name].type.startswith("bool") for signature in having) else []
    if not (lists and all(lists)) or str(value).casefold() in map(str.casefold, words + numbers):
        return None
    operators = series(dict.fromkeys(str(signature.operator) for signature in having), "or")
    hint = did_you_mean(str(value), words)
    return f"attribute {name} of {operators} is never '{value}'.{hint} It is {series(words, 'or')}."
