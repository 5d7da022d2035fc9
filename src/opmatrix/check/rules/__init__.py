"""Lint rules, one to a module. Each has an id, `RULE`, and `findings(target, operator)`."""
