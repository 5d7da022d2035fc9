"""Strings, and counting n-grams."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise

import numpy as np

from opmatrix.graph.values import Array
from opmatrix.system.patterns import compile_re2

from .attributes import as_array, remembered
from .numerics.lookup import Lookup
from .registration import kernel

_TURKIC_LOWER, _TURKIC_UPPER = {ord("I"): 0x131, 0x130: ord("i")}, {ord("i"): 0x130}  # i keeps or lacks its dot


@kernel("StringConcat", "20+")
def string_concat(first: Array, second: Array) -> Array:
    return np.asarray(first + second, object)


@kernel("RegexFullMatch", "20+")
def regex_full_match(texts: Array, *, pattern: str = "") -> Array:
    match, flat = compile_re2(pattern).fullmatch, texts.ravel().tolist()
    found = {text: bool(match(text.encode())) for text in set(flat)}  # a call costs far more than a look-up
    return np.fromiter(map(found.get, flat), bool, texts.size).reshape(texts.shape)


@kernel("StringSplit", "20+")
def string_split(texts: Array, *, delimiter: str = "", maxsplit: int | None = None) -> tuple[Array, Array]:
    """Return the parts along a new axis, filled up with empty strings, and their number. An empty string has none."""
    limit = -1 if maxsplit is None else maxsplit
    parts: list[list[str]]
    if delimiter:
        parts = [text.split(delimiter, limit) if text else [] for text in texts.flat]
    else:
        parts = [text.rstrip().split(None, limit) for text in texts.flat]
    counts = np.fromiter(map(len, parts), np.int64, texts.size).reshape(texts.shape)
    result = np.empty((*texts.shape, counts.max(initial=0)), object)
    result.fill("")
    result[np.arange(result.shape[-1]) < counts[..., None]] = np.fromiter(chain.from_iterable(parts), object)
    return result, counts


@kernel("StringNormalizer", "10+")
def string_normalizer(
    words: Array,
    *,
    case_change_action: str = "NONE",
    is_case_sensitive: int = 0,
    locale: str = "",
    stopwords: Sequence[str] = (),
) -> Array:
    """Drop the stop words and change the case of the rest. If none is left, the result holds one empty string."""
    if words.ndim == 0 or words.shape[:-1] not in ((), (1,)):
        raise ValueError("the input must have the shape [C] or [1, C]")
    changes: dict[str, Callable[[str], str]] = {"NONE": str, "LOWER": str.lower, "UPPER": str.upper}
    if locale.replace("-", "_").split("_")[0] in ("tr", "az"):
        changes["LOWER"] = lambda word: word.translate(_TURKIC_LOWER).lower()
        changes["UPPER"] = lambda word: word.translate(_TURKIC_UPPER).upper()
    if case_change_action not in changes:
        raise ValueError(f"case_change_action is NONE, LOWER or UPPER, not '{case_change_action}'")
    fold, change = changes["NONE" if is_case_sensitive else "LOWER"], changes[case_change_action]
    dropped = set(map(fold, stopwords))
    kept = [change(word) for word in words.flat if fold(word) not in dropped]
    return np.array(kept or [""], object, ndmin=words.ndim)


@kernel("TfIdfVectorizer", "9+")
def tf_idf_vectorizer(
    tokens: Array,
    *,
    max_gram_length: int,
    max_skip_count: int,
    min_gram_length: int,
    mode: str,
    ngram_counts: Sequence[int],
    ngram_indexes: Sequence[int],
    pool_int64s: Sequence[int] = (),
    pool_strings: Sequence[str] = (),
    weights: Sequence[float] = (),
) -> Array:
    """Count the pool's n-grams in each row. Their tokens are evenly spaced, with up to `max_skip_count` between."""
    if tokens.ndim not in (1, 2) or mode not in ("TF", "IDF", "TFIDF"):
        raise ValueError("the input must have 1 or 2 axes, and the mode is TF, IDF or TFIDF")
    if not 1 <= min_gram_length <= max_gram_length or max_skip_count < 0:
        raise ValueError("the lengths must be positive and in order, and max_skip_count not negative")
    is_text = tokens.dtype == object
    if pool_int64s if is_text else pool_strings:
        raise ValueError("the pool must be of the input's kind, strings or integers")
    pool = _Pool.of(pool_strings if is_text else pool_int64s, object if is_text else np.int64, ngram_counts)
    if len(ngram_indexes) != pool.size or len(weights) not in (0, pool.size):
        raise ValueError(f"there must be an index, and a weight or none, for each of the {pool.size} n-grams")
    rows = np.atleast_2d(tokens)
    hits = pool.find(rows, range(min_gram_length, max_gram_length + 1), max_skip_count)
    pairs, counts = np.unique(hits, return_counts=True)
    row, gram = np.divmod(pairs, pool.size)
    amounts = np.ones(len(counts), np.float32) if mode == "IDF" else counts.astype(np.float32)
    if weights and mode != "TF":
        amounts *= as_array(weights, np.float32)[gram]
    columns = as_array(ngram_indexes, np.int64)
    result = np.zeros((len(rows), columns.max() + 1), np.float32)
    np.add.at(result, (row, columns[gram]), amounts)
    return result if tokens.ndim == 2 else result[0]


class _Pool:
    """N-grams as a trie for each length, in which a prefix and the next token look up the longer prefix."""

    def __init__(self, pool: Array, starts: Sequence[int]) -> None:
        self._tokens, self._base = Lookup(pool), len(pool) + 1
        self._tries: dict[int, tuple[int, list[Lookup]]] = {}
        self.size = 0
        numbers = self._tokens(pool) + 1  # 0 is for a token that the pool lacks
        for length, (start, end) in enumerate(pairwise([*starts, len(pool)]), 1):
            if not 0 <= start <= end or (end - start) % length:
                raise ValueError(f"the pool's entries from {start} to {end} are not whole {length}-grams")
            grams = numbers[start:end].reshape(-1, length)
            levels, prefixes = [], np.zeros(len(grams), np.int64)
            for column in grams.T:
                keys = prefixes * self._base + column
                levels.append(Lookup(keys))
                prefixes = levels[-1](keys)
            self._tries[length] = self.size, levels
            self.size += len(grams)

    @staticmethod
    @remembered
    def of(pool: Sequence[object], dtype: type, starts: Sequence[int]) -> "_Pool":
        return _Pool(np.array(pool, dtype), starts)

    def find(self, rows: Array, lengths: range, most_skipped: int) -> Array:
        """Return row * size + n-gram for each occurrence."""
        numbers, width = self._tokens(rows).reshape(-1) + 1, rows.shape[1]
        known = np.flatnonzero(numbers)
        hits = [np.empty(0, np.int64)]
        for length, (first, levels) in self._tries.items():
            if length not in lengths:
                continue
            for stride in range(1, 2 if length == 1 else min(most_skipped + 2, width)):
                places = known[known % width + (length - 1) * stride < width]
                prefixes = np.zeros_like(places)
                for offset, level in enumerate(levels):
                    prefixes = level(prefixes * self._base + numbers[places + offset * stride])
                    places, prefixes = places[prefixes >= 0], prefixes[prefixes >= 0]
                hits.append(places // width * self.size + first + prefixes)
        return np.concatenate(hits)
