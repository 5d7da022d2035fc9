"""Small models that put a backend to the test: what every dialect's cases and every runtime's backend are made of."""
