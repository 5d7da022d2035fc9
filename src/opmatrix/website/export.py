"""The registry as JSON, for other tools. These models are both what is written and its schema."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ..catalog import conditions, signature, versions
from ..catalog.operators import all_operators
from ..catalog.registry import Registry
from ..catalog.target import Target as CatalogTarget
from ..catalog.types import TypeSet
from .columns import releases_of

Types = Annotated[list[str], Field(description="Canonical types, such as tensor(float) or seq(tensor(int64)).")]


class _Record(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, from_attributes=True)


class Range(_Record):
    first: int
    last: int | None
    """Null for an open end. The target's `open_is_exact` says what that means."""


class Argument(_Record):
    name: str
    type: str
    """The name of a constraint, or one fixed type."""
    optional: bool
    variadic: bool
    mixed: bool
    """The values of a variadic argument may differ in type."""


class Attribute(_Record):
    type: str
    required: bool
    default: bool | int | float | str | list[bool] | list[int] | list[float] | list[str] | None
    words: list[str] = []
    """The only values of a string, where a registry's own signature lists them."""


class Signature(_Record):
    """One version of an operator. Sources may define a version differently, and it is then listed for each."""

    version: int
    sources: list[str]
    """Each is source@release, as a release's `signatures` is. One written by hand has none, and counts in all."""
    inputs: list[Argument]
    outputs: list[Argument]
    types: dict[str, Types]
    attributes: dict[str, Attribute]
    deprecated: bool
    function_from: int | None
    """The first opset at which it has a function body."""


class Body(_Record):
    """The kinds of node that a runtime inlines for a function."""

    versions: Range
    opset: int
    """0 for that of the operator's version."""
    static: bool
    nodes: list[str]


class Operator(_Record):
    domain: str
    name: str
    signatures: list[Signature]
    bodies: list[Body]


class Condition(_Record):
    id: str
    require: str
    """A clause, as a registry's YAML has it."""
    guards: list[str]
    """It applies where all these clauses hold."""
    text: str
    reason: str | None


class Kernel(_Record):
    """A node must fit one kernel whole. Merging the types of two invents combinations that do not exist."""

    domain: str
    op: str
    opsets: Range
    types: dict[str, Types]
    """A constraint left out takes all that the signature allows. A type that it forbids is never taken.
    The word "absent" in place of a type fits a node that leaves out the constraint's arguments."""
    conditions: list[Condition]
    note: str | None
    unknown: str | None
    """If set, this is no kernel. It says why nothing is known of these nodes, unless a kernel takes them."""
    releases: list[str] = []
    """Those that have it. Empty where the target records no releases."""


class Release(_Record):
    name: str | None
    source: str | None
    platform: str | None
    signatures: str | None
    """Whose signatures it uses. Null for the newest of every source."""
    ir_version: int | None
    opsets: dict[str, int]
    """By domain. A newer opset is refused."""
    known_opsets: dict[str, int]
    """By domain. Nothing is known about a newer opset."""
    upper_bound: bool
    """Read from a document, which merges kernels and leaves out those with no type constraints."""


class Target(_Record):
    name: str
    dialect: str
    title: str | None
    label: str | None = None
    """The short name that people know it by."""
    group: str | None = None
    """The kind of device."""
    provider: str | None
    fallback: str | None
    open_is_exact: bool
    """An open range serves only the operator's version at which it begins, as in ONNX Runtime."""
    runs_deprecated: bool
    inlines_functions: bool
    casts: dict[str, str]
    """A node of the first type, with no kernel, runs as the second."""
    carries: dict[str, str]
    """It converts the first type to the second at its boundary, for a constraint of inputs."""
    options: dict[str, list[str]]
    """Settings that conditions read, each with its values, the default first."""
    folds: list[str]
    """Operators that need no kernel."""
    refused_types: list[str]
    """Elements that no value in a model may have."""
    releases: list[Release]
    """Oldest first."""
    kernels: list[Kernel] = []


class Export(_Record):
    """An opmatrix registry. Fields may be added within a format; any other change gives it a new number."""

    model_config = ConfigDict(title="opmatrix registry")

    format: Literal[1]
    operators: list[Operator]
    targets: list[Target]


def schema() -> dict[str, object]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Export.model_json_schema()}


def export(registry: Registry, targets: Sequence[CatalogTarget]) -> Export:
    """Describe every operator, and every release of these targets and of those that they fall back on."""
    names = list(dict.fromkeys(target.name for target in targets))
    for name in names:  # grows as it is read
        fallback = (registry.target(name).profile.fallback or name).partition("@")[0]
        names += [fallback] * (fallback not in names)
    operators = [_operator(registry, operator) for operator in all_operators(registry.layers)]
    return Export(format=1, operators=operators, targets=[_target(registry, name) for name in names])


def _range(opsets: versions.OpsetRange) -> Range:
    return Range(first=opsets.first, last=None if opsets.last == versions.OPEN else opsets.last)


def _types(types: Mapping[str, TypeSet | None]) -> dict[str, list[str]]:
    return {key: sorted(listed) for key, listed in types.items() if listed is not None}


def _operator(registry: Registry, operator: signature.Operator) -> Operator:
    signatures, bodies = [], []
    for layer in registry.layers:
        for held, found in layer.signatures(operator):
            releases = ((source, *pair) for source in held for pair in enumerate(layer.sources[source]))
            sources = [f"{source}@{release}" for source, bit, release in releases if held[source] >> bit & 1]
            signatures.append(
                Signature.model_validate(found._asdict() | {"sources": sources, "types": _types(found.types)})
            )
        for body in layer.bodies(operator):
            nodes = [
                f"{node.op}({', '.join(node.inputs)}) -> {', '.join(node.outputs)}"
                + f" if {' and '.join(map(str, node.guards))}" * bool(node.guards)
                for node in body.nodes
            ]
            bodies.append(Body(versions=_range(body.versions), opset=body.opset, static=body.static, nodes=nodes))
    return Operator(domain=operator.domain, name=operator.name, signatures=signatures, bodies=bodies)


def _condition(found: conditions.Condition) -> Condition:
    guards = list(map(str, found.guards))
    return Condition(id=found.id, require=str(found.require), guards=guards, text=str(found), reason=found.reason)


def _target(registry: Registry, name: str) -> Target:
    releases = releases_of(registry, name)
    kernels: dict[tuple[object, ...], Kernel] = {}
    for target in releases:
        for operator in all_operators(registry.layers):  # one that was not probed has a mark, and no kernel
            for found in target.kernels(operator):
                key = (
                    operator,
                    found.opsets,
                    frozenset(found.types.items()),
                    found.conditions,
                    found.note,
                    found.unknown,
                )
                if key not in kernels:
                    kernels[key] = Kernel(
                        domain=operator.domain,
                        op=operator.name,
                        opsets=_range(found.opsets),
                        types=_types(found.types),
                        conditions=list(map(_condition, found.conditions)),
                        note=found.note,
                        unknown=found.unknown,
                    )
                if target.release.name and target.release.name not in kernels[key].releases:
                    kernels[key].releases.append(target.release.name)
    ordered = sorted(kernels.values(), key=lambda kernel: (kernel.domain, kernel.op, kernel.opsets.first))
    fields = {"releases": [target.release for target in releases], "kernels": ordered}
    runs_deprecated = "runs-deprecated" in releases[-1].habits
    return Target.model_validate(releases[-1].profile._asdict() | fields | {"runs_deprecated": runs_deprecated})
