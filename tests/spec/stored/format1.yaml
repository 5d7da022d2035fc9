# Every key of format 1. Never edit this file: it stands for those that users have stored.
format: 1
target: old-cpu
dialect: onnx
title: An old build
provider: OldExecutionProvider
open_ranges: one-version
runs_deprecated: true
without_kernel:
  {function_bodies: true, casts: {float16: float}, folded: [Constant], removed: [Identity], late_bodies_until: "1.17"}
loader:
  folds_constants: true
  keeps_branches_until: "1.17"
  refused_types: [complex64]
  unchecked_attributes: [Relu]
  introduces: {MatMul and Add: [Gemm]}
releases:
  - release: "1.17"
    source: the onnxruntime 1.17.3 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.17
    ir_version: 9
    opsets: {ai.onnx: 20}
  - {release: "1.30", signatures: onnxruntime@1.30, known_opsets: {ai.onnx: 21}, upper_bound: true}
kernels:
  - {op: Abs, opset: 13+, each: T, types: {T: [float, int8 since 1.30]}, note: Exact.}
  - {op: Neg, domain: ai.onnx, opset: 13, types: {T: [float, string]}, until: "1.17", imported: true}
  - op: MaxPool
    opset: 12
    when:
      - {id: overlap, require: the window overlap is at least 1, if: rank of X is 4, reason: Why., presumed: true}
conditions:
  - {id: flat, ops: [Abs], require: rank of X is at most 4, since: "1.30"}
optimiser_faults:
  - &pool
    id: pad-into-pool
    chain:
      - {ops: Pad, shared_with: nodes, where: [pads is constant, {require: rank of data is 4, until: "1.17"}]}
      - {ops: Cast, optional: true}
      - {ops: MaxPool, beside: Cast, where: [window overlap is at most 9]}
    adds_pads: true
    require: window overlap is at least 1
    if: output count is 1
    before_placement: true
    optimiser: Pad_Fusion
    from_opset: 11
    perhaps: true
  - {<<: *pool, id: certain, perhaps: false, rejoins: true}
  - {id: mended, chain: [Sigmoid, Mul], mends: true, without_kernel: true, reason: Fused.}
waivers:
  - {rule: refusal, ops: [Abs], cases: [int8], reason: Known.}
varies_by_platform:
  - {domain: ai.onnx, ops: [Abs], type: float16, reason: Arm.}
parameters:
  - {op: Abs, forms: ["in A:T, out B:T"]}
---
format: 1
target: old-gpu
fallback: ort-cpu
based_on: ort-cpu
loader: {leaves_shapes: true}
kernels: [{op: Abs, opset: 13}]
---
format: 1
target: old-lite
dialect: tflite
loader: {reads_only_shapes: [SHAPE], keeps_order: [IF]}
without_kernel: {folded: [ABS]}
dynamic_outputs:
  - {ops: [SLICE], sized_by: [begin], resizable: input, if: rank of input is 4, perhaps: true}
kernels:
  - {op: ABS, opset: 1-2, types: {T: [float]}}
  - {op: ABS, opset: 1-2, types: {T: [int8]}, unknown: Not probed.}
  - {op: MAX_POOL_2D, opset: 1, when: [{id: area, require: window area is at most 256}]}
  - {op: SPLIT, opset: 1, when: [{id: even, require: split remainder is 0}]}
  - {op: FULLY_CONNECTED, opset: 1, types: {B: [absent]}}
---
format: 1
target: old-delegate
dialect: tflite
fallback: litert
carries: {bool: uint8}
options: {mode: [fast, exact]}
delegation: {min_nodes: 2, max_partitions: 3, float16_weights: true, static_sizes: true}
kernels: [{op: ABS, opset: 1}]
---
format: 1
target: old-reference
implementation: reference
---
format: 1
domain: com.old
type_sets: {small: [int8, uint8]}
sources: {old: ["1.0"]}
operators:
  - op: Warp
    version: 1
    from: [old since 1.0]
    deprecated: false
    function_from: 1
    inputs: {x: T}
    outputs: {y: T}
    types: {T: [small]}
    attributes: {mode: string = linear}
functions:
  - {op: Warp, versions: 1+, opset: 1, static: true, nodes: ["Abs(T) -> T if attribute mode is linear"]}
