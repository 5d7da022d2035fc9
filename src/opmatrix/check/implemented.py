"""The reference's YAML against the functions in ops/."""

import inspect
from collections.abc import Iterator, Sequence
from math import isclose

from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..messages.errors import Location
from ..messages.wording import series
from ..reference.implementations import MEANINGLESS_ATTRIBUTES, Implementation, implementations
from .findings import Finding


def check_implemented(target: Target) -> Iterator[Finding]:
    implemented = implementations(target.profile.dialect)
    for operator in sorted({*target.operators(), *implemented}):
        functions = implemented.get(operator, ())
        yield from _unused(target, operator, functions)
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
            elif len(serving) > 1:
                message = f"{series(map(_name, serving))} both implement {signature}."
                yield Finding("conflict", message, operator, _location(serving[1]), [opsets])
            for fault in _faults(serving[0], signature) if serving else ():
                message = f"{_name(serving[0])} does not fit {signature}: {fault}."
                yield Finding("function-differs", message, operator, _location(serving[0]), [opsets])


def _unused(target: Target, operator: Operator, functions: Sequence[Implementation]) -> Iterator[Finding]:
    for function in functions:
        if not any(function.versions.holds(signature.version) for signature in target.signatures(operator)):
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
    for count in {required, len(signature.inputs)}:
        try:
            declared.bind(*[None] * count, **{n: None for n, p in parameters.items() if p.kind is p.KEYWORD_ONLY})
        except TypeError:
            yield f"it cannot be called with {count} inputs"


def _same(given: object, default: object) -> bool:
    if isinstance(default, float) and isinstance(given, int | float):
        return isclose(given, default, rel_tol=1e-6)  # signatures store them as float32
    return given == default


def _name(implementation: Implementation) -> str:
    function = implementation.function
    return f"{function.__module__.removeprefix('opmatrix.')}.{function.__name__}"


def _location(implementation: Implementation) -> Location:
    code = implementation.function.__code__
    return Location(code.co_filename, code.co_firstlineno)
