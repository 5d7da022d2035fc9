"""Where the bundled data is: inside the package once built, at the repository's root in a checkout."""

import os

PACKAGE = os.path.dirname(os.path.abspath(__file__))
IN_CHECKOUT = not os.path.isdir(os.path.join(PACKAGE, "registry"))
ROOT = os.path.dirname(os.path.dirname(PACKAGE)) if IN_CHECKOUT else PACKAGE
REGISTRY = os.path.join(ROOT, "registry")
TEMPLATES = os.path.join(ROOT, "templates")
