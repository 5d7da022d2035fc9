"""The flags that several commands share."""

import argparse
import os
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from ..project.config import CHOICES, Config, find_config
from ..spec import index
from ..system.baseline import Baseline, is_baseline
from ..system.files import Guard

if TYPE_CHECKING:
    from ..importers.sources import Source

BACKEND_HELP = "a module with prepare(model).run(inputs) (default: the configuration's, or the target's own runtime)"
SOURCE_HELP = "onnxruntime or litert (add ==VERSION), a JSON kernel list, an OperatorKernels.md or module:function"


def add_list(parser: argparse.ArgumentParser, flag: str, metavar: str, help_text: str) -> None:
    parser.add_argument(flag, metavar=metavar, action="append", default=[], help=f"{help_text}; may be repeated")


def add_registry(parser: argparse.ArgumentParser) -> None:
    add_list(parser, "--registry", "DIR", "a folder or file of your own YAML, read beside the bundled registry")


def add_targets(
    parser: argparse.ArgumentParser, default: str = "those of your registry, or else the bundled ones"
) -> None:
    add_list(parser, "--target", "T", f"name, name@release, name@first-last or all (default: {default})")


def add_shapes(parser: argparse.ArgumentParser) -> None:
    add_list(parser, "--shape", "NAME=1,224,224,3", "settle the dynamic dimensions of an input or other value")


def add_format(parser: argparse.ArgumentParser, *more: str) -> None:
    parser.add_argument(
        "--format", choices=["text", "json", *more], default="text", help="how to print the result (default: text)"
    )


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="overwrite a file of any kind, except an input")


def add_baseline(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--baseline", metavar="FILE", help="accept the findings in this file, and fail only on others")
    add("--write-baseline", metavar="FILE", help="accept the findings of this run, by writing them there")


def baseline(command: str, read: str | None, written: str | None, guard: Guard) -> Baseline:
    """A baseline that is written again keeps its lines about what this run does not try."""
    if read and written and os.path.abspath(read) != os.path.abspath(written):
        raise OpmatrixError("--write-baseline accepts every finding, and does not go with another --baseline.")
    if written:
        guard.check(written, partial(is_baseline, command), f"this is not a baseline of {command}")
    is_updated = written and os.path.isfile(written) and is_baseline(command, written)
    return Baseline(command, read or (written if is_updated else None))


def add_docs_options(parser: argparse.ArgumentParser) -> None:
    help_text = "exact (the default) claims only what has a kernel; onnxruntime is what its own generator writes"
    parser.add_argument("--style", choices=CHOICES["style"], help=help_text)
    parser.add_argument("--templates", metavar="DIR", help="jinja2 templates that override the bundled ones")


def add_source_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", metavar="P", help="which of the source's providers, such as cpu or cuda")
    parser.add_argument("--python", metavar="PATH", help="the interpreter, or virtual environment, with the runtime")
    parser.add_argument("--library", metavar="FILE", help="a shared library to register the provider from")


def add_backend_options(parser: argparse.ArgumentParser, timeout: float) -> None:
    add = parser.add_argument
    add("--backend", metavar="MODULE", help=BACKEND_HELP)
    add("--python", metavar="PATH", help="the interpreter, or virtual environment, that has the backend")
    add("--jobs", metavar="N", type=int, help="how many worker processes (default: one for each core)")
    help_text = f"seconds after which a case counts as a hang (default: {timeout:g})"
    add("--timeout", metavar="S", type=float, default=timeout, help=help_text)


def backend_module(arguments: argparse.Namespace, config: Config, target: str) -> str | None:
    module: str | None = arguments.backend or config.backend.get(target.partition("@")[0])
    return module


def check_above_zero(arguments: argparse.Namespace, *flags: str) -> None:
    for flag in flags:
        if (number := getattr(arguments, flag)) is not None and not number > 0:
            raise OpmatrixError(f"--{flag.replace('_', '-')} takes a number above 0, not {number:g}.")


def source(arguments: argparse.Namespace, text: str, folder: str = ".") -> "Source":
    from ..importers.sources import Source

    return Source(text, arguments.provider, arguments.python, arguments.library, folder)


def pair(text: str, flag: str, example: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name:
        raise OpmatrixError(f"{flag} takes NAME={example}, not '{text}'.")
    return name, value


def _shape(text: str) -> tuple[str, list[int]]:
    name, value = pair(text, "--shape", "1,224,224,3")
    sizes = value.replace(" ", "").strip("[]").replace("x", ",").split(",") if value else []
    if not all(size.isascii() and size.isdigit() and len(size) <= 18 for size in sizes):
        raise OpmatrixError(f"--shape takes whole numbers from 0 up, as in {name}=1,224,224,3, not '{value}'.")
    return name, list(map(int, sizes))


def shapes(arguments: argparse.Namespace) -> dict[str, list[int]]:
    return dict(map(_shape, arguments.shape))


def settings(arguments: argparse.Namespace) -> Config:
    """Return the project's configuration, with the registries named on the command line in place of its own."""
    config = find_config()
    return config._replace(registry=arguments.registry or config.registry)


def load(arguments: argparse.Namespace) -> tuple[Config, Registry]:
    config = settings(arguments)
    return config, index.load(*config.registry)


def load_with_references(arguments: argparse.Namespace) -> tuple[Config, Registry]:
    """For a command that computes with the reference. The others run no code of the project's."""
    from ..project.references import with_references

    config, registry = load(arguments)
    return config, with_references(config, registry)


def guard(arguments: argparse.Namespace, config: Config, inputs: Iterable[str | None] = ()) -> Guard:
    """Protect the configuration, the registries and these further inputs from the command's outputs."""
    registries = map(index.read_registry, index.registry_paths(config.registry))
    yaml_files = (os.path.join(folder, name) for folder, names in registries for name in names)
    return Guard([config.file, *yaml_files, *inputs], force=arguments.force)
