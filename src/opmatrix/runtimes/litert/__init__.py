"""LiteRT's interpreter and its delegates."""
