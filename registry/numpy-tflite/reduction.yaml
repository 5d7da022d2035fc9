format: 2
target: numpy-tflite
kernels:
  - {op: ARG_MAX, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: ARG_MIN, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: CUMSUM, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: MEAN, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: REDUCE_ALL, opset: 1+, types: {T: [integers, bool]}}
  - {op: REDUCE_ANY, opset: 1+, types: {T: [integers, bool]}}
  - {op: REDUCE_MAX, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: REDUCE_MIN, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: REDUCE_PROD, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: SEGMENT_SUM, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: SUM, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: TOPK_V2, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: UNIQUE, opset: 1+}
  - {op: UNSORTED_SEGMENT_MAX, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: UNSORTED_SEGMENT_MIN, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: UNSORTED_SEGMENT_PROD, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: UNSORTED_SEGMENT_SUM, opset: 1+, types: {T: [tflite_numbers]}}
