"""Applies each remedy that a scan offers, alone, and asks a real runtime whether it did what it said."""

from collections import Counter

import numpy as np

import opmatrix
from opmatrix.edits.kinds import Restructure, is_lossless
from opmatrix.fixing.applying import InFunctionError
from opmatrix.fixing.destination import in_memory
from opmatrix.fixing.fixer import draft_of
from opmatrix.fixing.search import Search
from opmatrix.scanning.scanner import Scanner


def edited(search, draft):
    """Yield each remedy that changes the model or its session, with the model's bytes and the session's options."""
    for finding in search.attempt(draft).reports[0].findings:
        for remedy in finding.remedies:
            try:
                if remedy.edit:
                    yield remedy, in_memory(draft.after(remedy.edit)), {}
                elif remedy.details.get("option") == "disabled_optimizers":
                    yield remedy, in_memory(draft), {"disabled_optimizers": remedy.details["value"]}
            except InFunctionError:
                yield from edited(search, draft.after(Restructure("functions")))
                return


def keeps_values(old, new, feeds):
    try:
        expected = opmatrix.run(old, feeds)
    except opmatrix.OpmatrixError:  # it is invalid
        return True
    if b"Random" in old or b"Bernoulli" in old or b"Dropout" in old or b"Multinomial" in old:
        return True
    pairs = zip(opmatrix.run(new, feeds).values(), expected.values(), strict=True)
    arrays = [(a.astype(float), b.astype(float)) for a, b in pairs if isinstance(b, np.ndarray) and b.dtype != object]
    scales = [np.abs(b[np.isfinite(b)]).max(initial=0) for _, b in arrays]
    return all(
        a.shape == b.shape and np.allclose(a, b, 0.03, 0.03 * scale, equal_nan=True)
        for (a, b), scale in zip(arrays, scales, strict=True)
    )


def check_remedies(specimens, registry, target, runtime):
    """Return how many of each kind were applied, and those that were false, with the specimen and the cause."""
    search, counts, false = Search(Scanner(registry), [target], allow_lossy=True), Counter(), []
    for specimen in specimens:
        try:
            draft = draft_of(specimen.content(), registry)
        except opmatrix.OpmatrixError:
            continue
        for remedy, content, options in edited(search, draft):
            counts[remedy.kind] += 1
            cause = None
            if remedy.edit and remedy.whole_model != (opmatrix.scan(content, target).runs is True):
                cause = f"whole_model is {remedy.whole_model}, and a scan of the result says otherwise"
            elif remedy.whole_model:
                cause = runtime.error_of(content, specimen.feeds, options)
            is_exact = remedy.edit and is_lossless(remedy.edit) and remedy.whole_model and specimen.feeds is not None
            if not cause and is_exact and not keeps_values(specimen.content(), content, specimen.feeds):
                cause = "the values differ"
            false += [(specimen, remedy.message, cause)] if cause else []
    return counts, false
