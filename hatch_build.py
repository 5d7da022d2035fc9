"""Puts the bundled registry and templates into the wheel in compiled form too, so that no command compiles them."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from opmatrix.docs.templates import COMPILED, compile_bundled
        from opmatrix.spec.index import shipped_files

        self.scratch = tempfile.TemporaryDirectory()
        os.environ["OPMATRIX_CACHE_DIR"] = self.scratch.name  # a build leaves nothing in the user's cache
        for name, content in shipped_files().items():
            path = Path(self.scratch.name, name)
            path.write_bytes(content)
            build_data["force_include"][str(path)] = f"opmatrix/{name}"
        compile_bundled(str(Path(self.scratch.name, COMPILED)))
        build_data["force_include"][str(Path(self.scratch.name, COMPILED))] = f"opmatrix/templates/{COMPILED}"
        # The wheel's `sources` can move folders, but not a single file.
        build_data["force_include"][str(Path(self.root, "mkdocs.yml"))] = "opmatrix/mkdocs.yml"
