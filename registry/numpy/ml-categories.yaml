format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: CastMap, opset: 1+}
  - {op: CategoryMapper, opset: 1+}
  - {op: DictVectorizer, opset: 1+}
  - {op: LabelEncoder, opset: 1+}
  - {op: OneHotEncoder, opset: 1+}
  - {op: ZipMap, opset: 1+}
