format: 2
target: ort-cpu
evidence: run
# Resizing, sampling and regions: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: resize-roi-type
    ops: [Resize]
    if: attribute coordinate_transformation_mode is tf_crop_and_resize
    require: type of roi is float
    reason: The kernel reads the region as float, and fails when it runs.
  - id: resize-cubic-integers
    ops: [Resize]
    if: attribute mode is cubic and version is at most 13
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.
  - id: resize-cubic-integers-without-antialias
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.
  - id: resize-cubic-rank
    ops: [Resize]
    if: attribute mode is cubic
    require: rank of X is 2 or 4
    presumed: true
    reason: Cubic interpolation is implemented for images only.
  - id: resize-linear-rank
    ops: [Resize]
    if: attribute mode is linear
    require: rank of X is 2, 3, 4 or 5
    presumed: true
    reason: Linear interpolation is implemented for images and volumes only.
  - id: resize-nearest-antialias
    ops: [Resize]
    if: attribute antialias is not 0
    require: attribute mode is not nearest
    reason: The model fails to load otherwise.
  - id: resize-batch
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is at least 4
    require: entry 0 of values of scales is 1
    presumed: true
    reason: Interpolation across the batch is not implemented.
  - id: resize-image-channels
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is 4
      and entry 1 of values of scales is not 1
    require: entry 3 of values of scales is 1
    presumed: true
    reason: Interpolation across the channels of an image, first or last, is not implemented.
  - id: resize-volume-channels
    ops: [Resize]
    if: attribute mode is linear and attribute axes is not present and length of values of scales is 5
    require: entry 1 of values of scales is 1
    presumed: true
    reason: Interpolation across the channels of a volume is not implemented.
  - id: resize-cubic-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0
      and attribute axes is not present and length of values of scales is 4
    require: entry 1 of values of scales is 1
    presumed: true
    reason: Without antialias, cubic interpolation takes the channels first.
    until: "1.21"
  - id: grid-sample-old-modes
    ops: [GridSample]
    if: version is 16
    require: attribute mode is not linear or cubic
    reason: Before opset 20 they are named bilinear and bicubic, and the model fails to load.
  - id: grid-sample-cubic-rank
    ops: [GridSample]
    if: attribute mode is cubic and version is at least 20
    require: rank of X is 4
    presumed: true
    reason: Cubic interpolation is implemented for images only.
    since: "1.17"
  - id: grid-sample-axes
    ops: [GridSample]
    require: rank of X is 4 or 5
    presumed: true
    reason: Only two or three spatial axes are implemented.
  - id: resize-exclude-outside
    ops: [Resize]
    if: attribute exclude_outside is not 0 and attribute antialias is not present or attribute antialias is 0
    require: attribute mode is cubic
    presumed: true
    reason: The model fails to load otherwise. Set exclude_outside to 0.
  - id: resize-negative-axes
    ops: [Resize]
    if: sizes is not present or product of (attribute axes plus 2) is 0
    require: attribute axes is at least 0
    presumed: true
    reason: The kernel fails on axes that are counted from the end.
    until: "1.26"
  - id: resize-cubic-shrinks-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0
      and attribute axes is not present and length of values of scales is 4 and entry 1 of values of scales is not 1
    require: values of scales is at least 1
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
    since: "1.22"
  - id: resize-sizes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present
      and attribute keep_aspect_ratio_policy is not present or attribute keep_aspect_ratio_policy is stretch
    require: change of sizes is spatial
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented. Give those the input's sizes.
  - id: resize-axes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is at least 0 or sizes is not present
    require: change of the axes is spatial
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: resize-cubic-sizes-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0
      and attribute axes is not present and rank of X is 4
      and attribute keep_aspect_ratio_policy is not present or attribute keep_aspect_ratio_policy is stretch
    require: entry 1 of size ratios is 1
    presumed: true
    reason: Without antialias, cubic interpolation takes the channels first.
    until: "1.21"
  - id: resize-cubic-sizes-shrink
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0
      and attribute axes is not present and rank of X is 4
      and attribute keep_aspect_ratio_policy is not present or attribute keep_aspect_ratio_policy is stretch
    require: entry 1 of size ratios is 1 or size ratios is at least 1
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
    since: "1.22"
  - id: resize-cubic-axes-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0 and rank of X is 4 and attribute axes is at least 0
    require: entry 1 of scale factors is 1
    presumed: true
    reason: Without antialias, cubic interpolation takes the channels first.
    until: "1.21"
  - id: resize-cubic-axes-shrink
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0 and rank of X is 4 and attribute axes is at least 0
    require: entry 1 of scale factors is 1 or scale factors is at least 1
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
    since: "1.22"
  - id: resize-negative-axes-by-sizes
    ops: [Resize]
    if: attribute mode is not nearest and least of attribute axes is below 0 and sizes is present
    require: change of the axes is spatial
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
    since: "1.27"
  - id: upsample-rank
    ops: [Upsample]
    if: attribute mode is linear
    require: rank of X is 2, 3, 4 or 5
    presumed: true
    reason: Linear interpolation is implemented for images and volumes only.
  - id: upsample-attribute
    ops: [Upsample]
    if: attribute mode is linear
    require: upsampling is spatial
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: upsample-scales
    ops: [Upsample]
    if: attribute mode is linear
    require: change of scale is spatial
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: grid-sample-empty
    ops: [GridSample]
    require: entries 2 to -1 of shape of X is not 0
    presumed: true
    reason: An empty image is refused when it runs.
    since: "1.29"
  - id: affine-grid-batch
    ops: [AffineGrid]
    require: entry 0 of shape of theta is the same as entry 0 of values of size
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: affine-grid-rows
    ops: [AffineGrid]
    require: entry 1 of shape of theta is the same as size of size minus 2
    presumed: true
    reason: It needs one row for each spatial axis, and fails when it runs.
    since: "1.25"
  - id: affine-grid-columns
    ops: [AffineGrid]
    require: entry 2 of shape of theta is the same as size of size minus 1
    presumed: true
    reason: It needs one column more than there are spatial axes, and fails when it runs.
    since: "1.25"
  - id: affine-grid-empty
    ops: [AffineGrid]
    require: entries 2 to -1 of values of size is above 0
    presumed: true
    reason: An empty grid is refused when it runs.
    since: "1.25"
  - id: roi-align-sampling-ratio
    ops: [RoiAlign]
    require: attribute sampling_ratio is at least 0
    presumed: true
    reason: The model fails to load otherwise. Use 0 for an adaptive grid.
  - id: roi-align-batch-indices
    ops: [RoiAlign]
    require: values of batch_indices is below entry 0 of shape of X
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: roi-align-negative-indices
    ops: [RoiAlign]
    require: values of batch_indices is at least 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: roi-pool-scale
    ops: [MaxRoiPool]
    require: attribute spatial_scale is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: suppression-least-threshold
    ops: [NonMaxSuppression]
    require: values of iou_threshold is at least 0
    presumed: true
    reason: The kernel fails when it runs.
  - id: suppression-greatest-threshold
    ops: [NonMaxSuppression]
    require: values of iou_threshold is at most 1
    presumed: true
    reason: The kernel fails when it runs.
