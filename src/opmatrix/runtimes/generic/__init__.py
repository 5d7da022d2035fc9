"""A runtime of which only the kernels are known."""
