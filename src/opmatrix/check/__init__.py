"""`opmatrix check`: the YAML against the signatures, the kernels really registered and the committed document."""
