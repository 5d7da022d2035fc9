"""Runs what a target declares on the real backend, and compares the values with the reference's.

backend = connect(opmatrix.load(), "ort-cpu")
with Verifier(backend) as verifier:
    for case in cases(backend.target, ["Relu"]):
        assert not verifier.check(case).is_finding
"""

from .dialects import cases, connect
from .results import Case, Kind, Result
from .runner import Verifier
from .selection import sample

__all__ = ["Case", "Kind", "Result", "Verifier", "cases", "connect", "sample"]
