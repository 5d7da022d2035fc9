format: 2
target: ort-cpu
# Layers of language models, and generation loops, that run and give wrong values. Each was dated on the wheels.
wrong_values:
  - id: always-normalises
    ops: [QMoE]
    domain: com.microsoft
    if: attribute normalize_routing_weights is 0 and router_weights is not present
    reason: The chosen experts' weights are scaled to add up to 1, whatever the attribute says.
    instead: Pass the softmax of the router's logits as router_weights.
    since: "1.23"
  - id: always-interleaves
    ops: [QMoE]
    domain: com.microsoft
    if: attribute activation_type is swiglu and attribute swiglu_fusion is 2
    reason: The gate and the values are read as interleaved.
    instead: Interleave the rows of fc1, and set swiglu_fusion to 1.
    since: "1.23"
    until: "1.24"
  - &garbles
    id: garbles-columns
    ops: [QMoE]
    domain: com.microsoft
    if: attribute expert_weight_bits is 4 and rank of fc1_scales is 2
    only_with: some processors, such as one with AVX-512
    reason: Weights of 4 bits with one scale for each column give unrelated values.
    since: "1.23.1"
    until: "1.23.1"
  - {<<: *garbles, since: "1.23", until: "1.23"}
  - id: misreads-shared-buffer
    ops: [MultiHeadAttention]
    domain: com.microsoft
    if: past_key is present and past_sequence_length is present and cache_indirection is not present
    reason: Without beams, a buffer that past and present share gives a wrong output.
    instead: Pass a cache_indirection of zeros, with one beam.
    since: "1.22"
    until: "1.30"
  - id: ignores-the-mask
    ops: [MultiHeadAttention]
    domain: com.microsoft
    if: rank of key is 4 and key_padding_mask is present
    only_with: a mask that hides some keys
    reason: With keys that are already split into heads, the mask is not honoured.
    until: "1.20"
  - id: loses-the-past
    ops: [DecoderMaskedMultiHeadAttention]
    domain: com.microsoft
    if: cache_indirection is present
    reason: With beams, the present keys are wrong.
    since: "1.20"
    until: "1.20"
  - id: misplaces-short-sequences
    ops: [SparseAttention]
    domain: com.microsoft
    if: entry 0 of shape of query is above 1
    only_with: sequences of different lengths
    reason: The shorter ones are given weights from another place.
    since: "1.19"
  - id: settles-by-another-prompt
    ops: [BeamSearch, WhisperBeamSearch]
    domain: com.microsoft
    if: attribute early_stopping is 0 and entry 0 of shape of input_ids is above 1
    only_with: a prompt whose beams all end before max_length
    reason: Whether a later prompt can still improve is judged by an earlier one's scores, so its text depends on the batch.
    instead: Search for one prompt at a time.
    cases: [ends early]
  - id: leaves-the-tail
    ops: [GreedySearch, Sampling]
    domain: com.microsoft
    only_with: texts that all end before max_length
    reason: The rest of the output is left as it was in memory, and not padded.
    instead: Read each sequence only up to the first padding after its prompt.
    cases: [ends early]
  - id: penalises-one-word
    ops: [Sampling]
    domain: com.microsoft
    if: presence_mask is present and attribute presence_penalty is not 0
    reason: All the penalties are taken from the first word of the first sequence.
  - id: leaves-empty-words
    ops: [WordConvEmbedding]
    domain: com.microsoft
    only_with: a word of no characters
    reason: Its row of the output is left as it was in memory.
    cases: [empty word]
varies_by_platform:
  - {domain: com.microsoft, ops: [MatMulFpQ4], reason: It runs only where the processor has AVX-512.}
waivers:
  - rule: refusal
    ops: [SparseAttention]
    domain: com.microsoft
    since: "1.19"
    reason: It runs only if the application binds each past and its present to one buffer, which a model cannot show.
  - rule: wrong-value
    ops: [BeamSearch]
    domain: com.microsoft
    cases: [model_type=1]
    reason: The fault is in the decoder's MultiHeadAttention, which ignores the mask.
    until: "1.20"
  - rule: refusal
    ops: [BeamSearch]
    domain: com.microsoft
    cases: [encoder without a step]
    reason: The encoder must also take the first step of decoding, and a condition cannot look into a subgraph.
    until: "1.21"
