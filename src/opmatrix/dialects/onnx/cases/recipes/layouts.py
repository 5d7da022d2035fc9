"""Standard operators in ONNX Runtime's own layouts: channels last, and channels in blocks."""

from .....trials.forms import Draw, Form, Recipes, form, positive, small
from .windows import POOLS, RECIPES, WINDOW

_BLOCKS = (2, 32, 6, 7)  # whole blocks, of 8 or of 16
_BLOCKED_CONV = form(small(*_BLOCKS), small(32, 32, 3, 2))
_BLOCKED_POOLS = [pool.but(_BLOCKS) for pool in POOLS]
_IMAGE = (2, 6, 4, 8)


def _with_channels_last(standard: Form) -> Form:
    first = standard.inputs[0]
    shape = first.shape if isinstance(first, Draw) else first
    assert isinstance(shape, tuple)
    return standard.but((shape[0], *shape[2:], shape[1]))


_SHARED = "AveragePool", "Conv", "ConvTranspose", "GridSample", "MaxPool"
CHANNELS_LAST: Recipes = {
    **{op: [_with_channels_last(each) for each in RECIPES[op] if not each.outputs] for op in _SHARED},
    "BatchNormalization": form(_IMAGE, (8,), (8,), (8,), positive(8)).varied(epsilon=[0.1]),
    "InstanceNormalization": form(_IMAGE, (8,), (8,)).varied(epsilon=[0.1]),
    "DepthToSpace SpaceToDepth": form(_IMAGE, blocksize=2).varied(mode=["CRD"]),
    "GlobalAveragePool GlobalMaxPool": [form(_IMAGE)],
    "LRN": [form(_IMAGE, size=3, alpha=0.5)],
}

BLOCKED: Recipes = {
    "ReorderInput": form((2, 20, 3, 4)).varied(channels_last=[1]),
    "ReorderOutput": form(_BLOCKS, channels=20).varied(channels_last=[1]),
    "Conv": [
        *_BLOCKED_CONV.varied(B=[(32,)], Sum=[(2, 32, 4, 6)], activation=["Relu"], **WINDOW),
        _BLOCKED_CONV.but(W=small(32, 16, 3, 2), group=2),
        _BLOCKED_CONV.but(W=small(32, 1, 3, 2), group=32),
        _BLOCKED_CONV.but(W=small(16, 32, 1, 1)).called("pointwise"),
        form((2, 3, 6, 7), (32, 3, 3, 2)).called("three channels"),
    ],
    "AveragePool MaxPool": [*_BLOCKED_POOLS, _BLOCKED_POOLS[0].but(pads=[1, 0, 1, 1], count_include_pad=1)],
    "GlobalAveragePool GlobalMaxPool": [form(_BLOCKS)],
    "Upsample": [
        form(_BLOCKS, scales=[1, 1, 2, 3]),
        *form(_BLOCKS, scales=[1, 1, 2, 3], mode="linear").varied(
            coordinate_transformation_mode=["half_pixel", "align_corners"]
        ),
    ],
}
