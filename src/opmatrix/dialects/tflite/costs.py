"""The multiply-adds of TFLite's operators. Others count one for each element."""

from ...graph.costs import CostRule, Sized, each_result, each_row_by_weights, nothing, product, window

_AFTER_THE_FIRST, _BEFORE_THE_LAST = slice(1, None), slice(-1)


def _pool(node: Sized) -> int:
    return node.results * max(node.number("filter_height") * node.number("filter_width"), 1)


_BY_NAMES: dict[str, CostRule] = {
    "EXPAND_DIMS RANK RESHAPE SHAPE SQUEEZE IF WHILE CALL_ONCE STABLEHLO_COMPOSITE": nothing,
    "EMBEDDING_LOOKUP GATHER GATHER_ND SLICE STRIDED_SLICE": each_result,
    "CONV_2D FULLY_CONNECTED": window(1, _AFTER_THE_FIRST),
    "CONV_3D DEPTHWISE_CONV_2D": window(1, _BEFORE_THE_LAST),
    "CONV_3D_TRANSPOSE TRANSPOSE_CONV": window(1, _BEFORE_THE_LAST, over=2),
    "Convolution2DTransposeBias": window(1, _BEFORE_THE_LAST, over=0),
    "BATCH_MATMUL": product("adj_x"),
    """LSTM RNN SVDF BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN UNIDIRECTIONAL_SEQUENCE_LSTM
    UNIDIRECTIONAL_SEQUENCE_RNN""": each_row_by_weights,
    "AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D": _pool,
}
RULES = {name: rule for names, rule in _BY_NAMES.items() for name in names.split()}
