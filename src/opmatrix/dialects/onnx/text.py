"""ONNX's textual syntax, which its own parser turns into protobuf."""

import re
from itertools import accumulate

from ...messages.errors import OpmatrixError

_MAX_BRACKET_DEPTH = 200  # onnx's parser recurses, and would overflow the stack


def parse_text(text: str, path: str) -> bytes:
    steps = (1 if bracket in "({" else -1 for bracket in re.findall(r'"(?:\\.|[^"\\])*"|#.*|([(){}])', text) if bracket)
    if max(accumulate(steps), default=0) > _MAX_BRACKET_DEPTH:
        raise OpmatrixError(f"{path}: brackets nest deeper than the limit of {_MAX_BRACKET_DEPTH}.")
    import onnx.parser

    try:
        serialised: bytes = onnx.parser.parse_model(text).SerializeToString()
    except Exception as error:  # the parser raises whatever C++ threw
        detail = (
            error.args[0].decode(errors="replace") if error.args and isinstance(error.args[0], bytes) else str(error)
        )
        place = re.search(r"line: (\d+) column: (\d+)", detail)
        where = f"{path}:{place[1]}:{place[2]}" if place else path
        raise OpmatrixError(f"{where}: not valid ONNX text: {detail.strip().splitlines()[-1][:200]}") from None
    return serialised
