"""What each release of ONNX Runtime asks of external data, beyond the standard."""

import os

from ...catalog.provider import Provider
from ...catalog.versions import Interval
from ..external_data import Habits, Use

_READS_ANYWHERE = Interval(until="1.23.1")
_REFUSES_NESTED_LINKS = Interval(since="1.25")
_REFUSES_FILL_VALUE = Interval(until="1.27")
_REFUSES_TWO_LOCATIONS = Interval(since="1.30")


def habits_of(base: Provider) -> Habits:
    def has(habit: Interval) -> bool:
        return base.release.signatures is not None and habit.holds(base.release.build)

    def check_nested_file(name: str, path: str) -> None:
        if os.path.isabs(name) or ".." in os.path.normpath(name):
            raise ValueError(f"its data file '{name}' is named with '..' or from the root, in a subgraph or attribute.")
        if has(_REFUSES_NESTED_LINKS) and (os.path.islink(path) or os.stat(path).st_nlink > 1):
            raise ValueError(
                f"its data file '{name}' is a link, which {base} refuses for a tensor in a subgraph or attribute. "
                "Copy the model and its data into one folder."
            )

    def check_read(use: Use) -> None:
        name = use.data.file
        if has(_REFUSES_TWO_LOCATIONS) and [key for key, _ in use.data.entries].count("location") > 1:
            raise ValueError(f"its data file '{name}' is one of two locations given for a tensor.")
        if has(_REFUSES_FILL_VALUE) and use.holder == "ConstantOfShape":
            raise ValueError(f"{base} cannot take the value of a ConstantOfShape from the file '{name}'.")

    return Habits(has(_READS_ANYWHERE), check_nested_file, check_read)
