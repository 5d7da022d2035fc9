"""The 64-bit fingerprint of Google's FarmHash, which is fixed for all time and all machines."""

_K0, _K1, _K2 = 0xC3A5C85C97CB3127, 0xB492B66FBE98F273, 0x9AE16A3B2F90404F
_ALL = (1 << 64) - 1


def fingerprint(data: bytes) -> int:
    size = len(data)
    factor = _K2 + 2 * size
    if size > 64:
        return _of_blocks(data)
    if size > 16:
        a, b = _word(data, 0) * (_K2 if size > 32 else _K1), _word(data, 8)
        c, d = _word(data, size - 8) * factor, _word(data, size - 16) * _K2
        y, z = _rotated(a + b, 43) + _rotated(c, 30) + d, a + _rotated(b + _K2, 18) + c
        if size <= 32:
            return _mixed(y, z, factor)
        e, f = _word(data, 16) * factor, _word(data, 24)
        g, h = (y + _word(data, size - 32)) * factor, (_mixed(y, z, factor) + _word(data, size - 24)) * factor
        return _mixed(_rotated(e + f, 43) + _rotated(g, 30) + h, e + _rotated(f + a, 18) + g, factor)
    if size >= 8:
        a, b = _word(data, 0) + _K2, _word(data, size - 8)
        return _mixed(_rotated(b, 37) * factor + a, (_rotated(a, 25) + b) * factor, factor)
    if size >= 4:
        return _mixed(size + (_word(data[:4], 0) << 3), _word(data[-4:], 0), factor)
    if size:
        return _folded((data[0] + (data[size >> 1] << 8)) * _K2 ^ (size + (data[-1] << 2)) * _K0) * _K2 & _ALL
    return _K2


def _of_blocks(data: bytes) -> int:
    """Take 64 bytes at a time. The last block ends with the data, and so may overlap the one before."""
    y = 81 * _K1 + 113
    x, z, v, w = 81 * _K2 + _word(data, 0), _folded(y * _K2 + 113) * _K2, (0, 0), (0, 0)
    factor, weight, last = _K1, 1, len(data) - 64
    for at in (*range(0, last, 64), last):
        if at == last:
            factor, weight = _K1 + ((z & 0xFF) << 1), 9
            w = w[0] + (len(data) - 1 & 63), w[1]
            v = v[0] + w[0], v[1]
            w = w[0] + v[0], w[1]
        x = _rotated(x + y + v[0] + _word(data, at + 8), 37) * factor ^ w[1] * weight
        y = _rotated(y + v[1] + _word(data, at + 48), 42) * factor + v[0] * weight + _word(data, at + 40)
        z = _rotated(z + w[0], 33) * factor
        v, w = _of_32(data, at, v[1] * factor, x + w[0]), _of_32(data, at + 32, z + w[1], y + _word(data, at + 16))
        x, z = z, x
    return _mixed(_mixed(v[0], w[0], factor) + _folded(y) * _K0 + z, _mixed(v[1], w[1], factor) + x, factor)


def _of_32(data: bytes, at: int, a: int, b: int) -> tuple[int, int]:
    first = a + _word(data, at)
    total, last = first + _word(data, at + 8) + _word(data, at + 16), _word(data, at + 24)
    return total + last & _ALL, _rotated(b + first + last, 21) + _rotated(total, 44) + first & _ALL


def _word(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 8], "little")


def _rotated(value: int, bits: int) -> int:
    value &= _ALL
    return (value >> bits | value << 64 - bits) & _ALL


def _folded(value: int) -> int:
    value &= _ALL
    return value ^ value >> 47


def _mixed(u: int, v: int, factor: int) -> int:
    return _folded((v ^ _folded((u ^ v) * factor)) * factor) * factor & _ALL
