"""The shape of a registry file. What the names in it mean is checked by the compiler."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from ..catalog.answer import Evidence
from ..catalog.signature import NAME_PATTERN
from ..catalog.versions import RELEASE_PATTERN, Interval
from ..system.locations import folders_in

R = TypeVar("R", bound=tuple[Any, ...])

FORMAT = 2
MAX_RELEASES = 1000
LintRule = Literal["stale-range", "opset-gap", "missing-types", "forbidden-types", "no-reference"]
VerifyRule = Literal["refusal", "wrong-value"]


def _matching(pattern: str, what: str, *, number_too: bool = False) -> tuple[Any, ...]:
    matches = re.compile(pattern, re.ASCII).fullmatch

    def check(text: str) -> str:
        if len(text) > 200 or not matches(text):
            raise ValueError(f"{text[:60]!r} is not {what}.")
        return text

    # An editor reads 1.20 as a number, although we keep it as text.
    schema = {"type": ["string", "number"] if number_too else "string", "pattern": f"^(?:{pattern})$"}
    return AfterValidator(check), WithJsonSchema(schema)


def _prose(text: str) -> str:
    text = " ".join(text.split())
    if not text or len(text) > 4000 or re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError("expected 1 to 4,000 characters of text, without control characters.")
    return text


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _short_for(key: str, either: Any) -> BeforeValidator:
    """Let text stand for a mapping with that key alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value, either)


Name = Annotated[str, *_matching(NAME_PATTERN, "a name: use letters, digits, _, . and -")]
OperatorName = Annotated[
    str, *_matching(f"({NAME_PATTERN}::)?{NAME_PATTERN}", "a name: use letters, digits, _, . and -")
]
Domain = Annotated[str, *_matching(f"({NAME_PATTERN})?", "a domain: use letters, digits, _, . and -")]
ReleaseName = Annotated[str, *_matching(RELEASE_PATTERN, "a release, such as 1.20 or v2.0rc1", number_too=True)]
Pinned = Annotated[str, *_matching(f"{NAME_PATTERN}(@{RELEASE_PATTERN})?", "a name or name@release")]
Prose = Annotated[str, AfterValidator(_prose)]
RangeText = Annotated[str, WithJsonSchema({"type": ["string", "integer"]})]
Count = Annotated[int, Field(ge=1, lt=2**31)]
TypeList = Annotated[
    list[Prose], Field(min_length=1), BeforeValidator(_as_list, json_schema_input_type=list[str] | str)
]
Names = Annotated[list[Name], BeforeValidator(_as_list, json_schema_input_type=list[str] | str)]
OperatorNames = Annotated[list[OperatorName], BeforeValidator(_as_list, json_schema_input_type=list[str] | str)]


def _key(default: object, description: str, alias: str | None = None) -> Any:
    """Declare a key that may be left out."""
    return Field(default, description=description, alias=alias)


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def to(self, kind: type[R], **given: object) -> R:
        """Return a record of the catalog. A field that is not given is this one's of that name, or else its default."""
        record: Any = kind
        own = {name: getattr(self, name, None) for name in record._fields}
        made: R = record(**own | record._field_defaults | {k: v for k, v in own.items() if v is not None} | given)
        return made


class Dated(Model):
    since: ReleaseName | None = _key(None, "The first release in which this holds.")
    until: ReleaseName | None = _key(None, "The last release in which this holds.")

    @property
    def releases(self) -> Interval:
        return Interval(self.since, self.until)


class ConditionEntry(Dated):
    """Something that must hold for the kernel to run a node."""

    id: Name
    require: Prose = Field(description="A fact, a test and a value, such as 'rank of X is at most 4'.")
    guards: Prose | None = _key(None, "Where it applies: such clauses, joined by 'and'.", alias="if")
    reason: Prose | None = None
    presumed: bool = _key(False, "It is taken to hold unless the node shows otherwise.")
    fails: bool = _key(False, "A node that breaks it is not declined, and fails the model.")
    uncertain: bool = _key(False, "A node that breaks it is unknown, and not refused.")
    evidence: Evidence | None = None


class SharedConditionEntry(ConditionEntry):
    """A condition on every kernel of some operators."""

    ops: OperatorNames = Field(min_length=1)
    domain: Domain | None = None


