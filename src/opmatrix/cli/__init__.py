"""The command line. A command's module has `add_arguments` and `run`, and is imported only when it is used."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from ..errors import OpmatrixError, did_you_mean
from .terminal import printable, width, wrap

COMMANDS = {
    "targets": "list the targets and their releases",
    "query": "does a target run this operator, or which operators take this type",
    "docs": "write OperatorKernels.md",
    "check": "compare the YAML with the signatures, the real kernels and the document",
    "diff": "what was gained and lost between two releases, providers, registries or documents",
    "import": "record the kernels that a runtime really registers",
    "scan": "will this model run on that target, why not, and what to change",
    "run": "run a model with the NumPy reference",
    "verify": "run every declared kernel on the real backend, and compare with the reference",
    "site": "build a static site: the matrix, and a page for each operator and target",
    "init": "start a registry of your own, with its configuration and a CI workflow",
    "schema": "print the JSON Schema of a registry file, for editors",
}
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_MODULES = {"import": "import_"}


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=min(width(), 110) - 2)  # argparse would import shutil for this, on every run

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Wrap prose, and leave indented examples as they are."""
        blocks = (b if "\n  " in b else "\n".join(wrap(" ".join(b.split()), width)) for b in text.split("\n\n"))
        return "\n\n".join(blocks)


def console() -> int:
    """Be the whole process. Collecting garbage while modules load, and unloading them, take a tenth of a query."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    vars(argparse)["_"] = str  # our own messages are English, and looking for translations of argparse's is slow
    status = main()
    if sys.argv[1:2] in (["query"], ["targets"]):  # they leave nothing to tidy up
        sys.stderr.flush()
        os._exit(status)
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except OpmatrixError as error:
        print(f"opmatrix: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or flushing at exit fails again
        return 141
    except KeyboardInterrupt:
        return 130
    return status


def _dispatch(words: list[str]) -> int:
    name = words[0] if words else ""
    if name not in COMMANDS:
        return _without_command(words)
    module = import_module(f".{_MODULES.get(name, name)}", __name__)
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(
        f"opmatrix {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=module.__doc__,
        formatter_class=_Formatter,
        allow_abbrev=False,
    )
    module.add_arguments(parser)
    status: int = module.run(parser.parse_args(words[1:]))
    return status


def _without_command(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        raise OpmatrixError(f"unknown command '{words[0]}'.{did_you_mean(words[0], COMMANDS)} See opmatrix --help.")
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"opmatrix {version('opmatrix')}")
        return 0
    if any(word in COMMANDS for word in words):
        raise OpmatrixError(f"the command comes first, and {words[0]} after it.")
    parser = argparse.ArgumentParser(
        "opmatrix",
        description="Which operator runs on which ML runtime.",
        epilog="Exit status: 0 clean, 1 findings or a no, 2 unusable input.",
        formatter_class=_Formatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)
    parser.print_help(sys.stderr)
    return 2
