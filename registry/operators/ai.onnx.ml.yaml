format: 2
domain: ai.onnx.ml
operators:
  - op: ArrayFeatureExtractor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: int64}
    outputs: {Z: T}
    types: {T: [float, double, int32, int64, string]}
  - op: Binarizer
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float, double, int32, int64]}
    attributes: {threshold: float = 0.0}
  - op: CastMap
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: ["map(int64,float)", "map(int64,string)"], T2: [float, int64, string]}
    attributes: {cast_to: string = TO_FLOAT, map_form: string = DENSE, max_map: int = 1}
  - op: CategoryMapper
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [int64, string], T2: [int64, string]}
    attributes: {cats_int64s: ints, cats_strings: strings, default_int64: int = -1, default_string: string = _Unused}
  - op: DictVectorizer
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types:
      T1:
        ["map(int64,float)", "map(int64,double)", "map(int64,string)", "map(string,float)", "map(string,double)",
         "map(string,int64)"]
      T2: [float, double, int64, string]
    attributes: {int64_vocabulary: ints, string_vocabulary: strings}
  - op: FeatureVectorizer
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: variadic T1}
    outputs: {Y: float}
    types: {T1: [float, double, int32, int64]}
    attributes: {inputdimensions: ints}
  - op: Imputer
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float, double, int32, int64]}
    attributes:
      imputed_value_floats: floats
      imputed_value_int64s: ints
      replaced_value_float: float = 0.0
      replaced_value_int64: int = 0
  - op: LabelEncoder
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [int64, string], T2: [int64, string]}
    attributes: {classes_strings: strings, default_int64: int = -1, default_string: string = _Unused}
  - op: LabelEncoder
    version: 2
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [float, int64, string], T2: [float, int64, string]}
    attributes:
      default_float: float = -0.0
      default_int64: int = -1
      default_string: string = _Unused
      keys_floats: floats
      keys_int64s: ints
      keys_strings: strings
      values_floats: floats
      values_int64s: ints
      values_strings: strings
  - op: LabelEncoder
    version: 4
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [float, double, int16, int32, int64, string], T2: [float, double, int16, int32, int64, string]}
    attributes:
      default_float: float = -0.0
      default_int64: int = -1
      default_string: string = _Unused
      default_tensor: tensor
      keys_floats: floats
      keys_int64s: ints
      keys_strings: strings
      keys_tensor: tensor
      values_floats: floats
      values_int64s: ints
      values_strings: strings
      values_tensor: tensor
  - op: LinearClassifier
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2, Z: float}
    types: {T1: [float, double, int32, int64], T2: [int64, string]}
    attributes:
      classlabels_ints: ints
      classlabels_strings: strings
      coefficients: required floats
      intercepts: floats
      multi_class: int = 0
      post_transform: string = NONE
  - op: LinearRegressor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes: {coefficients: floats, intercepts: floats, post_transform: string = NONE, targets: int = 1}
  - op: Normalizer
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes: {norm: string = MAX}
  - op: OneHotEncoder
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64, string]}
    attributes: {cats_int64s: ints, cats_strings: strings, zeros: int = 1}
  - op: SVMClassifier
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2, Z: float}
    types: {T1: [float, double, int32, int64], T2: [int64, string]}
    attributes:
      classlabels_ints: ints
      classlabels_strings: strings
      coefficients: floats
      kernel_params: floats
      kernel_type: string = LINEAR
      post_transform: string = NONE
      prob_a: floats
      prob_b: floats
      rho: floats
      support_vectors: floats
      vectors_per_class: ints
  - op: SVMRegressor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes:
      coefficients: floats
      kernel_params: floats
      kernel_type: string = LINEAR
      n_supports: int = 0
      one_class: int = 0
      post_transform: string = NONE
      rho: floats
      support_vectors: floats
  - op: Scaler
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes: {offset: floats, scale: floats}
  - op: TreeEnsemble
    version: 5
    from: [onnx, onnxruntime since 1.18]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      aggregate_function: int = 1
      leaf_targetids: required ints
      leaf_weights: required tensor
      membership_values: tensor
      n_targets: int
      nodes_falseleafs: required ints
      nodes_falsenodeids: required ints
      nodes_featureids: required ints
      nodes_hitrates: tensor
      nodes_missing_value_tracks_true: ints
      nodes_modes: required tensor
      nodes_splits: required tensor
      nodes_trueleafs: required ints
      nodes_truenodeids: required ints
      post_transform: int = 0
      tree_roots: required ints
  - op: TreeEnsembleClassifier
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2, Z: float}
    types: {T1: [float, double, int32, int64], T2: [int64, string]}
    attributes:
      base_values: floats
      class_ids: ints
      class_nodeids: ints
      class_treeids: ints
      class_weights: floats
      classlabels_int64s: ints
      classlabels_strings: strings
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      post_transform: string = NONE
  - op: TreeEnsembleClassifier
    version: 3
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2, Z: float}
    types: {T1: [float, double, int32, int64], T2: [int64, string]}
    attributes:
      base_values: floats
      base_values_as_tensor: tensor
      class_ids: ints
      class_nodeids: ints
      class_treeids: ints
      class_weights: floats
      class_weights_as_tensor: tensor
      classlabels_int64s: ints
      classlabels_strings: strings
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_hitrates_as_tensor: tensor
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      nodes_values_as_tensor: tensor
      post_transform: string = NONE
  - op: TreeEnsembleClassifier
    version: 5
    from: [onnx, onnxruntime since 1.18]
    deprecated: true
    inputs: {X: T1}
    outputs: {Y: T2, Z: float}
    types: {T1: [float, double, int32, int64], T2: [int64, string]}
    attributes:
      base_values: floats
      base_values_as_tensor: tensor
      class_ids: ints
      class_nodeids: ints
      class_treeids: ints
      class_weights: floats
      class_weights_as_tensor: tensor
      classlabels_int64s: ints
      classlabels_strings: strings
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_hitrates_as_tensor: tensor
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      nodes_values_as_tensor: tensor
      post_transform: string = NONE
  - op: TreeEnsembleRegressor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes:
      aggregate_function: string = SUM
      base_values: floats
      n_targets: int
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      post_transform: string = NONE
      target_ids: ints
      target_nodeids: ints
      target_treeids: ints
      target_weights: floats
  - op: TreeEnsembleRegressor
    version: 3
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes:
      aggregate_function: string = SUM
      base_values: floats
      base_values_as_tensor: tensor
      n_targets: int
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_hitrates_as_tensor: tensor
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      nodes_values_as_tensor: tensor
      post_transform: string = NONE
      target_ids: ints
      target_nodeids: ints
      target_treeids: ints
      target_weights: floats
      target_weights_as_tensor: tensor
  - op: TreeEnsembleRegressor
    version: 5
    from: [onnx, onnxruntime since 1.18]
    deprecated: true
    inputs: {X: T}
    outputs: {Y: float}
    types: {T: [float, double, int32, int64]}
    attributes:
      aggregate_function: string = SUM
      base_values: floats
      base_values_as_tensor: tensor
      n_targets: int
      nodes_falsenodeids: ints
      nodes_featureids: ints
      nodes_hitrates: floats
      nodes_hitrates_as_tensor: tensor
      nodes_missing_value_tracks_true: ints
      nodes_modes: strings
      nodes_nodeids: ints
      nodes_treeids: ints
      nodes_truenodeids: ints
      nodes_values: floats
      nodes_values_as_tensor: tensor
      post_transform: string = NONE
      target_ids: ints
      target_nodeids: ints
      target_treeids: ints
      target_weights: floats
      target_weights_as_tensor: tensor
  - op: ZipMap
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: float}
    outputs: {Z: T}
    types: {T: ["seq(map(int64,float))", "seq(map(string,float))"]}
    attributes: {classlabels_int64s: ints, classlabels_strings: strings}
