"""Which sources and which document a project is checked against, given its configuration and a command's flags."""

import os

from ..catalog.registry import Registry
from ..check.checker import Checker
from ..check.committed import guess_recipe, read_committed
from ..docs.document import Recipe, document_of
from ..importers.sources import Source
from .config import ANY_TARGET, Config
from .references import with_references


def check_project(registry: Registry, config: Config, flags: Config, source: Source, *, gaps: bool = False) -> Checker:
    """A source with no text only says how to read those of the configuration."""
    checker = Checker(with_references(config, registry), config.registry)
    names = flags.targets or config.targets
    targets = registry.selected(names)
    if source.text:
        references = [target for target in targets if names and target.profile.implementation]
        checker.targets([*checker.against(source, names), *references], gaps=gaps)
    else:
        for name, text in config.against.items():
            if name == ANY_TARGET:
                wanted = [n for n in names if not registry.target(n).profile.implementation]
                if wanted or not names:
                    checker.against(source._replace(text=text), wanted)
            elif registry.target(name) in targets or not flags.targets:
                checker.against(source._replace(text=text), [name])
        checker.targets(targets, gaps=gaps)
    if config.references:
        from ..check.implemented import check_own

        checker.findings += check_own(registry, targets)
        checker.checked.append(f"the functions in {config.references} against their signatures")
    _check_document(checker, registry, config, flags)
    if flags.strict or config.strict:
        checker.findings = [f._replace(severity="error") if f.severity == "warning" else f for f in checker.findings]
    return checker


def _check_document(checker: Checker, registry: Registry, config: Config, flags: Config) -> None:
    """The flags say how a document was made if they name it, and otherwise the project or the document itself does."""
    projects = document_of(config.folder, config.docs)
    path, is_named = flags.docs or projects, flags.docs or config.docs
    committed = read_committed(path) if is_named or os.path.isfile(path) else None
    if not (is_named or Recipe.stamped_on(committed or "")):
        return  # there is none, or it is someone else's
    own = guess_recipe(registry, committed or "")
    project = config if os.path.abspath(path) == os.path.abspath(projects) else Config(templates=config.templates)
    targets = flags.targets if flags.docs and flags.targets else project.targets or own.targets
    recipe = Recipe(flags.style or project.style or own.style, targets, flags.templates or project.templates)
    checker.document(path, committed, recipe)
