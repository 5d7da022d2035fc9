"""The manual as a part of the site: where its pages go, and what a search can find in them."""

import re
from collections.abc import Iterator, Mapping

OVERVIEW = "manual.md"
"""Where the manual's index.md goes in a built site, whose home page is the matrix."""


def for_site(manual: Mapping[str, bytes]) -> dict[str, bytes]:
    """Move the overview aside, with the links to it."""
    moved = {OVERVIEW if name == "index.md" else name: content for name, content in manual.items()}
    link = f"]({OVERVIEW}".encode()
    return {name: page.replace(b"](index.md", link) if name.endswith(".md") else page for name, page in moved.items()}


def sections(name: str, content: bytes) -> Iterator[tuple[str, str, str, str]]:
    """Yield a title, a context, a link and the words of each section of a page."""
    if not name.endswith(".md"):
        return
    link, page = name.removesuffix(".md") + ".html", content.decode()
    found: list[tuple[str, list[str]]] = []
    in_code = False
    for line in page.splitlines():
        in_code ^= line.lstrip().startswith("```")
        if not in_code and (heading := re.match(r"#{1,6} +(.+)", line)):
            found.append((heading[1].replace("`", "").strip(), []))
        elif found:
            found[-1][1].extend(re.findall(r"[\w.@-]{2,}", line.lower()))
    for title, words in found:
        anchor = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", title, flags=re.ASCII).strip().lower())
        yield title, f"Manual: {found[0][0]}", f"{link}#{anchor}", " ".join(dict.fromkeys(words))
