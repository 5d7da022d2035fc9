"""Scripts that a worker runs. They import nothing of ours."""
