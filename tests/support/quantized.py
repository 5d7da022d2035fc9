"""Seeded inputs for the operators on quantised tensors."""

import numpy as np

BYTES = ["uint8", "int8"]


def codes(type_, shape, seed=0):
    """Return a read-only array that spans the whole range of an integer type."""
    limits = np.iinfo(type_)
    array = np.asarray(np.random.default_rng(seed).integers(limits.min, limits.max, shape, type_, endpoint=True))
    array.flags.writeable = False
    return array


def scales(shape, seed=0):
    return np.asarray(np.random.default_rng(seed).uniform(0.02, 0.1, shape), np.float32)
