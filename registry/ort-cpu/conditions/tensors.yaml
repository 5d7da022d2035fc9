format: 2
target: ort-cpu
evidence: run
# Indexing, padding, splitting, control flow and text: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: constant-of-shape-float8
    ops: [ConstantOfShape]
    require: type of T2 is not float8e4m3fn, float8e4m3fnuz, float8e5m2 or float8e5m2fnuz
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
  - id: constant-of-shape-bfloat16
    ops: [ConstantOfShape]
    require: type of T2 is not bfloat16
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
    until: "1.17.0"
  - id: scatter-add-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is add
    require: type of T is not float16 or bfloat16
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-mul-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is mul
    require: type of T is not float16, bfloat16 or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-min-max-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is min or max
    require: type of T is not bfloat16, bool or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-nd-min-max-float16
    ops: [ScatterND]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
  - id: scatter-elements-min-max-float16
    ops: [ScatterElements]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
    until: "1.17.0"
  - id: tensor-scatter-strings
    ops: [TensorScatter]
    require: type of T is not string
    reason: The kernel is registered for strings, and the process crashes.
    since: "1.25"
    until: "1.28"
  - id: pad-scalar
    ops: [Pad]
    require: rank of data is at least 1
    presumed: true
    reason: The kernel fails when it runs.
  - id: pad-wrap-empty
    ops: [Pad]
    if: attribute mode is wrap
    require: shape of data is not 0
    presumed: true
    reason: The kernel fails when it runs.
  - id: pad-copies-nothing
    ops: [Pad]
    if: attribute mode is not constant and axes is not present
    require: padded lengths is at least 1
    presumed: true
    reason: Negative pads leave nothing to copy, and the kernel fails when it runs.
    since: "1.24"
  - id: pad-reflect-one
    ops: [Pad]
    if: attribute mode is reflect and axes is not present
    require: padded lengths is at least 2
    presumed: true
    reason: The kernel fails when it runs. Use the mode edge for an axis of length 1.
    since: "1.24"
    until: "1.24"
  - id: pad-reflect-one-by-axes
    ops: [Pad]
    if: attribute mode is reflect
    require: padded lengths among the axes is at least 2
    presumed: true
    reason: The kernel fails when it runs. Use the mode edge for an axis of length 1.
    since: "1.24"
    until: "1.24"
  - id: pad-reflect-one-by-attribute
    ops: [Pad]
    if: attribute mode is reflect
    require: padded lengths before opset 11 is at least 2
    presumed: true
    reason: The kernel fails when it runs. Use the mode edge for an axis of length 1.
    since: "1.24"
    until: "1.24"
  - id: pad-reflect-width
    ops: [Pad]
    if: attribute mode is reflect and axes is not present
    require: unreflected lengths is above 0
    presumed: true
    reason: Each pad must be shorter than its axis, or the kernel fails when it runs. Pad in several steps.
    since: "1.25"
  - id: pad-reflect-width-by-axes
    ops: [Pad]
    if: attribute mode is reflect
    require: unreflected lengths among the axes is above 0
    presumed: true
    reason: Each pad must be shorter than its axis, or the kernel fails when it runs. Pad in several steps.
    since: "1.25"
  - id: pad-reflect-width-by-attribute
    ops: [Pad]
    if: attribute mode is reflect
    require: unreflected lengths before opset 11 is above 0
    presumed: true
    reason: Each pad must be shorter than its axis, or the kernel fails when it runs. Pad in several steps.
    since: "1.25"
  - id: split-empty-part
    ops: [Split]
    if: attribute num_outputs is the same as output count
    require: last part is longer than 0
    presumed: true
    reason: The kernel fails when it runs. Give the sizes in the input split.
    until: "1.31"
  - id: split-count
    ops: [Split]
    require: attribute num_outputs is the same as output count
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.32"
  - id: split-unnamed-sizes
    ops: [Split]
    if: attribute num_outputs is present
    require: input count is 1
    presumed: true
    reason: Even an input with an empty name makes the model fail to load.
    until: "1.31"
  - id: split-to-sequence-keepdims
    ops: [SplitToSequence]
    if: attribute keepdims is 0 and rank of split is 0 and shape of input is not 0
    require: values of split is 1
    presumed: true
    reason: The kernel does not ignore keepdims, and fails when it runs. Set it to 1.
  - id: tile-scalar
    ops: [Tile]
    require: rank of input is at least 1
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.23.1"
  - id: slice-scalar
    ops: [Slice]
    require: rank of data is at least 1
    presumed: true
    reason: The kernel fails when it runs.
  - id: one-hot-empty
    ops: [OneHot]
    if: attribute axis is -1
    require: shape of indices is not 0
    presumed: true
    reason: The process crashes otherwise.
    until: "1.26"
  - id: top-k-zero
    ops: [TopK]
    require: attribute k is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: top-k-empty
    ops: [TopK]
    if: values of K is above 0
    require: shape of X is not 0
    presumed: true
    reason: The process crashes otherwise.
    until: "1.30"
  - id: gather-nd-batches
    ops: [GatherND]
    if: attribute batch_dims is above 0
    require: product of entries 0 to -2 of shape of indices is a multiple of product of entries 0 to (attribute
      batch_dims minus 1) of shape of data
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: gather-nd-empty-batch
    ops: [GatherND]
    if: attribute batch_dims is above 0 and size of indices is not 0
    require: entries 0 to (attribute batch_dims minus 1) of shape of data is not 0
    presumed: true
    reason: The kernel fails when it runs.
  - id: scatter-nd-no-depth
    ops: [ScatterND]
    require: entry -1 of shape of indices is not 0
    presumed: true
    reason: The process crashes otherwise.
    until: "1.29"
  - id: string-normalizer-empty
    ops: [StringNormalizer]
    require: shape of X is not 0
    presumed: true
    reason: An empty input is refused when it runs.
  - id: tf-idf-empty-batch
    ops: [TfIdfVectorizer]
    if: rank of X is 2
    require: entry 0 of shape of X is not 0
    presumed: true
    reason: An empty batch is refused when it runs.
  - id: if-one-condition
    ops: [If]
    require: size of cond is 1
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.17"
  - id: loop-one-count
    ops: [Loop]
    require: size of M is 1
    presumed: true
    reason: The kernel fails when it runs.
  - id: scan-direction-count
    ops: [Scan]
    require: length of attribute scan_input_directions is the same as attribute num_scan_inputs
    presumed: true
    reason: The model fails to load otherwise.
  - id: scan-input-directions
    ops: [Scan]
    require: attribute scan_input_directions is 0 or 1
    presumed: true
    reason: The model fails to load otherwise.
  - id: scan-output-directions
    ops: [Scan]
    require: attribute scan_output_directions is 0 or 1
    presumed: true
    reason: The model fails to load otherwise.
  - id: scan-no-steps
    ops: [Scan]
    if: version is at least 9 and attribute scan_input_axes is not present
      and attribute num_scan_inputs is the same as input count
    require: entry 0 of shape of the first input is not 0
    presumed: true
    reason: An empty sequence is refused when it runs.
  - id: regex-pattern
    ops: [RegexFullMatch]
    require: attribute pattern is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: regex-syntax
    ops: [RegexFullMatch]
    require: pattern is valid in RE2
    presumed: true
    reason: It has no look-around, back-references, possessive repeats or counts above 1000, and the model fails to
      load.
  - id: squeeze-unnamed-axes
    ops: [Squeeze]
    if: input count is 2
    require: axes is present
    presumed: true
    reason: An input with an empty name fails when it runs. Leave it out.
