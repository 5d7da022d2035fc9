"""Imports the module that a project names under `references`. Only commands that compute with it come here."""

import importlib
import os
import sys
import traceback
from contextlib import redirect_stdout

from ..catalog.registry import Registry
from ..messages.errors import Location, OpmatrixError
from ..spec import index
from .config import Config, find_config


def load_project() -> Registry:
    """Return the registry of the project around the current folder, and import the project's `references`."""
    config = find_config()
    return with_references(config, index.load(*config.registry))


def with_references(config: Config, registry: Registry) -> Registry:
    if config.references:
        _import(config.references, config)
        _check(registry)
    return registry


def _import(module: str, config: Config) -> None:
    from ..reference.own import OWN

    folder = os.path.abspath(config.folder)
    sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):  # a command's output may be JSON
            importlib.import_module(module)
    except (Exception, SystemExit) as error:
        raise OpmatrixError(_explained(error, module, config)) from error
    finally:  # from here on, nothing of the project's takes the place of a package that is installed
        sys.path.remove(folder)
        sys.path += [folder] * (folder not in sys.path)
    if not OWN:
        raise OpmatrixError(f"{config.file}: references: {module} has no function under @opmatrix.kernel(...).")


def _explained(error: BaseException, module: str, config: Config) -> str:
    from ..reference.own import in_words, shown

    if isinstance(error, SyntaxError) and error.filename:
        return f"{shown(Location(error.filename, error.lineno or 0))}: {type(error).__name__}: {error.msg}"
    package = module.partition(".")[0]
    own = [
        Location(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] == package
    ]
    if own:
        return f"{shown(own[-1])}: {in_words(error)}"
    where = f"in {os.path.abspath(config.folder)} or installed for {sys.executable}"
    cause = f"there is no module {module} {where}." if isinstance(error, ModuleNotFoundError) else in_words(error)
    return f"{config.file}: references: {cause}"


def _check(registry: Registry) -> None:
    """Refuse what would otherwise go unnoticed, as a function or a sample that is never used."""
    from ..reference.own import OWN, shown
    from ..trials.own_samples import sample_faults

    faults = []
    for operator, functions in OWN.items():
        signatures = registry.signature_view().signatures(operator)
        namesakes = [] if signatures else registry.operators_named(operator.name)
        for own in functions:
            found = list(sample_faults(own, [s for s in signatures if own.versions.holds(s.version)]))
            if namesakes and operator.domain == "ai.onnx":
                found.append(f'ai.onnx has no operator {operator}. Did you mean domain="{namesakes[0].domain}"?')
            faults += [f"{shown(own.location)}: {fault}" for fault in found]
    if faults:
        raise OpmatrixError("\n".join(faults))
