"""Operators on words."""

from .....graph.operands import Operands, ShapeRule
from .checks import require_at_least, require_choice


def _string_normalizer(node: Operands) -> None:
    require_choice(node, "case_change_action", "LOWER", "UPPER", "NONE")


def _tf_idf(node: Operands) -> None:
    require_choice(node, "mode", "TF", "IDF", "TFIDF")
    require_at_least(node, 0, "max_skip_count", "ngram_indexes")
    node.require_length("weights", len(node.attribute("ngram_indexes")))
    starts, pool = node.attribute("ngram_counts"), node.attribute("pool_strings") or node.attribute("pool_int64s")
    shortest, longest = node.attribute("min_gram_length"), node.attribute("max_gram_length")
    if not 1 <= shortest <= longest <= len(starts):
        node.refuse("invalid-value", f"the gram lengths {shortest} to {longest} must lie within 1 to {len(starts)}")
    if not pool:
        node.refuse("invalid-value", "pool_strings or pool_int64s must be given")
    for length, (start, end) in enumerate(zip(starts, [*starts[1:], len(pool)], strict=True), 1):
        if not 0 <= start <= end <= len(pool) or (end - start) % length:
            node.refuse("invalid-value", f"ngram_counts does not divide the pool into whole {length}-grams")
        grams = [pool[n : n + length] for n in range(start, end, length)]
        if shortest <= length <= longest and len(set(grams)) < len(grams):
            node.refuse("invalid-value", f"the pool holds one {length}-gram twice")


RULES: dict[str, ShapeRule] = {"StringNormalizer": _string_normalizer, "TfIdfVectorizer": _tf_idf}
