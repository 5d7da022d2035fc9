"""One site for all the tests in a process: a user's target, with awkward text, beside two bundled ones."""

import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import opmatrix
from helpers import cli, write

AWKWARD = (
    """a | b <script>window.ran = 1</script> {{ 7 * 7 }} {% raw %} "q" 'r' *s* [t](u) `v` &amp; \\ </p></div> _w_"""
)
TARGETS = ("acme", "ort-cuda", "litert-coreml")
REGISTRY = """\
format: 1
target: acme
title: &text |-
  AWKWARD
label: Acme NPU
group: Phone
without_kernel: {function_bodies: true, casts: {float16: float}, folded: [Constant]}
releases:
  - {release: "1.0", patches: ["1.0.3"], source: *text, opsets: {ai.onnx: 17}}
  - {release: "1.1", source: *text, opsets: {ai.onnx: 22}}
operators:
  - {op: index, domain: com.acme, version: 1, inputs: {X: float}, outputs: {Y: float}}
  - {op: Index, domain: com.acme, version: 1, inputs: {X: float}, outputs: {Y: float}}
wrong_values:
  - {id: leaks, ops: Relu, if: type of T is float, reason: *text, since: "1.1"}
kernels:
  - {op: Abs, opset: 1+, types: {T: [float]}, until: "1.0"}
  - {op: HardSigmoid, opset: 6+, types: {T: [float]}}
  - {op: Mul, opset: 7+, types: {T: [float, int32]}}
  - {op: Relu, opset: 1+, types: {T: [float]}, note: *text}
  - {op: Relu, opset: 14+, types: {T: [int8]}, since: "1.1"}
  - op: Softmax
    opset: 13+
    types: {T: [float]}
    when: [{id: first-axis, require: attribute axis is 0, reason: *text}]
    note: Only along the first axis.
    since: "1.1"
  - {op: index, domain: com.acme, opset: 1+}
  - {op: SplitToSequence, opset: 11+, types: {T: [float]}}
  - {op: SplitToSequence, opset: 11+, types: {T: [bool]}, since: "1.1"}
  - {op: SplitToSequence, opset: 11+, types: {T: [int64]}, until: "1.0"}
""".replace("AWKWARD", AWKWARD)


class Site(NamedTuple):
    folder: Path
    registry: opmatrix.Registry
    scratch: tempfile.TemporaryDirectory


@cache
def built_site():
    scratch = tempfile.TemporaryDirectory()
    path, folder = write(Path(scratch.name, "kernels/acme.yaml"), REGISTRY), Path(scratch.name, "public")
    done = cli("site", "--registry", path.parent, "-o", folder, *(f"--target={name}" for name in TARGETS))
    assert done.status == 0, done.err
    return Site(folder, opmatrix.load(path.parent), scratch)


def agrees(state, answer):
    """Say whether a cell's state is what `Target.supports` answers. A cell is also for other attributes and inputs."""
    if answer.verdict == "supported":
        return state == ("cast" if answer.carried else "kernel") or (state == "conditional" and bool(answer.conditions))
    if answer.verdict == "fallback":
        return state in (("body", "conditional") if answer.rule == "function-body" else (answer.rule,))
    if answer.rule == "condition":  # the default attributes break it, and others may not
        return state in ("conditional", "no")
    if answer.rule in ("not-in-opset", "type-not-allowed", "outside-signature"):
        return state == ("unknown" if answer.verdict == "unknown" else "undefined")
    if answer.rule == "ambiguous-type":
        return state in ("input", "output", "unknown", "conditional")
    if state == "undefined":  # a release that does not know the operator, or its opset, says so first
        return answer.rule in ("deprecated", "opset-too-new", "opset-not-recorded", "not-in-release", "not-in-document")
    return state == {"unsupported": "no"}.get(answer.verdict, answer.verdict)
