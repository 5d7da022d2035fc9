"""Finds the node at which a real runtime and the reference part ways."""
