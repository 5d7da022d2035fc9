format: 2
target: numpy
kernels:
  - {op: [Abs, Add, Affine, And, Ceil, Clip, Div, Equal, Exp, Floor, Greater, ImageScaler, Less, Log, Max], opset: 1+}
  - {op: [Acos, Asin, Atan, Cos, Sin, Tan], opset: 7+}
  - {op: [Acosh, Asinh, Atanh, Cosh, Erf, IsNaN, Sign, Sinh, Where], opset: 9+}
  - {op: [BitShift, Round], opset: 11+}
  - {op: [BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor], opset: 18+}
  - {op: [Expm1, Log1p], opset: 29+}
  - {op: [GreaterOrEqual, LessOrEqual], opset: 12+}
  - {op: [IsInf, Mod], opset: 10+}
  - {op: [Mean, Min, Mul, Neg, Not, Or, Pow, Reciprocal, Scale, Sqrt, Sub, Sum, Tanh, Xor], opset: 1+}
