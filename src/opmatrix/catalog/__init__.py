"""Frozen, typed answers: types, operators, targets and the one matcher. Knows no file format but the index."""
