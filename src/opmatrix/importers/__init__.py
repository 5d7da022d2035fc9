"""Reading the kernels that a runtime really registers, and recording them in a registry."""
