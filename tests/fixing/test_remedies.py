"""Every remedy that `scan` offers for generated models is applied, and the real runtime confirms what it said."""

from applied_remedies import check_remedies
from differential import specimens
from real_runtime import Runtime

import opmatrix


def test_each_remedy_does_what_it_says():
    registry = opmatrix.load()
    target = registry.target("ort-cpu")
    generated = (each for _, each in specimens(target, seed=3, count=260, mix=("nodes", "chains", "quantised")))
    with Runtime() as runtime:
        counts, false = check_remedies(generated, registry, target, runtime)
    assert [(str(specimen), *rest) for specimen, *rest in false] == []
    assert counts.keys() >= {"opset", "cast", "option", "rewrite"}
    assert counts.total() > 40
