"""A target's kernels and signatures, as a registry stores them or as a runtime lists them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from .conditions import Condition
from .kernel import Kernel
from .layer import RegistryLayer
from .operators import SignatureView, dialect_in
from .profile import Profile, Release
from .signature import Operator, Signature
from .versions import OPEN


class Declarations(ABC):
    def __init__(self, view: SignatureView, upper_bound: bool) -> None:
        self.view = view
        self._upper_bound = upper_bound

    @abstractmethod
    def operators(self) -> list[Operator]:
        """Return the operators that have a kernel, in order."""

    @abstractmethod
    def kernels(self, operator: Operator) -> Sequence[Kernel]: ...

    def listed_parameters(self, operator: Operator) -> list[str] | None:
        return None

    def signatures(self, operator: Operator) -> Sequence[Signature]:
        """Return the operator's versions, oldest first, with stand-ins for those that only its kernels tell of."""
        recorded = self.view.signatures(operator)
        if recorded and not self._upper_bound:
            return recorded
        by_version = {signature.version: signature for signature in recorded}
        newest = self.view.newest_opset(operator.domain) or OPEN
        for kernel in self.kernels(operator):
            version = kernel.opsets.first
            known = by_version.get(version)
            if not (kernel.types.keys() <= known.allowed.keys() if known else recorded and version <= newest):
                by_version[version] = self._stand_in(operator, version)
        return [by_version[version] for version in sorted(by_version)]

    def _stand_in(self, operator: Operator, version: int) -> Signature:
        types: dict[str, frozenset[str]] = {}
        for kernel in self.kernels(operator):
            if kernel.opsets.first == version:
                types |= {key: types.get(key, frozenset()) | found for key, found in kernel.types.items() if found}
        is_versioned = not dialect_in(self.view.layers, operator.domain).is_own
        return Signature(operator, version, (), (), types, {}, assumed=True, is_versioned=is_versioned)


class Stored(Declarations):
    def __init__(
        self,
        layer: RegistryLayer,
        profile: Profile,
        release_bit: int,
        view: SignatureView,
        upper_bound: bool,
        added: Mapping[Operator, Sequence[Condition]],
    ) -> None:
        super().__init__(view, upper_bound)
        self.layer = layer
        self._target, self._dialect = profile.name, profile.dialect
        self._bit = release_bit
        self._added = added  # by the layers above
        self._kernels: dict[Operator, list[Kernel]] = {}

    def operators(self) -> list[Operator]:
        return self.layer.operators_with_kernels(self._target, self._bit)

    def kernels(self, operator: Operator) -> Sequence[Kernel]:
        if operator not in self._kernels:
            kernels = self.layer.kernels(self._target, operator, self._bit)
            if added := self._added.get(operator):
                kernels = [kernel._replace(conditions=(*kernel.conditions, *added)) for kernel in kernels]
            unprobed = self.layer.unprobed(self._target, operator, self._bit)
            is_defined = unprobed and self.view.signatures(operator)
            if is_defined and dialect_in(self.view.layers, operator.domain).name == self._dialect:
                kernels += unprobed
            self._kernels[operator] = kernels
        return self._kernels[operator]

    def shared_conditions(self, operator: Operator, release: str | None) -> list[Condition]:
        """Return those on an operator that are stated apart from its kernels, here or in the layers above."""
        rows = self.layer.shared_conditions(self._target)
        stated = [Condition.parse(**fields) for op, held, fields in rows if op == operator and held.holds(release)]
        return [*stated, *self._added.get(operator, ())]

    def listed_parameters(self, operator: Operator) -> list[str] | None:
        return self.layer.listed_parameters(self._target, operator, self._bit)


class Differing(Stored):
    """Its own kernels, beside those of the target that it differs from. The conditions of both hold for all."""

    def __init__(self, own: Stored, base: Stored, profile: Profile, release: Release) -> None:
        super().__init__(own.layer, profile, own._bit, own.view, upper_bound=False, added={})
        self._own, self._base, self._release, self._free_of = own, base, release, profile.free_of

    def _has_usual(self, operator: Operator) -> bool:
        return str(operator) not in self._release.lacks and operator.domain not in self._release.lacks

    def operators(self) -> list[Operator]:
        return sorted({*self._own.operators(), *filter(self._has_usual, self._base.operators())})

    def kernels(self, operator: Operator) -> Sequence[Kernel]:
        if operator not in self._kernels:
            found = self._kernels[operator] = []
            usual = self._base.kernels(operator) if self._has_usual(operator) else ()
            sides = (
                (usual, self._own, self._release.name),
                (self._own.kernels(operator), self._base, self._release.build),
            )
            for kernels, other, release in sides:
                more = other.shared_conditions(operator, release) if kernels else ()
                for kernel in kernels:
                    held = (condition for condition in (*kernel.conditions, *more) if condition.id not in self._free_of)
                    found.append(kernel._replace(conditions=tuple(held)))
        return self._kernels[operator]


class Listed(Declarations):
    def __init__(self, kernels: Iterable[Kernel], view: SignatureView, upper_bound: bool) -> None:
        super().__init__(view, upper_bound)
        self._kernels: Mapping[Operator, list[Kernel]] = by_operator(kernels)

    def operators(self) -> list[Operator]:
        return sorted(self._kernels)

    def kernels(self, operator: Operator) -> Sequence[Kernel]:
        return self._kernels.get(operator, ())


def by_operator(kernels: Iterable[Kernel]) -> dict[Operator, list[Kernel]]:
    grouped: dict[Operator, list[Kernel]] = {}
    for kernel in kernels:
        grouped.setdefault(kernel.operator, []).append(kernel)
    return grouped
