"""Turning what a caller says about a node into what the matcher reads."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

from ..errors import NotFoundError, OpmatrixError, did_you_mean
from ..wording import series
from .derived import derive, is_derived
from .dialects import dialect_of
from .facts import EVERY_INPUT, OWN_TYPE, Fact, Facts, Missing
from .signature import Signature
from .types import ELEMENTS, parse_type, short_name

_NAME_THE_OUTPUT_TYPE = ("to", "dtype", "output_dtype", "output_datatype")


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
        if bound.setdefault(key, type_) == type_:
            continue
        if any(argument.mixed and argument.type == key for argument in signature.arguments):
            bound[key] = bound[key] if type_ in signature.types[key] else type_  # a kernel tests only the first
        else:
            raise ContradictionError(
                f"{signature} needs one type for all of {key}, not {short_name(bound[key])} and {short_name(type_)}."
            )
    return bound


def named_output_type(signature: Signature, attributes: Mapping[str, object]) -> dict[str, str]:
    """Return the first output's type, by its name, where an attribute such as Cast's `to` gives it."""
    named = [_plain(attributes[name]) for name in _NAME_THE_OUTPUT_TYPE if attributes.get(name)]
    if not (named and signature.outputs):
        return {}
    element = next((element.name for element in ELEMENTS if element.code == named[0]), str(named[0]))
    return {signature.outputs[0].name: parse_type(element)}


def plain_node(
    signature: Signature, attributes: Mapping[str, object], facts: Mapping[str, object], types: Mapping[str, object],
    options: Mapping[str, Sequence[str]] = {},
) -> Facts:  # fmt: skip
    """Describe a node that has default attributes and no optional argument, except as the caller says.

    In a dialect with open questions, its attributes and optional arguments are unknown instead.
    """
    for name in attributes:
        if name not in signature.attributes:
            raise NotFoundError(f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}")
        kind, value = signature.attributes[name].type, _plain(attributes[name])
        if kind in ("string", "int", "float") and isinstance(value, str) != (kind == "string"):
            wanted = "a word" if kind == "string" else "a number"
            raise OpmatrixError(f"the attribute {name} of {signature} is {wanted}, not {value!r}.")
    given = dict(_read_fact(signature, text, _plain(value)) for text, value in facts.items())
    chosen = choose_options(options, {fact.subject: value for fact, value in given.items() if fact.kind == "option"})
    mentioned = {fact.subject for fact in given} | set(types)
    unsaid = {arg.name for arg in signature.arguments if arg.optional and arg.name not in mentioned}
    is_open = dialect_of(signature.operator.domain).open_questions
    absent = {fact.subject for fact, value in given.items() if fact.kind == "present" and not value}
    absent |= set() if is_open else unsaid
    is_complete = Fact("input count") in given  # it describes one node in full, so what it leaves out is left out

    def value_of(fact: Fact) -> object:
        if fact.kind == "option":
            return chosen.get(fact.subject, Missing.UNKNOWN)
        is_unsure = is_open or (fact.if_stated and not is_complete)
        if fact.kind == "attribute":
            if is_unsure and fact.subject not in attributes:
                return Missing.UNKNOWN
            return attribute_value(signature, attributes, fact.subject)
        fact = fact._replace(subject=signature.argument_named(fact.subject))
        if fact.kind == "present":
            return Missing.UNKNOWN if is_unsure and fact.subject in unsaid else fact.subject not in absent
        if fact.subject in absent or fact in given:
            return Missing.ABSENT if fact.subject in absent else given[fact]
        if is_derived(fact):
            return derive(fact, signature, value_of)
        if fact.kind == OWN_TYPE:
            return bind_types(signature, types).get(signature.key_of(fact.subject) or "", Missing.UNKNOWN)
        return _from_shape(fact.kind, given.get(Fact("shape", fact.subject)))

    return value_of


def choose_options(options: Mapping[str, Sequence[str]], given: Mapping[str, object]) -> dict[str, object]:
    """Return the value of each of a target's options. One that only another target has is ignored."""
    for name, value in given.items():
        if name in options and value not in options[name]:
            raise OpmatrixError(f"the option {name} is {series(options[name], 'or')}, not '{value}'.")
    return {name: given.get(name, values[0]) for name, values in options.items()}


def _read_fact(signature: Signature, text: str, value: object) -> tuple[Fact, object]:
    try:
        fact = Fact.parse(text)
    except ValueError as error:
        raise OpmatrixError(str(error)) from None
    if fact.kind in ("type", "attribute", "version"):
        raise OpmatrixError(f"'{fact}' is not given as a fact. Give it as a type, an attribute or the opset.")
    names = [argument.name for argument in signature.arguments]
    fact = fact._replace(subject=signature.argument_named(fact.subject))
    if fact.subject not in ("", EVERY_INPUT, *names) and fact.kind != "option":
        raise NotFoundError(f"{signature} has no argument '{fact.subject}'.{did_you_mean(fact.subject, names)}")
    return fact, parse_type(value) if fact.kind == OWN_TYPE else value


def _from_shape(kind: str, shape: object) -> object:
    sizes: Sequence[Any] = shape if isinstance(shape, list | tuple) else [shape]
    if kind not in ("rank", "size") or not all(isinstance(size, int) for size in sizes):
        return Missing.UNKNOWN
    return len(sizes) if kind == "rank" else prod(sizes)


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
