"""Convolutions, pools, and operators that resample an image."""

from .....trials.forms import Draw, Form, Recipes, form, is_float, is_integer, small

IMAGE = (2, 4, 6, 7)
WINDOW: dict[str, list[object]] = {
    "strides": [[2, 2]],
    "pads": [[1, 0, 1, 1]],
    "dilations": [[2, 1]],
    "auto_pad": ["SAME_UPPER", "SAME_LOWER", "VALID"],
}
FILTERS = (6, 4, 3, 2)
POOL = form(IMAGE, kernel_shape=[3, 2])
POOLS = [*POOL.varied(**WINDOW), POOL.but(strides=[2, 2], ceil_mode=1)]
_OTHER_RANKS = [form((1, 2, *[3] * axes), kernel_shape=[2] * axes).called(f"{axes}-D") for axes in (1, 3, 4)]
_OTHER_FILTERS = [form((1, 2, *[3] * axes), (2, 2, *[2] * axes)).called(f"{axes}-D") for axes in (1, 3, 4)]
_BOXES = [[0.5, 1, 4, 4.5], [1, 0, 5.5, 3]]
_COORDINATES = ["pytorch_half_pixel", "align_corners", "asymmetric"]
_PIXELS = Draw((1, 2, 4, 5), 0, 100)
_DEFORMED = form((1, 4, 4, 4), (2, 4, 2, 2), small(1, 8, 3, 3))
_SAMPLED = form((1, 2, 4, 5), Draw((1, 3, 4, 2), -1.3, 1.3))
_PADDINGS: list[object] = [None, "border", "reflection"]
_SUPPRESSION = form(
    [[[0, 0, 1, 1], [0, 0.1, 1, 1.1], [0, 5, 1, 6], [3, 3, 5, 5]]], [[[0.9, 0.7, 0.6, 0.3], [0.1, 0.8, 0.2, 0.5]]]
)
_UNPOOL = form((1, 1, 2, 2), [[[[0, 3], [9, 14]]]], kernel_shape=[2, 2], strides=[2, 2])


def _resizes(mode: str) -> list[Form]:
    # The specification does not say how an interpolated integer is rounded.
    plain = form(_PIXELS, mode=mode)
    typed = (
        [plain] if mode == "nearest" else [plain.when(is_float("X")), plain.when(is_integer("X")).compared(tolerance=1)]
    )
    forms = []
    for start in typed:
        scaled = start.but(scales=[1, 1, 2, 1.6])
        if mode != "cubic":
            forms.append(start.but(scales=[1, 1, 2, 3]).at("1-10"))
        region = [0, 0, 0.1, 0.2, 1, 1, 0.8, 1.2]
        cropped = start.but(roi=region, sizes=[1, 2, 5, 3], coordinate_transformation_mode="tf_crop_and_resize")
        forms += [
            *scaled.but(roi=[]).at("11").varied(coordinate_transformation_mode=_COORDINATES),
            scaled.but(roi=[]).at("13+"),
            *scaled.at("13+").varied(coordinate_transformation_mode=_COORDINATES),
            scaled.but(coordinate_transformation_mode="half_pixel_symmetric").at("19+"),
            cropped.but(scales=[]).at("11"),
            *cropped.at("13+").varied(extrapolation_value=[7]),
            *start.but(sizes=[3, 8], axes=[2, 3]).varied(keep_aspect_ratio_policy=["not_larger", "not_smaller"]),
        ]
        for rank in (1, 2, 3, 5, 6):
            grown = [1, 1, *[2] * (rank - 2)] if rank > 3 else [2] * rank
            forms.append(start.but(Draw((2,) * rank, 0, 100), scales=grown).at("13+").called(f"rank {rank}"))
        if mode == "nearest":
            forms += scaled.at("13+").crossed(nearest_mode=["round_prefer_ceil", "floor", "ceil"])
        else:
            forms.append(start.but(sizes=[1, 2, 3, 3], antialias=1))
        if mode == "cubic":
            forms.append(scaled.but(cubic_coeff_a=-0.5, exclude_outside=1).at("13+"))
    return forms


