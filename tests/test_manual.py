"""Runs the examples in the README and the manual. The guide and the page of rule ids have tests of their own."""

import doctest
import re
import shlex
import shutil

import pytest
from manual import ROOT, YAML_HEADER, blocks
from markdown.extensions.toc import slugify

import opmatrix
from helpers import cli, write
from opmatrix.catalog.conditions import Clause
from opmatrix.spec.models import json_schema

NAMES = "api commands compare fix index litert own reference registry runtimes scan verify"
PAGES = ["README.md", *(f"site/{name}.md" for name in NAMES.split())]
FORMAT_PAGES = ("site/registry.md", "site/runtimes.md")


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.usefixtures("own_references")
def test_examples(tmp_path, page):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    checker, ran = doctest.OutputChecker(), 0
    for language, text in blocks((ROOT / page).read_text()):
        if language == "yaml" and (text.startswith("# ") or page in FORMAT_PAGES):
            name, header = (text.splitlines()[0][2:], "") if text.startswith("# ") else ("acme.yaml", YAML_HEADER)
            assert opmatrix.load(write(tmp_path / name, header + text)).names()
            ran += 1
        elif language in ("python", "toml") and (named := re.match(r"# (\S+\.\w+)\n", text)):
            write(tmp_path / named[1], text[named.end() :])
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0
            ran += 1
        for command, shown in re.findall(r"^\$ opmatrix (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            done = cli(*shlex.split(command))
            assert checker.check_output(shown, done.out.rstrip() + "\n", doctest.ELLIPSIS), done.out + done.err
            ran += 1
    assert ran


def test_the_examples_of_clauses_parse():
    section = (ROOT / "site/registry.md").read_text().partition("### Clauses")[2].partition("\n#")[0]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    clauses = [Clause.parse(text) for cell in cells for text in re.findall("`(.*?)`", cell)]
    assert len(clauses) > 30


def test_every_key_of_the_format_is_described():
    schema, text = json_schema(), "".join((ROOT / page).read_text() for page in FORMAT_PAGES)
    shapes = [schema, *(shape for name, shape in schema["$defs"].items() if name != "FunctionEntry")]
    keys = {key for shape in shapes for key in shape["properties"]}
    assert {key for key in keys if not re.search(rf"`{key}`|\b{key}:\s", text)} == set()


def test_links_between_pages_lead_somewhere():
    pages = {path: path.read_text() for path in (ROOT / "README.md", *ROOT.glob("site/*.md"))}
    places = {
        (path, anchor)
        for path, text in pages.items()
        for anchor in ["", *(slugify(title, "-") for title in re.findall(r"^#+ (.*)", text, re.MULTILINE))]
    }
    broken = [
        f"{path.name}: {page}#{anchor}"
        for path, text in pages.items()
        for page, anchor in re.findall(r"\]\(((?:site/)?[a-z]+\.md)?#?([\w-]*)\)", text)
        if (path.parent / page if page else path, anchor) not in places
    ]
    assert broken == []
