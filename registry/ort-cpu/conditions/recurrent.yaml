format: 2
target: ort-cpu
evidence: run
# Recurrent networks: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: recurrent-layout
    ops: [GRU, LSTM, RNN]
    require: attribute layout is 0
    reason: The batch-first layout is not implemented, and the model fails to load.
  - id: recurrent-double
    ops: [GRU, LSTM]
    require: type of T is not double
    reason: The kernel is registered for double, and fails when it runs.
  - id: recurrent-hidden-size
    ops: [GRU, LSTM, RNN]
    require: attribute hidden_size is present
    presumed: true
    reason: The kernel does not take it from the weights, and the model fails to load.
  - id: recurrent-clip
    ops: [GRU, LSTM]
    require: attribute clip is above 0
    presumed: true
    reason: The model fails to load otherwise. Leave clip out for no clipping.
  - id: recurrent-activations
    ops: [GRU, LSTM]
    require: attribute activations is Affine, Elu, HardSigmoid, LeakyRelu, Relu, ScaledTanh, Sigmoid, Softplus,
      Softsign, Tanh or ThresholdedRelu
    presumed: true
    reason: The model fails to load otherwise.
  - id: recurrent-no-cells
    ops: [GRU, LSTM]
    require: attribute hidden_size is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: recurrent-empty-batch
    ops: [GRU, LSTM]
    require: entry 1 of shape of X is not 0
    presumed: true
    reason: The process crashes otherwise.
  - id: gru-empty-sequence
    ops: [GRU]
    require: entry 0 of shape of X is not 0
    presumed: true
    reason: The process crashes otherwise.
  - id: rnn-activation
    ops: [RNN]
    require: first activation is spelled as specified
    presumed: true
    reason: Letter case counts, as in Tanh and Relu, and the model fails to load.
  - id: rnn-reverse-activation
    ops: [RNN]
    if: attribute direction is bidirectional
    require: last activation is spelled as specified
    presumed: true
    reason: Letter case counts, as in Tanh and Relu, and the model fails to load.
  - id: rnn-activation-count
    ops: [RNN]
    if: length of attribute activations is not 2
    require: length of attribute activations is the same as entry 0 of shape of W
    presumed: true
    reason: It needs one for each direction, or the model fails to load.
  - id: lstm-directions
    ops: [LSTM]
    if: attribute direction is bidirectional
    require: entry 0 of shape of W is 2
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: lstm-gates
    ops: [LSTM]
    require: entry 1 of shape of W is the same as attribute hidden_size times 4
    presumed: true
    reason: It needs rows for four gates, and fails when it runs.
    since: "1.29"
  - id: lstm-input-size
    ops: [LSTM]
    require: entry 2 of shape of W is the same as entry 2 of shape of X
    presumed: true
    reason: The weights do not fit the input, and the kernel fails when it runs.
    since: "1.29"
  - id: lstm-recurrence-rows
    ops: [LSTM]
    require: entries 0 to 1 of shape of R is the same as entries 0 to 1 of shape of W
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: lstm-recurrence-size
    ops: [LSTM]
    require: entry 2 of shape of R is the same as attribute hidden_size
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
