"""The NumPy reference: a module for each family of operators.

A kernel is a plain function under `registration.kernel`. Which types it takes is declared in registry/numpy.
"""
