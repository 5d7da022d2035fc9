format: 2
target: numpy
waivers:
  - rule: no-reference
    domain: com.microsoft
    ops: [NhwcFusedConv]
    reason: Only the optimiser writes it, and only on Arm.
  - rule: no-reference
    ops: [GroupNorm]
    reason: Its meaning is not public. DirectML lists the name in the default domain, where no signature defines it.
  - rule: no-reference
    domain: com.microsoft
    ops: [SpeculativePrefixCommit]
    reason: Its meaning is not public. It writes records that its schema does not define, to a raw device address.
  - rule: missing-types
    domain: com.microsoft
    ops: [GridSample]
    reason: The output has the input's type, and the signature allows only floats there.
