format: 2
target: numpy
kernels:
  - {op: [GRU, LSTM, RNN], opset: 1+}
