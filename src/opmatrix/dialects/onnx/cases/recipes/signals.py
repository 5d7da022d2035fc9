"""Signal processing and text."""

from .....trials.forms import Recipes, code_of, form, holds, lacks, positive

_SIGNAL = form((2, 8, 1))
_FRAMES = form((2, 16, 1), 4)
_COUNTS = form(min_gram_length=1, max_gram_length=2, max_skip_count=1, ngram_counts=[0, 2], ngram_indexes=[0, 1, 3, 2])
_GRAMS = [
    _COUNTS.but([[1, 2, 3, 1, 2], [3, 3, 1, 4, 2]], pool_int64s=[1, 3, 1, 2, 3, 1]).when(lacks("T", "string")),
    _COUNTS.but([list("abcab"), list("ccadb")], pool_strings=list("acabca")).when(holds("T", "string")),
]

RECIPES: Recipes = {
    "BlackmanWindow HammingWindow HannWindow": form(9, output_datatype=code_of("T2")).varied(periodic=[0]),
    "MelWeightMatrix": [form(4, 32, 8000, 100, 3500, output_datatype=code_of("T3"))],
    "DFT": [
        *_SIGNAL.varied(dft_length=[6, 16], onesided=[1], axis=[1]),
        *form((2, 6, 2)).varied(inverse=[1]),
    ],
    "STFT": [
        *_FRAMES.but(frame_length=8).varied(onesided=[0], window=[positive(8)]),
        _FRAMES.but(window=positive(8)),
        _FRAMES.but((2, 16, 2), frame_length=8, onesided=0).called("complex"),
    ],
    "TfIdfVectorizer": [
        each for grams in _GRAMS for each in grams.but(weights=[1, 2, 0.5, 0.5]).crossed(mode=["TF", "IDF", "TFIDF"])
    ],
    "RegexFullMatch": [form((3, 4), pattern="a.*|[A-Z]\\w+")],
    "StringNormalizer": form(["The", "cat", "the", "Mat"], locale="C").varied(
        case_change_action=["LOWER", "UPPER"], stopwords=[["the"]]
    ),
    "StringSplit": form(["a b  c", "d,e,f", " g"]).varied(delimiter=[","], maxsplit=[1]),
}
