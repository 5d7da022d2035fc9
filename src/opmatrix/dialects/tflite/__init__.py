"""TFLite. Its properties are the fields of `catalog.dialects.Dialect`."""

# The schema's enums: the width of each as a `struct` code, and its names by number.
ENUMS = {
    "TensorType": (
        "b",
        "FLOAT32 FLOAT16 INT32 UINT8 INT64 STRING BOOL INT16 COMPLEX64 INT8 FLOAT64 COMPLEX128 UINT64 RESOURCE "
        "VARIANT UINT32 UINT16 INT4 BFLOAT16 INT2 UINT4 FLOAT8_E4M3FN FLOAT8_E5M2",
    ),
    "RngAlgorithm": ("b", "DEFAULT PHILOX THREEFRY"),
    "Padding": ("b", "SAME VALID"),
    "ActivationFunctionType": ("b", "NONE RELU RELU_N1_TO_1 RELU6 TANH SIGN_BIT"),
    "LSHProjectionType": ("b", "UNKNOWN SPARSE DENSE"),
    "FullyConnectedOptionsWeightsFormat": ("b", "DEFAULT SHUFFLED4x16INT8"),
    "LSTMKernelType": ("b", "FULL BASIC"),
    "CombinerType": ("b", "SUM MEAN SQRTN"),
    "MirrorPadMode": ("b", "REFLECT SYMMETRIC"),
    "ReduceWindowFunction": ("i", "UNSUPPORTED ADD MUL MINIMUM MAXIMUM ALL ANY"),
}
_ENUMERATED = {
    "ActivationFunctionType": ["fused_activation_function"],
    "CombinerType": ["combiner of EMBEDDING_LOOKUP_SPARSE"],
    "FullyConnectedOptionsWeightsFormat": ["weights_format of FULLY_CONNECTED"],
    "LSHProjectionType": ["type of LSH_PROJECTION"],
    "LSTMKernelType": ["kernel_type of LSTM"],
    "MirrorPadMode": ["mode of MIRROR_PAD"],
    "Padding": ["padding"],
    "ReduceWindowFunction": ["reduce_function of REDUCE_WINDOW"],
    "RngAlgorithm": ["algorithm of STABLEHLO_RNG_BIT_GENERATOR"],
    "TensorType": [
        *("in_data_type", "out_data_type", "out_type", "output_type", "idx_out_type"),
        *("key_dtype", "value_dtype", "quantized_bias_type"),
    ],
}
PROPERTIES = {
    "title": "TFLite",
    "default_domain": "tflite",
    "version_word": "version",
    "default_target": "litert",
    "reference": "numpy-tflite",
    "suffixes": (".tflite",),
    "file_start": rb"(?s)....TFL3",
    "literal_versions": True,
    "checks_signatures": False,
    "open_questions": True,
    "custom_domain": "tflite.custom",
    "worded_domains": ("tflite",),
    "attribute_words": tuple(f"{name}: {ENUMS[enum][1]}" for enum, names in _ENUMERATED.items() for name in names),
}
