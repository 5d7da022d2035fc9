format: 2
target: numpy-tflite
kernels:
  - {op: [ARG_MAX, ARG_MIN, REDUCE_MAX, REDUCE_MIN], opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: [CUMSUM, MEAN, REDUCE_PROD, SEGMENT_SUM, SUM, TOPK_V2], opset: 1+, types: {T: [tflite_numbers]}}
  - {op: [REDUCE_ALL, REDUCE_ANY], opset: 1+, types: {T: [integers, bool]}}
  - {op: UNIQUE, opset: 1+}
  - {op: [UNSORTED_SEGMENT_MAX, UNSORTED_SEGMENT_MIN, UNSORTED_SEGMENT_PROD], opset: 1+, types: {T: [tflite_numbers]}}
  - {op: UNSORTED_SEGMENT_SUM, opset: 1+, types: {T: [tflite_numbers]}}
