# LSTM's BASIC kernel takes five inputs in the first five places: input, activation, weights, bias and state.
format: 2
dialect: tflite
operators:
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    version: 1
    inputs:
      input: T
      fw_input_to_input_weights: optional W
      fw_input_to_forget_weights: W
      fw_input_to_cell_weights: W
      fw_input_to_output_weights: W
      fw_recurrent_to_input_weights: optional W
      fw_recurrent_to_forget_weights: W
      fw_recurrent_to_cell_weights: W
      fw_recurrent_to_output_weights: W
      fw_cell_to_input_weights: optional P
      fw_cell_to_forget_weights: optional P
      fw_cell_to_output_weights: optional P
      fw_input_gate_bias: optional B
      fw_forget_gate_bias: B
      fw_cell_gate_bias: B
      fw_output_gate_bias: B
      fw_projection_weights: optional W
      fw_projection_bias: optional B
      bw_input_to_input_weights: optional W
      bw_input_to_forget_weights: W
      bw_input_to_cell_weights: W
      bw_input_to_output_weights: W
      bw_recurrent_to_input_weights: optional W
      bw_recurrent_to_forget_weights: W
      bw_recurrent_to_cell_weights: W
      bw_recurrent_to_output_weights: W
      bw_cell_to_input_weights: optional P
      bw_cell_to_forget_weights: optional P
      bw_cell_to_output_weights: optional P
      bw_input_gate_bias: optional B
      bw_forget_gate_bias: B
      bw_cell_gate_bias: B
      bw_output_gate_bias: B
      bw_projection_weights: optional W
      bw_projection_bias: optional B
      fw_output_state: T
      fw_cell_state: T
      bw_output_state: T
      bw_cell_state: T
      aux_input: optional T
      fw_aux_input_to_input_weights: optional W
      fw_aux_input_to_forget_weights: optional W
      fw_aux_input_to_cell_weights: optional W
      fw_aux_input_to_output_weights: optional W
      bw_aux_input_to_input_weights: optional W
      bw_aux_input_to_forget_weights: optional W
      bw_aux_input_to_cell_weights: optional W
      bw_aux_input_to_output_weights: optional W
    outputs: {fw_output: T, bw_output: optional T}
    types: {T: tflite_tensors, W: tflite_tensors, P: tflite_tensors, B: tflite_tensors}
    attributes:
      fused_activation_function: string = NONE
      cell_clip: float = 0.0
      proj_clip: float = 0.0
      merge_outputs: int = 0
      time_major: int = 1
      asymmetric_quantize_inputs: int = 0
  - op: BIDIRECTIONAL_SEQUENCE_RNN
    version: 1
    inputs:
      input: T
      fw_weights: W
      fw_recurrent_weights: W
      fw_bias: T
      fw_hidden_state: T
      bw_weights: W
      bw_recurrent_weights: W
      bw_bias: T
      bw_hidden_state: T
      aux_input: optional T
      fw_aux_weights: optional W
      bw_aux_weights: optional W
    outputs: {fw_output: T, bw_output: optional T}
    types: {T: tflite_tensors, W: tflite_tensors}
    attributes:
      time_major: int = 0
      fused_activation_function: string = NONE
      merge_outputs: int = 0
      asymmetric_quantize_inputs: int = 0
  - op: LSTM
    version: 1
    inputs:
      input: T
      input_to_input_weights: optional W
      input_to_forget_weights: W
      input_to_cell_weights: mixed W
      input_to_output_weights: mixed W
      recurrent_to_input_weights: optional W
      recurrent_to_forget_weights: optional W
      recurrent_to_cell_weights: optional W
      recurrent_to_output_weights: optional W
      cell_to_input_weights: optional P
      cell_to_forget_weights: optional P
      cell_to_output_weights: optional P
      input_gate_bias: optional B
      forget_gate_bias: optional B
      cell_gate_bias: optional B
      output_gate_bias: optional B
      projection_weights: optional W
      projection_bias: optional B
      output_state: optional T
      cell_state: optional C
      input_layer_norm_coefficients: optional N
      forget_layer_norm_coefficients: optional N
      cell_layer_norm_coefficients: optional N
      output_layer_norm_coefficients: optional N
    outputs: {output: T, basic_outputs: optional variadic mixed S}
    types:
      T: tflite_tensors
      W: tflite_tensors
      P: tflite_tensors
      B: tflite_tensors
      C: tflite_tensors
      N: tflite_tensors
      S: tflite_tensors
    attributes:
      fused_activation_function: string = NONE
      cell_clip: float = 0.0
      proj_clip: float = 0.0
      kernel_type: string = FULL
      asymmetric_quantize_inputs: int = 0
  - op: RNN
    version: 1
    inputs: {input: T, weights: W, recurrent_weights: W, bias: T, hidden_state: T}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors}
    attributes: {fused_activation_function: string = NONE, asymmetric_quantize_inputs: int = 0}
  - op: SVDF
    version: 1
    inputs: {input: T, feature_weights: W, time_weights: V, bias: optional B, state: S}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors, V: tflite_tensors, B: tflite_tensors, S: tflite_tensors}
    attributes: {rank: int = 0, fused_activation_function: string = NONE, asymmetric_quantize_inputs: int = 0}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    version: 1
    inputs:
      input: T
      input_to_input_weights: optional W
      input_to_forget_weights: W
      input_to_cell_weights: W
      input_to_output_weights: W
      recurrent_to_input_weights: optional W
      recurrent_to_forget_weights: W
      recurrent_to_cell_weights: W
      recurrent_to_output_weights: W
      cell_to_input_weights: optional P
      cell_to_forget_weights: optional P
      cell_to_output_weights: optional P
      input_gate_bias: optional B
      forget_gate_bias: B
      cell_gate_bias: B
      output_gate_bias: B
      projection_weights: optional W
      projection_bias: optional B
      output_state: T
      cell_state: C
      input_layer_norm_coefficients: optional N
      forget_layer_norm_coefficients: optional N
      cell_layer_norm_coefficients: optional N
      output_layer_norm_coefficients: optional N
    outputs: {output: T}
    types:
      T: tflite_tensors
      W: tflite_tensors
      P: tflite_tensors
      B: tflite_tensors
      C: tflite_tensors
      N: tflite_tensors
    attributes:
      fused_activation_function: string = NONE
      cell_clip: float = 0.0
      proj_clip: float = 0.0
      time_major: int = 0
      asymmetric_quantize_inputs: int = 0
      diagonal_recurrent_tensors: int = 0
  - op: UNIDIRECTIONAL_SEQUENCE_RNN
    version: 1
    inputs: {input: T, weights: W, recurrent_weights: W, bias: T, hidden_state: T}
    outputs: {output: T}
    types: {T: tflite_tensors, W: tflite_tensors}
    attributes: {time_major: int = 0, fused_activation_function: string = NONE, asymmetric_quantize_inputs: int = 0}
