import io
import sys

import numpy as np
import pytest
from PIL import Image

import opmatrix
from opmatrix.messages.errors import OpmatrixError
from oracle import assert_same

PIXELS = np.random.default_rng(0).integers(0, 256, (4, 5, 4), np.uint8)


def encode(pixels, format_="PNG"):
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, format_, lossless=True)
    return np.frombuffer(stream.getvalue(), np.uint8)


def decode(stream, pixel_format="RGB"):
    return opmatrix.call("ImageDecoder", stream, attributes={"pixel_format": pixel_format})


@pytest.mark.parametrize("format_", ["BMP", "JPEG2000", "PNG", "PPM", "TIFF", "WEBP"])
def test_lossless_formats(format_):
    stream = encode(PIXELS[..., :3], format_)
    assert_same([decode(stream), decode(stream, "BGR")], [PIXELS[..., :3], PIXELS[..., 2::-1]])


def test_the_channels_are_those_asked_for():
    grey = PIXELS[..., :1]
    assert_same(decode(encode(PIXELS)), PIXELS[..., :3])
    assert_same(decode(encode(grey[..., 0])), grey.repeat(3, 2))
    assert_same(decode(encode(grey.repeat(3, 2)), "Grayscale"), grey)


def test_16_bits_are_scaled_to_8():
    assert_same(decode(encode(PIXELS[..., 0].astype(np.uint16) * 257), "Grayscale"), PIXELS[..., :1])


@pytest.mark.parametrize("stream", [encode(PIXELS)[:0], encode(PIXELS)[:60], encode(PIXELS[..., 0], "GIF")])
def test_what_cannot_be_decoded_is_empty(stream):
    assert decode(stream).shape == (0, 0, 3)


def test_without_pillow_the_error_names_the_extra(monkeypatch):
    stream = encode(PIXELS)
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(OpmatrixError, match="the image extra"):
        decode(stream)
