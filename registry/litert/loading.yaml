# What LiteRT does with a model before it hands parts of it to a delegate. Written by hand, from the kernels' source.
format: 2
target: litert
habits:
  - {id: reads-only-shapes, ops: [RANK, SHAPE], reason: Their outputs are known before a run.}
  - {id: keeps-order, ops: [CALL_ONCE, IF, WHILE], reason: Partitioning keeps them in order with nodes on resources.}

# An output of type string or variant is also sized at run time.
dynamic_outputs:
  - {ops: [ARG_MAX, ARG_MIN, EXPAND_DIMS, SPLIT], sized_by: axis}
  - {ops: [MEAN, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, SUM], sized_by: axes}
  - {ops: [BROADCAST_TO, FILL, RANDOM_STANDARD_NORMAL, RANDOM_UNIFORM, RESHAPE, SCATTER_ND], sized_by: shape}
  - {ops: [CONV_3D_TRANSPOSE, SPARSE_TO_DENSE, TRANSPOSE_CONV], sized_by: output_shape}
  - {ops: [PAD, PADV2], sized_by: paddings, if: rank of input is not 0}
  - {ops: [NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5], sized_by: max_output_size}
  - {ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], sized_by: size}
  - ops: [UNSORTED_SEGMENT_MAX, UNSORTED_SEGMENT_MIN, UNSORTED_SEGMENT_PROD, UNSORTED_SEGMENT_SUM]
    sized_by: [segment_ids, num_segments]
  - {ops: BATCH_TO_SPACE_ND, sized_by: [block_shape, crops]}
  - {ops: DILATE, sized_by: dilations}
  - {ops: MIRROR_PAD, sized_by: paddings}
  - {ops: MULTINOMIAL, sized_by: [logits, num_samples]}
  - {ops: ONE_HOT, sized_by: depth}
  - {ops: RANGE, sized_by: [start, limit, delta]}
  - {ops: READ_VARIABLE, if: rank of output is 0}
  - {ops: RFFT2D, sized_by: fft_length}
  - {ops: SEGMENT_SUM, sized_by: [input, segment_ids]}
  - {ops: SLICE, sized_by: [begin, size], resizable: input}
  - {ops: SPACE_TO_BATCH_ND, sized_by: [block_shape, paddings]}
  - {ops: SPLIT_V, sized_by: [size_splits, axis]}
  - {ops: STRIDED_SLICE, sized_by: strides}
  - {ops: STRIDED_SLICE, sized_by: [begin, end], if: attribute offset is 0}
  - {ops: TILE, sized_by: multiples}
  - {ops: TOPK_V2, sized_by: k, resizable: input}
  - {ops: TRANSPOSE, sized_by: permutation}
  - {ops: [EMBEDDING_LOOKUP_SPARSE, UNIQUE]}
  - {ops: WHERE, sized_by: condition}
  - {ops: [HASHTABLE, IF, STABLEHLO_CASE, STABLEHLO_COMPOSITE, WHILE], perhaps: true}
