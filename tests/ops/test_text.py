import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from oracle import assert_agrees, assert_same, sample


def strings(values):
    return np.array(values, object)


@pytest.mark.parametrize(("first", "second"), [((), ()), ((2, 1), (3,)), ((0,), ())])
def test_concat_broadcasts(first, second):
    assert_agrees("StringConcat", sample("string", first), sample("string", second, 1), opset=20)


TEXTS = strings(
    [*"aAbéÉ1٣ \v\n-]^\\&Ω", "", "ab", "aB", "AB", "a\n", "a b", "a\nb", "aaa", "a{,2}", "a.b", "a+", "12", "[a"]
)
PATTERNS = r"""
    \d+ \w \W \s \S+ . (?s). a$\n (?m)a$\n^b ^a\z \Aa.*  a\b.* a\B. \B (?i)é a(?i)b (?i:a)b ((?i)a)b (?i)a(?-i)b
    (?U)a+ [[:alpha:]]+
    [[:^digit:]] [[:punct:][:space:]] [^\d\s] [\D] []a] [^]a] [a-] [\^\\] [[a]+ [a&&b] (?i)[^a] [\x41-\x{62}]
    \pL \p{Lu} \PL \p{^Ll} [\p{Nd}a] \p{Any}{2} \Qa.b\E \Qa+ \101 \x{e9} a{,2} a{2,} a{1,3}?b? (?P<x>a)(?<y>b) a|b| ()
    \p{Greek} \C\C
"""


@pytest.mark.parametrize("pattern", PATTERNS.split())
def test_patterns_mean_what_they_do_in_re2(pattern):
    assert_agrees("RegexFullMatch", TEXTS, opset=20, pattern=pattern)


@pytest.mark.parametrize("pattern", [r"(a)\1", "(?=a)a", "a*+", "a)", "(a", "[a", "*a", r"a\Z", r"\p{Elvish}", "[b-a]"])
def test_a_pattern_that_re2_refuses_is_an_error(pattern, capfd):
    with pytest.raises(opmatrix.RunError, match="RE2 pattern"):
        opmatrix.call("RegexFullMatch", TEXTS, attributes={"pattern": pattern})
    assert not capfd.readouterr().err


def test_a_pattern_does_not_backtrack():
    found = opmatrix.call("RegexFullMatch", strings(["a" * 200, "a" * 200 + "b"]), attributes={"pattern": "(a+)+"})
    assert found.tolist() == [True, False]


@given(
    st.lists(st.text("a, ", max_size=6), min_size=1, max_size=3), st.sampled_from(["", ",", ", "]), st.integers(0, 7)
)
def test_split(texts, delimiter, most):
    assert_agrees("StringSplit", strings([texts]), opset=20, outputs=2, delimiter=delimiter, maxsplit=most)


def test_any_whitespace_splits():
    # The specification says whitespace. onnxruntime splits at spaces alone.
    assert_same(opmatrix.call("StringSplit", "a\tb\n"), [strings(["a", "b"]), np.array(2)])


@pytest.mark.parametrize("action", ["NONE", "LOWER", "UPPER"])
@pytest.mark.parametrize("sensitive", [0, 1])
@pytest.mark.parametrize("words", [["The", "the", "École", "x"], [["the"]]])
def test_normalizer(action, sensitive, words):
    attributes = {"case_change_action": action, "is_case_sensitive": sensitive, "stopwords": ["the"]}
    assert_agrees("StringNormalizer", strings(words), opset=10, locale="C.UTF-8", **attributes)


def test_turkish_has_two_kinds_of_i():
    attributes = {"case_change_action": "UPPER", "locale": "tr_TR"}
    assert opmatrix.call("StringNormalizer", ["iz"], attributes=attributes).tolist() == ["İZ"]


POOL = {"ngram_counts": [0, 2, 8], "ngram_indexes": [6, 0, 1, 2, 8, 4, 5]}
TOKENS = [0, 2, 0, 1, 1, 1, 2, 0, 0, 1, 2, 0, 1, 0]


@given(
    st.sampled_from([(12,), (3, 9), (2, 1)]),
    st.sampled_from(["TF", "IDF", "TFIDF"]),
    st.lists(st.integers(1, 3), min_size=2, max_size=2).map(sorted),
    st.integers(0, 4),
    st.booleans(),
)
def test_tf_idf(shape, mode, lengths, skips, as_text):
    tokens = sample("int32", shape, skips) % 4
    pool = {"pool_strings": list(map(str, TOKENS))} if as_text else {"pool_int64s": TOKENS}
    attributes = {"mode": mode, "min_gram_length": lengths[0], "max_gram_length": lengths[1], "max_skip_count": skips}
    tokens = tokens.astype(str).astype(object) if as_text else tokens
    assert_agrees("TfIdfVectorizer", tokens, opset=9, **POOL, **pool, **attributes)


@pytest.mark.parametrize(("mode", "expected"), [("TF", [1, 2]), ("IDF", [3, 0.5]), ("TFIDF", [3, 1])])
def test_weights_follow_the_pool(mode, expected):
    pool = {"pool_int64s": [7, 8], "ngram_counts": [0], "ngram_indexes": [1, 0], "weights": [0.5, 3.0]}
    attributes = {"mode": mode, "min_gram_length": 1, "max_gram_length": 1, "max_skip_count": 0}
    assert opmatrix.call("TfIdfVectorizer", [7, 8, 7], attributes=pool | attributes).tolist() == expected
