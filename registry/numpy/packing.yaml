format: 2
target: numpy
kernels:
  - op: DequantizePacked
    opset: 29+
    when:
      - id: no-codebook
        require: >-
          attribute format is not
          gguf:iq1_m, gguf:iq1_s, gguf:iq2_s, gguf:iq2_xs, gguf:iq2_xxs, gguf:iq3_s or gguf:iq3_xxs
        reason: These formats index GGML's codebooks, which are not bundled.
  - {op: [Pack, Unpack], opset: 29+}
