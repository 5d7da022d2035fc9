format: 2
domain: com.microsoft
operators:
  - op: WhisperBeamSearch
    version: 1
    from: [onnxruntime since 1.17 until 1.17]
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
      cross_qk_layer_head: optional I
      extra_decoding_ids: optional I
    outputs:
      sequences: I
      sequences_scores: optional T
      scores: optional T
      cross_qk: optional V
      non_speech_probs: optional T
    types: {T: [float, float16], F: [float, float16, int32], I: [int32], M: [int32], V: [float]}
    attributes:
      beginning_timestamp_token_id: int
      decoder: required graph
      decoder_output_cross_qk: int
      decoder_start_token_id: int = -1
      early_stopping: int = 0
      encoder: graph
      eos_token_id: required int
      init_decoder: graph
      model_type: int = 2
      no_repeat_ngram_size: int = 0
      no_speech_token_id: int
      no_timestamps_token_id: int
      pad_token_id: required int
      start_of_lm_token_id: int
      transcribe_token_id: int
      translate_token_id: int
      vocab_size: int = -1
  - op: WhisperBeamSearch
    version: 1
    from: [onnxruntime since 1.18]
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
      cross_qk_layer_head: optional I
      extra_decoding_ids: optional I
      temperature: optional T
    outputs:
      sequences: I
      sequences_scores: optional T
      scores: optional T
      cross_qk: optional V
      non_speech_probs: optional T
    types: {T: [float, float16], F: [float, float16, int32], I: [int32], M: [int32], V: [float]}
    attributes:
      beginning_timestamp_token_id: int
      decoder: required graph
      decoder_output_cross_qk: int
      decoder_start_token_id: int = -1
      early_stopping: int = 0
      encoder: graph
      eos_token_id: required int
      init_decoder: graph
      model_type: int = 2
      no_repeat_ngram_size: int = 0
      no_speech_token_id: int
      no_timestamps_token_id: int
      pad_token_id: required int
      start_of_lm_token_id: int
      transcribe_token_id: int
      translate_token_id: int
      vocab_size: int = -1
  - op: WhisperBeamSearch
    version: 1
    from: [onnxruntime since 1.17.0 until 1.17.0]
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
      cross_qk_layer_head: optional I
      extra_decoding_ids: optional I
    outputs:
      sequences: I
      sequences_scores: optional T
      scores: optional T
      cross_qk: optional V
      non_speech_probs: optional T
    types: {T: [float, float16], F: [float, float16, int32], I: [int32], M: [int32], V: [float]}
    attributes:
      decoder: required graph
      decoder_output_cross_qk: int
      decoder_start_token_id: int = -1
      early_stopping: int = 0
      encoder: graph
      eos_token_id: required int
      init_decoder: graph
      model_type: int = 2
      no_repeat_ngram_size: int = 0
      no_speech_token: int
      pad_token_id: required int
      vocab_size: int = -1
  - op: WordConvEmbedding
    version: 1
    from: [onnxruntime]
    inputs: {Sequence: T, W: T1, B: T1, C: T1}
    outputs: {Y: T1}
    types: {T: [int32], T1: [float]}
    attributes: {char_embedding_size: int, conv_window_size: int, embedding_size: int}
