"""Passes models to onnxruntime-web, which server.cjs runs under Node.js."""

from __future__ import annotations

import base64
import json
import os
import subprocess
import sys
from typing import Any

_node: list[subprocess.Popen[bytes]] = []


def start(model: bytes, folder: str | None) -> str:
    """Return the version of the package that Node.js finds from a folder, once it has loaded this model."""
    script = os.path.join(os.path.dirname(__file__), "server.cjs")
    try:
        _node.append(subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder))
    except OSError as error:
        raise RuntimeError(f"node cannot be run: {error.strerror}. Install Node.js") from None
    try:
        return str(_ask(model, None, optimise=False)["version"])
    except RuntimeError as error:
        if "Cannot find module 'onnxruntime-web'" not in str(error):
            raise
        raise RuntimeError(
            "it is neither here nor in NODE_PATH. Install it with: npm install onnxruntime-web"
        ) from None


def run(model: bytes, inputs: dict[str, Any] | None, optimise: bool = False) -> list[Any]:
    """With None for inputs, the model is only loaded. The outputs are as server.cjs describes them."""
    return list(_ask(model, inputs, optimise)["outputs"] or ())


def _ask(model: bytes, inputs: dict[str, Any] | None, optimise: bool) -> Any:
    [node] = _node
    assert node.stdin and node.stdout, "they are pipes"
    request = {"model": base64.b64encode(model).decode(), "inputs": inputs, "optimise": optimise}
    node.stdin.write(json.dumps(request).encode() + b"\n")
    node.stdin.flush()
    reply = json.loads(node.stdout.readline() or '{"error": "node ended", "fatal": true}')
    if reply.get("fatal"):  # its memory cannot be trusted again
        sys.exit(reply["error"])
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply
