"""Runs what a target declares on the real backend, and compares the values with the reference's.

backend = connect(opmatrix.load(), "ort-cpu")
with Verifier(backend) as verifier:
    for case in cases(backend.target, ["Relu"]):
        assert not verifier.check(case).is_finding
"""

from ..trials.case import Case
from .connection import connect
from .results import Outcome, Result
from .runner import Verifier
from .selection import cases, sample

__all__ = ["Case", "Outcome", "Result", "Verifier", "cases", "connect", "sample"]
