"""A bare name means a target's newest release."""

import argparse

from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.versions import are_adjacent
from . import options
from .terminal import print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    _, registry = options.load(arguments)
    targets = registry.targets()
    if arguments.format == "json":
        print_json(targets=[_described(registry, target) for target in targets])
        return 0
    rows = [
        [
            target.name,
            _release_runs(registry.releases(target.name)),
            str(target.newest_opset(target.default_domain) or ""),
            *map("{:,}".format, _counts(target)),
            (target.profile.title or "") + (" (from a document: an upper bound)" if target.release.upper_bound else ""),
        ]
        for target in targets
    ]
    print_table(["target", "releases", "opset", "operators", "kernels", "what it is"], rows)
    return 0


def _counts(target: Target) -> tuple[int, int]:
    operators = target.operators()
    return len(operators), sum(not kernel.unknown for operator in operators for kernel in target.kernels(operator))


def _release_runs(releases: list[str]) -> str:
    runs: list[list[str]] = []
    for release in releases:
        if runs and are_adjacent(runs[-1][-1], release):
            runs[-1].append(release)
        else:
            runs.append([release])
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _described(registry: Registry, target: Target) -> dict[str, object]:
    profile = target.profile
    releases = [registry.target(f"{target.name}@{name}").release for name in registry.releases(target.name)]
    patches = registry.patches(target.name)
    return {
        "name": target.name,
        "release": target.release.name,
        **{field: getattr(profile, field) for field in ("dialect", "title", "label", "group", "provider", "fallback")},
        **dict(zip(("operators", "kernels"), _counts(target), strict=True)),
        "releases": [release._asdict() | {"patches": patches.get(release.name or "", [])} for release in releases],
    }
