# The kinds of node in each function body, as ONNX Runtime inlines them where no kernel takes the operator.
# Bodies change between releases of onnx without a new version, so these follow the runtime, and not the newest onnx.
format: 2
functions:
  - op: AffineGrid
    versions: 20
    static: true
    nodes: ["Constant() -> int64", "CastLike(int64, T1) -> T1", "Size(int64) -> int64", "Equal(int64, int64) -> bool",
            "If(bool) -> T1", "Range(int64, int64, int64) -> int64", "ConstantOfShape(int64) -> float",
            "Shape(T1) -> int64", "Expand(int64, int64) -> int64", "GatherElements(T1, int64) -> T1",
            "Split(T1) -> T1", "Squeeze(T1, int64) -> T1", "Unsqueeze(T1, int64) -> T1", "Slice(T1, int64, int64) -> T1",
            "Add(T1, T1) -> T1", "Sub(T1, T1) -> T1", "Mul(T1, T1) -> T1", "Div(T1, T1) -> T1", "Concat(T1) -> T1",
            "Reshape(T1, int64) -> T1", "Transpose(T1) -> T1", "MatMul(T1, T1) -> T1", "Identity(T1) -> T1"]
  - op: Attention
    versions: 23-25
    nodes: ["Shape(T1) -> int64", "Concat(int64) -> int64", "Div(int64, int64) -> int64", "Mod(int64, int64) -> int64",
            "Equal(int64, int64) -> bool", "Not(bool) -> bool", "And(bool, bool) -> bool",
            "Where(bool, int64, int64) -> int64", "Cast(int64) -> float", "Sqrt(float) -> float", "Cast(float) -> T1",
            "Gather(int64, int64) -> int64", "Range(int64, int64, int64) -> int64", "Less(int64, int64) -> bool",
            "ConstantOfShape(int64) -> float", "Squeeze(int64, int64) -> int64", "Identity(T1) -> T1",
            "Reshape(T1, int64) -> T1", "Transpose(T1) -> T1", "Unsqueeze(T1, int64) -> T1", "Expand(T1, int64) -> T1",
            "Mul(T1, T1) -> T1", "MatMul(T1, T1) -> T1", "Add(T1, T1) -> T1", "Softmax(T1) -> T1",
            "ReduceMax(T1, int64) -> T1", "Equal(T1, T1) -> bool", "Where(bool, T1, T1) -> T1", "MatMul(T1, T2) -> T1",
            "Tanh(T1) -> T1 if attribute softcap is not 0",
            "Cast(U) -> T1 if attn_mask is present",
            "Pad(U, int64, U, int64) -> U if version is at least 24 and type of attn_mask is not bool",
            "Add(U, U) -> U if type of attn_mask is not bool and attribute is_causal is 1",
            "Add(U, U) -> U if type of attn_mask is not bool and nonpad_kv_seqlen is present",
            "Sub(int64, int64) -> int64 if version is at least 24",
            "LessOrEqual(int64, int64) -> bool if version is at least 25",
            "Neg(int64) -> int64 if version is at least 25"]
  - op: Bernoulli
    versions: 15-22
    nodes: ["RandomUniformLike(T1) -> T1", "Greater(T1, T1) -> bool", "Cast(bool) -> T2"]
  - op: BlackmanWindow
    versions: 17
    static: true
    nodes: &window ["Constant() -> float", "Cast(T1) -> float", "Range(float, float, float) -> float",
                    "Add(float, float) -> float", "Sub(float, float) -> float", "Mul(float, float) -> float",
                    "Div(float, float) -> float", "Cos(float) -> float", "Cast(float) -> T2"]
  - {op: CastLike, versions: 15-25, nodes: ["Cast(T1) -> T2"]}
  - op: CausalConvWithState
    versions: 27
    nodes: ["Shape(T) -> int64", "Sub(int64, int64) -> int64", "Mul(int64, int64) -> int64",
            "ConstantOfShape(int64) -> float", "CastLike(float, T) -> T", "Concat(T) -> T", "Conv(T, T) -> T",
            "Slice(T, int64, int64, int64) -> T", "Identity(T) -> T", "Cast(T) -> float", "Sigmoid(float) -> float"]
  - {op: Celu, versions: 12, nodes: ["Div(T, T) -> T", "Elu(T) -> T", "Mul(T, T) -> T"]}
  - op: Celu
    versions: 28
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Div(T, T) -> T", "Elu(T) -> T", "Mul(T, T) -> T"]
  - op: CenterCropPad
    versions: 18
    nodes: ["Shape(T) -> int64", "Gather(int64, int64) -> int64 if attribute axes is present", "Max(int64, Tind) -> int64",
            "Add(int64, int64) -> int64", "Sub(int64, int64) -> int64", "Div(int64, int64) -> int64",
            "Concat(int64) -> int64", "Pad(T, int64) -> T", "Slice(T, int64, int64) -> T"]
  - op: Clip
    versions: 13
    nodes: ["Identity(T) -> T if min is not present and max is not present",
            "Less(T, T) -> bool if min is present", "Where(bool, T, T) -> T if min is present",
            "Less(T, T) -> bool if max is present", "Where(bool, T, T) -> T if max is present"]
  - op: DepthToSpace
    versions: 28
    nodes: &blocks ["Shape(T) -> int64", "Slice(int64, int64, int64) -> int64", "Mul(int64, int64) -> int64",
                    "Div(int64, int64) -> int64", "Concat(int64) -> int64", "Reshape(T, int64) -> T", "Transpose(T) -> T"]
  - op: Elu
    versions: 6-22
    opset: 18
    static: true
    nodes: &exponential ["Constant() -> float", "CastLike(float, T) -> T", "Less(T, T) -> bool", "Exp(T) -> T",
                         "Sub(T, T) -> T", "Mul(T, T) -> T", "Where(bool, T, T) -> T"]
  - op: Gelu
    versions: 20
    nodes: ["CastLike(float, T) -> T", "Sqrt(T) -> T", "Sum(T, T) -> T", "Mul(T, T) -> T",
            "Div(T, T) -> T if attribute approximate is not tanh", "Erf(T) -> T if attribute approximate is not tanh",
            "Pow(T, T) -> T if attribute approximate is tanh", "Tanh(T) -> T if attribute approximate is tanh"]
  - op: GreaterOrEqual
    versions: 12-16
    static: true
    nodes: ["Greater(T, T) -> bool", "Equal(T, T) -> bool", "Or(bool, bool) -> bool"]
  - op: GroupNormalization
    versions: 18
    nodes: ["Shape(T) -> int64", "Div(int64, int64) -> int64", "Concat(int64) -> int64", "Cast(float) -> T",
            "Reshape(T, int64) -> T", "ReduceMean(T, int64) -> T", "Mul(T, T) -> T", "Sub(T, T) -> T",
            "Add(T, T) -> T", "Sqrt(T) -> T", "Div(T, T) -> T"]
  - op: GroupNormalization
    versions: 21
    nodes: ["Shape(T) -> int64", "Div(int64, int64) -> int64", "Concat(int64) -> int64", "Cast(T) -> stash_type",
            "Reshape(stash_type, int64) -> stash_type", "ReduceMean(stash_type, int64) -> stash_type",
            "Mul(stash_type, stash_type) -> stash_type", "Sub(stash_type, stash_type) -> stash_type",
            "Add(stash_type, stash_type) -> stash_type", "Sqrt(stash_type) -> stash_type",
            "Div(stash_type, stash_type) -> stash_type", "Cast(stash_type) -> T", "Reshape(T, int64) -> T",
            "Mul(T, T) -> T", "Add(T, T) -> T"]
  - {op: HammingWindow, versions: 17, static: true, nodes: *window}
  - {op: HannWindow, versions: 17, static: true, nodes: *window}
  - op: HardSigmoid
    versions: 6-22
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Mul(T, T) -> T", "Add(T, T) -> T", "Min(T, T) -> T",
            "Max(T, T) -> T"]
  - {op: HardSwish, versions: 14-22, static: true, nodes: ["HardSigmoid(T) -> T", "Mul(T, T) -> T"]}
  - op: LayerNormalization
    versions: 1-17
    nodes: ["Shape(T) -> int64", "Size(int64) -> int64", "Slice(int64, int64, int64) -> int64", "Neg(int64) -> int64",
            "ConstantOfShape(int64) -> int64", "Concat(int64) -> int64", "Flatten(T) -> T", "Cast(T) -> stash_type",
            "ReduceMean(stash_type) -> stash_type", "Mul(stash_type, stash_type) -> stash_type",
            "Sub(stash_type, stash_type) -> stash_type", "Add(stash_type, stash_type) -> stash_type",
            "Sqrt(stash_type) -> stash_type", "Div(stash_type, stash_type) -> stash_type",
            "Reciprocal(stash_type) -> stash_type", "Cast(stash_type) -> T", "Mul(T, T) -> T",
            "Add(T, T) -> T if B is present", "Reshape(T, int64) -> T"]
  - op: LeakyRelu
    versions: 16
    static: true
    nodes: &leaky ["Constant() -> float", "CastLike(float, T) -> T", "Less(T, T) -> bool", "Mul(T, T) -> T",
                   "Where(bool, T, T) -> T"]
  - op: LessOrEqual
    versions: 12-16
    static: true
    nodes: ["Less(T, T) -> bool", "Equal(T, T) -> bool", "Or(bool, bool) -> bool"]
  - op: LinearAttention
    versions: 27
    nodes: ["Shape(T) -> int64", "Concat(int64) -> int64", "Div(int64, int64) -> int64", "Equal(int64, int64) -> bool",
            "Reshape(T, int64) -> T", "Transpose(T) -> T", "ConstantOfShape(int64) -> float", "If(bool) -> float",
            "Scan(float, T) -> float", "Cast(T) -> float", "Sqrt(float) -> float", "Reciprocal(float) -> float",
            "Exp(float) -> float", "Expand(float, int64) -> float", "Squeeze(float, int64) -> float",
            "Unsqueeze(float, int64) -> float", "MatMul(float, float) -> float", "Mul(float, float) -> float",
            "Add(float, float) -> float", "Sub(float, float) -> float", "Identity(T) -> T", "CastLike(float, T) -> T"]
  - op: LogSoftmax
    versions: 13
    nodes: ["ReduceMax(T) -> T", "Sub(T, T) -> T", "Exp(T) -> T", "ReduceSum(T, int64) -> T", "Log(T) -> T"]
  - op: MeanVarianceNormalization
    versions: 9-13
    static: true
    nodes: &standardise ["Constant() -> float", "ReduceMean(T) -> T", "Pow(T, float) -> T", "Sub(T, T) -> T",
                         "Sqrt(T) -> T", "Add(T, float) -> T", "Div(T, T) -> T"]
  - {op: MeanVarianceNormalization, versions: 13, opset: 18, static: true, nodes: *standardise}
  - {op: Mish, versions: 18-22, static: true, nodes: ["Softplus(T) -> T", "Tanh(T) -> T", "Mul(T, T) -> T"]}
  - op: NegativeLogLikelihoodLoss
    versions: 12-22
    nodes: ["Unsqueeze(Tind) -> Tind", "GatherElements(T, Tind) -> T", "Neg(T) -> T", "Squeeze(T) -> T",
            "Slice(T, int64, int64, int64) -> T",
            "ReduceMean(T) -> T if attribute reduction is mean and weight is not present",
            "ReduceSum(T) -> T if attribute reduction is sum",
            "Gather(T, Tind) -> T if weight is present", "Mul(T, T) -> T if weight is present",
            "ReduceSum(T) -> T if attribute reduction is mean and weight is present",
            "Div(T, T) -> T if attribute reduction is mean and weight is present",
            "Sub(Tind, Tind) -> Tind if attribute ignore_index is present",
            "Cast(Tind) -> int64 if attribute ignore_index is present",
            "Equal(int64, int64) -> bool if attribute ignore_index is present",
            "Where(bool, Tind, Tind) -> Tind if attribute ignore_index is present",
            "Where(bool, T, T) -> T if attribute ignore_index is present",
            "Mul(T, T) -> T if attribute ignore_index is present",
            "ReduceSum(T) -> T if attribute reduction is mean and attribute ignore_index is present",
            "Div(T, T) -> T if attribute reduction is mean and attribute ignore_index is present"]
  - {op: PRelu, versions: 16, static: true, nodes: *leaky}
  - op: RMSNormalization
    versions: 23
    nodes: ["Shape(T) -> int64", "Size(int64) -> int64", "Range(int64, int64, int64) -> int64", "Cast(T) -> stash_type",
            "Mul(stash_type, stash_type) -> stash_type", "ReduceMean(stash_type, int64) -> stash_type",
            "Add(stash_type, stash_type) -> stash_type", "Sqrt(stash_type) -> stash_type",
            "Div(stash_type, stash_type) -> stash_type", "Cast(stash_type) -> T", "Mul(T, V) -> V"]
  - op: Range
    versions: 27
    nodes: ["Cast(T) -> float", "Sub(float, float) -> float", "Div(float, float) -> float", "Ceil(float) -> float",
            "Relu(float) -> float", "Cast(float) -> int64", "Loop(int64, bool, float) -> float",
            "Add(float, float) -> float", "Identity(float) -> float", "Cast(float) -> T"]
  - {op: ReduceL1, versions: 18, static: true, nodes: ["Abs(T) -> T", "ReduceSum(T) -> T"]}
  - op: ReduceL2
    versions: 18
    static: true
    nodes: ["Mul(T, T) -> T", "ReduceSum(T) -> T", "Cast(T) -> float", "Sqrt(float) -> float", "CastLike(float, T) -> T"]
  - {op: ReduceLogSum, versions: 18-28, static: true, nodes: ["ReduceSum(T) -> T", "Log(T) -> T"]}
  - op: ReduceLogSumExp
    versions: 18-28
    static: true
    nodes: ["Cast(T) -> double", "Exp(double) -> double", "ReduceSum(double) -> double", "Log(double) -> double",
            "CastLike(double, T) -> T"]
  - {op: ReduceSumSquare, versions: 18, static: true, nodes: ["Mul(T, T) -> T", "ReduceSum(T) -> T"]}
  - op: Relu
    versions: 14
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Max(T, T) -> T"]
  - op: RotaryEmbedding
    versions: 23
    nodes: ["Shape(T) -> int64", "Div(int64, int64) -> int64", "Sub(int64, int64) -> int64", "Transpose(T) -> T",
            "Reshape(T, int64) -> T", "Split(T, int64) -> T", "Slice(T, int64, int64, int64) -> T", "Identity(T) -> T",
            "Gather(T, int64) -> T if position_ids is present", "Unsqueeze(T, int64) -> T", "Mul(T, T) -> T",
            "Add(T, T) -> T", "Sub(T, T) -> T", "Concat(T) -> T"]
  - {op: Selu, versions: 6-22, opset: 18, static: true, nodes: *exponential}
  - op: SequenceMap
    versions: 17
    nodes: ["SequenceLength(S) -> int64", "SequenceAt(S, int64) -> any", "SequenceEmpty() -> S",
            "SequenceInsert(S, any) -> S", "Identity(bool) -> bool", "Loop(int64, bool, S) -> S"]
  - op: Shrink
    versions: 9
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Neg(T) -> T", "Less(T, T) -> bool", "Add(T, T) -> T",
            "Sub(T, T) -> T", "Where(bool, T, T) -> T"]
  - op: Softmax
    versions: 13
    nodes: ["ReduceMax(T) -> T", "Sub(T, T) -> T", "Exp(T) -> T", "ReduceSum(T, int64) -> T", "Div(T, T) -> T"]
  - op: SoftmaxCrossEntropyLoss
    versions: 12-13
    nodes: ["Shape(T) -> int64", "Reshape(T, int64) -> T", "Transpose(T) -> T", "LogSoftmax(T) -> T",
            "Identity(T) -> T if log_prob is present",
            "NegativeLogLikelihoodLoss(T, Tind) -> T if weights is not present",
            "NegativeLogLikelihoodLoss(T, Tind, T) -> T if weights is present"]
  - op: Softplus
    versions: 1-22
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Exp(T) -> T", "Add(T, T) -> T", "Log(T) -> T"]
  - op: Softsign
    versions: 1-22
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Abs(T) -> T", "Add(T, T) -> T", "Div(T, T) -> T"]
  - {op: SpaceToDepth, versions: 28, nodes: *blocks}
  - {op: SwiGLU, versions: 28, static: true, nodes: ["Swish(T) -> T", "Mul(T, T) -> T"]}
  - op: Swish
    versions: 24
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Mul(T, T) -> T", "Sigmoid(T) -> T"]
  - op: ThresholdedRelu
    versions: 10-22
    opset: 18
    static: true
    nodes: ["Constant() -> float", "CastLike(float, T) -> T", "Less(T, T) -> bool", "Where(bool, T, T) -> T"]

  - op: FastGelu
    domain: com.microsoft
    versions: 1
    nodes: ["Add(T, T) -> T", "Sum(T, T) -> T", "Mul(T, T) -> T", "Tanh(T) -> T", "Identity(T) -> T if bias is not present"]
  - {op: Gelu, domain: com.microsoft, versions: 1, nodes: ["Mul(T, T) -> T", "Erf(T) -> T", "Add(T, T) -> T"]}
  - {op: QuickGelu, domain: com.microsoft, versions: 1, nodes: ["Mul(T, T) -> T", "Sigmoid(T) -> T"]}
