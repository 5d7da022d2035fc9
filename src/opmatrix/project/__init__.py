"""A backend's own repository: its configuration, and the files that it starts from."""
