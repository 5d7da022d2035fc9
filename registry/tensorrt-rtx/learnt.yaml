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
  - id: entry-minus-1-shape-k-a-multiple-16
    ops: [Attention]
    require: entry -1 of shape of K is a multiple of 16
    uncertain: true
    reason: 'In one case: ... with dedicated kernels.) Alternatively, padded attention operation may be marked as decomposable,
      using the TensorRT.'
  - id: entry-minus-1-shape-q-static
    ops: [Attention]
    require: entry -1 of shape of Q is static
    uncertain: true
    reason: 'In one case: node_of_y0_AttentionInput: Query, Key, Value tensors must have the same head dimension.'
  - id: present-key-not-present
    ops: [Attention]
    require: present_key is not present
    uncertain: true
    presumed: true
    reason: 'In one case: Setting softcap is not supported in TensorRT Attention.'
  - id: shape-v-the-same-as-shape-k
    ops: [Attention]
    require: shape of V is the same as shape of K
    uncertain: true
    reason: 'In one case: node_of_y0_AttentionInput: Key and Value must have the same shape.'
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
    reason: 'In one case of AveragePool: ... || nbSpatialDims == 2 || nbSpatialDims == 3): The attribute kernel_shape misaligns
      with the shape of the input tensor.'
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
  - id: output-shape-at-most-2
    ops: [ConvTranspose]
    require: attribute output_shape is at most 2
    uncertain: true
    reason: 'In one case: importConvTranspose: begPadding.d[i] >= 0: TensorRT does not support negative pre-padding in the
      ConvTranspose operator!'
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
  - id: hidden-size-present
    ops: [GRU]
    require: attribute hidden_size is present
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
    reason: 'In one case of GridSample: Parameter check failed, condition: elem(input.getDimensions().nbDims, {4, 5}).'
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
  - id: beta-at-least-0-25
    ops: [LRN]
    require: attribute beta is at least 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: Parameter check failed, condition: (beta >= kLRN_MIN_BETA && beta <= kLRN_MAX_BETA).'
  - id: bias-at-least-1
    ops: [LRN]
    require: attribute bias is at least 1
    uncertain: true
    presumed: true
    reason: 'In one case: Parameter check failed, condition: (k >= kLRN_MIN_K && k <= kLRN_MAX_K).'
  - id: size-3
    ops: [LRN]
    require: attribute size is 3
    if: attribute size is above 1
    uncertain: true
    reason: 'In one case: ... check failed, condition: (windowSize >= kLRN_MIN_WINDOW && windowSize <= kLRN_MAX_WINDOW &&
      (windowSize & ...)).'
  - id: hidden-size-present
    ops: [LSTM]
    require: attribute hidden_size is present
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
  - id: fmod-1
    ops: [Mod]
    require: attribute fmod is 1
    if: type of T is not int64
    uncertain: true
    presumed: true
    reason: 'In one case: ... The fmod attribute is set to 0. Inputs cannot be of floating point types. The current input
      type is FLOAT.'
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
  - id: axes-constant
    ops: [Unsqueeze]
    require: axes is constant
    reason: 'In one case of ReduceMax: ... Axis input must resolve to a build-time constant (an initializer or a constant-foldable
      subgraph)!'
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
  - id: reduction-none
    ops: [ScatterElements]
    require: attribute reduction is none
    reason: 'In one case of ScatterElements: importScatterElements: Unsupported reduction type.'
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
  - id: rank-every-input-at-most-6
    ops: [Unsqueeze]
    require: rank of every input is at most 6
    reason: 'In one case: unsqueeze would produce a tensor with rank greater than Dims::MAX_DIMS.'
  - id: rank-every-input-at-most-8
    ops: [Where]
    require: rank of every input is at most 8
    reason: 'In one case: Failed to convert ONNX dimensions to TensorRT dimensions.'