RECIPES: Recipes = {
    "Conv": [
        *form(IMAGE, FILTERS).varied(B=[(6,)], **WINDOW),
        form(IMAGE, (6, 2, 3, 2), group=2),
        form(IMAGE, (4, 1, 3, 2), group=4, kernel_shape=[3, 2]),
        *_OTHER_FILTERS,
    ],
    "ConvTranspose": [
        *form((1, 4, 3, 4), (4, 3, 3, 2)).varied(
            B=[(3,)], group=[2], strides=[[2, 2]], pads=[[1, 0, 1, 1]], dilations=[[2, 1]]
        ),
        form((1, 4, 3, 4), (4, 1, 3, 2), group=4, kernel_shape=[3, 2]),
        *form((1, 4, 3, 4), (4, 3, 3, 3), strides=[2, 2])
        .at("11+")
        .varied(output_padding=[[1, 1]], output_shape=[[6, 8]], auto_pad=["SAME_UPPER", "SAME_LOWER"]),
        *_OTHER_FILTERS,
    ],
    "DeformConv": [
        *_DEFORMED.varied(B=[(2,)], mask=[Draw((1, 4, 3, 3), 0, 1)]),
        form((1, 2, 3, 3, 3), (2, 2, 2, 2, 2), small(1, 24, 2, 2, 2)).called("3-D"),
    ],
    "AveragePool": [*POOLS, *_OTHER_RANKS, POOL.but(pads=[1, 0, 1, 1], count_include_pad=1)],
    "LpPool": [*POOLS, *_OTHER_RANKS, POOL.but(p=1)],
    "MaxPool": [*POOLS, *_OTHER_RANKS, *POOL.giving(2).varied(storage_order=[1])],
    "GlobalAveragePool GlobalMaxPool GlobalLpPool": [
        *form(IMAGE).varied(p=[1]),
        form((1, 2, 3, 2, 2, 2)).called("4-D"),
    ],
    "MaxUnpool": _UNPOOL.varied(output_shape=[[1, 1, 4, 4]]),
    "MaxRoiPool": form(IMAGE, [[0, 0, 0, 4, 4], [1, 2, 0, 6, 4]], pooled_shape=[2, 2]).varied(spatial_scale=[0.5]),
    "RoiAlign": form(IMAGE, _BOXES, [1, 0], output_height=2, output_width=3).varied(
        mode=["max"], sampling_ratio=[2], spatial_scale=[0.5], coordinate_transformation_mode=["output_half_pixel"]
    ),
    "Col2Im": [form((1, 8, 9), [4, 4], [2, 2]), form((1, 4, 9), [4, 4], [2, 2], strides=[2, 2], pads=[1, 1, 1, 1])],
    "Resize": [resize for mode in ("nearest", "linear", "cubic") for resize in _resizes(mode)],
    "Upsample": [
        form(_PIXELS, scales=[1, 1, 2, 3]),
        form(_PIXELS, scales=[1, 1, 2, 3], mode="linear").when(is_float("X")),
        form(_PIXELS, scales=[1, 1, 2, 3], mode="linear").when(is_integer("X")).compared(tolerance=1),
    ],
    "GridSample": [
        *_SAMPLED.at("1-19").crossed(mode=["bilinear", "nearest", "bicubic"], padding_mode=_PADDINGS),
        *_SAMPLED.at("20+").crossed(mode=["linear", "nearest", "cubic"], padding_mode=_PADDINGS),
        _SAMPLED.but(align_corners=1),
        *form((1, 2, 3, 4, 5), small(1, 2, 3, 2, 3)).at("20+").called("3-D").varied(mode=["cubic"]),
        form((1, 2, 5), small(1, 4, 1)).at("20+").called("1-D"),
    ],
    "AffineGrid": [*form((2, 2, 3), [2, 1, 3, 4]).varied(align_corners=[1]), form((1, 3, 4), [1, 1, 2, 3, 4])],
    "NonMaxSuppression": [
        _SUPPRESSION,
        *_SUPPRESSION.but(max_output_boxes_per_class=[3], iou_threshold=[0.5]).varied(
            score_threshold=[[0.4]], center_point_box=[1]
        ),
    ],
    "ImageScaler": [form(IMAGE, bias=[1, 2, 3, 4], scale=0.5)],
}
