format: 2
dialect: tflite
operators:
  - op: ASSIGN_VARIABLE
    version: 1
    inputs: {handle: resource, value: T}
    types: {T: tflite_tensors}
  - op: CALL_ONCE
    version: 1
    attributes: {init_subgraph: required graph}
  - op: HASHTABLE
    version: 1
    outputs: {handle: resource}
    attributes: {table_id: int = 0, key_dtype: string = FLOAT32, value_dtype: string = FLOAT32}
  - op: HASHTABLE_FIND
    version: 1
    inputs: {handle: resource, keys: K, default_value: T}
    outputs: {output: T}
    types: {K: tflite_tensors, T: tflite_tensors}
  - op: HASHTABLE_IMPORT
    version: 1
    inputs: {handle: resource, keys: K, values: T}
    types: {K: tflite_tensors, T: tflite_tensors}
  - op: HASHTABLE_SIZE
    version: 1
    inputs: {handle: resource}
    outputs: {output: int64}
  - op: IF
    version: 1
    inputs: {condition: bool, inputs: optional variadic mixed V}
    outputs: {outputs: optional variadic mixed V}
    types: {V: tflite_values}
    attributes: {then_subgraph: required graph, else_subgraph: required graph}
  - op: MULTINOMIAL
    version: 1
    inputs: {logits: T, num_samples: int32}
    outputs: {output: J}
    types: {T: tflite_tensors, J: int16_to_64}
    attributes: {seed: int = 0, seed2: int = 0}
  - op: RANDOM_STANDARD_NORMAL
    version: 1
    inputs: {shape: I}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
    attributes: {seed: int = 0, seed2: int = 0}
  - op: RANDOM_UNIFORM
    version: 1
    inputs: {shape: I}
    outputs: {output: T}
    types: {I: int16_to_64, T: tflite_tensors}
    attributes: {seed: int = 0, seed2: int = 0}
  - op: READ_VARIABLE
    version: 1
    inputs: {handle: resource}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: VAR_HANDLE
    version: 1
    outputs: {handle: resource}
    attributes: {container: 'string = ""', shared_name: 'string = ""'}
  - op: WHILE
    version: 1
    inputs: {inputs: variadic mixed V}
    outputs: {outputs: variadic mixed V}
    types: {V: tflite_values}
    attributes: {cond_subgraph: required graph, body_subgraph: required graph}
