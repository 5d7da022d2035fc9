"""Looks for models on which `scan` and a real runtime disagree, and shrinks them."""

import random
import re
import traceback
from typing import NamedTuple

import numpy as np
from converted_networks import converted_network, network_for_qnn
from generated_models import chain, from_node_suite
from mutated_nodes import mutated_node, node_among_neighbours, quantised_node
from mutated_tflite import mutated_tflite_node

import opmatrix

FAMILIES = {
    "nodes": mutated_node,
    "quantised": quantised_node,
    "neighbours": node_among_neighbours,
    "tools": converted_network,
    "qnn-tools": network_for_qnn,
    "suite": from_node_suite,
    "chains": chain,
    "tflite": mutated_tflite_node,
}
MIX = ("nodes", "quantised", "nodes", "neighbours", "nodes", "tools", "nodes", "suite", "nodes", "chains")
DISAGREEMENTS = ("scan crashed", "wrong no", "wrong yes")
_NOISE = (
    r"\[ONNXRuntimeError\] : \d+ : \w+ : |Non-zero status code returned while running |Status Message: |Name:'.*?' ",
    r"\S+\.(cc|h|cpp):\d+ (.*?\)( const)? (\[with .*?\] )?)?|Node \(.*?\) |Exception during initialization: ",
    r"""'[^' ]*\d[^' ]*'|"[^" ]*"|\{[-\d, ]*\}|\[[-\d, ]*\]|-?\d+""",
)


class Result(NamedTuple):
    outcome: str  # runs, caught, unknown, fed values, not judged, or one of DISAGREEMENTS
    error: str | None  # the runtime's
    said: str = ""  # by scan
    kind: str = ""  # what is left of the cause without its names and numbers


def specimens(target, seed, count, mix=MIX, **narrowed):
    """Yield each one's family, and itself. It depends only on the seed, its number and the target."""
    for number in range(count):
        family = mix[number % len(mix)]
        with np.errstate(all="ignore"):
            specimen = FAMILIES[family](random.Random(f"{seed}/{number}"), target, **narrowed)
        yield family, specimen


def compare(specimen, target, runtime, scan=opmatrix.scan):
    content, feeds = specimen.content(), specimen.feeds
    error = runtime.error_of(content, feeds)
    try:
        report = scan(content, target)
    except opmatrix.OpmatrixError as refusal:
        return Result("caught" if error else "wrong no", error, str(refusal), _gist(str(refusal)))
    except Exception as fault:
        place = traceback.extract_tb(fault.__traceback__)[-1]
        return Result("scan crashed", error, repr(fault), f"{place.filename}:{place.lineno}")
    if error and "locale" in error:  # this machine's lack
        return Result("not judged", error)
    if report.runs is None:
        return Result("unknown", error)
    if report.runs and not error:
        return Result("runs", error)
    if report.runs:
        if error.startswith(("run", "crashed")) and _runs_on_other_values(specimen, runtime):
            return Result("fed values", error)
        return Result("wrong yes", error, kind=_kind_of(error, specimen))
    if error or feeds is None:  # a refusal that shows only in a run cannot be confirmed without inputs
        return Result("caught" if error else "not judged", error)
    finding = report.findings[0]
    return Result("wrong no", error, finding.message, f"{finding.op} {finding.rule} {' '.join(finding.conditions)}")


def _runs_on_other_values(specimen, runtime):
    """Only a run that succeeds excuses a yes."""
    for fill in (np.zeros_like, np.ones_like):
        feeds = {
            name: fill(value) if isinstance(value, np.ndarray) and value.dtype.kind in "biuf" else value
            for name, value in (specimen.feeds or {}).items()
        }
        if runtime.error_of(specimen.content(), feeds) is None:
            return True
    return False


def _kind_of(error, specimen):
    gist = _gist(error)
    return f"{gist} {specimen.operators()}" if len(gist) < 30 or "XNNP" in gist else gist  # they name no operator


def _gist(message):
    message = " ".join(message.split())
    for pattern in _NOISE:
        message = re.sub(pattern, "", message)
    return " ".join(message.split())[:130]


def shrink(specimen, holds):
    """Take things away for as long as `holds` stays true of what is left."""
    while smaller := next(filter(holds, specimen.smaller()), None):
        specimen = smaller
    return specimen


def shrunk(specimen, result, target, runtime, scan=opmatrix.scan):
    """Return the smallest model found with the same kind of disagreement."""

    def holds(candidate):
        found = compare(candidate, target, runtime, scan)
        return (found.outcome, found.kind) == (result.outcome, result.kind)

    return shrink(specimen, holds)
