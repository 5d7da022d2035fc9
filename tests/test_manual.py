"""Runs the examples in the README and the manual."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from helpers import cli, write

ROOT = Path(__file__).parents[1]
PAGES = [
    "README.md",
    *(
        f"site/{name}.md"
        for name in ("index", "registry", "own", "commands", "api", "scan", "fix", "litert", "compare")
    ),
]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.usefixtures("own_references")
def test_examples(tmp_path, page):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    checker, ran = doctest.OutputChecker(), 0
    for language, text in blocks(page):
        if language == "yaml" and text.startswith("# "):
            write(tmp_path / text.splitlines()[0][2:], text)
            assert cli("targets", "--registry", text.splitlines()[0][2:]).status == 0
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


def test_every_rule_id_in_the_code_is_on_the_rules_page():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    calls = r'(?:Rule\(\s*|Finding\(\s*|[._]report\(\s*|RULE = )"([a-z-]+)"'
    documented = set(re.findall(r"`([a-z-]+)`", (ROOT / "site/rules.md").read_text()))
    assert len(set(re.findall(calls, source))) > 40
    assert set(re.findall(calls, source)) <= documented
