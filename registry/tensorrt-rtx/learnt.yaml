# Written by opmatrix probe, which keeps your reasons and comments. Put conditions of your own in another file.
format: 2
target: tensorrt-rtx
domain: ai.onnx
evidence: run
conditions:
  - id: greatest-rank-every-input-at-least-2
    ops: [ArgMax, ArgMin, LogSoftmax]
    require: greatest of rank of every input is at least 2
    reason: 'In one case: at least 2 dimensions are required for input.'
  - id: entry-1-shape-q-static
    ops: [Attention]
    require: entry 1 of shape of Q is static
    reason: 'In one case: node_of_y0_AttentionInput: query number of heads must be divisible by key/value number of heads.'
  - id: entry-minus-1-shape-q-static
    ops: [Attention]
    require: entry -1 of shape of Q is static
    uncertain: true
    reason: 'In one case: node_of_y0_AttentionInput: Query, Key, Value tensors must have the same head dimension.'
  - id: softcap-at-most-0
    ops: [Attention]
    require: attribute softcap is at most 0
    reason: 'In one case: Setting softcap is not supported in TensorRT Attention.'
  - id: softmax-precision-0
    ops: [Attention]
    require: attribute softmax_precision is 0
    reason: 'In one case: Setting softmax precision is not supported in TensorRT Attention.'
  - id: dilations-at-most-1
    ops: [AveragePool, MaxPool]
    require: attribute dilations is at most 1
    reason: 'In one case: This version of TensorRT does not support dilations other than 1.'
  - id: rank-every-input-at-most-5
    ops: [AveragePool, Conv, ConvTranspose, MaxPool]
    require: rank of every input is at most 5
    reason: A window has at most three spatial axes.
  - id: saved-mean-not-present
    ops: [BatchNormalization]
    require: saved_mean is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: saved-var-not-present
    ops: [BatchNormalization]
    require: saved_var is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: spatial-1
    ops: [BatchNormalization]
    require: attribute spatial is 1
    reason: 'In one case: importBatchNormalization: (inputs.at(1).shape().nbDims == 1): The shape of the scale input must
      be (C, ).'
  - id: training-mode-0
    ops: [BatchNormalization]
    require: attribute training_mode is 0
    reason: 'In one case: This version of TensorRT does not support training_mode == 1 in BatchNormalization.'
  - id: greatest-rank-every-input-0
    ops: [BlackmanWindow, HammingWindow, HannWindow]
    require: greatest of rank of every input is 0
    reason: The length must be a scalar.
  - id: output-datatype-1
    ops: [BlackmanWindow, HammingWindow, HannWindow]
    require: attribute output_datatype is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: target-type-not-constant
    ops: [CastLike]
    require: target_type is not constant
    if: type of T2 is uint8
    uncertain: true
    reason: 'In one case: ... For output tensor y0, the parsed type is int32 which does not match the ONNX specification
      type uint8.'
  - id: value-string-not-present
    ops: [Constant]
    require: attribute value_string is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: value-strings-not-present
    ops: [Constant]
    require: attribute value_strings is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: shape-w-static
    ops: [Conv, ConvTranspose]
    require: shape of W is static
    reason: 'In one case: ... failed, condition: allDimsGtEq(kernelSize, 1) && volume(kernelSize) < maxKernelDimsProduct((kernelSize).nbDims).'
  - id: dilations-at-most-1
    ops: [ConvTranspose]
    require: attribute dilations is at most 1
    if: greatest of attribute strides is above 1
    reason: Such nodes failed when probed.
  - id: entry-1-shape-x-static
    ops: [ConvTranspose]
    require: entry 1 of shape of X is static
    reason: 'In one case: IDeconvolutionLayer number of channels in `input` tensor must not be dynamic.'
  - id: size-w-above-0
    ops: [ConvTranspose]
    require: size of W is above 0
    presumed: true
    reason: 'In one case: ... convolution/deconvolution does not support nonzero spatial output dimension with corresponding
      zero input dimension.'
  - id: mask-not-present
    ops: [Dropout]
    require: mask is not present
    if: type of T is float8e4m3fn
    reason: 'In one case: ... IPluginV2Layer, IPluginV3Layer, IDequantizeLayer, IConcatenationLayer, IShuffleLayer, IShapeLayer,
      or IdentityLayer.'
  - id: test-1
    ops: [Dropout]
    require: attribute is_test is 1
    uncertain: true
    reason: 'In one case: TensorRT does not support the Droupout operator with training mode.'
  - id: shape-b-the-same-as-shape-a
    ops: [Equal]
    require: shape of B is the same as shape of A
    if: type of T is uint8
    uncertain: true
    presumed: true
    reason: 'In one case: ... == maxNbDims: The number of dimensions should remain the same adding inputs: -1 != 3.'
  - id: shape-every-input-static
    ops: [EyeLike]
    require: shape of every input is static
    reason: 'In one case: importEyeLike: !isDynamic(dims): Eyelike does not work for dynamically shaped tensors.'
  - id: hidden-size-present
    ops: [GRU]
    require: attribute hidden_size is present
    presumed: true
    reason: 'In one case: it builds no engine.'
  - id: output-sequence-0
    ops: [GRU]
    require: attribute output_sequence is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-sequence-lens-0
    ops: [GRU]
    require: rank of sequence_lens is 0
    if: type of T is float16
    reason: 'In one case: (Unnamed Layer* 44) [Select]: ISelectLayer must have `thenInput` and `elseInput` of same types
      but has Half and Float.'
  - id: data-not-constant
    ops: [Gather]
    require: data is not constant
    if: type of T is int8
    uncertain: true
    reason: 'In one case: ... as a quantized floating-point value, consider using other data types such as kBOOL, kINT32,
      or kINT64 instead.'
  - id: broadcast-0
    ops: [Gemm]
    require: attribute broadcast is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-b-the-same-as-rank-a
    ops: [Gemm]
    require: rank of B is the same as rank of A
    reason: 'In one case: ... == 2 && inputB.getDimensions().nbDims == 2: GEMM must have 2D inputs! inputA has rank 1, inputB
      has rank 2.'
  - id: type-t-not-int8
    ops: [Greater, ScatterND]
    require: type of T is not int8
    uncertain: true
    reason: 'In one case: ... as a quantized floating-point value, consider using other data types such as kBOOL, kINT32,
      or kINT64 instead.'
  - id: greatest-rank-every-input-at-least-4
    ops: [GridSample, LRN]
    require: greatest of rank of every input is at least 4
    reason: It takes images and volumes only.
  - id: rank-bias-at-most-1
    ops: [GroupNormalization]
    require: rank of bias is at most 1
    reason: 'In one case: INormalizationLayer Assertion input.nbDims == scale.nbDims && input.nbDims == bias.nbDims failed.'
  - id: rank-x-at-least-3
    ops: [GroupNormalization]
    require: rank of X is at least 3
    reason: 'In one case: normalizationHelper: nbDims >= 3: Input to normalization should be at least 3D, the actual number
      of dimensions is 2.'
  - id: size-x-above-0
    ops: [GroupNormalization]
    require: size of X is above 0
    presumed: true
    uncertain: true
    reason: Such nodes failed when probed.
  - id: stash-type-1
    ops: [GroupNormalization]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: entry-minus-1-shape-input-at-least-1
    ops: [Hardmax]
    require: entry -1 of shape of input is at least 1
    uncertain: true
    presumed: true
    reason: 'In one case: K of 1 not consistent with axis 2 of length 0.'
  - id: greatest-rank-every-input-at-least-2
    ops: [Hardmax]
    require: greatest of rank of every input is at least 2
    uncertain: true
    reason: 'In one case: at least 2 dimensions are required for input.'
  - id: hidden-size-present
    ops: [LSTM]
    require: attribute hidden_size is present
    presumed: true
    reason: 'In one case: it builds no engine.'
  - id: input-forget-0
    ops: [LSTM]
    require: attribute input_forget is 0
    reason: 'In one case: Coupled input/forget is unsupported in the LSTM converter.'
  - id: output-sequence-0
    ops: [LSTM]
    require: attribute output_sequence is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-sequence-lens-0
    ops: [LSTM]
    require: rank of sequence_lens is 0
    if: type of T is bfloat16 or float16
    reason: 'In one case: ... Layer* 39) [Select]: ISelectLayer must have `thenInput` and `elseInput` of same types but
      has BFloat16 and Float.'
  - id: stash-type-1
    ops: [LayerNormalization, Range]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: dilations-at-most-1
    ops: [LpPool]
    require: attribute dilations is at most 1
    reason: 'In one case: This version of TensorRT does not support dilations other than 1.'
  - id: greatest-pads-at-least-1
    ops: [LpPool]
    require: greatest of attribute pads is at least 1
    if: shape of every input is not static
    uncertain: true
    presumed: true
    reason: 'In one case: ... !attrs.contains("pads"): Pads attribute should not be specified with SAME_LOWER or SAME_UPPER
      auto padding!'
  - id: greatest-rank-every-input-at-least-4
    ops: [LpPool, MeanVarianceNormalization]
    require: greatest of rank of every input is at least 4
    uncertain: true
    presumed: true
    reason: Some nodes with one spatial axis failed to build.
  - id: p-at-most-2
    ops: [LpPool]
    require: attribute p is at most 2
    reason: 'In one case: Only L1 and L2 normalization are supported.'
  - id: rank-every-input-at-most-5
    ops: [LpPool]
    require: rank of every input is at most 5
    reason: 'In one case: Parameter check failed, condition: (windowSize).nbDims == 2 || (windowSize).nbDims == 3.'
  - id: depth-constant
    ops: [OneHot]
    require: depth is constant
    uncertain: true
    reason: 'In one case: Assertion !isInFlight(p.second.symbolicRep) failed.'
  - id: shape-pads-static
    ops: [Pad]
    require: shape of pads is static
    reason: 'In one case: ... == padAxesSize * 2: pads should be twice the length of input axes i.e. 4, actual length is:
      -1.'
  - id: size-every-input-above-0
    ops: [Pad]
    require: size of every input is above 0
    if: pads is not constant
    presumed: true
    uncertain: true
    reason: 'In one case: ... Slice op ''node_of_y0_3_slice'' does not have ends field set. The ends field must be set on
      a slice op.'
  - id: size-pads-above-0
    ops: [Pad]
    require: size of pads is above 0
    if: data is not constant and attribute mode is constant
    presumed: true
    reason: 'In one case: ... Slice op ''node_of_y0_3_slice'' does not have ends field set. The ends field must be set on
      a slice op.'
  - id: axis-not-0
    ops: [QuantizeLinear]
    require: attribute axis is not 0
    if: shape of every input is not static
    uncertain: true
    reason: 'In one case: ScaleMode is illegal.'
  - id: output-dtype-not-2
    ops: [QuantizeLinear]
    require: attribute output_dtype is not 2
    if: y_zero_point is not present
    reason: 'In one case: ... quantization type is UINT8. Set the kENABLE_UINT8_AND_ASYMMETRIC_QUANTIZATION_DLA flag to
      allow importing UINT8.'
  - id: shape-every-input-static
    ops: [QuantizeLinear]
    require: shape of every input is static
    if: type of T3 is int4
    uncertain: true
    reason: 'In one case: IScaleLayer Sub-byte quantization with odd tensor volume is not supported.'
  - id: stash-type-1
    ops: [RMSNormalization, SimplifiedLayerNormalization]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: hidden-size-present
    ops: [RNN]
    require: attribute hidden_size is present
    presumed: true
    reason: 'In one case: it builds no engine.'
  - id: output-sequence-0
    ops: [RNN]
    require: attribute output_sequence is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-sequence-lens-0
    ops: [RNN]
    require: rank of sequence_lens is 0
    if: type of T is not float
    uncertain: true
    reason: 'In one case: (Unnamed Layer* 34) [Select]: ISelectLayer must have `thenInput` and `elseInput` of same types
      but has Half and Float.'
  - id: scale-at-least-0-25
    ops: [RandomNormal, RandomNormalLike]
    require: attribute scale is at least 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: Assertion beta > 0 failed.'
  - id: greatest-rank-every-input-at-least-1
    ops: [RandomNormalLike, RandomUniformLike, ReduceL1, ReduceLogSum]
    require: greatest of rank of every input is at least 1
    reason: Such nodes failed when probed.
  - id: high-at-least-0-25
    ops: [RandomUniform, RandomUniformLike]
    require: attribute high is at least 0.25
    uncertain: true
    presumed: true
    reason: Such nodes failed when probed.
  - id: low-at-most-0
    ops: [RandomUniform]
    require: attribute low is at most 0
    uncertain: true
    reason: Such nodes failed when probed.
  - id: low-at-most-0-25
    ops: [RandomUniformLike]
    require: attribute low is at most 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: Assertion beta >= alpha failed.'
  - id: delta-constant
    ops: [Range]
    require: delta is constant
    if: type of T is double or float
    reason: 'In one case: Assertion x.nbDims == y.nbDims failed. mismatched inputs : x0 [1] and x1_output [] in ONNXTRT_ShapeElementWise.'
  - id: limit-constant
    ops: [Range]
    require: limit is constant
    if: type of T is double or float
    reason: 'In one case: ... == y.nbDims failed. mismatched inputs : ONNXTRT_ShapeElementWise_output [] and x2 [1] in ONNXTRT_ShapeElementWise_0.'
  - id: start-constant
    ops: [Range]
    require: start is constant
    if: type of T is double or float
    reason: 'In one case: ... failed. mismatched inputs : ONNXTRT_ShapeElementWise_output [] and x2_output [1] in ONNXTRT_ShapeElementWise_0.'
  - id: rank-data-at-least-1
    ops: [ReduceL2]
    require: rank of data is at least 1
    reason: 'In one case: node_of_y0_0: at least 1 dimensions are required for input.'
  - id: rank-data-at-least-1
    ops: [ReduceLogSumExp]
    require: rank of data is at least 1
    uncertain: true
    reason: 'In one case: at least 1 dimensions are required for input.'
  - id: axes-constant
    ops: [Unsqueeze]
    require: axes is constant
    reason: Axes are fixed when the engine is built.
  - id: greatest-rank-every-input-at-least-1
    ops: [ReduceMax, ReduceMean]
    require: greatest of rank of every input is at least 1
    reason: 'In one case: at least 1 dimensions are required for input.'
  - id: greatest-rank-every-input-at-least-1
    ops: [ReduceMin, ReduceSum]
    require: greatest of rank of every input is at least 1
    reason: 'In one case: at least 1 dimensions are required for input.'
  - id: greatest-rank-every-input-at-least-1
    ops: [ReduceProd]
    require: greatest of rank of every input is at least 1
    reason: 'In one case: at least 1 dimensions are required for input.'
  - id: greatest-rank-every-input-at-least-1
    ops: [ReduceSumSquare]
    require: greatest of rank of every input is at least 1
    uncertain: true
    reason: 'In one case: node_of_y0_0: at least 1 dimensions are required for input.'
  - id: shape-shape-static
    ops: [Reshape]
    require: shape of shape is static
    reason: 'In one case: Assertion isDefined(it->second) failed. value should have been set by symbolic execution of producer.'
  - id: entry-minus-1-shape-sin-cache-static
    ops: [RotaryEmbedding]
    require: entry -1 of shape of sin_cache is static
    reason: 'In one case: cosCache''s last dimension is -1 but must be half of headSize which is 4.'
  - id: entry-minus-1-shape-x-static
    ops: [RotaryEmbedding]
    require: entry -1 of shape of X is static
    reason: 'In one case: ... (Unnamed Layer* 0) [RotaryEmbedding]: rotaryEmbeddingDim is 0 but must be less than or equal
      to headSize which is -1.'
  - id: entry-2-shape-signal-at-most-1
    ops: [STFT]
    require: entry 2 of shape of signal is at most 1
    uncertain: true
    presumed: true
    reason: 'In one case: ... dims.nbDims == 2 || (dims.nbDims == 3 && dims.d[2] == 1): TensorRT only supports STFT on real-valued
      signals!'
  - id: frame-length-constant
    ops: [STFT]
    require: frame_length is constant
    reason: 'In one case: getStftScalarInitializer: input.is_weights(): frame_length must be an initializer!'
  - id: frame-step-constant
    ops: [STFT]
    require: frame_step is constant
    reason: 'In one case: getStftScalarInitializer: input.is_weights(): frame_step must be an initializer!'
  - id: input-count-at-least-3
    ops: [STFT]
    require: input count is at least 3
    uncertain: true
    presumed: true
    reason: 'In one case: getStftScalarInitializer: input.is_weights(): frame_step must be an initializer!'
  - id: window-constant
    ops: [STFT]
    require: window is constant
    reason: 'In one case: importSTFT: inputs.at(2).is_weights(): windowWeights must be an initializer!'
  - id: directions-not-present
    ops: [Scan]
    require: attribute directions is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: scan-input-axes-not-present
    ops: [Scan]
    require: attribute scan_input_axes is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: sequence-lens-not-present
    ops: [Scan]
    require: sequence_lens is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: reduction-none
    ops: [ScatterElements]
    require: attribute reduction is none
    reason: It has no reductions.
  - id: inv-std-var-not-present
    ops: [SimplifiedLayerNormalization]
    require: inv_std_var is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: greatest-rank-every-input-at-least-2
    ops: [Softmax]
    require: greatest of rank of every input is at least 2
    if: version is above 11
    reason: 'In one case: at least 2 dimensions are required for input.'
  - id: entry-minus-2-shape-past-cache-static
    ops: [TensorScatter]
    require: entry -2 of shape of past_cache is static
    reason: 'In one case: The KV cache tensor must have a static sequence length dimension.'
  - id: greatest-rank-every-input-4
    ops: [TensorScatter]
    require: greatest of rank of every input is 4
    reason: 'In one case: importTensorScatter: cacheDims == 4: The past_cache tensor is required to be 4D, got 3D.'
  - id: mode-not-circular
    ops: [TensorScatter]
    require: attribute mode is not circular
    reason: 'In one case: importTensorScatter: mode == "linear": Only linear mode is supported for now, got circular.'
  - id: past-cache-not-constant
    ops: [TensorScatter]
    require: past_cache is not constant
    reason: 'In one case: The cache tensor must be a network input.'
  - id: size-every-input-above-0
    ops: [TensorScatter]
    require: size of every input is above 0
    presumed: true
    reason: Such nodes failed when probed.
  - id: update-not-constant
    ops: [TensorScatter]
    require: update is not constant
    reason: Such nodes failed when probed.
  - id: rank-every-input-at-most-6
    ops: [Unsqueeze]
    require: rank of every input is at most 6
    reason: 'In one case: unsqueeze would produce a tensor with rank greater than Dims::MAX_DIMS.'
  - id: rank-x-at-least-1
    ops: [Upsample]
    require: rank of X is at least 1
    uncertain: true
    reason: 'In one case: importUpsample: (nbDims > 0): The input tensor cannot be a scalar.'
  - id: scales-constant
    ops: [Upsample]
    require: scales is constant
    reason: 'In one case: Assertion !isInFlight(p.second.symbolicRep) failed.'
  - id: rank-every-input-at-most-8
    ops: [Where]
    require: rank of every input is at most 8
    reason: 'In one case: Failed to convert ONNX dimensions to TensorRT dimensions.'
  - id: cache-indirection-not-present
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: cache_indirection is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: entry-minus-1-shape-query-at-least-2
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: entry -1 of shape of query is at least 2
    uncertain: true
    presumed: true
    reason: 'In one case: ONNXTRT_ShapeShuffle: has zero placeholder that refers to invalid axis 3.'
  - id: mask-filter-value-not-present
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: attribute mask_filter_value is not present
    reason: 'In one case: ... kSUPPORTED_ATTRS.count(attr.name()) != 0: Unsupported MultiHeadAttention attribute: mask_filter_value.'
  - id: past-sequence-length-not-present
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: past_sequence_length is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: qk-not-present
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: qk is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-key-at-most-3
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: rank of key is at most 3
    reason: 'In one case: ... == 3: TensorRT-RTX MultiHeadAttention only supports 3D explicit query, key, and value tensors.'
  - id: unidirectional-0
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: attribute unidirectional is 0
    if: attention_bias is not constant
    uncertain: true
    reason: 'In one case: ... == CausalMaskKind::kNONE. Option mask cannot be used together with CausalMaskKind other than
      kNONE.'
  - id: shape-pads-static
    ops: [Pad]
    domain: com.microsoft
    require: shape of pads is static
    reason: 'In one case: ... == padAxesSize * 2: pads should be twice the length of input axes i.e. 4, actual length is:
      -1.'
  - id: size-pads-above-0
    ops: [Pad]
    domain: com.microsoft
    require: size of pads is above 0
    if: attribute mode is constant
    presumed: true
    reason: 'In one case: ... Slice op ''node_of_y0_3_slice'' does not have ends field set. The ends field must be set on
      a slice op.'
  - id: delta-present
    ops: [Range]
    domain: com.microsoft
    require: delta is present
    presumed: true
    reason: 'In one case: it builds no engine.'
  - id: input-skip-bias-sum-not-present
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: input_skip_bias_sum is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: inv-std-var-not-present
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: inv_std_var is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: mean-not-present
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: mean is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-skip-the-same-as-rank-input
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: rank of skip is the same as rank of input
    reason: 'In one case: addConstantScalar: nbDims >= 0 && nbDims <= nvinfer1::Dims::MAX_DIMS: nbDims must be between 0
      and 8.'
  - id: entry-minus-1-shape-input-a-multiple-2
    ops: [SpaceToDepth]
    domain: com.ms.internal.nhwc
    require: entry -1 of shape of input is a multiple of 2
    uncertain: true
    presumed: true
    reason: 'In one case: reshape changes volume. Reshaping [2,6,4,515] to [2,6,2,2,257,2].'
