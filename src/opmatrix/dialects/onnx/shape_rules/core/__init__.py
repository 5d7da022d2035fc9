"""The operators that carry symbolic sizes and small values. These rules take the place of ONNX's own inference."""

BROADCASTING = (
    "Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less LessOrEqual Max Mean Min "
    "Mod Mul Or Pow Sub Sum Where Xor"
)
UNARY = (
    "Abs Cast Ceil Cos Elu Erf Exp Floor Gelu HardSigmoid HardSwish IsNaN LeakyRelu Log Neg Not Reciprocal Relu Round "
    "Sigmoid Sin Softplus Sqrt Tanh"
)
REDUCING = (
    "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare"
)
MODULES = {
    "elementwise": f"{BROADCASTING} {UNARY}",
    "along_axes": f"{REDUCING} Hardmax LogSoftmax MatMul Softmax",
    "reshaping": "ConstantOfShape Expand Identity Range Reshape Shape Size Squeeze Transpose Unsqueeze",
    "parts": "Concat DynamicSlice Gather Slice Split",
}
