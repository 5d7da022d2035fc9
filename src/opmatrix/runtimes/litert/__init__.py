"""LiteRT's interpreter and its delegates."""

READS = {
    "key": ["xnnpack"],
    "habit": [
        *("checks-input-types", "checks-output-type", "counts-arguments", "keeps-order", "needs-arguments"),
        *("reads-only-shapes", "sets-output-type"),
    ],
}
