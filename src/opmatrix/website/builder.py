"""Builds the site: the manual and the generated pages, through mkdocs."""

import os
import tempfile
from collections.abc import Collection, Mapping, Sequence
from importlib.util import find_spec
from typing import Any

import yaml

from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..system import locations
from ..system.files import Guard, read_text, write_files
from .folder import check_destination, publish, read_folder, written_before
from .pages import generate
from .subject import families_of

MANUAL = os.path.join(locations.ROOT, "site")
_CONFIGURATION = os.path.join(locations.ROOT, "mkdocs.yml")


def write_pages(registry: Registry, targets: Sequence[str], folder: str, guard: Guard) -> list[str]:
    """Write only what is generated, into a builder's docs folder. Return the files' names."""
    check_destination(folder, guard, pages_only=True)
    files = generate(registry, families_of(registry, targets), _manual())
    publish(files, folder, guard)
    return list(files)


def build_site(registry: Registry, targets: Sequence[str], folder: str, guard: Guard) -> list[str]:
    """Build the site in a folder. Return the files' names."""
    if find_spec("mkdocs") is None:
        raise OpmatrixError("building the site needs mkdocs. Install opmatrix with its 'site' extra.")
    check_destination(folder, guard, pages_only=False)
    dialects, manual = families_of(registry, targets), _manual()
    own = [c.target.name for d in dialects for c in d.columns if c.target.name in registry.names(own=True)]
    if own:  # their readers come for the matrix, and not for what opmatrix is
        manual.pop("index.md", None)
    sources = manual | generate(registry, dialects, manual)
    sources.setdefault("index.md", sources["matrix.md"])
    files = _through_mkdocs(sources, series(own) if 0 < len(own) < 3 else None)
    publish(files, folder, guard)
    return list(files)


def manual_files() -> list[str]:
    return [os.path.join(MANUAL, name) for name in _manual()]


def _manual() -> dict[str, bytes]:
    generated = written_before(MANUAL)
    return {name: content for name, content in read_folder(MANUAL).items() if name not in generated}


def _through_mkdocs(sources: Mapping[str, bytes], title: str | None) -> dict[str, bytes]:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    navigation = _existing(yaml.safe_load(read_text(_CONFIGURATION))["nav"], sources)
    with tempfile.TemporaryDirectory() as scratch:
        docs, built = os.path.join(scratch, "docs"), os.path.join(scratch, "built")
        write_files({os.path.join(docs, name): content for name, content in sources.items()})
        build(load_config(_CONFIGURATION, docs_dir=docs, site_dir=built, nav=navigation, site_name=title))
        return {name: content for name, content in read_folder(built).items() if not name.startswith("sitemap.")}


def _existing(navigation: list[dict[str, Any]], pages: Collection[str]) -> list[dict[str, Any]]:
    kept: list[dict[str, Any]] = []
    for title, target in (pair for entry in navigation for pair in entry.items()):
        if isinstance(target, str) and target in pages:
            kept.append({title: target})
        elif isinstance(target, list) and (section := _existing(target, pages)):
            kept.append({title: section})
    return kept
