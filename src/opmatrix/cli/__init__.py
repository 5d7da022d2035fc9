"""The command line. A command's module has `add_arguments` and `run`, and is imported only when it is used."""

import argparse
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Any, NoReturn, TextIO

from ..messages.errors import OpmatrixError, did_you_mean
from .terminal import printable, width, wrap

COMMANDS = {
    "targets": "list the targets and their releases",
    "query": "say whether a target runs an operator, or list the operators that take a type",
    "diff": "show what was gained and lost between two releases, targets, registries or documents",
    "scan": "say whether a model will run on a target, why not, and what to change",
    "fix": "edit a model so that it runs on a target, and check that its values stay the same",
    "compare": "find the first node that makes a model's numbers wrong on a real runtime",
    "run": "run a model on the NumPy reference",
    "init": "start a registry for your own backend, with its configuration and a CI workflow",
    "import": "record the kernels that a runtime lists",
    "probe": "record what a backend runs, by trying it",
    "docs": "write OperatorKernels.md",
    "check": "check the YAML against the signatures, the real kernels and the document",
    "verify": "run every declared kernel on the real backend, and check its values",
    "site": "build a static site with the matrix, and a page for each operator and target",
    "schema": "print the JSON Schema of a registry file, for editors",
}
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_MODULES = {"import": "import_"}


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=min(width(), 110) - 2)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Wrap prose, and leave indented examples as they are."""
        blocks = (b if "\n  " in b else "\n".join(wrap(" ".join(b.split()), width)) for b in text.split("\n\n"))
        return "\n\n".join(blocks)


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse hides a failure to write

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        raise OpmatrixError(message)


def console() -> int:
    """Be the whole process. Nearly all that a command makes lives to the end, so garbage is seldom looked for."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = main()
    gc.freeze()  # Python still exits in the usual way, but does not search the loaded registry for cycles first
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status 1 means no, so nothing that goes wrong may give it."""
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115 (it was closed when we started)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status, message = 2, ""
    try:
        if sys.stdout is None:
            raise OpmatrixError("standard output is closed.")
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        status = 141
    except KeyboardInterrupt:
        status = 130
    except MemoryError:
        message = "out of memory."
    except BaseException as error:  # a library may exit, or panic
        if isinstance(error, SystemExit) and error.code == 0:  # --help
            raise
        message = _explained(error)
    _say_last(sys.stdout, "")
    _say_last(sys.stderr, message and f"opmatrix: {printable(message)}\n")
    return status


def _explained(error: BaseException) -> str:
    if isinstance(error, OpmatrixError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        is_output = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EBADF)
        subject = error.filename or ("the output cannot be written" if is_output else "the system refused")
        return f"{subject}: {error.strerror}"
    import traceback

    if os.environ.get("OPMATRIX_TRACEBACK"):
        return "internal error\n" + "".join(traceback.format_exception(error))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return f"internal error at {place}: {cause} (OPMATRIX_TRACEBACK=1 shows more)"


def _say_last(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        print(text, end="", file=stream, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or flushing at exit fails again


def _dispatch(words: list[str]) -> int:
    name = words[0] if words else ""
    if name not in COMMANDS:
        return _without_command(words)
    module = import_module(f".{_MODULES.get(name, name)}", __name__)
    summary = COMMANDS[name]
    parser = _Parser(
        f"opmatrix {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=module.__doc__,
        formatter_class=_Formatter,
        allow_abbrev=False,
    )
    module.add_arguments(parser)
    parser.set_defaults(words=words)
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
    parser = _Parser(
        "opmatrix",
        description="Which operator runs on which ML runtime.",
        epilog="Exit status: 0 clean, 1 findings or a no, 2 unusable input or an error.",
        formatter_class=_Formatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)
    parser.print_help(sys.stderr)
    return 2
