"""Builds the site: the manual and the generated pages, through mkdocs."""

import os
import re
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
from .manual import OVERVIEW, for_site
from .pages import generate
from .subject import families_of

MANUAL = os.path.join(locations.ROOT, "site")
_CONFIGURATION = os.path.join(locations.ROOT, "mkdocs.yml")
_BODY = b"<!-- an operator's page, which loads assets/common.js -->"  # as the theme needs to know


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
    dialects, manual = families_of(registry, targets), for_site(_manual())
    own = [column.label for dialect in dialects for column in dialect.columns if column.is_own]
    sources = manual | generate(registry, dialects, manual)
    sources["index.md"] = sources["matrix.md"]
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

    configured = read_text(_CONFIGURATION).replace(": index.md", f": {OVERVIEW}")
    navigation = _existing(yaml.safe_load(configured)["nav"], sources)
    # Below its title an operator's page is HTML, which Markdown would take long to pass on unchanged.
    parts = {name: page.partition(b"\n\n") for name, page in sources.items() if re.match("operators/.*/", name)}
    sources = {**sources, **{name: heading + gap + _BODY for name, (heading, gap, _) in parts.items()}}
    with tempfile.TemporaryDirectory() as scratch:
        docs, built = os.path.join(scratch, "docs"), os.path.join(scratch, "built")
        write_files({os.path.join(docs, name): content for name, content in sources.items()})
        build(load_config(_CONFIGURATION, docs_dir=docs, site_dir=built, nav=navigation, site_name=title))
        files = {name: content for name, content in read_folder(built).items() if not name.startswith("sitemap.")}
    for name, (_, _, body) in parts.items():
        page = name.removesuffix(".md") + ".html"
        files[page] = files[page].replace(_BODY, body)
    return files


def _existing(navigation: list[dict[str, Any]], pages: Collection[str]) -> list[dict[str, Any]]:
    kept: list[dict[str, Any]] = []
    for title, target in (pair for entry in navigation for pair in entry.items()):
        if isinstance(target, str) and target in pages:
            kept.append({title: target})
        elif isinstance(target, list) and (section := _existing(target, pages)):
            kept.append({title: section})
    return kept
