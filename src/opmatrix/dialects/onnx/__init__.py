"""ONNX. Its properties are the fields of `catalog.dialects.Dialect`."""

PROPERTIES = {
    "title": "ONNX",
    "default_domain": "ai.onnx",
    "version_word": "opset",
    "default_target": "ort-cpu",
    "reference": "numpy",
    "suffixes": (".onnx", ".onnxtxt", ".onnxtext"),
    "file_start": rb"(?s)\x08(?!...TFL3)",  # its IR version
    "type_attributes": ("to", "dtype", "output_dtype", "output_datatype"),
    "type_only_inputs": ("target_type",),
    "carried_if": ("attribute reduction is none",),
}
