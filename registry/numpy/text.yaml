format: 2
target: numpy
kernels:
  - {op: [RegexFullMatch, StringConcat, StringSplit], opset: 20+}
  - {op: StringNormalizer, opset: 10+}
  - {op: TfIdfVectorizer, opset: 9+}
