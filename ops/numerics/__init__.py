"""Numerics that several operators share. Nothing here knows of ONNX, so that any dialect can use it."""
