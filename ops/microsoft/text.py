"""Splitting text into tokens, embedding words, and aligning tokens with sound."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import methodcaller
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array
from opmatrix.system.patterns import compile_re2

from ..numerics.attention import angles_at
from ..registration import MICROSOFT, kernel

_SPECIAL = frozenset(r"\.+*?()|[]{}^$")


@kernel("Tokenizer", "1+", domain=MICROSOFT)
def tokenizer(
    x: Array, *, mark: int, mincharnum: int, pad_value: str, separators: Sequence[str] = (), tokenexp: str = ""
) -> Array:
    """A match is the longest that starts at its place. Each separator in turn splits what the last one left."""
    by_character = list(separators) == [""] if separators else tokenexp == "."
    if x.ndim not in (1, 2) or not (separators or tokenexp) or mincharnum < 1 or (by_character and mincharnum > 1):
        raise ValueError(
            "it takes a vector or a matrix, separators or tokenexp, and a mincharnum that a token can reach"
        )
    if not x.size:
        return x
    texts = x.ravel().tolist()
    if by_character:
        rows = list(map(list, texts))
    elif separators:
        rows = [[text] for text in texts]
        for separator in separators:
            is_plain = separator and _SPECIAL.isdisjoint(separator)  # then a search for each token is needless
            split = (
                methodcaller("split", separator) if is_plain else partial(_split, compile_re2(separator, longest=True))
            )
            rows = [[token for text in row for token in split(text) if len(token) >= mincharnum] for row in rows]
    else:
        pattern = compile_re2(tokenexp, longest=True)
        rows = [list(_matches(pattern, text, mincharnum)) for text in texts]
    if mark and any(rows):
        rows = [["\x02", *row, "\x03"] for row in rows]
    width = max(map(len, rows))
    return np.array([row + [pad_value] * (width - len(row)) for row in rows], object).reshape(*x.shape, width)


@kernel("WordConvEmbedding", "1+", domain=MICROSOFT)
def word_conv_embedding(
    words: Array,
    filters: Array,
    bias: Array,
    characters: Array,
    *,
    char_embedding_size: int | None = None,
    conv_window_size: int | None = None,
    embedding_size: int | None = None,
) -> Array:
    """Each filter's strongest answer along a word, whose characters are padded with 0. An empty word gives zeros."""
    count, _, window, size = filters.shape
    if (embedding_size or count, conv_window_size or window, char_embedding_size or size) != (count, window, size):
        raise ValueError("the attributes differ from the shape of W")
    windows = sliding_window_view(angles_at(characters, words), window, 1)
    answers = np.tensordot(windows, filters[:, 0], ((3, 2), (1, 2)))
    last_starts = np.maximum((words > 0).sum(1, keepdims=True) - window, 0)
    strongest = answers.max(1, where=(np.arange(answers.shape[1]) <= last_starts)[..., None], initial=-np.inf)
    return np.where(words[:, :1] > 0, np.tanh(strongest + bias), 0)


@kernel("DynamicTimeWarping", "1+", domain=MICROSOFT)
def dynamic_time_warping(costs: Array) -> Array:
    """Return the rows and columns of a path between the corners. Unless one step is the cheapest, it moves in a row."""
    if costs.shape[:-2] not in ((), (1,)) or costs.ndim < 2:
        raise ValueError("the costs are one matrix")
    rows, columns = costs.shape[-2:]
    totals = np.full((rows + columns + 1, rows + 1), np.inf, np.float32)  # by antidiagonal, which is computed at once
    totals[0, 0] = 0
    row_numbers = np.arange(1, rows + 1)[:, None]
    totals[row_numbers + np.arange(1, columns + 1), row_numbers] = costs.reshape(rows, columns)
    for line in range(2, len(totals)):
        both, down, along = totals[line - 2, :-1], totals[line - 1, :-1], totals[line - 1, 1:]
        cheaper = np.minimum(both, down)
        totals[line, 1:] += np.where((cheaper < along) & (both != down), cheaper, along)
    path, row, column = [], rows, columns
    while row and column:
        path.append((row - 1, column - 1))
        line = row + column
        both, down, along = totals[line - 2, row - 1], totals[line - 1, row - 1], totals[line - 1, row]
        if both < min(down, along):
            row, column = row - 1, column - 1
        elif down < min(both, along):
            row -= 1
        else:
            column -= 1
    return np.array(path[::-1], np.int32).reshape(-1, 2).T


def _split(pattern: Any, text: str) -> Iterator[str]:
    """A separator that matches nothing takes the character after it."""
    encoded, start = text.encode(), 0
    while start < len(encoded):
        first, last = found.span() if (found := pattern.search(encoded, start)) else (len(encoded), len(encoded))
        yield encoded[start:first].decode()
        start = last if last > first else _next_character(encoded, first)


def _matches(pattern: Any, text: str, shortest: int) -> Iterator[str]:
    encoded, start = text.encode(), 0
    while start < len(encoded) and (found := pattern.search(encoded, start)):
        if len(token := found[0].decode()) >= shortest:
            yield token
            start = found.end()
        else:
            start = _next_character(encoded, found.start())


def _next_character(encoded: bytes, place: int) -> int:
    return place + max(len(encoded[place : place + 4].decode(errors="ignore")[:1].encode()), 1)
