"""What a target says of itself, apart from its kernels."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..messages.errors import Location
from .conditions import Clause, Condition, Facts, parse_guards
from .signature import Operator
from .versions import Interval

DISPLAY_KEYS = ("title", "label", "group")
_LISTS = ("habits", "faults", "wrong_values", "dynamic_outputs", "variations", "waivers")


class Release(NamedTuple):
    """One release of a target: its limits, and where its facts came from."""

    name: str | None = None  # None where the target records no releases
    source: str | None = None
    platform: str | None = None
    signatures: str | None = None  # whose signatures it uses, such as onnxruntime@1.32
    ir_version: int | None = None
    opsets: Mapping[str, int] = {}  # a newer opset is refused
    known_opsets: Mapping[str, int] = {}  # nothing is known about a newer opset
    upper_bound: bool = False  # read from a document, which merges kernels and leaves some out
    evidence: str = "read"  # for its kernels
    lacks: tuple[str, ...] = ()  # operators and domains, whose kernels it does not take from `differs_from`
    label: str | None = None  # what people call it, where that is not its name

    @property
    def build(self) -> str | None:
        """The runtime's own release, which the signatures name."""
        return (self.signatures or "").partition("@")[2] or self.name

    @property
    def is_reported(self) -> bool:
        """Whether its kernels are what the runtime or its generated document said, and not what somebody typed."""
        return self.evidence != "read" or self.upper_bound

    def limits(self) -> dict[str, int]:
        """Return the limits by their names in a sentence."""
        opsets = {f"{domain} opset": opset for domain, opset in self.opsets.items()}
        return {"IR version": self.ir_version, **opsets} if self.ir_version else opsets


class Waiver(NamedTuple):
    rule: str
    operators: tuple[Operator, ...]  # none means every operator
    reason: str
    releases: Interval
    location: Location
    cases: tuple[str, ...] = ()  # parts of the names of verify's cases; none means every case
    is_inherited: bool = False  # through `based_on`, so that its dates are releases of the runtime


class Variation(NamedTuple):
    """Kernels that may be there on one platform and not on another: those that fit every field given."""

    domain: str | None
    operators: tuple[str, ...]
    type: str | None
    reason: str


class Habit(NamedTuple):
    """A way of the runtime's, which its folder under runtimes/ defines."""

    id: str
    releases: Interval  # of the runtime, or its own in a target with a fallback
    ops: tuple[str, ...]


class Demand(NamedTuple):
    """Clauses as they were written. They are parsed only when a scan needs them."""

    require: str
    guards: str | None = None
    releases: Interval = Interval()


class Link(NamedTuple):
    """A node of a chain. The registry format says what the fields mean."""

    operators: Sequence[Operator]
    where: Sequence[Demand]
    optional: bool
    shared_with: str | None
    beside: str | None

    def conditions(self, release: str | None) -> list[Condition]:
        return [Condition.parse("", require, guards) for require, guards, held in self.where if held.holds(release)]


class OptimiserFault(NamedTuple):
    """A chain of nodes that the runtime rewrites into something that fails. Its fields are those of the format."""

    chain: Sequence[Link]
    releases: Interval
    id: str
    require: str | None
    guards: str | None
    reason: str | None
    optimiser: str | None
    from_opset: int
    checks: Sequence[str]
    before_placement: bool
    without_kernel: bool
    outcome: str
    evidence: str

    @property
    def condition(self) -> Condition | None:
        """On the chain's last node: it fails where this does not hold."""
        return Condition.parse(self.id, self.require, self.guards, self.reason) if self.require else None


class WrongValue(NamedTuple):
    """Nodes that a kernel runs, and gets wrong. Its fields are those of the format."""

    id: str
    operators: tuple[Operator, ...]
    stated_guards: str | None
    reason: str
    only_with: str | None
    presumed: bool
    instead: str | None
    cases: tuple[str, ...]
    releases: Interval
    is_inherited: bool = False  # through `based_on`, so that its dates are releases of the runtime

    @property
    def guards(self) -> tuple[Clause, ...]:
        return parse_guards(self.stated_guards)

    def holds_in(self, release: Release) -> bool:
        name = (release.signatures or "").partition("@")[2] if self.is_inherited else release.name
        return self.releases.holds(name) if name else self.releases.until is None


class Delegation(NamedTuple):
    """How a target is handed parts of a model that its fallback has loaded."""

    min_nodes: int = 1  # in a partition
    max_partitions: int | None = None
    float16_weights: bool = False  # it reads a float16 constant in place of the DEQUANTIZE that widens it
    static_sizes: bool = False  # it takes nothing from a model in which a value's size is only known at run time
    built_in: bool = False  # it ships with its fallback, whose releases are numbered alike
    follows_readers: bool = False  # it takes a node that unpacks a constant, or names a variable, only with its readers


