"""A runtime of which only the kernels are known."""

READS = {"habit": ["runs-deprecated"]}
"""What it reads of a registry beside the general keys. Every other runtime reads these too."""
