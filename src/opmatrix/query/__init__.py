"""Questions that span opsets, releases or operators."""
