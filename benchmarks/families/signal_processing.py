"""Fourier transforms, windows and mel filters."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)
    speech, window = rng.standard_normal((1, 160000, 1), np.float32), np.hanning(400).astype(np.float32)
    mel = [*map(np.array, (80, 400, 16000)), np.array(0, np.float32), np.array(8000, np.float32)]
    yield "DFT, 256 signals of 512", "DFT", "", 20, [rng.standard_normal((256, 512, 2), np.float32)], {}, 1
    yield "STFT, 10 s of speech", "STFT", "", 17, [speech, np.array(160), window], {}, 1
    yield "HannWindow, 2,048", "HannWindow", "", 17, [np.array(2048)], {}, 1
    yield "BlackmanWindow, 2,048", "BlackmanWindow", "", 17, [np.array(2048)], {}, 1
    yield "MelWeightMatrix, 80 bands", "MelWeightMatrix", "", 17, mel, {}, 1
