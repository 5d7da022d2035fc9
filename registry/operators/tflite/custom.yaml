# The custom operators that come with LiteRT's resolver. Their attributes are the keys of a FlexBuffers map.
format: 2
dialect: tflite
domain: tflite.custom
operators:
  - op: AudioSpectrogram
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {window_size: int = 0, stride: int = 0, magnitude_squared: int = 0}
  - op: Mfcc
    version: 1
    inputs: {spectrogram: T, sample_rate: int32}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes:
      upper_frequency_limit: int = 4000
      lower_frequency_limit: int = 20
      filterbank_channel_count: int = 40
      dct_coefficient_count: int = 13
  - op: NumericVerify
    version: 1
    inputs: {input: T, reference: float}
    outputs: {output: float}
    types: {T: tflite_tensors}
    attributes: {tolerance: float = 0.0, log_if_failed: int = 0}
  - op: TFLite_Detection_PostProcess
    version: 1
    inputs: {box_encodings: T, class_predictions: S, anchors: A}
    outputs: {boxes: float, classes: float, scores: float, count: float}
    types: {T: tflite_tensors, S: tflite_tensors, A: tflite_tensors}
    attributes:
      max_detections: int = 0
      max_classes_per_detection: int = 1
      detections_per_class: int = 100
      use_regular_nms: int = 0
      nms_score_threshold: float = 0.0
      nms_iou_threshold: float = 0.0
      num_classes: int = 0
      y_scale: float = 10.0
      x_scale: float = 10.0
      h_scale: float = 5.0
      w_scale: float = 5.0
  - op: aeq.hadamard_rotation
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {hadamard_size: int = 0, random_binary_vector: "ints = []"}

  # MediaPipe's, which only XNNPACK runs. Their attributes are the fields of a C struct.
  - op: Convolution2DTransposeBias
    version: 1
    inputs: {input: T, filter: T, bias: T}
    outputs: {output: T}
    types: {T: tflite_tensors}
    attributes: {padding: string = UNKNOWN, stride_w: int = 0, stride_h: int = 0}
  - op: MaxPoolingWithArgmax2D
    version: 1
    inputs: {input: T}
    outputs: {output: T, indices: I}
    types: {T: tflite_tensors, I: tflite_tensors}
    attributes: &pool
      {padding: string = UNKNOWN, stride_w: int = 0, stride_h: int = 0, filter_width: int = 0, filter_height: int = 0}
  - op: MaxUnpooling2D
    version: 1
    inputs: {input: T, indices: I}
    outputs: {output: T}
    types: {T: tflite_tensors, I: tflite_tensors}
    attributes: *pool
