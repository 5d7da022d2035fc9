# `opmatrix site -o DIR` builds from this file. To edit the manual with a live preview:
#   opmatrix site --pages -o site && mkdocs serve
site_name: opmatrix
site_description: Which operator runs on which ML runtime
docs_dir: site
site_dir: build/site
use_directory_urls: false  # so that links work from a folder, with no server
theme:
  name: null
  custom_dir: templates/site/theme
plugins: []
markdown_extensions:
  - toc: {toc_depth: 2}

nav:
  - Matrix: matrix.md
  - Operators: operators/index.md
  - Targets: targets/index.md
  - Data: data.md
  - Manual:
      - Overview: index.md
      - Adopting it: adopting.md
      - Scanning a model: scan.md
      - How a verdict is reached: verdicts.md
      - Fixing a model: fix.md
      - The registry format: registry.md
      - Describing a runtime: runtimes.md
      - Your own operators: own.md
      - Commands: commands.md
      - Python API: api.md
      - The NumPy reference: reference.md
      - Finding wrong numbers: compare.md
      - Probing a backend: probe.md
      - Verifying a backend: verify.md
      - ONNX Runtime: onnxruntime.md
      - Qualcomm's NPU: qnn.md
      - LiteRT: litert.md
      - OpenVINO and TensorRT-RTX: engines.md
      - Rule ids: rules.md
      - Extending: extending.md
      - Architecture: architecture.md
      - Limits: limits.md
      - Measurements: measurements.md
not_in_nav: |
  /operators/
  /targets/
