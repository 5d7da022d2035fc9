"""The document's jinja2 templates: the bundled ones, which a wheel also has compiled, and a user's overrides."""

import os

import jinja2

from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..system import locations
from .markdown import escape

_JINJA_VERSION = getattr(jinja2, "__version__", None)
COMPILED = f"compiled-by-jinja2-{_JINJA_VERSION}"
"""A folder within the bundled templates. Another jinja2 does not find it, and reads their source."""


def _environment(loader: jinja2.BaseLoader, kind: type[jinja2.Environment] = jinja2.Environment) -> jinja2.Environment:
    return kind(
        loader=loader,
        finalize=escape,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _names_in(folder: str) -> list[str]:
    return sorted(name for name in os.listdir(folder) if name.endswith(".j2"))


def compile_bundled(folder: str) -> None:
    names = _names_in(locations.TEMPLATES) if _JINJA_VERSION else []
    environment = _environment(jinja2.FileSystemLoader(locations.TEMPLATES))
    environment.compile_templates(folder, filter_func=names.__contains__, zip=None, ignore_errors=False)


def fill(name: str, context: dict[str, object], overrides: str | None, files_read: list[str]) -> str:
    ours, bundled = _names_in(locations.TEMPLATES), jinja2.FileSystemLoader(locations.TEMPLATES)
    files_read += [os.path.join(locations.TEMPLATES, own) for own in ours]
    if overrides is None:
        compiled = jinja2.ModuleLoader(os.path.join(locations.TEMPLATES, COMPILED))
        return _environment(jinja2.ChoiceLoader([compiled, bundled])).get_template(name).render(context)
    from traceback import extract_tb

    from jinja2.sandbox import SandboxedEnvironment

    if not any(os.path.isfile(os.path.join(overrides, own)) for own in ours):
        raise OpmatrixError(f"{overrides}: no template here overrides one of ours: {series(ours, 'or')}.")
    theirs = jinja2.FileSystemLoader(overrides, encoding="utf-8-sig")
    loader = jinja2.ChoiceLoader([theirs, bundled, jinja2.PrefixLoader({"bundled": bundled})])
    environment = _environment(loader, SandboxedEnvironment)
    try:
        text = environment.get_template(name).render(context)
    except Exception as error:
        frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else overrides
        raise OpmatrixError(f"{place}: {type(error).__name__}: {error}") from None
    files_read += [os.path.join(overrides, own) for own in _names_in(overrides)]
    files_read += [template.filename for template in (environment.cache or {}).values() if template.filename]
    return text
