format: 2
dialect: tflite
operators:
  - op: STABLEHLO_ADD
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: STABLEHLO_AND
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: STABLEHLO_CASE
    version: 1
    inputs: {index: int32, inputs: optional variadic mixed V}
    outputs: {outputs: variadic mixed V}
    types: {V: tflite_values}
    attributes: {branch_subgraphs: required graphs}
  - op: STABLEHLO_COMPOSITE
    version: 1
    inputs: {inputs: optional variadic mixed V}
    outputs: {outputs: variadic mixed V}
    types: {V: tflite_values}
    attributes: {name: 'string = ""', decomposition_subgraph: required graph, version: int = 0}
  - op: STABLEHLO_GATHER
    version: 1
    inputs: {input: T, start_indices: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes:
      offset_dims: "ints = []"
      collapsed_slice_dims: "ints = []"
      start_index_map: "ints = []"
      index_vector_dim: int = 0
      slice_sizes: "ints = []"
      indices_are_sorted: int = 0
  - op: STABLEHLO_MAXIMUM
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: STABLEHLO_MINIMUM
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: STABLEHLO_MULTIPLY
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
  - op: STABLEHLO_PAD
    version: 1
    inputs: {input: T, padding_value: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {edge_padding_low: "ints = []", edge_padding_high: "ints = []", interior_padding: "ints = []"}
  - op: STABLEHLO_REDUCE_WINDOW
    version: 1
    inputs: {input: T, init_value: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes:
      window_dimensions: "ints = []"
      window_strides: "ints = []"
      base_dilations: "ints = []"
      window_dilations: "ints = []"
      padding: "ints = []"
      body_subgraph: required graph
  - op: STABLEHLO_RNG_BIT_GENERATOR
    version: 1
    inputs: {state: uint64}
    outputs: {output_state: uint64, output: T}
    types: {T: tflite_tensors}
    attributes: {algorithm: string = DEFAULT}
  - op: STABLEHLO_SCATTER
    version: 1
    inputs: {input: T, indices: I, updates: T}
    outputs: {output: T}
    types: {T: tflite_tensors, I: int16_to_64}
    attributes:
      indices_are_sorted: int = 0
      update_window_dims: "ints = []"
      inserted_window_dims: "ints = []"
      scatter_dims_to_operand_dims: "ints = []"
      index_vector_dim: int = 0
      unique_indices: int = 0
      update_computation_subgraph: required graph
  - op: STABLEHLO_SHIFT_LEFT
    version: 1
    inputs: {input1: T, input2: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
