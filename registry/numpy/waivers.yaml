format: 2
target: numpy
waivers:
  - rule: no-reference
    ops: [GroupNorm]
    reason: DirectML lists this name in the default domain, where no signature defines it.
  - rule: no-reference
    domain: com.microsoft
    ops: [SpeculativePrefixCommit]
    reason: These are parts of a text-generation loop, and the reference has none of those loops.
  - rule: no-reference
    domain: com.microsoft
    ops: [MatMulPacked, MoEPacked]
    reason: Only GPU providers have these, so no CPU kernel exists to check a reference against.
  - rule: missing-types
    domain: com.microsoft
    ops: [GridSample]
    reason: The output has the input's type, and the signature allows only floats there.
