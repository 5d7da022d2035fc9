format: 2
target: ort-webgpu
evidence: run
optimiser_faults:
  - id: transpose-before-pad-with-axes
    chain:
      - ops: Transpose
        where:
          - attribute perm is present
          - "attribute perm is [0, 1] or [0, 2, 1] or [0, 2, 3, 1] or [0, 3, 1, 2] or [0, 2, 3, 4, 1] or [0, 4, 1, 2, 3]"
      - {ops: Pad, where: [axes is present, size of axes is below rank of data, type of T is float or float16]}
    before_placement: true
    reason: >-
      The change of layout moves the Transpose past the Pad, reorders its pads as if it had no axes, and fails. Give pads
      for every axis.
  - id: half-grid-of-fed-size
    chain: [AffineGrid]
    without_kernel: true
    require: size is constant
    if: type of T1 is float16
    reason: Its inlined body fails in a Reshape. Make the size a constant, or compute it in float.
  - id: search-feeds-from-the-cpu
    domain: com.microsoft
    chain: [WhisperBeamSearch]
    outcome: may-fail
    reason: It runs on the CPU, and feeds its subgraphs from there. A node of theirs that is on the GPU then fails.
