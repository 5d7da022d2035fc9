format: 2
domain: com.microsoft
operators:
  - op: Inverse
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Irfft
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {normalized: int = 0, onesided: int = 1, signal_ndim: required int}
  - op: IsAllFinite
    version: 1
    from: [onnxruntime]
    inputs: {input: variadic V}
    outputs: {output: T}
    types: {V: [floats, bfloat16], T: [bool]}
    attributes: {isinf_only: int = 0, isnan_only: int = 0}
