format: 2
target: numpy
kernels:
  - {op: RegexFullMatch, opset: 20+}
  - {op: StringConcat, opset: 20+}
  - {op: StringNormalizer, opset: 10+}
  - {op: StringSplit, opset: 20+}
  - {op: TfIdfVectorizer, opset: 9+}
