"""The learner, on observations whose rules are known."""

from functools import reduce
from operator import or_

from hypothesis import given, settings
from hypothesis import strategies as st

from opmatrix.probe.features import Atom
from opmatrix.probe.learning import learn, surround

EVERY = (1 << 60) - 1
BITS = st.integers(1, EVERY)


def atoms_of(masks):
    named = (Atom(f"attribute a{n}", "1", "0", mask, 0, 1.0) for n, mask in enumerate(masks))
    return [*named, Atom("output count", "above 0", "0", EVERY, 0, 2.0)]


@settings(max_examples=60, derandomize=True)
@given(st.lists(BITS, min_size=2, max_size=8), BITS)
def test_every_failure_is_covered_and_an_exact_rule_covers_nothing_else(masks, failing):
    rules = learn(atoms_of(masks), [failing], EVERY & ~failing)
    assert not failing & ~reduce(or_, (rule.true for rule in rules))
    assert not any(rule.true & ~failing for rule in rules if rule.is_exact)
    assert not failing & ~surround(atoms_of(masks), failing, EVERY & ~failing).true


@settings(max_examples=60, derandomize=True)
@given(st.lists(BITS, min_size=4, max_size=8))
def test_what_short_rules_explain_is_explained_exactly(masks):
    failing = masks[0] | masks[1] & masks[2]
    rules = learn(atoms_of(masks), [failing], EVERY & ~failing)
    assert reduce(or_, (rule.true for rule in rules)) == failing
    assert all(rule.is_exact for rule in rules)
