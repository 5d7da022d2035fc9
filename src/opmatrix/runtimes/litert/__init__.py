"""LiteRT's interpreter and its delegates."""

READS = {
    "key": ["default_delegate", "xnnpack"],
    "habit": [
        *("checks-input-types", "checks-output-type", "counts-arguments", "keeps-order", "needs-arguments"),
        *(
            "cannot-load",
            "checks-conditions-early",
            "checks-types-early",
            "computes-at-load",
            "reads-only-shapes",
            "refuses-variables",
        ),
        *("sets-output-type", "passes-few-types"),
    ],
}