class KernelEntry(Dated):
    """One declaration, which a node must fit whole."""

    op: Annotated[OperatorName, WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}})]
    domain: Domain | None = None
    opset: RangeText = Field(description="13, 11-23 or 13+.")
    types: dict[Name, TypeList] = _key({}, "Types by constraint. One left out takes all that is allowed.")
    each: Name | None = _key(None, "The runtime registers one kernel for each type of this constraint.")
    when: list[ConditionEntry] = []
    note: Prose | None = None
    imported: bool = _key(False, "The runtime really registers this, although the signature disagrees.")

    @property
    def unknown(self) -> str | None:
        """None for a kernel. For a probe, why it settled nothing, or else empty."""
        return None


class ProbeEntry(KernelEntry):
    """What was tried, in every combination. What no kernel takes of it is refused, and all else is unknown."""

    opset: RangeText = _key("", "Left out: every one, and those without a kernel take no type.")
    inconclusive: Prose | None = _key(None, "Why nothing is known of these, although tried.")

    @property
    def unknown(self) -> str:
        return self.inconclusive or ""


class SignatureEntry(Model):
    """One version of an operator."""

    op: OperatorName
    domain: Domain | None = None
    version: Count
    sources: TypeList = _key([], "Who defines it, such as 'onnxruntime since 1.21'.", alias="from")
    deprecated: bool = False
    function_from: Count | None = _key(None, "The first opset at which it has a function body.")
    inputs: dict[Name, Prose] = _key({}, "A constraint or a type, after optional, variadic or mixed.")
    outputs: dict[Name, Prose] = {}
    types: dict[Name, TypeList] = {}
    attributes: dict[Name, Prose] = _key({}, "Such as 'int', 'required int' or 'int = 0'.")


class ReleaseEntry(Model):
    """One release of the target."""

    release: ReleaseName
    label: Prose | None = _key(None, "What the site calls it, such as API 33.")
    patches: list[ReleaseName] = _key([], "The only versions that it stands for, such as 1.22.1.")
    source: Prose | None = _key(None, "Where its facts came from.")
    platform: Prose | None = None
    signatures: Pinned | None = _key(None, "Whose signatures it uses, such as onnxruntime@1.32.")
    ir_version: Count | None = _key(None, "The newest IR version that it loads.")
    opsets: dict[Name, Count] = _key({}, "The newest opset that it loads, by domain.")
    known_opsets: dict[Name, Count] = _key({}, "Without a limit: the last opset that the facts cover.")
    upper_bound: bool = _key(False, "The facts came from a document, which merges and omits kernels.")
    evidence: Evidence | None = _key(None, "How its kernels are known.")
    lacks: list[Prose] = _key([], "Operators and domains whose kernels it does not take from `differs_from`.")


class WaiverEntry(Dated):
    """A finding of the lint rules, or of verify, that is accepted."""

    rule: Literal[LintRule, VerifyRule]
    cases: list[Prose] = _key([], "For verify: only the cases with one of these in their names.")
    ops: OperatorNames = _key([], "Left out, it waives the rule for every operator.")
    domain: Domain | None = None
    reason: Prose


class VariationEntry(Model):
    """Kernels that may be there on one platform and not on another: those that fit every field given."""

    domain: Domain | None = None
    ops: Names = []
    type: Prose | None = None
    reason: Prose


class ParametersEntry(Dated):
    """The Parameters column of an imported document, where no recorded signature gives it."""

    op: Name
    domain: Domain | None = None
    forms: list[Prose]


class WithoutKernel(Model):
    """How the runtime runs a node that no kernel takes."""

    inlines_functions: bool = _key(False, "It inlines the operator's function body.", alias="function_bodies")
    casts: dict[str, str] = _key({}, "It runs the first type as the second, between casts.")
    folds: Names = _key([], "It resolves these operators at load.", alias="folded")
    removes: Names = _key([], "It drops these operators where they only pass their input on.", alias="removed")


class HabitEntry(Dated):
    """A way of the runtime's, which its folder under runtimes/ defines. It is dated in the runtime's own releases."""

    id: Name
    ops: Names = _key([], "The operators that it is about, if it is about some.")
    holds: bool = _key(True, "False turns off one that would come from `based_on`.")
    reason: Prose | None = None


