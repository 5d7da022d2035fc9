"""Finding a model's external data, which must stay inside the model's folder."""

import os

EXTERNAL = 1  # TensorProto.DataLocation


def external_path(location: str, folder: str | None) -> str:
    """Return the file's path, or raise `ValueError` saying why it cannot be used."""
    if folder is None:
        raise ValueError(f"its data is in the file '{location}', and a model in memory has no folder. Pass a path.")
    path, root = os.path.realpath(os.path.join(folder, location)), os.path.realpath(folder)
    if os.path.isabs(location) or os.path.commonpath([path, root]) != root:
        raise ValueError(f"its data file '{location}' is outside the model's folder.")
    if not os.path.isfile(path):
        raise ValueError(f"its data file '{location}' is missing from the model's folder.")
    return path
