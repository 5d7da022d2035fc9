"""The Python that a runtime is run in."""

import os
import sys


def interpreter_of(python: str | None) -> str:
    """Take a virtual environment's folder for its interpreter."""
    if python and os.path.isdir(python):
        return os.path.join(python, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
    return python or sys.executable
