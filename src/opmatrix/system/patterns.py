"""RE2's regular expressions, which ONNX's operators take. They match in linear time."""

from typing import Any


def compile_re2(pattern: str, *, longest: bool = False) -> Any:
    """Return the compiled pattern, which matches UTF-8 bytes. Raise `ValueError` if RE2 refuses it."""
    import re2  # here, since few models need it

    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    options.longest_match = longest
    try:
        return re2.compile(pattern.encode(), options)
    except re2.error as error:
        cause = error.args[0].decode(errors="backslashreplace")
        raise ValueError(f"'{pattern}' is not an RE2 pattern: {cause}") from None
