format: 2
target: ort-cpu
evidence: run
# The optimiser moves a change of layout past a Resize towards another Transpose, whichever axes the Resize changes.
optimiser_faults:
  - &width
    id: transposes-around-scaled-width
    chain:
      - &to_last {ops: Transpose, where: [attribute perm is present, "attribute perm is [0, 2, 3, 1]"]}
      - &scaled
        ops: Resize
        where: [attribute mode is linear or cubic, attribute axes is not present, sizes is not present, scales is constant]
    checks: [leads-to-transpose]
    require: entry 2 of values of scales is 1 or entry 3 of values of scales is 1
    optimiser: TransposeOptimizer_CPUExecutionProvider
    reason: The optimiser moves the Transpose past the Resize, which then interpolates across the channels, and fails.
    since: "1.17"
  - &height
    <<: *width
    id: transposes-around-scaled-height
    chain:
      - &to_first {ops: Transpose, where: [attribute perm is present, "attribute perm is [0, 3, 1, 2]"]}
      - *scaled
    require: entry 1 of values of scales is 1 or entry 2 of values of scales is 1
  - &sized_width
    <<: *width
    id: transposes-around-sized-width
    chain:
      - *to_last
      - &sized
        ops: Resize
        where:
          - attribute mode is linear or cubic
          - attribute axes is not present
          - attribute keep_aspect_ratio_policy is stretch
          - sizes is present
          - sizes is constant
          - entry 1 of shape of X is static
          - entry 2 of shape of X is static
          - entry 3 of shape of X is static
    require: entry 2 of size ratios is 1 or entry 3 of size ratios is 1
  - &sized_height
    <<: *width
    id: transposes-around-sized-height
    chain: [*to_first, *sized]
    require: entry 1 of size ratios is 1 or entry 2 of size ratios is 1
  - {<<: *width, id: early-transposes-around-scaled-width, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}
  - {<<: *height, id: early-transposes-around-scaled-height, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}
  - {<<: *sized_width, id: early-transposes-around-sized-width, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}
  - {<<: *sized_height, id: early-transposes-around-sized-height, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}

  - &cubic
    <<: *width
    id: transposes-around-cubic-scaled-height
    chain: [*to_first, *scaled]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0
    require: entry 2 of values of scales is 1 or values of scales is at least 1
    reason: The optimiser moves the Transpose past the Resize, whose cubic mode cannot shrink channels last, and fails.
    since: "1.22"
  - <<: *cubic
    id: transposes-around-cubic-sized-height
    chain: [*to_first, *sized]
    require: entry 2 of size ratios is 1 or size ratios is at least 1
  - <<: *cubic
    id: transposes-around-cubic-scaled-width
    chain: [*to_last, *scaled]
    require: entry 3 of values of scales is at least 1
    since: "1.17"
  - <<: *cubic
    id: transposes-around-cubic-sized-width
    chain: [*to_last, *sized]
    require: entry 3 of size ratios is at least 1
    since: "1.17"
