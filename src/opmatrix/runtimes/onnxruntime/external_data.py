"""What each release of ONNX Runtime asks of external data, beyond the standard."""

import os

from ...catalog.provider import Provider
from ..external_data import Habits, Use


def habits_of(base: Provider) -> Habits:
    def has(habit: str) -> bool:
        return base.release.signatures is not None and habit in base.habits

    def check_nested_file(name: str, path: str) -> None:
        if os.path.isabs(name) or ".." in os.path.normpath(name):
            raise ValueError(f"its data file '{name}' is named with '..' or from the root, in a subgraph or attribute.")
        if has("refuses-nested-links") and (os.path.islink(path) or os.stat(path).st_nlink > 1):
            raise ValueError(
                f"its data file '{name}' is a link, which {base} refuses for a tensor in a subgraph or attribute. "
                "Copy the model and its data into one folder."
            )

    def check_read(use: Use) -> None:
        name = use.data.file
        if has("refuses-two-locations") and [key for key, _ in use.data.entries].count("location") > 1:
            raise ValueError(f"its data file '{name}' is one of two locations given for a tensor.")
        if has("refuses-external-fill-value") and use.holder == "ConstantOfShape":
            raise ValueError(f"{base} cannot take the value of a ConstantOfShape from the file '{name}'.")

    return Habits(has("reads-data-anywhere"), check_nested_file, check_read)
