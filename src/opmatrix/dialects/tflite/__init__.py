"""TFLite. Its properties are the fields of `catalog.dialects.Dialect`."""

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
}
