format: 2
target: ort-qnn
options: {offload_graph_io_quantization: ["1", "0"]}
habits:
  - {id: needs-opset-7, reason: "The runtime cannot change the layout of an older model, and gives all of it to the CPU."}
  - id: fuses-with-neighbours
    ops: [Erf]
    reason: The Erf of a written-out Gelu runs with the rest of it.
  - id: fuses-with-neighbours
    ops: [ConvInteger, DynamicQuantizeLinear, MatMulInteger]
    reason: A dynamically quantised product with constant weights runs as one on floats.
  - {id: misses-gelu-halved-first, reason: It does not fuse x * (0.5 * (1 + Erf))., until: "2.3"}
  - {id: fails-on-rms-norm, reason: "A float RMS norm with a Reciprocal, ending in Mul(weights, x), cannot be finalised."}
  - {id: takes-inner-doubles, reason: "It refuses double only as an input or output of the graph, and then cannot compile a partition that has one."}
  - {id: fails-on-int64-transposes, reason: "It takes an inner Transpose of int64, and cannot pass the result to the CPU."}
  - {id: needs-declared-output, ops: [GroupNormalization], reason: The runtime infers no shape for it in the new layout.}
  - {id: partitions-late, reason: Every node that the CPU can run first comes before the first partition.}
  - {id: takes-dynamic-shapes, ops: [MaxRoiPool, Reciprocal, RoiAlign, Tan]}
  # Read in the provider's selectors.
  - id: groups-quantised
    ops: [Abs, Add, ArgMax, ArgMin, Asin, Atan, AveragePool, BatchNormalization, Ceil, Clip, Concat, Conv, ConvTranspose, Cos,
          CumSum, DepthToSpace, Div, Einsum, Elu, Equal, Erf, Exp, Expand, Flatten, Floor, Gather, GatherElements, Gelu, Gemm,
          GlobalAveragePool, GlobalMaxPool, Greater, GreaterOrEqual, GridSample, HardSigmoid, HardSwish,
          InstanceNormalization, LRN, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, LpNormalization,
          MatMul, Max, MaxPool, Min, Mul, Neg, PRelu, Pad, Pow, RMSNormalization, Reciprocal, ReduceMax, ReduceMean,
          ReduceMin, ReduceProd, ReduceSum, Relu, Reshape, Resize, Round, ScatterElements, Sigmoid, Sign, Sin, Slice, Softmax,
          Softplus, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Tanh, Tile, TopK, Transpose, Unsqueeze, Where]
  - id: changes-layout
    ops: [AveragePool, BatchNormalization, Conv, ConvTranspose, DepthToSpace, GlobalAveragePool, GlobalMaxPool, GridSample,
          GroupNormalization, InstanceNormalization, LRN, LpPool, MaxPool, Resize, RoiAlign, SpaceToDepth, Upsample]
  # Run, with each type of input and of weights.
  - {id: declines-wider-weights, ops: [Conv, ConvTranspose], since: "2.9"}
  - {id: declines-wider-weights, ops: [BatchNormalization]}
  - {id: declines-signed, ops: [BatchNormalization]}
  - id: converts-outputs
    ops: [Add, Conv, ConvTranspose, Div, Gemm, MatMul, Mul, Relu, Sigmoid, Sub]
    since: "2.9"
    reason: A group may end in another type than it starts with.
  - {id: refuses-wider-weights, ops: [Conv, ConvTranspose, Gemm, InstanceNormalization, LayerNormalization, MatMul]}
  - {id: declines-weights-off-axis, ops: [Conv, ConvTranspose]}
  - {id: declines-per-axis, ops: [Expand, Flatten, Gather, Gemm, MatMul, Reshape, Split, Squeeze, Tile, Unsqueeze]}
  - {id: refuses-fed-weights-per-axis, ops: [Conv, ConvTranspose, Gemm]}
  - {id: refuses-signed, ops: [CumSum, HardSigmoid, InstanceNormalization, LRN, LeakyRelu, LogSoftmax]}
  - {id: refuses-int8, ops: [GatherElements, Neg]}
  - {id: refuses-int16, ops: [ArgMax, ArgMin, AveragePool, DepthToSpace, Expand, GlobalAveragePool, Pow, ReduceMin, SpaceToDepth, Tile]}
  - id: refuses-int16
    ops: [Abs, Atan, Ceil, Clip, Cos, Exp, Floor, GatherElements, LayerNormalization, Log, Min, Neg, Pad, ReduceMax, Round,
          Sign, Sin]
    until: "2.6"
  - {id: refuses-int16-in-groups-or-rank-5, ops: [Conv, ConvTranspose], until: "2.6"}
  - {id: refuses-uint16, ops: [LRN]}
  - {id: refuses-unlike-weights, ops: [LayerNormalization]}
  - {id: needs-narrow-weights-for-int16, ops: [Conv, ConvTranspose, Gemm, MatMul]}
  - {id: needs-symmetric-16-bit-weights, ops: [Conv, ConvTranspose, Gemm, LayerNormalization, MatMul]}
  - {id: refuses-4-bit-weights-per-axis, ops: [BatchNormalization]}
  - {id: refuses-int16-weights, ops: [InstanceNormalization]}
  - {id: refuses-16-bit-weights-of-rank-5, ops: [Conv, ConvTranspose]}
  - {id: needs-symmetric-weights-per-axis, ops: [Conv, ConvTranspose, Gemm, MatMul]}
  - {id: needs-4-bit-weights-per-axis, ops: [Conv, ConvTranspose]}
  - {id: refuses-unsigned-weights-per-axis, ops: [Conv, ConvTranspose, MatMul]}
  - {id: declines-inner-per-axis, ops: [LogSoftmax, Softmax]}
  - {id: fails-on-4-bits-of-rank-5, ops: [Add, AveragePool, Concat, Conv, ConvTranspose, Relu, Reshape, Sigmoid, Where]}
  - {id: fails-on-16-bits, ops: [PRelu]}
  - {id: fails-on-signed-broadcasts, ops: [Where]}
  - {id: fails-on-weights-per-axis, ops: [InstanceNormalization, LayerNormalization]}
  - {id: fails-all-per-axis, ops: [MatMul]}
  - id: fails-per-axis
    ops: [Abs, Add, ArgMax, ArgMin, Atan, AveragePool, Ceil, Clip, Concat, Cos, CumSum, DepthToSpace, Div, Elu, Equal, Exp,
          Floor, GatherElements, Gelu, GlobalAveragePool, GlobalMaxPool, Greater, GreaterOrEqual, HardSigmoid, HardSwish, LRN,
          LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, LpNormalization, Max, MaxPool, Min, Mul, Neg, PRelu, Pad, Pow,
          Reciprocal, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Relu, Resize, Round, Sigmoid, Sign, Sin, Slice, Softmax,
          Softplus, SpaceToDepth, Sqrt, Sub, Tanh, Where]
