"""A folder for each model format: its reader, its types and its shapes."""
