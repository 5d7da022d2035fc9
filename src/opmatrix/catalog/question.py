"""Turning what a caller says about a node into what the matcher reads."""

from collections.abc import Mapping

from ..errors import NotFoundError, OpmatrixError, did_you_mean
from ..wording import series
from .conditions import Fact, Facts, Missing
from .signature import Signature
from .types import parse_type, short_name


class ContradictionError(Exception):
    """Two arguments of one constraint were given different types."""


def bind_types(signature: Signature, types: Mapping[str, object]) -> dict[str, str]:
    """Return canonical types by kernel key, from types in any spelling by constraint or by argument."""
    bound: dict[str, str] = {}
    for name, spelling in types.items():
        key = name if name in signature.types else signature.key_of(name)
        if key is None:
            known = [*signature.types, *(argument.name for argument in signature.arguments)]
            raise NotFoundError(
                f"{signature} has no constraint or argument '{name}'.{did_you_mean(str(name), known)} "
                f"Its constraints are {series(signature.types) or 'none'}."
            )
        type_ = parse_type(spelling)
        if bound.setdefault(key, type_) != type_:
            raise ContradictionError(
                f"{signature} needs one type for all of {key}, not {short_name(bound[key])} and {short_name(type_)}."
            )
    return bound


def plain_node(
    signature: Signature, attributes: Mapping[str, object], facts: Mapping[str, object], types: Mapping[str, object]
) -> Facts:
    """Describe a node that has default attributes and no optional argument, except as the caller says."""
    for name in attributes:
        if name not in signature.attributes:
            raise NotFoundError(f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}")
    try:
        given = {Fact.parse(text): value for text, value in facts.items()}
    except ValueError as error:
        raise OpmatrixError(str(error)) from None
    names = [argument.name for argument in signature.arguments]
    for fact in given:
        if fact.kind in ("type", "attribute", "version"):
            raise OpmatrixError(f"'{fact}' is not given as a fact. Give it as a type, an attribute or the opset.")
        if fact.subject and fact.subject not in names:
            raise NotFoundError(f"{signature} has no argument '{fact.subject}'.{did_you_mean(fact.subject, names)}")
    mentioned = {fact.subject for fact in given} | set(types)
    absent = {arg.name for arg in signature.arguments if arg.optional and arg.name not in mentioned}
    absent |= {fact.subject for fact, value in given.items() if fact.kind == "present" and not value}

    def value_of(fact: Fact) -> object:
        if fact.kind == "attribute":
            return attribute_value(signature, attributes, fact.subject)
        if fact.kind == "present":
            return fact.subject not in absent
        return Missing.ABSENT if fact.subject in absent else _plain(given.get(fact, Missing.UNKNOWN))

    return value_of


def attribute_value(signature: Signature, given: Mapping[str, object], name: str) -> object:
    """Return an attribute as a fact: the value given, or else its default."""
    attribute = signature.attributes[name]
    value = given.get(name, attribute.default)
    if value is None:
        return Missing.UNKNOWN if attribute.required else Missing.ABSENT
    return _plain(value)


def _plain(value: object) -> object:
    """Return NumPy's numbers and ONNX's bytes as Python's own numbers and text."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    to_list = getattr(value, "tolist", None)
    return to_list() if to_list else value
