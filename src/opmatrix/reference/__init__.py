"""Running the NumPy reference: one operator through the matcher, or a whole model."""
