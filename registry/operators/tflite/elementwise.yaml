# MUL has an output type of its own because it can narrow qint16 to 8 bits.
format: 2
dialect: tflite
operators:
  - op: ABS
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: ADD
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {fused_activation_function: string = NONE, pot_scale_int16: int = 1}
  - op: ADD_N
    version: 1
    inputs: {inputs: variadic T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: ATAN2
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: BITCAST
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: BITWISE_XOR
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: BUCKETIZE
    version: 1
    inputs: {input: T}
    outputs: {output: int32}
    types: {T: tflite_tensors}
    attributes: {boundaries: "floats = []"}
  - op: CAST
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
    attributes: {in_data_type: string = FLOAT32, out_data_type: string = FLOAT32}
  - op: CEIL
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: COMPLEX_ABS
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: COS
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: DENSIFY
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: DEQUANTIZE
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: DIV
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {fused_activation_function: string = NONE}
  - op: EQUAL
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: EXP
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: FAKE_QUANT
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {min: float = 0.0, max: float = 0.0, num_bits: int = 0, narrow_range: int = 0}
  - op: FLOOR
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: FLOOR_DIV
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: FLOOR_MOD
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: GREATER
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: GREATER_EQUAL
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: IMAG
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: LESS
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: LESS_EQUAL
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: LOG
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: LOGICAL_AND
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: LOGICAL_NOT
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: LOGICAL_OR
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MAXIMUM
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MINIMUM
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: MUL
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
    attributes: {fused_activation_function: string = NONE}
  - op: NEG
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: NOT_EQUAL
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: bool}
    types: {T: tflite_tensors}
  - op: POW
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: QUANTIZE
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: REAL
    version: 1
    inputs: {input: T}
    outputs: {output: O}
    types: {T: tflite_tensors, O: tflite_tensors}
  - op: RIGHT_SHIFT
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: ROUND
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: RSQRT
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SELECT
    version: 1
    inputs: {condition: bool, x: T, y: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SELECT_V2
    version: 1
    inputs: {condition: bool, x: T, y: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SIGN
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SIN
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SQRT
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SQUARE
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SQUARED_DIFFERENCE
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: SUB
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {fused_activation_function: string = NONE, pot_scale_int16: int = 1}
  - op: ZEROS_LIKE
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
