format: 2
target: ort-cpu
# The few refusals that `opmatrix verify` finds and conditions cannot state. Queries and scans do not report them.
waivers:
  - rule: refusal
    ops: [ReduceMax]
    cases: ["[empty"]
    reason: An empty set is refused.
    since: "1.17"
    until: "1.20"
  - rule: refusal
    ops: [MemcpyFromHost, MemcpyToHost]
    cases: ["T=seq("]
    reason: A sequence fails on the CPU, where the runtime has no reason to put these nodes.
    since: "1.23"
  - rule: refusal
    ops: [RotaryEmbedding]
    cases: ["rotary_embedding_dim=4"]
    reason: With rotary_embedding_dim it needs num_heads, even for an input of rank 4.
    since: "1.23"
    until: "1.23.1"
  - rule: refusal
    ops: [MatMulNBits]
    domain: com.microsoft
    cases: ["bits=8"]
    reason: Only the packed path, which depends on the processor, has 8 bits.
    since: "1.22"
    until: "1.22"
  - rule: refusal
    ops: [MatMulNBits]
    domain: com.microsoft
    cases: ["T1=float16 T2=uint8 [with B, bits=2", "T1=float16 T2=uint8 [constant weights, with B, bits=2"]
    reason: The general path has no 2-bit weights for float16.
    since: "1.24"
    until: "1.27"