class DelegationEntry(Model):
    """How the target is handed parts of a model that its fallback has loaded."""

    min_nodes: Count = _key(1, "A smaller partition stays on the fallback.")
    max_partitions: Count | None = _key(None, "Only so many are kept, the largest first.")
    float16_weights: bool = _key(False, "It sees through a DEQUANTIZE of a float16 constant.")
    static_sizes: bool = _key(False, "One value that is sized at run time stops it altogether.")
    built_in: bool = _key(False, "It ships with its fallback, whose releases are numbered alike.")
    follows_readers: bool = _key(False, "It takes what unpacks a constant, or names a variable, only with its readers.")


class DynamicOutputEntry(Model):
    """Operators whose outputs are sized at run time."""

    ops: Names = Field(min_length=1)
    sized_by: Names = _key([], "Only if one of these arguments is not constant.")
    resizable: Name | None = _key(None, "Or if this argument has a dynamic dimension.")
    guards: Prose | None = _key(None, "Only where such clauses hold.", alias="if")
    perhaps: bool = _key(False, "It depends on more than is recorded here.")
    unless_declared: bool = _key(False, "An output whose shape the model fixes keeps that.")


class XnnpackEntry(Dated):
    """Nodes that XNNPACK takes or, with `require`, a condition on those. `default_delegate` replaces these."""

    ops: Names = Field(min_length=1)
    domain: Domain | None = None
    guards: Prose | None = _key(None, "Where it applies: clauses, joined by 'and'.", alias="if")
    id: Name = "xnnpack"
    require: Prose | None = _key(None, "A node that is seen to break it is left to the builtin kernel.")
    reason: Prose | None = None
    fails: bool = _key(False, "A node that breaks it is taken all the same, and fails the model.")


class DemandEntry(Dated):
    """Something that must hold of a node for it to be part of a chain."""

    require: Prose
    guards: Prose | None = _key(None, "Where it applies.", alias="if")


class LinkEntry(Model):
    """A node of a chain."""

    ops: Names = Field(min_length=1)
    where: list[Annotated[DemandEntry, _short_for("require", DemandEntry | Prose)]] = []
    optional: bool = _key(False, "The chain may do without it.")
    shared_with: Literal["nodes", "anything"] | None = _key(
        None, "What else may read its output, beside the next node. A graph's output is no node."
    )
    beside: Name | None = _key(None, "The operator that must make all its other inputs.")


class FaultEntry(Dated):
    """A chain of nodes that the runtime rewrites into something that fails, unless the last meets `require`."""

    id: Name
    domain: Domain | None = None
    chain: list[Annotated[LinkEntry, _short_for("ops", LinkEntry | Name)]] = Field(
        min_length=1, max_length=20, description="Nodes, each the only reader of the one before."
    )
    require: Prose | None = _key(None, "A clause on the last node. Left out, every chain fails.")
    guards: Prose | None = _key(None, "Where it applies.", alias="if")
    reason: Prose | None = None
    optimiser: Name | None = _key(None, "The name by which that optimiser is turned off.")
    from_opset: Count = _key(1, "The first opset of the model at which it happens.")
    checks: Names = _key([], "What the runtime's folder does for this chain, by name.")
    before_placement: bool = _key(False, "It also strikes nodes that another target would run.")
    without_kernel: bool = _key(False, "It strikes nodes that are inlined or removed, instead.")
    outcome: Literal["fails", "may-fail", "may-run", "runs"] = _key(
        "fails", "With may-run or runs it is no fault: the chain may run, or does, although its nodes would not."
    )
    evidence: Evidence | None = None


class WrongValueEntry(Dated):
    """Nodes that a kernel runs without complaint, and gets wrong."""

    id: Name
    ops: OperatorNames = Field(min_length=1)
    domain: Domain | None = None
    guards: Prose | None = _key(None, "The nodes that meet it: clauses, joined by 'and'.", alias="if")
    reason: Prose
    only_with: Prose | None = _key(None, "The data that it takes, such as 'sums above 2^53'. It is then only a note.")
    presumed: bool = _key(False, "No ordinary node meets it, so a scan names it only where the model shows it.")
    instead: Prose | None = _key(None, "What to change in the model.")
    cases: list[Prose] = _key([], "For verify: it excuses only the cases with one of these in their names.")


