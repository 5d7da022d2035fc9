format: 2
target: ort-cpu
domain: ai.onnx.ml
kernels:
  - {op: ArrayFeatureExtractor, opset: 1+, each: T, types: {T: [float, double, int32, int64, string]}}
  - {op: Binarizer, opset: 1+, types: {T: [float]}}
  - {op: CastMap, opset: 1+, types: {T1: ["map(int64,float)", "map(int64,string)"], T2: [float, int64, string]}}
  - {op: CategoryMapper, opset: 1+, types: {T1: [int64, string], T2: [int64, string]}}
  - {op: DictVectorizer, opset: 1+, each: T1, types: {T1: ["map(int64,double)", "map(string,double)"], T2: [double]}}
  - {op: DictVectorizer, opset: 1+, each: T1, types: {T1: ["map(int64,float)", "map(string,float)"], T2: [float]}}
  - {op: DictVectorizer, opset: 1+, types: {T1: ["map(int64,string)"], T2: [string]}}
  - {op: DictVectorizer, opset: 1+, types: {T1: ["map(string,int64)"], T2: [int64]}}
  - {op: FeatureVectorizer, opset: 1+, types: {T1: [float, double, int32, int64]}}
  - {op: Imputer, opset: 1+, types: {T: [float, int64]}}
  - {op: LabelEncoder, opset: 1, types: {T1: [int64, string], T2: [int64, string]}}
  - {op: LabelEncoder, opset: 2+, each: T1, types: {T1: [float, int64, string], T2: [float]}, until: "1.16.2"}
  - {op: LabelEncoder, opset: 2+, each: T1, types: {T1: [float, int64, string], T2: [int64]}, until: "1.16.2"}
  - {op: LabelEncoder, opset: 2+, each: T1, types: {T1: [float, int64, string], T2: [string]}, until: "1.16.2"}
  - {op: LabelEncoder, opset: 2-3, each: T1, types: {T1: [float, int64, string], T2: [float]}, since: "1.17"}
  - {op: LabelEncoder, opset: 2-3, each: T1, types: {T1: [float, int64, string], T2: [int64]}, since: "1.17"}
  - {op: LabelEncoder, opset: 2-3, each: T1, types: {T1: [float, int64, string], T2: [string]}, since: "1.17"}
  - {op: LabelEncoder, opset: 4+, each: T2, types: {T1: [double], T2: [double, int64, string]}, since: "1.17"}
  - {op: LabelEncoder, opset: 4+, each: T2, types: {T1: [float], T2: [float, int64, string]}, since: "1.17"}
  - {op: LabelEncoder, opset: 4+, each: T2, types: {T1: [int64], T2: [float, double, int64, string]}, since: "1.17"}
  - op: LabelEncoder
    opset: 4+
    each: T2
    types: {T1: [string], T2: [float, double, int16, int64, string]}
    since: "1.17"
  - {op: LinearClassifier, opset: 1+, types: {T1: [float, double, int32, int64], T2: [int64, string]}}
  - {op: LinearRegressor, opset: 1+, types: {T: [float]}}
  - {op: Normalizer, opset: 1+, types: {T: [float, double, int32, int64]}}
  - {op: OneHotEncoder, opset: 1+, each: T, types: {T: [float, double, int64, string]}}
  - {op: SVMClassifier, opset: 1+, types: {T1: [float, double, int32, int64], T2: [int64, string]}}
  - {op: SVMRegressor, opset: 1+, types: {T: [float]}}
  - {op: Scaler, opset: 1+, each: T, types: {T: [float, double, int32, int64]}}
  - {op: TreeEnsemble, opset: 5+, each: T, types: {T: [float, double]}, since: "1.21"}
  - {op: TreeEnsembleClassifier, opset: 1-2, each: T1, types: {T1: [float, double, int32, int64], T2: [int64, string]}}
  - {op: TreeEnsembleClassifier, opset: 3+, each: T1, types: {T1: [float, double, int32, int64], T2: [int64, string]}}
  - {op: TreeEnsembleRegressor, opset: 1-2, each: T, types: {T: [float, double]}}
  - {op: TreeEnsembleRegressor, opset: 3+, each: T, types: {T: [float, double]}}
  - {op: ZipMap, opset: 1+, types: {T: ["seq(map(int64,float))", "seq(map(string,float))"]}}
