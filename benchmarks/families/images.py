"""Decoding an image."""

import io

import numpy as np
from PIL import Image


def cases():
    coarse = Image.fromarray(np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8))
    for format_ in "JPEG", "PNG":
        coarse.resize((640, 480)).save(file := io.BytesIO(), format_)
        yield f"ImageDecoder, {format_}", "ImageDecoder", "", 20, [np.frombuffer(file.getvalue(), np.uint8)], {}, 1
