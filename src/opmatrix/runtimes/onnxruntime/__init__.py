"""ONNX Runtime and its providers, with default session options."""

READS = {
    "key": ["optimiser_adds", "optimiser_faults", "without_kernel"],
    "check": [
        *("4-bit", "adds-pads", "bias-in-old-opset", "cast-exponent", "clips-odd-type", "computed-exponent"),
        *("constant-scales", "copies-int8", "ends-per-axis", "float-output", "float8", "input-per-axis", "int32"),
        *("int8-without-zero-point", "keeps-transpose", "leads-to-transpose", "leaves-clip", "lookup-per-axis"),
        *("outer-weights", "quantised", "quantised-inputs", "rejoins", "rms-norm", "scale-not-scalar"),
        *("strands-transpose", "turns-unsigned", "weight-zero-points-differ", "weight-zero-points-missing"),
        *("constant-weights", "distinct-inputs", "int8", "weights-off-axis"),
    ],
    "habit": [
        *("checks-bias-scales", "folds-constants", "ignores-unknown-attributes", "inlines-late"),
        *("keeps-both-branches", "leaves-float8", "leaves-per-axis", "leaves-shapes", "looks-past-clips"),
        *("needs-zero-points", "propagates-quantisation", "propagates-through-new-versions", "quantises-past-clips"),
        *("quantises-scalars", "quantises-weights", "reads-data-anywhere", "refuses-external-fill-value"),
        *("refuses-nested-links", "refuses-two-locations", "takes-late-constants"),
        *("refuses-late-types-in-ort", "takes-next-opset-in-ort"),
        *("fuses-reshapes", "keeps-shared-weights", "needs-opset-7", "skips-shape-checks"),
        *("reads-settings-on-cpu", "takes-int64-by-option", "takes-shapes-back"),
        *("keeps-int8", "passes-plain-tensors", "refuses-stale-shapes"),
        *("groups-quantised", "changes-layout", "declines-inner-per-axis", "declines-per-axis"),
        *("declines-weights-off-axis", "declines-wider-weights", "fails-on-16-bits", "fails-on-4-bits-of-rank-5"),
        *("fails-on-rms-norm", "fails-per-axis", "fuses-with-neighbours", "misses-gelu-halved-first"),
        *("needs-4-bit-weights-per-axis", "needs-narrow-weights-for-int16", "needs-symmetric-16-bit-weights"),
        *("needs-symmetric-weights-per-axis", "refuses-fed-weights-per-axis", "refuses-int16", "refuses-int8"),
        *("refuses-signed", "refuses-uint16", "refuses-unlike-weights", "refuses-unsigned-weights-per-axis"),
        *("refuses-wider-weights", "takes-dynamic-shapes", "takes-inner-doubles"),
        *("converts-outputs", "declines-signed", "fails-all-per-axis", "fails-on-int64-transposes"),
        *("fails-on-signed-broadcasts", "fails-on-weights-per-axis", "needs-declared-output", "partitions-late"),
        *("refuses-16-bit-weights-of-rank-5", "refuses-4-bit-weights-per-axis", "refuses-int16-weights"),
    ],
}
