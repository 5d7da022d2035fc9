"""Normalisation, recurrent cells, attention, dropout and losses."""

from .....trials.forms import CaseContext, Draw, Form, Recipes, code_of, form, holds, is_float, positive, small

_ACTIVATIONS = (2, 4, 3, 5)
_BATCH = form(_ACTIVATIONS, (4,), (4,), (4,), positive(4))
_LAYER = form((2, 3, 4), (4,))
_STEPS, _BATCHES, _FEATURES, _HIDDEN = 3, 2, 4, 5
_ATTENTION = form(small(2, 4, 3, 8), small(2, 4, 5, 8), small(2, 4, 5, 8))
_PAST = _ATTENTION.but(past_key=small(2, 4, 2, 8), past_value=small(2, 4, 2, 8)).giving(3)
_ROTARY = form((2, 2, 3, 8), small(6, 4), small(6, 4), position_ids=Draw((2, 3), 0, 5))
_LOSS = form((3, 4), [0, 3, 1])


def _recurrent(gates: int, outputs: int, activations: list[str], **choices: list[object]) -> list[Form]:
    def cell(directions: int) -> Form:
        weights = (small(directions, gates * _HIDDEN, width) for width in (_FEATURES, _HIDDEN))
        return form(small(_STEPS, _BATCHES, _FEATURES), *weights, hidden_size=_HIDDEN).giving(outputs)

    return [
        *cell(1).varied(
            B=[small(1, 2 * gates * _HIDDEN)],
            sequence_lens=[[3, 2]],
            initial_h=[small(1, _BATCHES, _HIDDEN)],
            direction=["reverse"],
            clip=[0.5],
            activations=[activations],
            layout=[1],
            **choices,
        ),
        cell(2).but(direction="bidirectional"),
    ]


def _mask(context: CaseContext) -> object:
    """Leave something to attend to in each row."""
    return [[1, 0, 1, 1, 0], [1, 1, 0, 1, 1], [0, 1, 1, 0, 1]] if context.element("U").name == "bool" else (3, 5)


def _stashed(plain: Form, outputs: int) -> list[Form]:
    return [plain.giving(outputs).when(holds("U", "float")), plain.but(stash_type=code_of("U")).giving(outputs)]


RECIPES: Recipes = {
    "BatchNormalization": [
        *_BATCH.at("7+").varied(epsilon=[0.1]),
        _BATCH.but(is_test=1),
        form((2, 4, 3), (4, 3), (4, 3), (4, 3), positive(4, 3), spatial=0).at("7"),
        *_BATCH.but(training_mode=1).giving(3).varied(momentum=[0.5]),
    ],
    "InstanceNormalization": form(_ACTIVATIONS, (4,), (4,)).varied(epsilon=[0.1]),
    "GroupNormalization": [
        form(_ACTIVATIONS, (2,), (2,), num_groups=2).at("18"),
        form(_ACTIVATIONS, (4,), (4,), num_groups=2).at("21+"),
    ],
    "LayerNormalization": [
        *_LAYER.varied(B=[(4,)], epsilon=[0.1]),
        form((2, 3, 4), (3, 4), axis=1),
        *_stashed(_LAYER, 3),
    ],
    "SimplifiedLayerNormalization": [*_LAYER.varied(epsilon=[0.1]), *_stashed(_LAYER, 2)],
    "RMSNormalization": [*_LAYER.varied(epsilon=[0.1]), form((2, 3, 4), (3, 4), axis=1)],
    "LpNormalization": form((3, 4)).varied(p=[1], axis=[0]),
    "MeanVarianceNormalization": form(_ACTIVATIONS).varied(axes=[[2, 3]], across_channels=[1], normalize_variance=[0]),
    "LRN": [
        *form(_ACTIVATIONS, size=3, alpha=0.5).varied(size=[2], beta=[0.5], bias=[2]),
        form((2, 4, 5), size=3).called("rank 3"),
        form((2, 4, 2, 2, 2), size=3).called("rank 5"),
    ],
    "Dropout": [
        form((3, 4)).at("7+"),
        form((3, 4), is_test=1),
        form((3, 4), ratio=0.25).giving(2).at("12+"),
        form((3, 4)).giving(2).at("7-11").compared(random=True),  # these versions do not say what the mask is
        form((3, 4), ratio=0.25, training_mode=False).giving(2),
        form((3, 4), ratio=0.25, training_mode=True).giving(2).compared(random=True),
    ],
    "RNN": _recurrent(1, 2, ["Relu"]),
    "GRU": _recurrent(3, 2, ["Sigmoid", "Softsign"], linear_before_reset=[1]),
    "LSTM": _recurrent(
        4,
        3,
        ["Sigmoid", "Softsign", "Relu"],
        initial_c=[small(1, _BATCHES, _HIDDEN)],
        P=[small(1, 3 * _HIDDEN)],
        input_forget=[1],
    ),
    "Attention": [
        *_ATTENTION.varied(is_causal=[1], scale=[0.5], softcap=[0.5], softmax_precision=[1], nonpad_kv_seqlen=[[5, 3]]),
        _ATTENTION.but(attn_mask=_mask).when(lambda c: is_float("U")(c) or holds("U", "bool")(c)),
        form(small(2, 4, 3, 8), small(2, 2, 5, 8), small(2, 2, 5, 6)),
        form(small(2, 3, 16), small(2, 5, 8), small(2, 5, 8), q_num_heads=4, kv_num_heads=2),
        *_PAST.varied(is_causal=[1]),
        *_PAST.giving(4).but(softcap=0.5).crossed(qk_matmul_output_mode=[0, 1, 2, 3]),
    ],
    "RotaryEmbedding": [
        *_ROTARY.varied(interleaved=[1]),
        _ROTARY.but((2, 3, 16), num_heads=2),
        _ROTARY.but((2, 2, 3, 8), small(6, 2), small(6, 2), rotary_embedding_dim=4),
        form((2, 2, 3, 8), small(2, 3, 4), small(2, 3, 4)),
    ],
    "NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss": _LOSS.varied(
        reduction=["none", "sum"], ignore_index=[3], weight=[positive(4)], weights=[positive(4)]
    ),
}