class DynamicOutput(NamedTuple):
    """Nodes whose outputs are sized at run time, where the guards hold."""

    operators: tuple[str, ...]
    sized_by: tuple[str, ...]  # only if one of these arguments is not constant. None listed means always.
    stated_guards: str | None
    resizable: str | None  # or if this argument has a dynamic dimension
    perhaps: bool  # it depends on more than is recorded
    unless_declared: bool = False  # an output whose shape the model fixes keeps that

    @property
    def guards(self) -> tuple[Clause, ...]:
        return parse_guards(self.stated_guards)


class XnnpackRule(NamedTuple):
    """Nodes that XNNPACK takes or, with `require`, a condition on those, where no `default_delegate` says so."""

    operators: tuple[str, ...]
    releases: Interval
    guards: str | None
    id: str
    require: str | None
    reason: str | None
    fails: bool

    def covers(self, facts: Facts) -> bool:
        return all(guard.evaluate(facts) is True for guard in parse_guards(self.guards))

    @property
    def condition(self) -> Condition:
        more = {"presumed": True, "fails": self.fails, "evidence": "run"}
        return Condition.parse(self.id, self.require or "", self.guards, self.reason, **more)


class Profile(NamedTuple):
    name: str
    dialect: str = "onnx"
    runtime: str = "generic"  # its folder under runtimes/
    title: str | None = None
    label: str | None = None  # the short name that people know
    group: str | None = None  # the kind of device
    provider: str | None = None
    implementation: str | None = None
    open_is_exact: bool = False
    fallback: str | None = None
    inlines_functions: bool = False
    casts: Mapping[str, str] = {}  # a node of the first type, with no kernel, runs as the second between casts
    folds: tuple[str, ...] = ()  # operators that are resolved at load, and need no kernel
    removes: tuple[str, ...] = ()  # operators that pass their input on, and are dropped at load where they can be
    refused_types: tuple[str, ...] = ()  # elements that no value in a model may have
    introduces: Sequence[tuple[Sequence[str], Sequence[str]]] = ()  # operators, and what the optimiser may add to them
    habits: tuple[Habit, ...] = ()
    faults: tuple[OptimiserFault, ...] = ()
    wrong_values: tuple[WrongValue, ...] = ()
    carries: Mapping[str, str] = {}  # it lacks the first type, and converts it to the second at its boundary
    options: Mapping[str, Sequence[str]] = {}  # settings that conditions read, with their values, the default first
    delegation: Delegation | None = None
    dynamic_outputs: tuple[DynamicOutput, ...] = ()
    default_delegate: str | None = None
    xnnpack: tuple[XnnpackRule, ...] = ()
    releases: tuple[Release, ...] = (Release(),)
    waivers: tuple[Waiver, ...] = ()
    variations: tuple[Variation, ...] = ()
    location: Location | None = None
    differs_from: str | None = None  # it has all that this target has, and states only what differs
    free_of: tuple[str, ...] = ()  # the ids of that one's conditions and faults which do not hold here

    def on_top_of(self, base: "Profile") -> "Profile":
        """Return it with all that it takes from the target that it differs from."""
        own = {name: value for name, value in self._asdict().items() if value != self._field_defaults.get(name)}
        inherited = base._replace(
            faults=tuple(fault for fault in base.faults if fault.id not in self.free_of),
            wrong_values=tuple(w._replace(is_inherited=True) for w in base.wrong_values if w.id not in self.free_of),
            waivers=tuple(waiver for waiver in base.waivers if waiver.rule in ("refusal", "wrong-value")),
            habits=tuple(habit for habit in base.habits if habit.id not in self.free_of),
        )
        settings = {name: value for name, value in own.items() if name not in _LISTS}
        unnamed = inherited._replace(provider=None, title=None, label=None, group=None, variations=())
        return unnamed._replace(**settings).joined(self)

    def with_addition(self, addition: "Profile") -> "Profile":
        """Return it with what the files of a later registry add."""
        named: dict[str, Any] = {key: getattr(addition, key) or getattr(self, key) for key in DISPLAY_KEYS}
        return self.joined(addition)._replace(**named)

    def joined(self, other: "Profile") -> "Profile":
        """Return it with the entries of another after its own."""
        joined: dict[str, Any] = {name: (*getattr(self, name), *getattr(other, name)) for name in _LISTS}
        return self._replace(**joined)

    @property
    def is_unprobed_delegate(self) -> bool:
        """Whether its kernels are only what a delegate's rules accept, with no regard to what its runtime loads."""
        return self.delegation is not None and not self.delegation.built_in

    @property
    def follows_its_signatures(self) -> bool:
        """Whether its releases are numbered as those of the runtime that its signatures come from."""
        return all((release.signatures or "").endswith(f"@{release.name}") for release in self.releases)

    @property
    def names(self) -> tuple[str, ...]:
        """What a source may call it."""
        return (self.provider, self.name) if self.provider else (self.name,)
