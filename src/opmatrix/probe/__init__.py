"""Finds out what a backend runs, by trying it: its opsets and types, then the conditions on them."""
