format: 2
target: litert-nnapi
kernels:
  - {op: RNN, opset: 1, types: {W: float}}
  - {op: SVDF, opset: 1, since: 28, types: {W: float}}
  - op: UNIDIRECTIONAL_SEQUENCE_RNN
    opset: 1
    since: 29
    when:
      - id: not-hybrid
        if: type of input is float
        require: type of weights is not int8, uint8, qint8 or quint8
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-2
    since: 29
    when:
      - {id: input-count, require: input count is 20 or 24}
      - id: not-hybrid
        if: type of input is float
        require: own type of input_to_forget_weights is not int8, uint8, qint8 or quint8
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1
    since: 29
    when:
      - id: not-hybrid
        if: type of input is float
        require: own type of fw_input_to_forget_weights is not int8, uint8, qint8 or quint8
  - op: LSTM
    opset: 1-3
    since: 28
    when:
      - id: not-hybrid
        until: 28
        if: input count is 20 or 24 and type of input is float
        require: own type of input_to_forget_weights is not int8, uint8, qint8 or quint8
      - {id: no-layer-norm, until: 28, require: input count is not 24}
      - id: weight-type
        until: 29
        if: input count is not 5
        require: own type of input_to_output_weights is float, uint8 or quint8
      - id: weight-type
        since: 30
        if: input count is not 5
        require: own type of input_to_output_weights is float, int8, uint8, qint8 or quint8
      # With five inputs it is the BASIC kernel.
      - {id: basic-weight-type, if: input count is 5, require: own type of the third input is uint8 or quint8}
      - {id: basic-constant-weights, if: input count is 5, require: the third input is constant}
      - {id: basic-constant-bias, if: input count is 5, require: the fourth input is constant}
      - {id: basic-input-scale, if: input count is 5, require: scale of input is 0.0078125}
      - {id: basic-input-zero-point, if: input count is 5, require: zero point of input is 128}
      - {id: basic-output-scale, if: input count is 5, require: scale of output is 0.0078125}
      - {id: basic-output-zero-point, if: input count is 5, require: zero point of output is 128}
      - id: basic-state
        if: input count is 5 and scale of the second output is not 0.00048828125
        require: zero point of the second output is 0

conditions:
  - {id: input-count, ops: [RNN, SVDF], require: input count is 5}
