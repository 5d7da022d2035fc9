"""Decoding image files, with Pillow."""

import io

import numpy as np

from opmatrix.graph.values import Array
from opmatrix.messages.errors import OpmatrixError

from .registration import kernel

# Pillow knows many more, and runs other programs for some of them.
_FORMATS = ("BMP", "JPEG", "JPEG2000", "PNG", "PPM", "TIFF", "WEBP")


@kernel("ImageDecoder", "20+")
def image_decoder(encoded_stream: Array, *, pixel_format: str = "RGB") -> Array:
    """Return [height, width, channels], which is empty if the stream cannot be decoded."""
    try:
        from PIL import Image
    except ImportError as error:
        raise OpmatrixError("ImageDecoder needs Pillow. Install it, or the image extra: pip install Pillow") from error
    if pixel_format not in ("RGB", "BGR", "Grayscale"):
        raise ValueError(f"pixel_format is '{pixel_format}', not RGB, BGR or Grayscale")
    mode = "L" if pixel_format == "Grayscale" else "RGB"
    try:
        image: Image.Image = Image.open(io.BytesIO(encoded_stream.tobytes()), formats=_FORMATS)
        if image.mode.startswith("I"):  # 16 bits a pixel, which Pillow would clip and not scale
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        pixels = np.atleast_3d(np.array(image if image.mode == mode else image.convert(mode)))
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return np.empty((0, 0, len(mode)), np.uint8)
    return pixels[..., ::-1] if pixel_format == "BGR" else pixels
