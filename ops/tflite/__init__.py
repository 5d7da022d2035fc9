"""The reference for TFLite's operators. Which types each takes is declared in registry/numpy-tflite."""
