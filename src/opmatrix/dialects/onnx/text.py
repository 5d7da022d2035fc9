"""The three ways to spell out an ONNX model: its textual syntax, JSON and textproto. Each is turned into protobuf."""

import re
from itertools import accumulate

from ...graph.model import Buffer
from ...messages.errors import OpmatrixError
from ...system.files import decode

MAX_TEXT_BYTES = 256 << 20
_MAX_BRACKET_DEPTH = 200  # onnx's parser recurses, and would overflow the stack
_IN_FIELD = r"Failed to parse (\w+) field: "
_SYNTAX, _JSON, _TEXTPROTO = "text", "JSON", "textproto"
_SUFFIXES = {  # those that onnx.save goes by
    _SYNTAX: (".onnxtxt", ".onnxtext"),
    _JSON: (".json", ".onnxjson"),
    _TEXTPROTO: (".txtpb", ".textproto", ".prototxt", ".pbtxt"),
}
TEXT_SUFFIXES = tuple(suffix for suffixes in _SUFFIXES.values() for suffix in suffixes)
_STARTS = {
    _SYNTAX: rb"\s*<\s*\w+\s*:",
    _JSON: rb'\s*\{\s*"',
    _TEXTPROTO: rb"(\s|#.*\n)*(ir_version|producer_name|opset_import|graph)\s*[:{]",
}


def is_spelt_out_model(content: Buffer) -> bool:
    """Say whether JSON or textproto has the fields that only a model has together. It may still be damaged."""
    fields = rb'ir(_v|V)ersion"?\s*:', rb'graph"?[\s:]*\{\s*"?(node|name|initializer|input|doc_?[sS]tring)"?\s*[:{]'
    return all(re.search(field, content) for field in fields)


def as_protobuf(buffer: Buffer, path: str) -> Buffer:
    head = bytes(buffer[:4096]).removeprefix(b"\xef\xbb\xbf")
    forms = [form for form, start in _STARTS.items() if re.match(start, head)]
    forms += [form for form, suffixes in _SUFFIXES.items() if path.lower().endswith(suffixes)]
    if head[:1] == b"\x08" or not forms:
        return buffer
    if len(buffer) > MAX_TEXT_BYTES:
        raise OpmatrixError(f"{path}: larger than the limit of {MAX_TEXT_BYTES >> 20} MiB for a model as text.")
    text = decode(bytes(buffer), path)
    return _parse_syntax(text, path) if forms[0] == _SYNTAX else _parse_fields(text, path, forms[0])


def _parse_fields(text: str, path: str, form: str) -> bytes:
    import onnx
    from google.protobuf import json_format, text_format

    try:
        serialised: bytes = onnx.load_model_from_string(text, form.lower()).SerializeToString()
    except RecursionError:
        raise OpmatrixError(f"{path}: not an ONNX model in {form}: it nests too deeply.") from None
    except (json_format.Error, text_format.Error, ValueError) as error:
        detail = str(error).partition("\n")[0]
        place = re.search(r"^(\d+):(\d+) : (?:'.*?': )?|:? line (\d+) column (\d+) \(char \d+\)", detail)
        where = ":".join([path, *filter(None, place.groups())]) if place else path
        detail = detail.replace(place[0], "") if place else detail
        fields = ".".join(re.findall(_IN_FIELD, detail))  # protobuf wraps the cause once for each
        cause = f"in {fields[-200:]}: " * bool(fields) + re.sub(_IN_FIELD, "", detail)[:200].rstrip(".")
        raise OpmatrixError(f"{where}: not an ONNX model in {form}: {cause}.") from None
    return serialised


def _parse_syntax(text: str, path: str) -> bytes:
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
