"""The operators of a stack of layers, and the signatures that one target sees."""

from collections.abc import Sequence

from ..messages.errors import NotFoundError, did_you_mean
from ..messages.wording import series
from .bodies import Body
from .dialects import Dialect, dialect_named, dialect_of
from .layer import RegistryLayer
from .signature import DEFAULT_DOMAINS, Operator, Signature
from .versions import find_release, nearest_releases


def operators_named(layers: Sequence[RegistryLayer], name: str) -> list[Operator]:
    return sorted({Operator(domain, name) for layer in layers for domain in layer.domains_of(name)})


def all_operators(layers: Sequence[RegistryLayer]) -> list[Operator]:
    names = {name for layer in layers for name in layer.operator_names()}
    return sorted(operator for name in names for operator in operators_named(layers, name))


def dialect_in(layers: Sequence[RegistryLayer], domain: str) -> Dialect:
    """Return the dialect that a domain belongs to, which may be one of a registry's own."""
    own = next(filter(None, (layer.dialect_with(domain) for layer in reversed(layers))), None)
    return dialect_named(own) if own else dialect_of(domain)


def find_operator(layers: Sequence[RegistryLayer], text: str, domain: str | None, default_domain: str) -> Operator:
    """Resolve ``Name``, ``domain::Name`` or ``domain.Name`` in the same way for every target and release."""
    name = str(text)
    if domain is None and not operators_named(layers, name):
        prefix, separator, name = name.rpartition("::") if "::" in name else _at_a_dot(layers, name)
        domain = prefix if separator else None
    named = operators_named(layers, name)
    wanted = Operator(domain or default_domain, name)
    if wanted in named:
        return wanted
    if not named:
        names = {known for layer in layers for known in layer.operator_names()}
        neighbours = (known for known in names if Operator(wanted.domain, known) in operators_named(layers, known))
        hint = (
            did_you_mean(name, neighbours)
            if dialect_in(layers, wanted.domain).is_own
            else did_you_mean(str(text), names)
        )
        raise NotFoundError(f"unknown operator '{text}'.{hint or did_you_mean(name, names)}")
    if domain is None and len(named) == 1:
        return named[0]
    domains = series((operator.domain for operator in named), "or")
    raise NotFoundError(f"{wanted.domain} has no operator {name}. Did you mean the domain {domains}?")


def _at_a_dot(layers: Sequence[RegistryLayer], text: str) -> tuple[str, str, str]:
    """A name may have dots too, as in aten.add.out."""
    first = text.partition(".")
    is_own = operators_named(layers, first[2]) and dialect_in(layers, first[0]).is_own
    return first if is_own else text.rpartition(".")


class SignatureView:
    """The signatures of one source's release or, with none named, the newest of every source.

    Signatures written by hand count in either case, and win. Among sources, the dialect's own standard wins.
    """

    def __init__(self, layers: Sequence[RegistryLayer], pinned: str | None = None) -> None:
        self.layers = layers
        if pinned:
            self._parts = [_find_source(layers, pinned)]
        else:
            newest = [(layer, name, releases[-1]) for layer in layers for name, releases in layer.sources.items()]
            self._parts = sorted(newest, key=lambda part: part[1] in DEFAULT_DOMAINS)
        self._found: dict[Operator, list[Signature]] = {}

    def imported(self, operator: Operator) -> list[Signature]:
        """Return the signatures that the sources have, without those written by hand."""
        found: list[Signature] = []
        for layer, source, release in self._parts:
            bit = 1 << layer.sources[source].index(release)
            found += [signature for held, signature in layer.signatures(operator) if held.get(source, 0) & bit]
        return _last_of_each_version(found)

    def signatures(self, operator: Operator) -> list[Signature]:
        """Return the operator's versions, oldest first."""
        if operator not in self._found:
            by_hand = [signature for layer in self.layers for held, signature in layer.signatures(operator) if not held]
            self._found[operator] = _last_of_each_version([*self.imported(operator), *by_hand])
        return self._found[operator]

    def at(self, operator: Operator, opset: int | None) -> Signature | None:
        """Return the version that a model of this opset has, or with None the newest."""
        return next((s for s in reversed(self.signatures(operator)) if opset is None or s.version <= opset), None)

    def body(self, signature: Signature, opset: int) -> Body | None:
        """Return the newest function body at or below an opset."""
        recorded = (body for layer in self.layers for body in layer.bodies(signature.operator))
        usable = [body for body in recorded if body.versions.holds(signature.version) and body.opset <= opset]
        return max(reversed(usable), key=lambda body: body.opset, default=None)

    def operators(self) -> list[Operator]:
        return [operator for operator in all_operators(self.layers) if self.signatures(operator)]

    def newest_opset(self, domain: str) -> int | None:
        """Return the newest version in a domain that a source defines. A user's own domain has no end."""
        imported = [layer.newest_opsets[f"{name}@{release}"].get(domain, 0) for layer, name, release in self._parts]
        by_hand = [layer.newest_opsets[""].get(domain, 0) for layer in self.layers]
        return max(*imported, *by_hand) if any(imported) else None


class ListedSignatures(SignatureView):
    """The signatures that a runtime has just listed."""

    def __init__(self, layers: Sequence[RegistryLayer], listed: Sequence[Signature]) -> None:
        super().__init__(layers)
        self._listed: dict[Operator, list[Signature]] = {}
        for signature in listed:
            self._listed.setdefault(signature.operator, []).append(signature)

    def imported(self, operator: Operator) -> list[Signature]:
        return self._listed.get(operator, [])

    def operators(self) -> list[Operator]:
        return sorted(self._listed)


def _last_of_each_version(signatures: Sequence[Signature]) -> list[Signature]:
    by_version = {signature.version: signature for signature in signatures}
    return [by_version[version] for version in sorted(by_version)]


def _find_source(layers: Sequence[RegistryLayer], pinned: str) -> tuple[RegistryLayer, str, str]:
    source, _, wanted = pinned.partition("@")
    for layer in reversed(layers):
        releases = layer.sources.get(source)
        if releases and (release := find_release(wanted, releases) if wanted else releases[-1]):
            return layer, source, release
    recorded = {release for layer in layers for release in layer.sources.get(source, ())}
    if not recorded:
        sources = {name for layer in layers for name in layer.sources}
        raise NotFoundError(f"unknown source of signatures '{source}'.{did_you_mean(source, sources)}")
    nearest = series(nearest_releases(wanted, recorded))
    raise NotFoundError(f"the signatures of {pinned} are not recorded. The nearest: {nearest}.")
