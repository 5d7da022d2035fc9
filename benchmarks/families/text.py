"""Strings and n-grams."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)
    vocabulary = np.array([f"Word{number}" for number in range(2000)], object)
    tokens = rng.choice(vocabulary, (100, 100))
    words, lines = tokens.ravel(), np.array(list(map(" ".join, tokens.reshape(-1, 10))), object)
    cleaning = {"case_change_action": "LOWER", "stopwords": tuple(vocabulary[:100]), "locale": "C.UTF-8"}
    pool = (*vocabulary, *(word for pair in sorted(set(map(tuple, tokens.reshape(-1, 2)))) for word in pair))
    grams = {"pool_strings": pool, "ngram_counts": (0, 2000), "ngram_indexes": tuple(range(1000 + len(pool) // 2))}
    grams |= {"mode": "TF", "min_gram_length": 1, "max_gram_length": 2, "max_skip_count": 0}
    yield "StringConcat, 10,000 words", "StringConcat", "", 20, [words, words], {}, 1
    yield "StringSplit, 1,000 lines", "StringSplit", "", 20, [lines], {}, 2
    yield "StringNormalizer, 10,000 words", "StringNormalizer", "", 20, [words], cleaning, 1
    yield "RegexFullMatch, 10,000 words", "RegexFullMatch", "", 20, [words], {"pattern": r"[A-Z][a-z]+\d{3}"}, 1
    yield "TfIdfVectorizer, 100 documents", "TfIdfVectorizer", "", 20, [tokens], grams, 1
