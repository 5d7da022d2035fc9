"""Changes to an ONNX model, as plain values. `scan` judges them on the neutral graph, and `fix` writes them."""
