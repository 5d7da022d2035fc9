"""How to make valid nodes of each TFLite operator, and which types to ask about."""
