"""OperatorKernels.md: writing it from the registry, and reading one back."""