class FunctionEntry(Model):
    """The kinds of node in an operator's function body."""

    op: Name
    domain: Domain | None = None
    versions: RangeText
    opset: Count | None = _key(None, "The opset that it is written in. Default: the version.")
    static: bool = _key(False, "It is dropped once an operator in it has changed version.")
    nodes: list[Prose] = Field(description="Such as 'Mul(T, T) -> T', with 'if' and clauses where it is not always.")


class Settings(Model):
    """What a target has once, in any of its files."""

    dialect: Name | None = Field(
        default=None, description="A file with 'operators' may name a new one.", examples=folders_in("dialects")
    )
    runtime: Literal[*folders_in("runtimes")] | None = Field(  # type: ignore[valid-type]
        default=None, description="Whose way of loading, rewriting and placing a model it has."
    )
    title: Prose | None = None
    label: Prose | None = _key(None, "The short name that people know it by, such as CUDA.")
    group: Prose | None = _key(None, "The kind of device, such as Browser. The site puts a group's targets together.")
    provider: Name | None = _key(None, "Its name in ONNX Runtime, such as CPUExecutionProvider.")
    implementation: Literal["reference"] | None = _key(None, "Its kernels are opmatrix's NumPy functions.")
    open_ranges: Literal["and-later", "one-version"] | None = _key(None, "What 13+ means.")
    fallback: Pinned | None = _key(None, "The target that runs what this one does not.")
    without_kernel: WithoutKernel | None = None
    refused_types: list[Prose] | None = _key(None, "No value in a model may have these elements.")
    optimiser_adds: dict[Prose, Names] | None = _key(
        None, "By operators joined with 'and': those that the basic optimiser may then add."
    )
    delegation: DelegationEntry | None = None
    default_delegate: Name | None = _key(None, "The target that the interpreter offers each node to first.")
    carries: dict[str, str] | None = _key(
        None, "It lacks the first type, and converts it to the second at its boundary."
    )
    options: dict[Name, Annotated[list[Name], Field(min_length=1)]] | None = _key(
        None, "Settings that conditions read, each with its values, the default first."
    )
    based_on: Name | None = _key(None, "A bundled target whose conditions, faults and ways of loading hold here too.")
    differs_from: Name | None = _key(None, "A target whose kernels it has too, with all else that it does not state.")
    free_of: Names | None = _key(None, "The ids of that target's conditions, faults and habits which do not hold here.")


class Header(Settings):
    """All of a file but its lists of entries, which are validated one by one."""

    format: Annotated[Literal["2"], WithJsonSchema({"const": FORMAT})]
    target: Name | None = _key(None, "The target that this file describes. Several files may share one.")
    domain: Domain | None = _key(None, "The domain of this file's entries. The default is the dialect's.")
    type_sets: dict[Name, TypeList] = _key({}, "Names for sets of types.")
    sources: dict[Name, list[ReleaseName]] = _key({}, "Who defines signatures, with their releases.")
    evidence: Evidence | None = _key(None, "The default for this file's facts. Left out: read.")


class Document(Header):
    """One YAML file of an opmatrix registry."""

    releases: list[Annotated[ReleaseEntry, _short_for("release", ReleaseEntry | ReleaseName)]] = []
    kernels: list[KernelEntry] = []
    probed: list[ProbeEntry] = []
    conditions: list[SharedConditionEntry] = []
    habits: list[HabitEntry] = []
    dynamic_outputs: list[DynamicOutputEntry] = []
    xnnpack: list[XnnpackEntry] = []
    optimiser_faults: list[FaultEntry] = []
    wrong_values: list[WrongValueEntry] = []
    waivers: list[WaiverEntry] = []
    varies_by_platform: list[VariationEntry] = []
    parameters: list[ParametersEntry] = []
    operators: list[SignatureEntry] = []
    functions: list[FunctionEntry] = []


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema of a registry file, for editors."""
    schema = Document.model_json_schema(by_alias=True)
    for entry, key in (("KernelEntry", "opset"), ("SignatureEntry", "version")):  # a user's own dialect has none
        schema["$defs"][entry]["required"].remove(key)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "opmatrix registry file"}
