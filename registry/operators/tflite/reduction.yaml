format: 2
dialect: tflite
operators:
  - op: ARG_MAX
    version: 1
    inputs: {input: T, axis: I}
    outputs: {output: J}
    types: {T: tflite_tensors, I: int16_to_64, J: int16_to_64}
    attributes: {output_type: string = INT64}
  - op: ARG_MIN
    version: 1
    inputs: {input: T, axis: I}
    outputs: {output: J}
    types: {T: tflite_tensors, I: int16_to_64, J: int16_to_64}
    attributes: {output_type: string = INT64}
  - op: CUMSUM
    version: 1
    inputs: {input: T, axis: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {exclusive: int = 0, reverse: int = 0}
  - op: MEAN
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_ALL
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_ANY
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_MAX
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_MIN
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_PROD
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: REDUCE_WINDOW
    version: 1
    inputs: {input: T, init_value: T, window_shape: I, window_strides: I, window_dilations: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {reduce_function: string = UNSUPPORTED}
  - op: SEGMENT_SUM
    version: 1
    inputs: {input: T, segment_ids: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: SUM
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {keep_dims: int = 0}
  - op: TOPK_V2
    version: 1
    inputs: {input: T, k: I}
    outputs: {values: T, indices: J}
    types: {T: tflite_tensors, I: int16_to_64, J: int16_to_64}
  - op: UNIQUE
    version: 1
    inputs: {input: T}
    outputs: {values: T, indices: J}
    types: {T: tflite_tensors, J: int16_to_64}
    attributes: {idx_out_type: string = INT32}
  - op: UNSORTED_SEGMENT_MAX
    version: 1
    inputs: {input: T, segment_ids: I, num_segments: int32}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: UNSORTED_SEGMENT_MIN
    version: 1
    inputs: {input: T, segment_ids: I, num_segments: int32}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: UNSORTED_SEGMENT_PROD
    version: 1
    inputs: {input: T, segment_ids: I, num_segments: int32}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: UNSORTED_SEGMENT_SUM
    version: 1
    inputs: {input: T, segment_ids: I, num_segments: int32}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
