"""LiteRT's interpreter and its delegates."""

READS = {"habit": ["keeps-order", "reads-only-shapes"]}
