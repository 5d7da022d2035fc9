format: 2
dialect: tflite
operators:
  - op: DYNAMIC_UPDATE_SLICE
    version: 1
    inputs: {input: T, update: T, start_indices: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: EMBEDDING_LOOKUP
    version: 1
    inputs: {ids: I, values: T}
    outputs: {output: O}
    types: {I: int16_to_64, T: tflite_tensors, O: tflite_tensors}
  - op: EMBEDDING_LOOKUP_SPARSE
    version: 1
    inputs: {ids: I, indices: I, dense_shape: I, weights: T, values: T}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
    attributes: {combiner: string = SUM}
  - op: GATHER
    version: 1
    inputs: {input: T, indices: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes: {axis: int = 0, batch_dims: int = 0}
  - op: GATHER_ND
    version: 1
    inputs: {input: T, indices: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
  - op: HASHTABLE_LOOKUP
    version: 1
    inputs: {lookups: I, keys: I, values: T}
    outputs: {output: T, hits: uint8}
    types: {I: int16_to_64, T: tflite_tensors}
  - op: LSH_PROJECTION
    version: 1
    inputs: {hash: float, input: T, weights: optional float}
    outputs: {output: int32}
    types: {T: tflite_tensors}
    attributes: {type: string = UNKNOWN}
  - op: SCATTER_ND
    version: 1
    inputs: {indices: I, updates: T, shape: I}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
  - op: SKIP_GRAM
    version: 1
    inputs: {input: string}
    outputs: {output: string}
    attributes: {ngram_size: int = 0, max_skip_size: int = 0, include_all_ngrams: int = 0}
  - op: SPARSE_TO_DENSE
    version: 1
    inputs: {indices: I, output_shape: J, values: T, default_value: T}
    outputs: {output: T}
    types: {I: int16_to_64, J: int16_to_64, T: tflite_tensors}
    attributes: {validate_indices: int = 0}
  - op: WHERE
    version: 1
    inputs: {condition: T}
    outputs: {output: int64}
    types: {T: tflite_tensors}
