"""The com.microsoft operators that ONNX Runtime's tools put into models."""
