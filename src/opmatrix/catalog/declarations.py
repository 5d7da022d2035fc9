"""A target's kernels and signatures, as a registry stores them or as a runtime lists them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from .conditions import Condition
from .kernel import Kernel
from .layer import RegistryLayer
from .operators import SignatureView, dialect_in
from .profile import Profile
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

    def listed_parameters(self, operator: Operator) -> list[str] | None:
        return self.layer.listed_parameters(self._target, operator, self._bit)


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
