# Both read the project's opmatrix.toml. They run on every commit, since any source file may register a kernel.
- id: opmatrix-docs
  name: opmatrix docs
  description: Write OperatorKernels.md from the registry.
  entry: opmatrix docs
  language: python
  pass_filenames: false
  always_run: true

- id: opmatrix-check
  name: opmatrix check
  description: Compare the registry with the signatures, the kernels really registered and OperatorKernels.md.
  entry: opmatrix check
  language: python
  pass_filenames: false
  always_run: true
