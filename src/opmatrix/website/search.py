"""What the search box looks through. mkdocs' own search needs a server, and ours must work from a folder."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .subject import Family


class Entry(NamedTuple):
    title: str
    context: str
    link: str
    words: str = ""


def search_index(dialects: Sequence[Family], manual: Mapping[str, bytes]) -> list[Entry]:
    entries = []
    for dialect in dialects:
        for column in dialect.columns:
            entries.append(Entry(column.target.name, column.target.profile.title or "target", f"{column.page}.html"))
        entries += [Entry(op.name, op.domain, f"{page}.html") for op, page in dialect.pages.items()]
    for name, content in manual.items():
        if name.endswith(".md"):
            entries += _sections(name.removesuffix(".md") + ".html", content.decode())
    return entries


def _sections(link: str, page: str) -> Iterator[Entry]:
    sections: list[tuple[str, list[str]]] = []
    in_code = False
    for line in page.splitlines():
        in_code ^= line.lstrip().startswith("```")
        if not in_code and (heading := re.match(r"#{1,6} +(.+)", line)):
            sections.append((heading[1].replace("`", "").strip(), []))
        elif sections:
            sections[-1][1].extend(re.findall(r"[\w.@-]{2,}", line.lower()))
    for title, words in sections:
        anchor = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", title, flags=re.ASCII).strip().lower())
        yield Entry(title, f"Manual: {sections[0][0]}", f"{link}#{anchor}", " ".join(dict.fromkeys(words)))
