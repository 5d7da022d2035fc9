format: 2
target: ort-cuda
# Nodes that the provider has a kernel for and declines, as its source for 1.24 has them.
conditions:
  - {id: cudnn-clip, ops: [GRU, LSTM, RNN], require: attribute clip is not present, reason: cuDNN cannot clip.}
  - {id: cudnn-alpha, ops: [GRU, LSTM, RNN], require: attribute activation_alpha is not present}
  - {id: cudnn-beta, ops: [GRU, LSTM, RNN], require: attribute activation_beta is not present}
  - {id: cudnn-layout, ops: [GRU, LSTM, RNN], require: attribute layout is 0}
  - {id: cudnn-linear-before-reset, ops: [GRU], require: attribute linear_before_reset is 1}
  - {id: cudnn-input-forget, ops: [LSTM], require: attribute input_forget is 0}
  - {id: cudnn-peepholes, ops: [LSTM], require: P is not present, reason: cuDNN has no peepholes.}
  - {id: cudnn-rnn-activation, ops: [RNN], require: attribute activations is Tanh or tanh}
  - {id: cudnn-gate, ops: [GRU, LSTM], require: entry 0 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-gru-cell, ops: [GRU], require: entry 1 of attribute activations is Tanh or tanh}
  - {id: cudnn-gru-reverse-gate, ops: [GRU], require: entry 2 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-gru-reverse-cell, ops: [GRU], require: entry 3 of attribute activations is Tanh or tanh}
  - {id: cudnn-lstm-cell, ops: [LSTM], require: entries 1 to 2 of attribute activations is Tanh or tanh}
  - {id: cudnn-lstm-reverse-gate, ops: [LSTM], require: entry 3 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-lstm-reverse-cell, ops: [LSTM], require: entries 4 to 5 of attribute activations is Tanh or tanh}

  - {id: transpose-auto-pad, ops: [ConvTranspose], require: attribute auto_pad is not SAME_UPPER or SAME_LOWER}
  - id: transpose-symmetric-1d
    ops: [ConvTranspose]
    if: length of attribute pads is 2
    require: entry 0 of attribute pads is the same as entry 1 of attribute pads
  - id: transpose-symmetric-2d
    ops: [ConvTranspose]
    if: length of attribute pads is 4
    require: entries 0 to 1 of attribute pads is the same as entries 2 to 3 of attribute pads
  - id: transpose-symmetric-3d
    ops: [ConvTranspose]
    if: length of attribute pads is 6
    require: entries 0 to 2 of attribute pads is the same as entries 3 to 5 of attribute pads

  - {id: first-index, ops: [ArgMax, ArgMin], require: attribute select_last_index is 0}
  - {id: cast-to-string, ops: [Cast], require: type of T2 is not string}
  - {id: constant-weights, domain: com.microsoft, ops: [NhwcConv], require: W is constant}
