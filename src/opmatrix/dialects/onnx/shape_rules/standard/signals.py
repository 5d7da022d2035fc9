"""Fourier transforms, their windows and mel filters."""

from .....graph.dimensions import differ
from .....graph.operands import Operands, Outputs, ShapeRule
from .checks import TOLERATED, require_at_least, require_at_most, require_one_value


def _require_real_or_complex(node: Operands) -> None:
    if (node.rank(0) or 0) > 2 and differ(parts := node.dim(0, -1), 1) and differ(parts, 2):
        node.refuse("sizes-differ", f"the last size must be 1 for real values or 2 for complex, and is {parts}", 0)


def _dft(node: Operands) -> Outputs:
    _require_real_or_complex(node)
    require_at_least(node, 1, "dft_length")
    require_one_value(node, "dft_length")
    if node.attribute("onesided") and not node.attribute("inverse") and node.dim(0, -1) == 2:
        return TOLERATED
    return None


def _stft(node: Operands) -> Outputs:
    _require_real_or_complex(node)
    require_at_least(node, 1, "frame_step")
    require_one_value(node, "frame_step", "frame_length")
    node.require_rank("signal", 2, 3)
    if node.values("frame_length") and node.values("frame_step") and node.inputs[0].is_static:  # the loader reads it
        node.require_rank("frame_length", 0)
    for length in (node.dim("window", 0), *(node.values("frame_length") or ())):
        require_at_most(node, length, node.dim(0, 1), "the length of a frame", 0, "window")
    for length in node.values("frame_length") or ():
        node.require_equal(node.dim("window", 0), length, "the window's size and frame_length", "window")
    return TOLERATED if node.rank(0) == 2 or (node.rank(0) == 3 and node.dim(0, 2) == 2) else None


def _window(node: Operands) -> None:
    require_one_value(node, "size")


def _mel_weight_matrix(node: Operands) -> None:
    require_one_value(node, *range(5))
    require_at_least(node, 1, "sample_rate")
    for length, rate in zip(node.ints("dft_length") or (), node.ints("sample_rate") or (), strict=False):
        for name in ("lower_edge_hertz", "upper_edge_hertz"):
            for edge in node.values(name) or ():
                if not 0 <= (length + 1) * edge / rate < length // 2 + 1:
                    node.refuse("invalid-value", f"{name} is {edge}, outside the spectrum of a rate of {rate}", name)


RULES: dict[str, ShapeRule] = {
    "DFT": _dft,
    "MelWeightMatrix": _mel_weight_matrix,
    "STFT": _stft,
    **dict.fromkeys(["BlackmanWindow", "HammingWindow", "HannWindow"], _window),
}
