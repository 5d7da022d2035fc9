"""ONNX Runtime and its providers, with default session options."""

READS = {
    "key": ["optimiser_adds", "optimiser_faults", "without_kernel"],
    "check": ["adds-pads", "rejoins"],
    "habit": [
        *("folds-constants", "ignores-unknown-attributes", "inlines-late", "keeps-both-branches", "leaves-shapes"),
        *("reads-data-anywhere", "refuses-external-fill-value", "refuses-nested-links", "refuses-two-locations"),
    ],
}
