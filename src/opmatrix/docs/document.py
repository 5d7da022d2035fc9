"""Renders OperatorKernels.md."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .. import cache, locations
from ..catalog.profile import Delegation, Profile
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.types import short_name
from ..catalog.versions import release_order
from ..errors import OpmatrixError
from ..wording import counted, sentence, series
from .markdown import Markdown, escape
from .rows import Row, exact_rows, onnxruntime_rows

STYLES = {"exact": exact_rows, "onnxruntime": onnxruntime_rows}
DEFAULT_FILE = "OperatorKernels.md"
_STAMP = re.compile(r"<!-- opmatrix docs --style (\w+)((?: --target [\w.@\-]+)*) -->")


class Recipe(NamedTuple):
    """How a document is made. Its first line records the style and the targets."""

    style: str = "exact"
    targets: Sequence[str] = ()  # none means the registry's default ones
    templates: str | None = None

    def flags(self) -> list[str]:
        return ["--style", self.style, *(word for target in self.targets for word in ("--target", target))]

    @classmethod
    def stamped_on(cls, text: str) -> "Recipe | None":
        stamp = _STAMP.search(text)
        return cls(stamp[1], stamp[2].split()[1::2]) if stamp and stamp[1] in STYLES else None


class Section(NamedTuple):
    """What a template is given for one target."""

    name: str
    anchor: str
    title: str | None
    remarks: list[str]
    domains: list[tuple[str, list[Row]]]


def render(registry: Registry, recipe: Recipe) -> str:
    """Return the document. Importing jinja2 takes longer than all the rest of a command, so it is cached."""
    if registry.digest is None or recipe.templates is not None:
        return _render(registry, recipe)
    folders = [locations.PACKAGE, os.path.dirname(__file__), locations.TEMPLATES]
    digest = cache.digest_of_code(f"{registry.digest} {recipe.flags()}", folders)
    return cache.cached(digest, lambda: _render(registry, recipe).encode()).decode()


def _render(registry: Registry, recipe: Recipe) -> str:
    targets = registry.selected(recipe.targets)
    if recipe.style == "onnxruntime":
        if not recipe.targets:  # that generator knows only providers
            targets = [target for target in targets if target.profile.provider] or targets
        targets.sort(key=lambda target: (_name(target, recipe.style), release_order(target.release.name or "0")))
    stamp = Markdown(
        f"<!-- opmatrix docs {' '.join(recipe._replace(targets=[t.strip() for t in recipe.targets]).flags())} -->"
    )
    return _fill(recipe, {"stamp": stamp, "targets": [_section(registry, target, recipe.style) for target in targets]})


def _name(target: Target, style: str) -> str:
    return (target.profile.provider or target.name) if style == "onnxruntime" else str(target)


def _section(registry: Registry, target: Target, style: str) -> Section:
    domains = [
        (domain, [row for operator in operators for row in STYLES[style](target, operator)])
        for domain, operators in groupby(target.operators(), key=lambda operator: operator.domain)
    ]
    name = _name(target, style)
    remarks = _remarks(registry, target) if style == "exact" else []
    return Section(name, re.sub(r"\W+", "-", name.lower()), target.profile.title, remarks, domains)


def _remarks(registry: Registry, target: Target) -> list[str]:
    profile, release, operators = target.profile, target.release, target.operators()
    declared = f"It declares {counted(len(operators), 'operator')}"
    if target.name in registry.names(own=False) and not profile.implementation:
        referenced = {op for other in registry.references() for op in other.operators()}
        declared += f", of which {sum(operator in referenced for operator in operators)} have a NumPy reference"
    limits = [f"IR version {release.ir_version}"] if release.ir_version else []
    used = {operator.domain for operator in operators}
    limits += [f"{domain} opset {opset}" for domain, opset in release.opsets.items() if domain in used]
    ways = ["by inlining its function body"] if profile.inlines_functions else []
    ways += [f"as {short_name(wide)} between casts, if it is {short_name(own)}" for own, wide in profile.casts.items()]
    ways += [f"on {profile.fallback}"] if profile.fallback else []
    unknown = [op for op in operators if any(kernel.unknown for kernel in target.kernels(op))]
    remarks = [
        profile.title,
        declared,
        release.source and f"Source: {release.source}" + (f", on {release.platform}" if release.platform else ""),
        release.upper_bound and "That source merges kernels, and leaves out those with no type constraints",
        limits and f"It loads up to {series(limits)}",
        ways and f"A node that fits no row may still run {series(ways, 'or')}",
        *(
            f"It carries {short_name(own)} as {short_name(carrier)}, through a conversion at its boundary"
            for own, carrier in profile.carries.items()
        ),
        *_delegation_remarks(profile),
        unknown
        and f"For {counted(len(unknown), 'operator')}, some types that have no row are unknown, and not refused",
        profile.folds and f"It needs no kernel for {series(profile.folds)}",
    ]
    return [sentence(remark) for remark in remarks if remark]


def _delegation_remarks(profile: Profile) -> Iterator[str]:
    limits = profile.delegation or Delegation()
    if limits.min_nodes > 1:
        yield f"A partition needs at least {counted(limits.min_nodes, 'node')}"
    if limits.max_partitions:
        yield f"It keeps at most {counted(limits.max_partitions, 'partition')}, the largest first"
    if limits.float16_weights:
        yield "A node that reads a dequantised float16 constant is judged as if it read the constant"
    if limits.static_sizes:
        yield "It takes no part of a model in which a value is sized at run time"
    for name, values in profile.options.items():
        yield f"Its option {name} is {series(values, 'or')}, and by default {values[0]}"


def _fill(recipe: Recipe, context: dict[str, object]) -> str:
    import jinja2

    folders = [locations.TEMPLATES]
    environment_class = jinja2.Environment
    if recipe.templates is not None:
        from jinja2.sandbox import SandboxedEnvironment

        _check_overrides(recipe.templates)
        folders, environment_class = [recipe.templates, *folders], SandboxedEnvironment
    bundled = jinja2.PrefixLoader({"bundled": jinja2.FileSystemLoader(locations.TEMPLATES)})
    environment = environment_class(
        loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(folders, encoding="utf-8-sig"), bundled]),
        finalize=escape,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    try:
        return environment.get_template(f"{recipe.style}.md.j2").render(context)
    except Exception as error:
        if recipe.templates is None:
            raise
        raise OpmatrixError(f"{_template_place(error) or recipe.templates}: {type(error).__name__}: {error}") from None


def _check_overrides(folder: str) -> None:
    ours = sorted(name for name in os.listdir(locations.TEMPLATES) if name.endswith(".j2"))
    if not any(os.path.isfile(os.path.join(folder, name)) for name in ours):
        raise OpmatrixError(f"{folder}: no template here overrides one of ours: {series(ours, 'or')}.")


def _template_place(error: Exception) -> str | None:
    from traceback import extract_tb

    frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else None
