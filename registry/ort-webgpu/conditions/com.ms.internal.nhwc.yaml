format: 2
target: ort-webgpu
evidence: run
domain: com.ms.internal.nhwc
# Measured on 0.5.0 with a software Vulkan driver.
conditions:
  - id: conv-axes
    ops: [Conv, ConvTranspose]
    require: rank of X is at most 5
    fails: true
    presumed: true
    reason: At most three spatial axes are implemented.
  - id: batch-normalization-scale-type
    ops: [BatchNormalization]
    require: type of scale is the same as type of X
    fails: true
    presumed: true
    reason: The shader has one type. Cast the scale and the bias.
  - id: batch-normalization-mean-type
    ops: [BatchNormalization]
    require: type of the fourth input is the same as type of X
    fails: true
    presumed: true
    reason: The shader has one type. Cast the mean and the variance.
