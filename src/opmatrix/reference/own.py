"""References that a user writes for operators of their own. Importing their module registers them."""

import inspect
import os
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..catalog.declarations import Listed
from ..catalog.dialects import ONNX
from ..catalog.kernel import Kernel
from ..catalog.operators import ListedSignatures, SignatureView
from ..catalog.signature import Argument, Attribute, Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ELEMENTS, parse_type
from ..catalog.versions import OpsetRange
from ..graph.values import Value, as_value, describe, type_of
from ..messages.errors import Location, NotFoundError, OpmatrixError, RefusedError, RunError

F = TypeVar("F", bound=Callable[..., Any])
Sample = Mapping[str, object]

_MOST_UNDECLARED_OUTPUTS = 32


class OwnImplementation(NamedTuple):
    versions: OpsetRange
    function: Callable[..., Any]
    wide: bool
    random: bool
    samples: Sequence[Sample]
    tolerance: float | None
    location: Location
    stateful: bool = False
    prepare: None = None


OWN: dict[Operator, list[OwnImplementation]] = {}


def kernel(
    op: str,
    versions: str | int = "1+",
    *,
    domain: str | None = None,
    samples: Sequence[Sample] = (),
    tolerance: float | None = None,
    wide: bool = False,
    random: bool = False,
) -> Callable[[F], F]:
    """Make a function the reference for an operator's versions in a range, such as "1", "2-4" or "5+".

    Inputs are positional, and attributes are keywords. Several outputs are returned as a tuple.

    Each of the `samples` is a valid node, which gives inputs and attributes by name. An input is a shape, as a tuple,
    or its values. With `wide`, floats narrower than 32 bits arrive as float32, and the outputs are converted back.
    """
    if not isinstance(op, str):
        raise OpmatrixError('kernel takes the name of the operator, as in @kernel("Twice", "1+", domain="com.acme").')
    if not (isinstance(samples, list | tuple) and all(isinstance(sample, Mapping) for sample in samples)):
        raise OpmatrixError('samples is a list of mappings, as in [{"X": (2, 3), "axis": 1}].')
    if tolerance is not None and not (isinstance(tolerance, int | float) and tolerance >= 0):
        raise OpmatrixError(f"tolerance is a number from 0 up, not {tolerance!r}.")
    operator = Operator.named(op, domain or ONNX.default_domain)
    try:
        opsets = OpsetRange.parse(str(versions))
    except ValueError as error:
        raise OpmatrixError(str(error)) from None

    def register(function: F) -> F:
        caller = traceback.extract_stack(limit=2)[0]
        place = Location(caller.filename, caller.lineno or 0)
        own = OwnImplementation(opsets, _guarded(function, place), wide, random, samples, tolerance, place)
        # A function that is defined again, as in a notebook, takes the place of the one before.
        OWN[operator] = [*(old for old in OWN.get(operator, ()) if _identity(old) != _identity(own)), own]
        return function

    return register


def _identity(own: OwnImplementation) -> tuple[object, ...]:
    return own.function.__module__, own.function.__name__, own.versions


def shown(place: Location) -> Location:
    return place._replace(file=os.path.relpath(place.file)) if place.file.startswith(os.getcwd() + os.sep) else place


def _guarded(function: Callable[..., Any], place: Location) -> Callable[..., Any]:
    """Give it copies, since a backend gets the same inputs afterwards, and name the line at which it fails."""

    @wraps(function)
    def call(*inputs: Value, **attributes: object) -> object:
        try:
            result = function(*map(_copied, inputs), **attributes)
            return tuple(map(_returned, result if isinstance(result, tuple) else [result]))
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == place.file]
            line = shown(place._replace(line=frames[-1].lineno or 0) if frames else place)
            given = ", ".join(map(describe, inputs)) or "no inputs"
            kind = RefusedError if isinstance(error, NotImplementedError) else RunError
            raise kind(f"{line}: {call.__name__} fails on {given}: {in_words(error)}") from error

    return call


def in_words(error: BaseException) -> str:
    if isinstance(error, OpmatrixError):
        return str(error)
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def _copied(value: Value) -> Value:
    return value.copy() if isinstance(value, np.ndarray) else value


def _returned(result: object) -> Value:
    if result is None:
        raise RunError("it returns None.")
    value = as_value(result)
    type_of(value)
    return _copied(value)


def locate(reference: Target, op: str, domain: str | None) -> tuple[Target, Operator] | None:
    """Return an operator that has a function of the user's, with the reference as it is for that operator."""
    if not (OWN and reference.profile.implementation):
        return None
    try:
        operator = reference.operator(op, domain)
    except NotFoundError:  # a function can be called without a signature
        wanted = Operator.named(op, domain or "")
        operator = next((own for own in OWN if own.name == wanted.name and wanted.domain in ("", own.domain)), wanted)
    if operator not in OWN:
        return None
    return _target(reference, operator, tuple((own.versions, own.function) for own in OWN[operator])), operator


@lru_cache(maxsize=1024)
def _target(
    reference: Target, operator: Operator, functions: Sequence[tuple[OpsetRange, Callable[..., Any]]]
) -> Target:
    """It takes all that the signature allows. Unlike the bundled reference, it sees the user's signatures."""
    view = SignatureView(reference.layers)
    if not view.signatures(operator):
        view = ListedSignatures(reference.layers, [_signature_of(operator, *pair) for pair in functions])
    declarations = Listed([Kernel(operator, OpsetRange(1), {})], view, upper_bound=False)
    return Target(reference.profile, reference.release, declarations, reference.layers)


def _signature_of(operator: Operator, versions: OpsetRange, function: Callable[..., Any]) -> Signature:
    """Stand in for one that no registry gives: any tensors, and the function's parameters as attributes."""
    inputs = (Argument("inputs", "T", optional=True, variadic=True, mixed=True),)
    outputs = tuple(Argument(f"output {n}", "T", optional=n > 0, mixed=True) for n in range(_MOST_UNDECLARED_OUTPUTS))
    tensors = frozenset(parse_type(element.name) for element in ELEMENTS)
    attributes = dict.fromkeys(inspect.signature(function).parameters, Attribute("any"))
    return Signature(operator, versions.first, inputs, outputs, {"T": tensors}, attributes)
