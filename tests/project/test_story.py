"""Adding bool to SplitToSequence, from the first no to the split tensor."""

import numpy as np
import pytest

import opmatrix
from helpers import ACME, cli, write

QUERY = ("query", "SplitToSequence", "--target", "acme-npu", "--opset", 11, "--type", "T=bool")
TENSOR = np.array([[True, False], [False, False], [True, True], [False, True]])


def split():
    return opmatrix.call("SplitToSequence", TENSOR, opset=11, target=opmatrix.load("kernels").target("acme-npu"))


def test_adding_bool_to_one_line(tmp_path):
    write(tmp_path / "opmatrix.toml", 'registry = "kernels"')
    yaml = write(tmp_path / "kernels/acme.yaml", ACME + "  - {op: Concat, opset: 4+, types: {T: [float]}}\n")
    document = tmp_path / "OperatorKernels.md"
    assert cli("docs").status == cli("check").status == 0
    before = document.read_text().splitlines()

    no = cli(*QUERY)
    assert no.status == 1
    assert "with T=bool. T accepts float, double, float16, int32, int64 and string." in no.words
    with pytest.raises(opmatrix.RefusedError, match="no kernel for SplitToSequence-11 with T=bool"):
        split()

    yaml.write_text(yaml.read_text().replace("int64, string]", "int64, string, bool]"))
    drift = cli("check")
    assert drift.status == 1
    assert "The YAML has SplitToSequence at opset 11-23 with T = bool, and the document does not." in drift.words
    assert "To mend: opmatrix docs --registry kernels --style exact -o OperatorKernels.md" in drift.out

    assert cli("docs").status == 0
    [(old, new)] = [pair for pair in zip(before, document.read_text().splitlines(), strict=True) if len(set(pair)) > 1]
    assert new == old.replace("**T** = ", "**T** = tensor(bool), ")
    assert new.startswith("|SplitToSequence|")
    assert cli("check").status == cli(*QUERY).status == 0
    assert [part.tolist() for part in split()] == [[row] for row in TENSOR.tolist()]
