# Who defines the signatures in this folder, and their releases that are recorded.
format: 2
sources:
  onnx: ["1.24"]
  onnxruntime:
    ["1.16", "1.16.2", "1.17", "1.17.0", "1.18", "1.18.0", "1.19", "1.19.0", "1.20", "1.21", "1.22", "1.23", "1.23.0",
     "1.23.1", "1.24", "1.25", "1.25.1", "1.26", "1.27", "1.28", "1.29", "1.30", "1.31", "1.32"]
