"""The QNN provider, which compiles parts of a model for Qualcomm's NPU."""
