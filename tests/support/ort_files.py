"""Has the installed ONNX Runtime write .ort files, with the settings that its converter uses."""

from pathlib import Path

import onnxruntime


def session(model, options=None):
    options = options or onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    settings = {"enable_fallback": 0, "disabled_optimizers": {"NchwcTransformer"}}
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], **settings)


def converted(model, style="Fixed"):
    """Write m.ort, and return its content."""
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = "m.ort"
    if style == "Runtime":
        options.add_session_config_entry("optimization.minimal_build_optimizations", "save")
    session(model.SerializeToString(), options)
    return Path("m.ort").read_bytes()
