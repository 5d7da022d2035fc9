"""Fills the site's templates, so that whatever a registry or a model says stays text."""

import re
from functools import cache

import jinja2
from markupsafe import Markup

from ..catalog.types import compact_names, short_name
from ..messages.wording import counted, sentence, series
from ..query.details import EVIDENCE
from ..system import locations
from .cells import LOOKS, ranges_in_words
from .columns import label_of, variants

_SPECIAL = re.compile(r"[\\`*\[\]|<>&~${}\"'#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[+\-=]|[\x00-\x1f\x7f]")


def escape(value: object) -> str:
    """Use character references alone: they mean the same in Markdown, in HTML within it, and in an attribute."""
    if hasattr(value, "__html__"):  # from a macro, or marked `safe`
        return str(value)
    text = str(value).encode(errors="backslashreplace").decode()
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};" if found[0].isprintable() else " ", text)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(locations.TEMPLATES),
        autoescape=True,  # marks what a macro returns as finished
        finalize=lambda value: Markup(escape(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"looks": LOOKS, "evidence": EVIDENCE, "variants": variants}
    environment.filters |= {
        "compact": compact_names,
        "counted": counted,
        "ranges": ranges_in_words,
        "release": label_of,
        "sentence": sentence,
        "series": series,
        "short": short_name,
    }
    return environment


def fill(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)
