"""A node runs if it fits its signature and a kernel, on the target or on its fallback."""

from ...catalog.judge import Judge

JUDGE = Judge
