"""Reads the manual's examples."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
YAML_HEADER = "format: 2\ntarget: acme\n"


def blocks(text):
    """Return each fenced block's language and text."""
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
