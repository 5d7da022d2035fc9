"""Shapes, slices, padding, indexing and constants."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)
    image = rng.standard_normal((1, 64, 112, 112), np.float32)
    heads = rng.standard_normal((1, 12, 512, 64), np.float32)
    table = rng.standard_normal((30522, 384), np.float32)
    matrix = rng.standard_normal((512, 512), np.float32)
    columns = rng.random((512, 512)).argsort(axis=1)[:, :64]
    points = np.stack(np.divmod(rng.permutation(matrix.size)[:20000], 512), axis=1)
    rows, pads = rng.permutation(512)[:128, None], np.array([0, 0, 1, 1, 0, 0, 1, 1])
    for label, op, inputs, attributes in [
        ("heads", "Transpose", [heads], {"perm": (0, 2, 1, 3)}),
        ("heads", "Reshape", [heads, np.array([0, -1, 64])], {}),
        ("mask", "Expand", [matrix, np.array([12, 1, 1])], {}),
        ("2 by 2", "Tile", [matrix, np.array([2, 2])], {}),
        ("half of each head", "Slice", [heads, *np.array([[32], [64], [3]])], {}),
        ("constant", "Pad", [image, pads], {}),
        ("reflect", "Pad", [image, pads], {"mode": "reflect"}),
        ("to 96 by 128", "CenterCropPad", [image, np.array([96, 128])], {"axes": (2, 3)}),
        ("pixel shuffle", "DepthToSpace", [image], {"blocksize": 2, "mode": "CRD"}),
        ("2 by 2", "SpaceToDepth", [image], {"blocksize": 2}),
        ("12 sequences", "ReverseSequence", [heads[0], rng.integers(1, 512, 12)], {"batch_axis": 0, "time_axis": 1}),
        ("causal mask", "Trilu", [matrix], {"upper": 0}),
        ("1,000 classes", "OneHot", [rng.integers(0, 1000, 512), np.array(1000), np.float32([0, 1])], {}),
        ("embedding", "Gather", [table, rng.integers(0, 30522, (4, 128))], {}),
        ("64 a row", "GatherElements", [matrix, columns], {"axis": 1}),
        ("points", "GatherND", [matrix, points], {}),
        ("add", "ScatterElements", [matrix, columns, matrix[:, :64].copy()], {"axis": 1, "reduction": "add"}),
        ("rows", "ScatterND", [matrix, rows, matrix[:128]], {}),
        ("add rows", "ScatterND", [matrix, rows, matrix[:128]], {"reduction": "add"}),
        ("one token", "TensorScatter", [heads, heads[:, :, :1].copy(), np.array([100])], {}),
        ("half", "Compress", [matrix, matrix.ravel() > 0], {}),
        ("half", "NonZero", [matrix > 0], {}),
        ("100,000", "Range", list(map(np.array, np.float32([0, 100000, 1]))), {}),
        ("512 by 512", "ConstantOfShape", [np.array([512, 512])], {}),
        ("512 by 512", "EyeLike", [matrix], {}),
    ]:
        yield f"{op}, {label}", op, "", 24, inputs, attributes, 1
    yield "Unique, 100,000 tokens", "Unique", "", 24, [rng.integers(0, 30522, 100000)], {}, 4
    yield "CDist, 512 by 1,000", "CDist", "com.microsoft", 1, [table[:512], table[-1000:]], {"metric": "euclidean"}, 1
