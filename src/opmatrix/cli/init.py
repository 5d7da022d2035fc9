"""examples:
  opmatrix init acme-npu@1.0 --backend acme.backend
  opmatrix init acme-npu
  opmatrix init acme-npu --against acme.kernels:registered --backend acme.backend

Run it at the root of your repository. It replaces no file.
"""

import argparse
import shlex

from ..catalog.dialects import DIALECTS, ONNX
from ..messages.errors import OpmatrixError
from ..project.config import Config
from ..project.scaffold import DOCUMENT, PLACEHOLDER, Project, files_of, scaffold
from ..spec import index
from ..system.files import write_files
from . import options
from .terminal import print_json, print_wrapped, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="NAME[@RELEASE]", nargs="?", default="my-runtime", help="(default: my-runtime@1.0)")
    add("--dialect", choices=list(DIALECTS), default=ONNX.name, help=f"(default: {ONNX.name})")
    add("--against", metavar="SOURCE", help=f"for check, the kernels really registered: {options.SOURCE_HELP}")
    add("--backend", metavar="MODULE", help="a module with prepare(model).run(inputs), to probe unless --against")
    add("--python", metavar="PATH", help="the interpreter, or virtual environment, that has the backend")
    options.add_list(parser, "--op", "OP", "probe only this operator")
    add("--install", metavar="SPEC", default=PLACEHOLDER, help="the path or git URL from which CI installs opmatrix")
    add("--registry", metavar="DIR", default="kernels", help="the folder for your YAML (default: kernels)")
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    arguments.registry = arguments.registry.removeprefix("./").rstrip("/")
    arguments.target, at, release = arguments.target.partition("@")
    project = Project(**{field: getattr(arguments, field) for field in Project._fields})
    templates = files_of(project)
    if at and not project.is_probed:
        raise OpmatrixError(f"only a probe records a release, so leave out @{release}, or give --backend alone.")
    files = _probe(project, release if at else "1.0", arguments) if project.is_probed else []
    files += scaffold(project, templates)
    if arguments.format == "json":
        print_json(files=files)
        return 0
    print("\n".join(f"Wrote {path}" for path in files))
    if project.against:
        command = ["import", project.against, "--target", f"{project.target}@1.0", "-o", project.registry]
        print(printable(f"Next, record its kernels: opmatrix {shlex.join(command)}"))
    elif not project.is_probed:
        print_wrapped(f"Next, declare your kernels in {files[0]}, then run opmatrix docs and opmatrix check.")
    if project.install == PLACEHOLDER:
        print_wrapped(f"In {files[-1]}, replace {PLACEHOLDER} with where opmatrix comes from.")
    return 0


def _probe(project: Project, release: str, arguments: argparse.Namespace) -> list[str]:
    """This comes first, so that after a failure or an interruption the same command can be given again."""
    from ..docs.document import Recipe, render
    from ..importers.probing import Request
    from .probe import print_findings, probe

    request = Request(f"{project.target}@{release}", project.backend, arguments.python, arguments.op, project.dialect)
    outcome, findings = probe(Config(), request, project.registry)
    if arguments.format == "text":
        print_findings(outcome.name, findings)
    write_files({DOCUMENT: render(index.load(project.registry), Recipe("exact", (), None)).encode()})
    return [*outcome.files, DOCUMENT]
