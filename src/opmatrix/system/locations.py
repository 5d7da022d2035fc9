"""Where the bundled data is: inside the package once built, at the repository's root in a checkout."""

import os

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
IN_CHECKOUT = not os.path.isdir(os.path.join(PACKAGE, "registry"))
ROOT = os.path.dirname(os.path.dirname(PACKAGE)) if IN_CHECKOUT else PACKAGE
REGISTRY = os.path.join(ROOT, "registry")
TEMPLATES = os.path.join(ROOT, "templates")


def folders_in(package: str) -> list[str]:
    """Return the names of the dialects or of the runtimes, each of which is a folder."""
    return sorted(name for name in os.listdir(os.path.join(PACKAGE, package)) if name.isalnum())
