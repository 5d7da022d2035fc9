format: 2
domain: ai.onnx.preview.training
operators:
  - op: Adagrad
    version: 1
    from: [onnx]
    inputs: {R: T1, T: T2, inputs: variadic mixed T3}
    outputs: {outputs: variadic mixed T3}
    types: {T1: [float, double], T2: [int64], T3: [float, double]}
    attributes: {decay_factor: float = 0.0, epsilon: float = 1e-06, norm_coefficient: float = 0.0}
  - op: Adam
    version: 1
    from: [onnx]
    inputs: {R: T1, T: T2, inputs: variadic mixed T3}
    outputs: {outputs: variadic mixed T3}
    types: {T1: [float, double], T2: [int64], T3: [float, double]}
    attributes:
      alpha: float = 0.9
      beta: float = 0.999
      epsilon: float = 1e-06
      norm_coefficient: float = 0.0
      norm_coefficient_post: float = 0.0
  - op: Gradient
    version: 1
    from: [onnx]
    inputs: {Inputs: variadic mixed T1}
    outputs: {Outputs: variadic mixed T2}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {xs: required strings, y: required string, zs: strings}
  - op: Momentum
    version: 1
    from: [onnx]
    inputs: {R: T1, T: T2, inputs: variadic mixed T3}
    outputs: {outputs: variadic mixed T3}
    types: {T1: [float, double], T2: [int64], T3: [float, double]}
    attributes: {alpha: required float, beta: required float, mode: required string, norm_coefficient: required float}
