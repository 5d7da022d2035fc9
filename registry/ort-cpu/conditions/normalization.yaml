format: 2
target: ort-cpu
evidence: run
# Normalisations: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: layer-normalization-double-mean
    ops: [LayerNormalization]
    if: Mean is present and type of X is double
    require: attribute stash_type is not 11
    reason: The kernel writes its statistics as float, and fails when it runs.
    until: "1.29"
  - id: simplified-layer-normalization-double-statistics
    ops: [SimplifiedLayerNormalization]
    if: inv_std_var is present and type of X is double
    require: attribute stash_type is not 11
    reason: The kernel writes its statistics as float, and fails when it runs.
    until: "1.29"
  - id: lrn-even-size
    ops: [LRN]
    require: attribute size modulo 2 is 1
    presumed: true
    reason: The kernel takes odd sizes only, and the model fails to load.
  - id: lrn-size
    ops: [LRN]
    require: attribute size is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: lrn-alpha
    ops: [LRN]
    require: attribute alpha is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: lrn-beta
    ops: [LRN]
    require: attribute beta is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: batch-normalization-running-mean
    ops: [BatchNormalization]
    if: attribute training_mode is 1
    require: the second output is present
    presumed: true
    reason: The process crashes otherwise. Name every output.
  - id: batch-normalization-running-variance
    ops: [BatchNormalization]
    if: attribute training_mode is 1
    require: the third output is present
    presumed: true
    reason: The process crashes otherwise. Name every output.
  - id: batch-normalization-old-training
    ops: [BatchNormalization]
    if: version is below 14 and output count is above 1
    require: the second output is present
    presumed: true
    reason: The process crashes otherwise. Leave the unnamed outputs out.
  - id: batch-normalization-saved-variance
    ops: [BatchNormalization]
    if: saved_mean is present
    require: saved_var is present
    presumed: true
    reason: The kernel fails when it runs. Name every output.
  - id: batch-normalization-spatial
    ops: [BatchNormalization]
    if: output count is above 1
    require: attribute spatial is not 0
    presumed: true
    reason: Training by activation is not implemented, and the model fails to load.
  - id: batch-normalization-vector
    ops: [BatchNormalization]
    require: rank of X is at least 2
    presumed: true
    reason: The process crashes otherwise.
    until: "1.20"
  - id: layer-normalization-empty
    ops: [LayerNormalization, RMSNormalization, SimplifiedLayerNormalization]
    require: entries (attribute axis) to -1 of shape of X is not 0
    presumed: true
    reason: An empty normalised axis is refused when it runs.
    since: "1.21"
  - id: rms-normalization-one-value
    ops: [RMSNormalization]
    require: product of entries (attribute axis) to -1 of shape of X is not 1
    presumed: true
    reason: Normalising a single value is refused when it runs.
    since: "1.23"
    until: "1.23.1"
  - id: layer-normalization-whole-scale
    ops: [LayerNormalization, SimplifiedLayerNormalization]
    require: size of the second input is the same as product of entries (attribute axis) to -1 of shape of X
    presumed: true
    reason: The kernel does not broadcast the scale, and fails when it runs.
    until: "1.20"
  - id: layer-normalization-scale-of-tokens
    ops: [LayerNormalization, RMSNormalization, SimplifiedLayerNormalization]
    if: rank of the second input is not 3 or rank of X is not 3 or axis counted from the end of X is not -1
    require: size of the second input is the same as product of entries (attribute axis) to -1 of shape of X
    presumed: true
    reason: The kernel broadcasts only a scale of rank 3 over tokens, and fails when it runs.
    since: "1.21"
    until: "1.23.1"
  - id: layer-normalization-whole-bias
    ops: [LayerNormalization]
    require: size of B is the same as size of Scale
    presumed: true
    reason: The kernel does not broadcast the bias, and fails when it runs.
    until: "1.23.1"
  - id: layer-normalization-scale-shape
    ops: [LayerNormalization, RMSNormalization, SimplifiedLayerNormalization]
    if: rank of the second input is not 1 or axis counted from the end of X is not -1
    require: scale's shape is broadcastable to the input
    presumed: true
    reason: A scale with the right count in another shape fails when it runs.
    since: "1.24"
  - id: layer-normalization-bias-shape
    ops: [LayerNormalization]
    if: rank of B is not 1 or axis counted from the end of X is not -1
    require: bias's shape is broadcastable to the input
    presumed: true
    reason: A bias with the right count in another shape fails when it runs.
    since: "1.24"
  - id: lp-normalization-empty
    ops: [LpNormalization]
    require: entry (attribute axis) of shape of input is not 0
    presumed: true
    reason: The process crashes otherwise.
    until: "1.29"
