format: 2
dialect: tflite
operators:
  - op: AVERAGE_POOL_2D
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      filter_width: int = 1
      filter_height: int = 1
      fused_activation_function: string = NONE
  - op: BATCH_MATMUL
    version: 1
    inputs: {input1: T, input2: W}
    outputs: {output: O}
    types: {T: tflite_tensors, W: tflite_tensors, O: tflite_tensors}
    attributes: {adj_x: int = 0, adj_y: int = 0, asymmetric_quantize_inputs: int = 0}
  - op: CONV_2D
    version: 1
    inputs: {input: T, filter: W, bias: optional B}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors, B: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      fused_activation_function: string = NONE
      dilation_w_factor: int = 1
      dilation_h_factor: int = 1
      quantized_bias_type: string = FLOAT32
  - op: CONV_3D
    version: 1
    inputs: {input: T, filter: W, bias: optional B}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors, B: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_d: int = 1
      stride_w: int = 1
      stride_h: int = 1
      fused_activation_function: string = NONE
      dilation_d_factor: int = 1
      dilation_w_factor: int = 1
      dilation_h_factor: int = 1
  - op: CONV_3D_TRANSPOSE
    version: 1
    inputs: {output_shape: I, filter: W, input: T, bias: optional B}
    outputs: {output: T}
    types: {I: int16_to_64, W: tflite_tensors, T: tflite_tensors, B: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_d: int = 1
      stride_w: int = 1
      stride_h: int = 1
      fused_activation_function: string = NONE
      dilation_d_factor: int = 1
      dilation_w_factor: int = 1
      dilation_h_factor: int = 1
  - op: DEPTHWISE_CONV_2D
    version: 1
    inputs: {input: T, filter: W, bias: optional B}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors, B: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      depth_multiplier: int = 1
      fused_activation_function: string = NONE
      dilation_w_factor: int = 1
      dilation_h_factor: int = 1
  - op: ELU
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: FULLY_CONNECTED
    version: 1
    inputs: {input: T, filter: W, bias: optional B}
    outputs: {output: O, workspace: optional S}
    types: {T: tflite_tensors, W: tflite_tensors, B: tflite_tensors, O: tflite_tensors, S: tflite_tensors}
    attributes:
      fused_activation_function: string = NONE
      weights_format: string = DEFAULT
      keep_num_dims: int = 0
      asymmetric_quantize_inputs: int = 0
      quantized_bias_type: string = FLOAT32
  - op: GELU
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {approximate: int = 0}
  - op: HARD_SWISH
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: L2_NORMALIZATION
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {fused_activation_function: string = NONE}
  - op: L2_POOL_2D
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      filter_width: int = 1
      filter_height: int = 1
      fused_activation_function: string = NONE
  - op: LEAKY_RELU
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {alpha: float = 0.0}
  - op: LOCAL_RESPONSE_NORMALIZATION
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {radius: int = 0, bias: float = 0.0, alpha: float = 0.0, beta: float = 0.0}
  - op: LOGISTIC
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: LOG_SOFTMAX
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MAX_POOL_2D
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      filter_width: int = 1
      filter_height: int = 1
      fused_activation_function: string = NONE
  - op: NON_MAX_SUPPRESSION_V4
    version: 1
    inputs: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T, score_threshold: T}
    outputs: {selected_indices: int32, selected_count: int32}
    types: {T: tflite_tensors}
  - op: NON_MAX_SUPPRESSION_V5
    version: 1
    inputs: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T, score_threshold: T, soft_nms_sigma: T}
    outputs: {selected_indices: int32, selected_scores: T, selected_count: int32}
    types: {T: tflite_tensors}
  - op: PRELU
    version: 1
    inputs: {input: T, alpha: A}
    outputs: {output: T}
    types: {T: tflite_tensors, A: tflite_tensors}
  - op: RELU
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RELU6
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RELU_0_TO_1
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RELU_N1_TO_1
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RESIZE_BILINEAR
    version: 1
    inputs: {input: T, size: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {align_corners: int = 0, half_pixel_centers: int = 0}
  - op: RESIZE_NEAREST_NEIGHBOR
    version: 1
    inputs: {input: T, size: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {align_corners: int = 0, half_pixel_centers: int = 0}
  - op: RFFT2D
    version: 1
    inputs: {input: T, fft_length: I}
    outputs: {output: O}
    types: {T: tflite_tensors, I: int16_to_64, O: tflite_tensors}
  - op: SOFTMAX
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
    attributes: {beta: float = 1.0}
  - op: TANH
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: TRANSPOSE_CONV
    version: 1
    inputs: {output_shape: I, filter: W, input: T, bias: optional B}
    outputs: {output: T}
    types: {I: int16_to_64, W: tflite_tensors, T: tflite_tensors, B: tflite_tensors}
    attributes:
      padding: string = SAME
      stride_w: int = 1
      stride_h: int = 1
      fused_activation_function: string = NONE
      quantized_bias_type: string = FLOAT32
