"""ONNX Runtime's WebAssembly build, which is the npm package onnxruntime-web."""

PLATFORM = "wasm32"
ELEMENTS = {  # those that JavaScript can pass, by its own names
    *("bool", "float16", "float32", "float64", "string"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (4, 8, 16, 32, 64)),
}
