"""Finds out what a LiteRT wheel supports. It keeps no list of types, so each combination is run and compared."""

import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from ..catalog import boxes
from ..catalog.kernel import Kernel
from ..catalog.profile import Release
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import ABSENT, TypeSet
from ..catalog.versions import OpsetRange, join_ranges, release_order
from ..dialects.tflite.operators import TFLITE
from ..dialects.tflite.schema import BUILTINS
from ..dialects.tflite.writer import Graph, Node, schema, write_model
from ..messages.errors import OpmatrixError
from ..system.interpreters import interpreter_of
from ..verify.process import CrashError
from ..verify.results import Kind, Result
from ..verify.runner import Verifier
from ..verify.tflite.backends import PACKAGE, LiteRT, Wheel, find_wheel
from ..verify.tflite.cases import asked_types, questions
from ..verify.tflite.recipes import RECIPES
from .listing import Listing, version_in
from .subprocesses import check_version, install

NOT_ASKED = "Not probed."
NOT_JUDGED = "No probe could judge these types."
NOT_RUN = "No probe of this operator ran."
_LONGEST_GAP = 4  # in the versions that a resolver registers
_HIGHEST_VERSION = 100


def read_litert(registry: Registry, python: str | None, version: str | None = None) -> Listing:
    """Probe an interpreter's wheel. With a `version`, that one is first installed in a scratch folder."""
    if not version:
        return probe(registry, find_wheel(python))
    schema()  # the models are written here, so fail before the download
    numpy = "numpy<2" if release_order(version) < release_order("1.1") else "numpy"  # 1.0 was built for NumPy 1
    with tempfile.TemporaryDirectory() as scratch:
        install(f"litert=={version}", interpreter_of(python), scratch, PACKAGE, version, numpy, "ml_dtypes")
        wheel = find_wheel(python, scratch)
        check_version(f"litert=={version}", version, wheel.launch.label)
        return probe(registry, wheel)


def probe(registry: Registry, wheel: Wheel, only: Collection[str] = ()) -> Listing:
    """Probe the operators named, or all."""
    label = wheel.launch.label
    release = Release(version_in(label), f"probes of the {label} wheel", wheel.platform)
    empty = Listing(label, [], release, TFLITE.default_target, is_probed=True)
    target = empty.as_target(registry)
    opcodes = {op: code for op, code in _opcodes(target, wheel).items() if op.name in only or not only}
    with Verifier(LiteRT(target, wheel.launch)) as verifier:
        versions = {operator: found for operator, code in opcodes.items() if (found := _versions(verifier, code))}
        if not only and not any(operator.domain == TFLITE.default_domain for operator in versions):
            raise OpmatrixError(f"{label} loads no model at all, so it cannot be probed.")
        signatures = [signature for op in versions if op in RECIPES for signature in target.signatures(op)]
        asked = (case for s in signatures for case in questions(target, s, versions[s.operator][0].first))
        by_operator = groupby(verifier.check_all(asked), lambda result: result.case.signature.operator)
        typed = {operator: list(_findings(list(results))) for operator, results in by_operator}
    kernels = [
        Kernel(operator, opsets, types, unknown=unknown)
        for operator, ranges in versions.items()
        for types, unknown in typed.get(operator, [({}, NOT_ASKED)])
        for opsets in ranges
    ]
    return replace(empty, kernels=kernels)


def _opcodes(target: Target, wheel: Wheel) -> dict[Operator, int | str]:
    """Return each operator to ask about, with its number or else its custom name. A resolver cannot list its own."""
    builtins = {**{name: code for code, name in enumerate(BUILTINS)}, **wheel.builtins}
    custom = (op for op in target.declarations.view.operators() if op.domain == TFLITE.custom_domain)
    return {
        **{Operator(TFLITE.default_domain, name): code for name, code in builtins.items() if name != "CUSTOM"},
        **{operator: operator.name for operator in custom},
    }


def _versions(verifier: Verifier, opcode: int | str) -> list[OpsetRange]:
    found: list[int] = []
    for version in range(1, _HIGHEST_VERSION):
        if version > max(found, default=0) + _LONGEST_GAP:
            break
        if _is_registered(verifier, opcode, version):
            found.append(version)
    return join_ranges(OpsetRange(version, version) for version in found)


def _is_registered(verifier: Verifier, opcode: int | str, version: int) -> bool:
    """A builtin is looked up as the model loads, but a custom operator only when a node needs it."""
    if isinstance(opcode, int):
        return not verifier.ask({"model": write_model(Graph([], [], []), [(opcode, version)])})
    with suppress(CrashError):  # only its kernel can crash on a node without operands
        reply = verifier.ask({"model": write_model(Graph([Node(opcode, [], [], {"": 0}, version)], [], []))})
        return "unresolved custom op" not in reply.get("refused", "")
    return True


def _findings(results: Sequence[Result]) -> Iterator[tuple[dict[str, TypeSet], str | None]]:
    """Yield an operator's types, each with the reason if they are unknown. What is in none of these is refused."""
    if all(result.is_failure for result in results):  # the fault may lie with the recipe
        yield {}, NOT_RUN
        return
    signature = results[0].case.signature
    keys, asked = sorted(signature.types), asked_types(signature)
    required = [key for key in keys if not signature.may_omit(key)]  # an entry that lists another needs it present
    yield from ((types, None) for types in _merged(results, "agrees", keys))
    yield from ((types, NOT_JUDGED) for types in _merged(results, "not tried", required))
    for key, types in zip(keys, asked, strict=True):
        if rest := signature.types[key] - types:
            yield {key: rest}, NOT_ASKED


def _merged(results: Sequence[Result], kind: Kind, keys: Sequence[str]) -> list[dict[str, TypeSet]]:
    chosen = (result.case.types for result in results if result.kind == kind)
    merged = boxes.merge(tuple(frozenset([types.get(key, ABSENT)]) for key in keys) for types in chosen)
    return [dict(zip(keys, box, strict=True)) for box in merged]
