"""The Python that a runtime is run in."""

import os
import sys


def interpreter_of(python: str | None) -> str:
    """Take a virtual environment's folder for its interpreter. The result holds in any current folder."""
    if python and os.path.isdir(python):
        python = os.path.join(python, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
    return os.path.abspath(python) if python and os.path.dirname(python) else python or sys.executable
