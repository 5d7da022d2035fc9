"""`opmatrix scan`: will this model run on that target, why not, and what to change."""
