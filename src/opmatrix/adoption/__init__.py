"""Bringing opmatrix into a backend's own repository."""
