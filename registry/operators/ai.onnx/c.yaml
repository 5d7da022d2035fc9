format: 2
domain: ai.onnx
operators:
  - op: Cast
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [numbers, bool], T2: [numbers, bool]}
    attributes: {to: required string}
  - op: Cast
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [numbers, bool], T2: [numbers, bool]}
    attributes: {to: required int}
  - op: Cast
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic], T2: [basic]}
    attributes: {to: required int}
  - op: Cast
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16], T2: [basic, bfloat16]}
    attributes: {to: required int}
  - op: Cast
    version: 19
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, float8s], T2: [basic, bfloat16, float8s]}
    attributes: {saturate: int = 1, to: required int}
  - op: Cast
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, float8s, int4, uint4], T2: [basic, bfloat16, float8s, int4, uint4]}
    attributes: {saturate: int = 1, to: required int}
  - op: Cast
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {input: T1}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float4e2m1, int4, uint4]
      T2: [basic, bfloat16, float8s, float4e2m1, int4, uint4]
    attributes: {saturate: int = 1, to: required int}
  - op: Cast
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T1}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4]
      T2: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4]
    attributes: {round_mode: string = up, saturate: int = 1, to: required int}
  - op: Cast
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T1}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
    attributes: {round_mode: string = up, saturate: int = 1, to: required int}
  - op: Cast
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: T1}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2]
    attributes: {round_mode: string = up, saturate: int = 1, to: required int}
  - op: CastLike
    version: 15
    from: [onnx, onnxruntime]
    function_from: 15
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16], T2: [basic, bfloat16]}
  - op: CastLike
    version: 19
    from: [onnx, onnxruntime]
    function_from: 19
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, float8s], T2: [basic, bfloat16, float8s]}
    attributes: {saturate: int = 1}
  - op: CastLike
    version: 21
    from: [onnx, onnxruntime since 1.18]
    function_from: 21
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, float8s, int4, uint4], T2: [basic, bfloat16, float8s, int4, uint4]}
    attributes: {saturate: int = 1}
  - op: CastLike
    version: 23
    from: [onnx, onnxruntime since 1.23]
    function_from: 23
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float4e2m1, int4, uint4]
      T2: [basic, bfloat16, float8s, float4e2m1, int4, uint4]
    attributes: {saturate: int = 1}
  - op: CastLike
    version: 24
    from: [onnx, onnxruntime since 1.24]
    function_from: 24
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4]
      T2: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4]
    attributes: {round_mode: string = up, saturate: int = 1}
  - op: CastLike
    version: 25
    from: [onnx, onnxruntime since 1.24]
    function_from: 25
    inputs: {input: T1, target_type: T2}
    outputs: {output: T2}
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
    attributes: {round_mode: string = up, saturate: int = 1}
  - op: CausalConvWithState
    version: 27
    from: [onnx, onnxruntime since 1.28]
    function_from: 27
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {activation: string = none}
  - op: CausalConvWithState
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {activation: string = none, dilation: int = 1}
  - op: Ceil
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Ceil
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Ceil
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Celu
    version: 12
    from: [onnx, onnxruntime]
    function_from: 12
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes: {alpha: float = 1.0}
  - op: Celu
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0}
  - op: CenterCropPad
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {input_data: T, shape: Tind}
    outputs: {output_data: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axes: ints}
  - op: Clip
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints, max: float, min: float}
  - op: Clip
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {max: float = 3.4028235e+38, min: float = -3.4028235e+38}
  - op: Clip
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T, min: optional T, max: optional T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Clip
    version: 12
    from: [onnx, onnxruntime]
    inputs: {input: T, min: optional T, max: optional T}
    outputs: {output: T}
    types: {T: [numbers]}
  - op: Clip
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {input: T, min: optional T, max: optional T}
    outputs: {output: T}
    types: {T: [numbers, bfloat16]}
  - op: Col2Im
    version: 18
    from: [onnx, onnxruntime]
    inputs: {input: T, image_shape: int64, block_shape: int64}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {dilations: ints, pads: ints, strides: ints}
  - op: Compress
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T, condition: T1}
    outputs: {output: T}
    types: {T: [basic, complex], T1: [bool]}
    attributes: {axis: int}
  - op: Compress
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T, condition: T1}
    outputs: {output: T}
    types: {T: [basic, complex], T1: [bool]}
    attributes: {axis: int}
  - op: Compress
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: T, condition: T1}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], T1: [bool]}
    attributes: {axis: int}
  - op: Concat
    version: 1
    from: [onnx, onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {concat_result: T}
    types: {T: [floats]}
    attributes: {axis: int}
  - op: Concat
    version: 4
    from: [onnx, onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {concat_result: T}
    types: {T: [basic, complex]}
    attributes: {axis: required int}
  - op: Concat
    version: 11
    from: [onnx, onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {concat_result: T}
    types: {T: [basic, complex]}
    attributes: {axis: required int}
  - op: Concat
    version: 13
    from: [onnx, onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {concat_result: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {axis: required int}
  - op: ConcatFromSequence
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input_sequence: S}
    outputs: {concat_result: T}
    types: {S: [seq(basic), seq(complex)], T: [basic, complex]}
    attributes: {axis: required int, new_axis: int = 0}
  - op: Constant
    version: 1
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {value: required tensor}
  - op: Constant
    version: 9
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {value: required tensor}
  - op: Constant
    version: 11
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {sparse_value: sparse_tensor, value: tensor}
  - op: Constant
    version: 12
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 13
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 19
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 21
    from: [onnx, onnxruntime since 1.18]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 23
    from: [onnx, onnxruntime since 1.23]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 24
    from: [onnx, onnxruntime since 1.24]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: Constant
    version: 25
    from: [onnx, onnxruntime since 1.24]
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes:
      sparse_value: sparse_tensor
      value: tensor
      value_float: float
      value_floats: floats
      value_int: int
      value_ints: ints
      value_string: string
      value_strings: strings
  - op: ConstantOfShape
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bool]}
    attributes: {value: tensor}
  - op: ConstantOfShape
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}
    attributes: {value: tensor}
  - op: ConstantOfShape
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s, int4, uint4]}
    attributes: {value: tensor}
  - op: ConstantOfShape
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s, float4e2m1, int4, uint4]}
    attributes: {value: tensor}
  - op: ConstantOfShape
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes: {value: tensor}
  - op: ConstantOfShape
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes: {value: tensor}
  - op: Conv
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: Conv
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: Conv
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: ConvInteger
    version: 10
    from: [onnx, onnxruntime]
    inputs: {x: T1, w: T2, x_zero_point: optional T1, w_zero_point: optional T2}
    outputs: {y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: ConvTranspose
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: ConvTranspose
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: ConvTranspose
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: Cos
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Cos
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Cosh
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Cosh
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Crop
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {border: ints, scale: ints}
  - op: Crop
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {border: required ints, scale: ints}
  - op: CumProd
    version: 26
    from: [onnx, onnxruntime since 1.25]
    inputs: {x: T, axis: T2}
    outputs: {y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64], T2: [int32, int64]}
    attributes: {exclusive: int = 0, reverse: int = 0}
  - op: CumSum
    version: 11
    from: [onnx, onnxruntime]
    inputs: {x: T, axis: T2}
    outputs: {y: T}
    types: {T: [float, double, int32, int64, uint32, uint64], T2: [int32, int64]}
    attributes: {exclusive: int = 0, reverse: int = 0}
  - op: CumSum
    version: 14
    from: [onnx, onnxruntime]
    inputs: {x: T, axis: T2}
    outputs: {y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64], T2: [int32, int64]}
    attributes: {exclusive: int = 0, reverse: int = 0}
