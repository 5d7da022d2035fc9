"""What a site is about: its targets and operators, by dialect, and the page of each."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..catalog.dialects import DIALECTS
from ..catalog.operators import dialect_in
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from .columns import Column, Support, releases_of


class Row(NamedTuple):
    """An operator, on every target of its dialect."""

    operator: Operator
    page: str  # from the site's root, with no suffix
    section: str  # its domain. What runtimes add to the standard's domain is kept apart.
    signatures: list[Signature]  # oldest first
    supports: list[Support]  # one for each column


class Family(NamedTuple):
    """The targets and operators of one dialect."""

    name: str
    title: str
    domain: str
    opset_word: str  # empty where operators have no versions
    columns: list[Column]
    rows: dict[Operator, Row]  # the standard's first

    @property
    def groups(self) -> list[tuple[str, list[Column]]]:
        return [(group, list(columns)) for group, columns in groupby(self.columns, lambda column: column.group)]

    @property
    def sections(self) -> list[str]:
        return list(dict.fromkeys(row.section for row in self.rows.values()))


def families_of(registry: Registry, names: Sequence[str]) -> list[Family]:
    """Group the targets named, or else the registry's default ones. A user's own come first."""
    named: dict[str, list[Target]] = {}
    for target in registry.selected(names):
        named.setdefault(target.name, []).append(target)
    for name, releases in named.items():
        releases.sort(key=releases_of(registry, name).index)
    targets = [releases[-1] for releases in named.values()]
    oldest = {name: releases[0] for name, releases in named.items() if len(releases) > 1}
    own, taken = registry.names(own=True), set[str]()
    dialects = [*sorted({target.dialect.name for target in targets if target.dialect.is_own}), *DIALECTS]
    dialects.sort(key=lambda name: all(target.name not in own for target in targets if target.dialect.name == name))
    families = []
    for name in dialects:
        if members := _in_order(registry, [target for target in targets if target.dialect.name == name]):
            columns = [Column(registry, t, _page("targets", t.name, taken), oldest.get(t.name)) for t in members]
            families.append(_family(registry, columns, taken))
    return families


def _in_order(registry: Registry, targets: Sequence[Target]) -> list[Target]:
    """The usual target leads, and the reference comes last. A group stands where its first target would."""
    own = registry.names(own=True)

    def rank(target: Target) -> tuple[bool | str, ...]:
        usual, profile = target.dialect.default_target, target.profile
        is_akin = bool(usual) and profile.runtime == registry.target(usual).profile.runtime
        likeness = (target.name in own, not profile.implementation, target.name == usual, is_akin)
        return *(not is_like for is_like in likeness), profile.group or "", profile.label or target.name

    ranked = sorted(targets, key=rank)
    groups = [target.profile.group for target in ranked]
    return sorted(ranked, key=lambda target: groups.index(target.profile.group))


def _family(registry: Registry, columns: list[Column], taken: set[str]) -> Family:
    dialect = columns[0].target.dialect
    name, domain = dialect.name, dialect.default_domain
    view = registry.signature_view(name if any(name in layer.sources for layer in registry.layers) else None)
    if dialect.is_own and not any(op.domain == domain for op in view.operators()):
        domain = min(op.domain for op in view.operators() if dialect_in(registry.layers, op.domain) is dialect)
    standard = {op for op in view.operators() if op.domain == domain}
    declared = {op for column in columns for target in column.releases for op in target.operators()}
    rows = {}
    for op in sorted(standard | declared, key=lambda op: (op not in standard, op.domain, op.name.lower(), op)):
        section = f"{domain}, beyond the standard" if op.domain == domain and op not in standard else op.domain
        signatures = _signatures(registry, columns, op)
        supports = [Support(column, op, signatures) for column in columns]
        rows[op] = Row(op, _page(f"operators/{op.domain}", op.name, taken), section, signatures, supports)
    return Family(name, dialect.title, domain, dialect.version_word, columns, rows)


def _signatures(registry: Registry, columns: Sequence[Column], operator: Operator) -> list[Signature]:
    """Return each version as the standard has it, or else as some release of a target does."""
    by_version = {s.version: s for c in columns for target in c.releases for s in target.signatures(operator)}
    by_version |= {signature.version: signature for signature in registry.signature_view().signatures(operator)}
    return [by_version[version] for version in sorted(by_version)]


def _page(folder: str, name: str, taken: set[str]) -> str:
    """Some file systems ignore letter case, and mkdocs takes two names for a folder's own page."""
    page = f"{folder}/{name}_" if name.lower() in ("index", "readme") else f"{folder}/{name}"
    while page.lower() in taken:
        page += "_"
    taken.add(page.lower())
    return page
