format: 2
domain: com.microsoft
operators:
  - op: BeamSearch
    version: 1
    from: [onnxruntime]
    inputs:
      input_ids: F
      max_length: I
      min_length: optional I
      num_beams: I
      num_return_sequences: I
      length_penalty: optional T
      repetition_penalty: optional T
      vocab_mask: optional M
      prefix_vocab_mask: optional M
      attention_mask: optional I
      decoder_input_ids: optional I
      logits_processor: optional I
    outputs: {sequences: I, sequences_scores: optional T, scores: optional T}
    types: {T: [float, float16], F: [float, float16, int32], I: [int32], M: [int32]}
    attributes:
      decoder: required graph
      decoder_start_token_id: int = -1
      early_stopping: int = 0
      encoder: graph
      eos_token_id: required int
      init_decoder: graph
      model_type: int = 0
      no_repeat_ngram_size: int = 0
      pad_token_id: required int
      vocab_size: int = -1
  - op: BiasAdd
    version: 1
    from: [onnxruntime]
    inputs: {X: T, bias: T, skip: T}
    outputs: {Y: T}
    types: {T: [float, float16]}
  - op: BiasDropout
    version: 1
    from: [onnxruntime]
    inputs: {data: T, bias: T, residual: optional T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T2}
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool]}
    attributes: {seed: int}
  - op: BiasGelu
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, bfloat16]}
  - op: BiasSoftmax
    version: 1
    from: [onnxruntime]
    inputs: {data: T, bias: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1, is_inner_broadcast: required int}
  - op: BiasSplitGelu
    version: 1
    from: [onnxruntime]
    inputs: {X: T, bias: T}
    outputs: {Y: T}
    types: {T: [float, float16]}
  - op: BifurcationDetector
    version: 1
    from: [onnxruntime]
    inputs: {src_tokens: T, cur_tokens: T, prev_suffix_match_idx: T, pred_tokens: optional T}
    outputs: {tokens: T, suffix_match_idx: T}
    types: {T: [int64]}
    attributes: {max_ngram_size: int = 3, min_ngram_size: int = 1}
  - op: BitmaskBiasDropout
    version: 1
    from: [onnxruntime]
    inputs: {data: T, bias: T, residual: optional T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T3}
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool], T3: [uint32]}
    attributes: {seed: int}
  - op: BitmaskDropout
    version: 1
    from: [onnxruntime]
    inputs: {data: T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T3}
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool], T3: [uint32]}
    attributes: {seed: int}
  - op: BranchwiseRMSNorm
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {X: T, scale: optional M}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16], M: [float, float16, bfloat16]}
    attributes: {epsilon: float = 1e-05, num_branches: int = 0}
