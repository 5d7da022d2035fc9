format: 2
target: ort-cpu
evidence: run
domain: ai.onnx.ml
# Classical models: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: feature-extractor-empty
    ops: [ArrayFeatureExtractor]
    require: shape of Y is not 0
    presumed: true
    reason: The kernel fails when it runs.
  - id: feature-extractor-negative
    ops: [ArrayFeatureExtractor]
    require: values of Y is at least 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: label-encoder-classes
    ops: [LabelEncoder]
    if: version is 1
    require: attribute classes_strings is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: post-transform
    ops: [LinearClassifier, LinearRegressor, SVMClassifier, SVMRegressor, TreeEnsembleClassifier, TreeEnsembleRegressor]
    require: attribute post_transform is NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO or PROBIT
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.23"
  - id: linear-classifier-intercepts
    ops: [LinearClassifier]
    require: attribute intercepts is present
    presumed: true
    reason: The kernel counts the classes by them, and fails. Give zeros.
  - id: linear-classifier-labels
    ops: [LinearClassifier]
    if: length of attribute intercepts is above 1
    require: attribute classlabels_ints is present or attribute classlabels_strings is present
    presumed: true
    reason: The kernel fails without labels.
  - id: linear-classifier-features
    ops: [LinearClassifier]
    require: length of attribute coefficients is at least entry -1 of shape of X times length of attribute intercepts
    presumed: true
    reason: The input has more features than the model, and the kernel fails when it runs.
    since: "1.26"
  - id: linear-classifier-label-count
    ops: [LinearClassifier]
    if: length of attribute intercepts is above 1
    require: length of attribute classlabels_ints is at least length of attribute intercepts
    presumed: true
    reason: It needs a label for each class, or the model fails to load.
    since: "1.28"
  - id: linear-classifier-binary-labels
    ops: [LinearClassifier]
    if: length of attribute intercepts is 1
    require: length of attribute classlabels_ints is 2
    presumed: true
    reason: One row of coefficients chooses between two labels, or the model fails to load.
    since: "1.28"
  - id: linear-regressor-targets
    ops: [LinearRegressor]
    require: attribute targets is above 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
  - id: linear-regressor-coefficients
    ops: [LinearRegressor]
    require: attribute coefficients is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: linear-regressor-rank
    ops: [LinearRegressor]
    require: rank of X is at most 2
    presumed: true
    reason: The kernel fails when it runs.
  - id: linear-regressor-features
    ops: [LinearRegressor]
    require: length of attribute coefficients is at least entry -1 of shape of X times attribute targets
    presumed: true
    reason: The input has more features than the model, and the kernel fails when it runs.
    since: "1.26"
  - id: svm-kernel-parameters
    ops: [SVMClassifier, SVMRegressor]
    require: attribute kernel_params is present
    presumed: true
    reason: Even a linear kernel needs them, or the model fails to load. Give three zeros.
  - id: svm-kernel-parameter-count
    ops: [SVMClassifier, SVMRegressor]
    require: length of attribute kernel_params is 0 or length of attribute kernel_params is at least 3
    presumed: true
    reason: The model fails to load otherwise.
  - id: svm-rho
    ops: [SVMClassifier, SVMRegressor]
    require: attribute rho is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: svm-coefficients
    ops: [SVMClassifier, SVMRegressor]
    require: attribute coefficients is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: svm-kernel-type
    ops: [SVMClassifier, SVMRegressor]
    require: attribute kernel_type is LINEAR, POLY, RBF or SIGMOID
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.23"
  - id: svm-classifier-rank
    ops: [SVMClassifier]
    require: rank of X is 1 or 2
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"
  - id: svm-classifier-features
    ops: [SVMClassifier]
    if: sum of attribute vectors_per_class is above 0
    require: length of attribute support_vectors is the same as entry -1 of shape of X times sum of attribute
      vectors_per_class
    presumed: true
    reason: The input's features are not the model's, and the kernel fails when it runs.
    since: "1.26"
  - id: tree-target-count
    ops: [TreeEnsemble, TreeEnsembleRegressor]
    require: attribute n_targets is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: tree-targets
    ops: [TreeEnsembleRegressor]
    require: greatest of attribute target_ids is below attribute n_targets
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
  - id: tree-base-values
    ops: [TreeEnsembleRegressor]
    require: length of attribute base_values is 0 or length of attribute base_values is the same as attribute n_targets
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"
  - id: tree-aggregate
    ops: [TreeEnsembleRegressor]
    require: attribute aggregate_function is AVERAGE, SUM, MIN or MAX
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.23"
  - id: feature-vectorizer-batches
    ops: [FeatureVectorizer]
    if: rank of the first input is at least 2 and rank of the second input is at least 2
    require: entry 0 of shape of the second input is the same as entry 0 of shape of the first input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
