format: 2
target: numpy
kernels:
  - {op: GRU, opset: 1+}
  - {op: LSTM, opset: 1+}
  - {op: RNN, opset: 1+}
