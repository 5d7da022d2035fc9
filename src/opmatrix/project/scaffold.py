"""The files that a project starts from: a registry, its configuration and a workflow."""

import json
import os
import re
from collections.abc import Mapping
from typing import NamedTuple

import jinja2

from ..catalog.signature import NAME_PATTERN
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..spec import index
from ..system import locations
from ..system.files import write_files
from .config import find_config

DOCUMENT = "OperatorKernels.md"
PLACEHOLDER = "PATH_OR_GIT_URL"
_MODULE = re.compile(r"[^\W\d][\w.]*(:[^\W\d][\w.]*)?")


class Project(NamedTuple):
    target: str
    dialect: str
    registry: str  # the folder
    against: str | None  # the source of the kernels that are really registered
    backend: str | None  # the module that runs them
    install: str  # how pip gets opmatrix

    @property
    def is_probed(self) -> bool:
        """A backend that lists its kernels is described by that list, and any other by trying it."""
        return bool(self.backend) and not self.against


def files_of(project: Project) -> dict[str, str]:
    """Return the templates by the path to write, unless one of those is there already."""
    _validate(project)
    own = f"{project.registry}/{project.target}"
    templates = {"opmatrix.toml": "opmatrix.toml.j2", ".github/workflows/opmatrix.yml": "workflow.yml.j2"}
    probed = [own, DOCUMENT] if project.is_probed else []
    if present := [path for path in (f"{own}.yaml", *templates, *probed) if os.path.lexists(path)]:
        raise OpmatrixError(f"nothing was written, because this folder already has {series(present)}.")
    if (config := find_config()).folder == os.curdir and config.file:
        raise OpmatrixError("nothing was written, because pyproject.toml already has [tool.opmatrix].")
    return templates if project.is_probed else {f"{own}.yaml": "target.yaml.j2", **templates}


def scaffold(project: Project, templates: Mapping[str, str]) -> list[str]:
    """Write the files in the current folder, and return their paths."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(os.path.join(locations.TEMPLATES, "init")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)  # a string in YAML and in TOML
    context = {**project._asdict(), "placeholder": PLACEHOLDER, "is_probed": project.is_probed}
    write_files({path: environment.get_template(name).render(context).encode() for path, name in templates.items()})
    return list(templates)


def _validate(project: Project) -> None:
    if not re.fullmatch(NAME_PATTERN, project.target):
        raise OpmatrixError(f"'{project.target}' cannot name a target. Use letters, digits, _, . and -.")
    if project.target in index.load().names():
        raise OpmatrixError(f"{project.target} is a bundled target. Give yours a name of its own.")
    if not re.fullmatch(f"{NAME_PATTERN}(/{NAME_PATTERN})*", project.registry):
        raise OpmatrixError(f"--registry takes a folder below this one, such as kernels, not '{project.registry}'.")
    if project.backend is not None and not _MODULE.fullmatch(project.backend):
        raise OpmatrixError(f"--backend takes a module, such as acme.backend, not '{project.backend}'.")
    for flag, text in (("--against", project.against), ("--install", project.install)):
        if text is not None and not (text and text.isprintable()):
            raise OpmatrixError(f"{flag} takes one line of text.")
