"""What a site is about: its targets and operators, by dialect, and the page of each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..catalog.dialects import DIALECTS
from ..catalog.operators import dialect_in
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from .cells import Survey


class Column(NamedTuple):
    """A target, at each of its releases."""

    releases: list[Survey]  # oldest first
    shown: Survey  # the release that was asked for
    page: str  # from the site's root, with no suffix

    @property
    def target(self) -> Target:
        return self.shown.target


class Family(NamedTuple):
    """The targets and operators of one dialect."""

    name: str
    title: str
    domain: str
    opset_word: str  # empty where operators have no versions
    columns: list[Column]
    pages: dict[Operator, str]  # the dialect's own domain first
    standard: dict[Operator, list[Signature]]


def families_of(registry: Registry, names: Sequence[str]) -> list[Family]:
    """Group the targets named, or else the registry's default ones. The reference comes last, after the runtimes."""
    targets = {target.name: target for target in registry.selected(names)}.values()
    taken: set[str] = set()
    by_dialect: dict[str, list[Column]] = {}
    order = [*sorted({t.dialect.name for t in targets if t.dialect.is_own}), *DIALECTS]
    for target in sorted(targets, key=lambda t: (order.index(t.profile.dialect), bool(t.profile.implementation))):
        releases = [Survey(release) for release in releases_of(registry, target.name)]
        shown = next(survey for survey in releases if survey.target.release.name == target.release.name)
        column = Column(releases, shown, _page("targets", target.name, taken))
        by_dialect.setdefault(target.profile.dialect, []).append(column)
    return [_dialect(registry, name, columns, taken) for name, columns in by_dialect.items()]


def releases_of(registry: Registry, name: str) -> list[Target]:
    return [registry.target(f"{name}@{r}") for r in registry.releases_by_age(name)] or [registry.target(name)]


def _dialect(registry: Registry, name: str, columns: list[Column], taken: set[str]) -> Family:
    dialect = columns[0].target.dialect
    domain = dialect.default_domain
    # A runtime may add operators of its own to the standard's domain.
    view = registry.signature_view(name if any(name in layer.sources for layer in registry.layers) else None)
    if dialect.is_own and not any(op.domain == domain for op in view.operators()):
        domain = min(op.domain for op in view.operators() if dialect_in(registry.layers, op.domain) is dialect)
    standard = {op: view.signatures(op) for op in view.operators() if op.domain == domain}
    declared: Iterable[Operator] = (op for c in columns for survey in c.releases for op in survey.target.operators())
    operators = sorted({*standard, *declared}, key=lambda op: (op.domain != domain, op.domain, op.name.lower(), op))
    pages = {operator: _page(f"operators/{operator.domain}", operator.name, taken) for operator in operators}
    return Family(name, dialect.title, domain, dialect.version_word, columns, pages, standard)


def _page(folder: str, name: str, taken: set[str]) -> str:
    """Some file systems ignore letter case, and mkdocs takes two names for a folder's own page."""
    page = f"{folder}/{name}_" if name.lower() in ("index", "readme") else f"{folder}/{name}"
    while page.lower() in taken:
        page += "_"
    taken.add(page.lower())
    return page
