"""One format-neutral graph, and the readers that make it from a model file."""
