# CompiledModel reads a model itself, before the interpreter does.
format: 2
target: litert-gpu
habits:
  - {id: refuses-variables, reason: So a fused LSTM or RNN fails the model.}
  - {id: cannot-load, ops: [STABLEHLO_CASE, STABLEHLO_SHIFT_LEFT], reason: It does not know their codes.}
