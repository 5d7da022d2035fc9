"""Applies the edits that a scan proposes, and proves the result."""
