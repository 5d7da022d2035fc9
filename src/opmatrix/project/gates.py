"""The gate of each target that a scan judges, from the flags and the configuration."""

from ..catalog.registry import ALL, Registry
from ..messages.errors import OpmatrixError
from ..scanning.gate import Gate
from .config import Config


def usual_targets(config: Config, registry: Registry) -> list[str]:
    """A target that has a gate is scanned too, unless `targets` chooses among its releases."""
    names = list(config.targets or registry.names(own=True))
    chosen = {name.partition("@")[0] for name in names}
    return names + [name for name in config.gates if name not in chosen]


def gates_for(config: Config, registry: Registry, flags: Gate) -> dict[str, Gate]:
    """Return them by target, and under "" that of any other. Of two gates, the one for fewer releases wins."""
    try:
        covered = {name: _covered(name, registry) for name in config.gates}
    except OpmatrixError as error:
        raise OpmatrixError(f"{config.file}: gates: {error}") from None
    gates = {"": Gate(config.fail_on)}
    for name in sorted(covered, key=lambda name: (name != ALL, "@" in name, -len(covered[name]))):
        for target in covered[name]:
            gates[target] = Gate(*config.gates[name]).over(gates.get(target, gates[""]))
    return {target: flags.over(gate) for target, gate in gates.items()}


def _covered(name: str, registry: Registry) -> set[str]:
    targets = registry.selected([name])
    others = [] if "@" in name else [release for target in targets for release in target.every_release()]
    return set(map(str, (*targets, *others)))
