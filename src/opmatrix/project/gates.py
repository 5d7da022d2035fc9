"""The gate of each target that a scan judges, from the flags and the configuration."""

from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from ..scanning.gate import Gate
from .config import Config


def usual_targets(config: Config, registry: Registry) -> list[str]:
    """A target that has a gate is scanned too, unless `targets` chooses among its releases."""
    names = list(config.targets or registry.names(own=True))
    chosen = {name.partition("@")[0] for name in names}
    return names + [name for name in config.gates if name not in chosen]


def gates_for(config: Config, registry: Registry, flags: Gate) -> dict[str, Gate]:
    """Return them by target, and under "" that of any other. A gate for some releases wins over one for all."""
    gates = {"": Gate(config.fail_on)}
    for name in sorted(config.gates, key=lambda name: "@" in name):
        try:
            targets = registry.selected([name])
        except OpmatrixError as error:
            raise OpmatrixError(f"{config.file}: gates: {error}") from None
        others = [] if "@" in name else [release for target in targets for release in target.every_release()]
        for target in (*targets, *others):
            gates[str(target)] = Gate(*config.gates[name]).over(gates.get(str(target), gates[""]))
    return {target: flags.over(gate) for target, gate in gates.items()}
