"""Runs the command line in this process, and makes small registries."""

import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from textwrap import dedent
from typing import NamedTuple
from unittest.mock import patch

import pytest

import opmatrix
from opmatrix.cli import main

ACME = """\
format: 2
target: acme-npu
dialect: onnx
kernels:
  - op: SplitToSequence
    opset: 11-23
    types:
      T: [float, float16, double, int32, int64, string]
      S: all
      I: [int32, int64]
"""


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """All that was printed, without the wrapping."""
        return " ".join((self.out + self.err).split())


def cli(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err), patch.dict(os.environ, OPMATRIX_TRACEBACK="1"):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            status = exit_.code
    done = Done(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
    assert "opmatrix: internal error" not in done.err, done.err
    return done


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return path


def acme_yaml(*kernels, header=""):
    return f"format: 1\ntarget: acme\n{dedent(header)}kernels:\n" + "".join(f"  - {kernel}\n" for kernel in kernels)


def acme(folder, *kernels, header=""):
    """Return the target "acme" with these kernels, which is written to acme.yaml in the folder."""
    return opmatrix.load(write(folder / "acme.yaml", acme_yaml(*kernels, header=header))).target("acme")


def problems(folder, text):
    """Return a file's faults as "line:column rule: message"."""
    with pytest.raises(opmatrix.RegistryError) as raised:
        opmatrix.load(write(folder / "acme.yaml", text))
    return [f"{p.location.line}:{p.location.column} {p.rule}: {p.message}" for p in raised.value.problems]


def kernel(op, first, last=None, domain="", **types):
    """Return one row of a JSON kernel list."""
    constraints = {key: [f"tensor({name})" for name in names.split()] for key, names in types.items()}
    return {"op_name": op, "domain": domain, "version_range": [first, last], "type_constraints": constraints}


def kernel_list(path, *kernels, **fields):
    return write(path, json.dumps({**fields, "kernels": kernels}))


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
