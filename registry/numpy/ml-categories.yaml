format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: [CastMap, CategoryMapper, DictVectorizer, LabelEncoder, OneHotEncoder, ZipMap], opset: 1+}
