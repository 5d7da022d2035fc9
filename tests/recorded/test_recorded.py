"""Replays what real runtimes did with the models in this folder. README.md describes them."""

import re
from collections import Counter
from functools import cache

import onnx
import pytest
from recorded_cases import FOLDER, SETS, read_cases, target_and_options

import opmatrix
from opmatrix.catalog.signature import Operator
from opmatrix.dialects.loading import load_model

KNOWN_MISSES = [line for line in (FOLDER / "known-misses.txt").read_text().splitlines() if not line.startswith("#")]

registry = cache(opmatrix.load)


def disagreements(report, expected):
    if isinstance(expected, dict):
        refused = set(report.refused)
        yield from (f"node {n} refused, really accepted" for n in expected["accepted"] if n in refused)
        yield from (f"node {n} accepted, really refused" for n in expected["refused"] if n not in refused)
    elif report.verdict not in (("supported", "fallback") if expected == "runs" else (expected,)):
        yield f"{report.verdict}, really {expected}"


def misses(set_name, folder):
    """Yield a line of known-misses.txt for each way in which a scan disagrees."""
    for case in read_cases(set_name):
        for name, content in case.files.items():
            (folder / name).write_bytes(content)
        model, found = load_model(folder / next(iter(case.files))), Counter()
        for key, expected in case.expected.items():
            target, options = target_and_options(key)
            runtime = target.partition("@")[0]
            report = opmatrix.scan(model, target, options=options)
            found.update(f"{runtime}: {miss}" for miss in disagreements(report, expected))
        yield from (f"{set_name} | {case.name} | {miss} ({count})" for miss, count in found.items())


@pytest.mark.parametrize("set_name", SETS)
def test_a_scan_says_what_the_runtime_did(set_name, tmp_path):
    found = set(misses(set_name, tmp_path))
    known = {line for line in KNOWN_MISSES if line.startswith(f"{set_name} |")}
    changes = [f"new: {line}" for line in sorted(found - known)]
    changes += [f"strike off known-misses.txt: {line}" for line in sorted(known - found)]
    assert not changes, "\n".join(changes)


def test_no_recorded_answer_is_passed_over():
    assert {line.partition(" |")[0] for line in KNOWN_MISSES} <= set(SETS)


def ask(target, case):
    """Ask about a case's node, whose name is like ``Cast-13 opset 17 T1=float out=bool``."""
    opset = int(re.search(r" opset (\d+)", case.name)[1])
    types = dict(re.findall(r"(\S+)=(\S+)", case.name))
    node = onnx.load_from_string(case.model).graph.node[-1]
    operator = Operator(node.domain or "ai.onnx", node.op_type)
    if output_type := types.pop("out", None):
        signature = [each for each in target.signatures(operator) if each.version <= opset][-1]
        types[signature.outputs[0].name] = output_type
    return target.supports(operator.name, opset, types, domain=operator.domain)


def test_a_question_gets_the_answer_that_the_runtime_gave_to_the_node():
    target, cases = registry().target("ort-cpu@1.32"), read_cases("single-node")
    wrong = [case.name for case in cases if ask(target, case).runs != (case.expected[str(target)] == "supported")]
    assert len(wrong) < 0.005 * len(cases), wrong
