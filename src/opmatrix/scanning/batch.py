"""A scan of many models: finding them, and the operators that they need between them."""

import os
import stat
from collections.abc import Iterable, Sequence

from ..catalog.target import Target
from ..dialects.loading import is_model_file, load_model, models_in
from ..graph.external import data_files
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..system.files import Guard, file_holding, read_start
from ..system.memory import collector_paused
from .report import Report
from .scanner import Scanner, Shapes

_LIST_HEADINGS = ("# domain;opset;operators\n", "# Generated from model/s")  # ours, and ONNX Runtime's


class Batch:
    def __init__(self, given: Iterable[str], *, drawn: bool = False) -> None:
        self._drawn = drawn
        self.reports: list[Report] = []
        self.errors: dict[str, str] = {}  # by path, or by "" where no one model is at fault
        files = dict.fromkeys(path for each in given for path in self._models_at(each))
        self.paths = list(dict.fromkeys(path for file in files for path in self._models_in(file)))
        self.unread = set(self.errors)  # the paths among them that could not be read

    def _models_in(self, file: str) -> list[str]:
        try:
            return models_in(file)
        except OpmatrixError as error:
            self.errors[file] = str(error)
            return []

    def _models_at(self, given: str) -> list[str]:
        """Return the models below a folder, through links but not hidden names."""
        found, visited = [], set()
        pending = [given]
        while pending:
            path = pending.pop()
            is_model = is_model_file(path)
            try:
                is_folder = stat.S_ISDIR(os.stat(path).st_mode)
                if is_folder and (real := os.path.realpath(path)) not in visited:
                    visited.add(real)
                    names = sorted((name for name in os.listdir(path) if not name.startswith(".")), reverse=True)
                    pending += [os.path.join(path, name) for name in names]
                elif is_model and not is_folder:
                    found.append(path)
            except OSError as error:
                if file_holding(path) == path and (is_model or not isinstance(error, FileNotFoundError)):
                    self.errors[path] = f"{path}: cannot be read: {error.strerror}"
        return sorted(found) if found or given in self.errors else [given]

    def scan(self, path: str, scanner: Scanner, targets: Sequence[Target], shapes: Shapes, output: str | None) -> None:
        """Add a model's reports, or its error. It is one if `output` would replace the model's external data."""
        model = None
        try:
            with collector_paused():
                model = load_model(path)
                if output:
                    Guard(data_files(model)).spare_inputs(output)
                self.reports += scanner.scan(model, targets, shapes, drawn=self._drawn)
        except OpmatrixError as error:
            self.errors[path] = str(error)
            if model is None:
                self.unread.add(path)

    def expect(self, targets: Sequence[Target]) -> None:
        """Make it an error that one of these targets got no model."""
        judged = {report.target for report in self.reports}
        if judged and (unused := [f"{t} runs {t.dialect.title}" for t in targets if str(t) not in judged]):
            self.errors[""] = f"{series(unused)}, and no such model was scanned."

    def required_operators(self) -> str:
        """A list that lacks an operator would give a build that fails, so there is none unless all is known."""
        refusal = "the required operators were not written, because"
        if self.errors:
            raise OpmatrixError(f"{refusal} not everything was scanned.")
        required: dict[tuple[str, int], set[str]] = {}
        for report in self.reports:
            if report.verdict in ("unknown", "unsupported"):
                raise OpmatrixError(f"{refusal} {report.model} is not known to run on its target.")
            for key, names in report.required_operators.items():
                required.setdefault(key, set()).update(names)
        lines = [f"{domain};{opset};{','.join(sorted(names))}\n" for (domain, opset), names in sorted(required.items())]
        return "".join([_LIST_HEADINGS[0], *lines])


def is_operator_list(path: str) -> bool:
    return read_start(path).startswith(_LIST_HEADINGS)
