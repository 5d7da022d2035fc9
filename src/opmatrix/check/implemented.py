"""The reference's YAML against the functions in ops/, and a user's references against their signatures."""

import inspect
from collections.abc import Iterator, Sequence
from math import isclose

from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.versions import OpsetRange
from ..messages.errors import Location, did_you_mean
from ..messages.wording import counted, series
from ..reference.implementations import (
    MEANINGLESS_ATTRIBUTES,
    OUTPUT_COUNT,
    Implementation,
    implementation_of,
    implementations,
)
from ..reference.own import OWN, OwnImplementation
from .findings import Finding
from .lint import NO_REFERENCE, unwaived


def check_implemented(target: Target) -> Iterator[Finding]:
    implemented = implementations(target.profile.dialect)
    for operator in sorted({*target.operators(), *implemented}):
        functions = implemented.get(operator, ())
        yield from _unused(target.signatures(operator), functions, operator)
        for opsets, matcher in target.spans(operator):
            signature = matcher.signature
            serving = [function for function in functions if function.versions.holds(signature.version)]
            if matcher.kernels and not serving:
                message = f"The YAML declares {signature}, and no function in ops/ implements it."
                yield Finding("not-registered", message, operator, matcher.kernels[0].location, [opsets])
            elif serving and not matcher.kernels:
                entry = f"{{op: {operator.name}, opset: {opsets}}}"
                message = f"{_name(serving[0])} implements {signature}, and the YAML does not declare it. Add {entry}."
                yield Finding("not-declared", message, operator, _location(serving[0]), [opsets])
            yield from _misfits(signature, serving, [opsets])


def check_own(registry: Registry, targets: Sequence[Target]) -> Iterator[Finding]:
    view = registry.signature_view()
    for operator, functions in OWN.items():
        signatures = view.signatures(operator)
        if not signatures:
            hint = did_you_mean(str(operator), map(str, view.operators())) or " Give it one under 'operators'."
            message = f"{_name(functions[0])} is for {operator}, which has no signature.{hint}"
            yield Finding("unknown-operator", message, operator, functions[0].location)
            continue
        yield from _unused(signatures, functions, operator)
        for signature in signatures:
            yield from _misfits(signature, [own for own in functions if own.versions.holds(signature.version)], [])
    for target in (target for target in targets if target.dialect.reference):
        waivers = [waiver for waiver in target.profile.waivers if waiver.releases.holds(target.release.name)]
        yield from unwaived(list(_without_reference(registry, target)), waivers)


def _without_reference(registry: Registry, target: Target) -> Iterator[Finding]:
    """Only an operator whose signature the user wrote is theirs to compute."""
    for operator in target.operators():
        written = {s.version for layer in registry.layers[1:] for held, s in layer.signatures(operator) if not held}
        served = (matcher for _, matcher in target.spans(operator) if matcher.kernels)
        if lacking := [m for m in served if m.signature.version in written and not implementation_of(m.signature)]:
            message = f"{lacking[0].signature} has no reference, so nothing verifies it. Write one, or waive this."
            place = lacking[0].kernels[0].location
            yield Finding(NO_REFERENCE, message, operator, place, severity="warning", target=str(target))


def _misfits(signature: Signature, serving: Sequence[Implementation], opsets: list[OpsetRange]) -> Iterator[Finding]:
    if len(serving) > 1:
        message = f"{series(map(_name, serving))} both implement {signature}."
        yield Finding("conflict", message, signature.operator, _location(serving[1]), opsets)
    for fault in _faults(serving[0], signature) if serving else ():
        message = f"{_name(serving[0])} does not fit {signature}: {fault}."
        yield Finding("function-differs", message, signature.operator, _location(serving[0]), opsets)


def _unused(
    signatures: Sequence[Signature], functions: Sequence[Implementation], operator: Operator
) -> Iterator[Finding]:
    for function in functions:
        if not any(function.versions.holds(signature.version) for signature in signatures):
            message = f"{_name(function)} is for {operator} at version {function.versions}, which does not exist."
            yield Finding("not-declared", message, operator, _location(function))


def _faults(implementation: Implementation, signature: Signature) -> Iterator[str]:
    declared = inspect.signature(implementation.function)
    parameters = declared.parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    for name, attribute in signature.attributes.items():
        parameter = parameters.get(name)
        if parameter is None:
            if not takes_any and name not in MEANINGLESS_ATTRIBUTES:
                yield f"it lacks the attribute {name}"
        elif parameter.default is parameter.empty and not attribute.required:
            yield f"{name} needs a default"
        elif attribute.default is not None and not _same(parameter.default, attribute.default):
            yield f"the default of {name} is {parameter.default!r}, not {attribute.default!r}"
    required = max((n for n, argument in enumerate(signature.inputs, start=1) if not argument.optional), default=0)
    given = {*signature.attributes, OUTPUT_COUNT} if isinstance(implementation, OwnImplementation) else None
    keywords = [n for n, p in parameters.items() if (n in given if given else p.kind is p.KEYWORD_ONLY)]
    for count in {required, len(signature.inputs)}:
        try:
            declared.bind(*[None] * count, **dict.fromkeys(keywords))
        except TypeError:
            yield f"it cannot be called with {counted(count, 'input')} and its attributes"


def _same(given: object, default: object) -> bool:
    if isinstance(default, float) and isinstance(given, int | float):
        return isclose(given, default, rel_tol=1e-6)  # signatures store them as float32
    return (tuple(given) if isinstance(given, list) else given) == default


def _name(implementation: Implementation) -> str:
    function = implementation.function
    return f"{function.__module__.removeprefix('opmatrix.')}.{function.__name__}"


def _location(implementation: Implementation) -> Location:
    if isinstance(implementation, OwnImplementation):
        return implementation.location
    code = implementation.function.__code__
    return Location(code.co_filename, code.co_firstlineno)
