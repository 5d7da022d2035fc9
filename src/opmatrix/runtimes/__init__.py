"""How each runtime loads, rewrites and places a model. A target names its own with `runtime:`."""
