format: 2
dialect: tflite
operators:
  - op: BATCH_TO_SPACE_ND
    version: 1
    inputs: {input: T, block_shape: I, crops: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: BROADCAST_ARGS
    version: 1
    inputs: {shape1: I, shape2: I}
    outputs: {output: I}
    types: {I: int16_to_64}
  - op: BROADCAST_TO
    version: 1
    inputs: {input: T, shape: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: CONCATENATION
    version: 1
    inputs: {inputs: variadic T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {axis: int = 0, fused_activation_function: string = NONE}
  - op: DEPTH_TO_SPACE
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {block_size: int = 0}
  - op: DILATE
    version: 1
    inputs: {input: T, dilations: I, padding_value: T}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: EXPAND_DIMS
    version: 1
    inputs: {input: T, axis: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: FILL
    version: 1
    inputs: {shape: I, value: T}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
  - op: MATRIX_DIAG
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MATRIX_SET_DIAG
    version: 1
    inputs: {input: T, diagonal: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MIRROR_PAD
    version: 1
    inputs: {input: T, paddings: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {mode: string = REFLECT}
  - op: ONE_HOT
    version: 1
    inputs: {indices: I, depth: int32, on_value: T, off_value: T}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
    attributes: {axis: int = 0}
  - op: PACK
    version: 1
    inputs: {inputs: variadic T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {values_count: int = 0, axis: int = 0}
  - op: PAD
    version: 1
    inputs: {input: T, paddings: I, constant_value: optional T}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: PADV2
    version: 1
    inputs: {input: T, paddings: I, constant_value: optional T}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: RANGE
    version: 1
    inputs: {start: T, limit: T, delta: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RANK
    version: 1
    inputs: {input: T}
    outputs: {output: int32}
    types: {T: tflite_tensors}
  - op: RESHAPE
    version: 1
    inputs: {input: T, shape: optional I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {new_shape: "ints = []"}
  - op: REVERSE_SEQUENCE
    version: 1
    inputs: {input: T, seq_lengths: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {seq_dim: int = 0, batch_dim: int = 0}
  - op: REVERSE_V2
    version: 1
    inputs: {input: T, axes: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: SHAPE
    version: 1
    inputs: {input: T}
    outputs: {output: J}
    types: {T: tflite_tensors, J: int16_to_64}
    attributes: {out_type: string = INT32}
  - op: SLICE
    version: 1
    inputs: {input: T, begin: I, size: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: SPACE_TO_BATCH_ND
    version: 1
    inputs: {input: T, block_shape: I, paddings: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: SPACE_TO_DEPTH
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {block_size: int = 0}
  - op: SPLIT
    version: 1
    inputs: {axis: I, input: T}
    outputs: {outputs: variadic T}
    types: {I: int16_to_64, T: tflite_tensors}
    attributes: {num_splits: int = 0}
  - op: SPLIT_V
    version: 1
    inputs: {input: T, size_splits: I, axis: J}
    outputs: {outputs: variadic T}
    types: {T: tflite_tensors, I: int16_to_64, J: int16_to_64}
    attributes: {num_splits: int = 0}
  - op: SQUEEZE
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {squeeze_dims: "ints = []"}
  - op: STRIDED_SLICE
    version: 1
    inputs: {input: T, begin: I, end: I, strides: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes:
      begin_mask: int = 0
      end_mask: int = 0
      ellipsis_mask: int = 0
      new_axis_mask: int = 0
      shrink_axis_mask: int = 0
      offset: int = 0
  - op: TILE
    version: 1
    inputs: {input: T, multiples: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: TRANSPOSE
    version: 1
    inputs: {input: T, permutation: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: UNPACK
    version: 1
    inputs: {input: T}
    outputs: {outputs: variadic T}
    types: {T: tflite_tensors}
    attributes: {num: int = 0, axis: int = 0}
