"""The generation loops of com.microsoft, around tiny models, and the operators that decoders use."""

from collections.abc import Callable

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from .....trials.forms import CaseContext, Draw, Form, Recipes, form, holds, small

_WORDS = 16  # also the width of a hidden state, which serves as the logits
_OWN, _CROSSED = ([f"{part}_{kind}_0" for part in ("key", "value")] for kind in ("self", "cross"))


def _node(op: str, inputs: list[str], outputs: list[str]) -> NodeProto:
    heads = {"num_heads": 2} if "Attention" in op else {}
    return helper.make_node(op, inputs, outputs, domain="com.microsoft", **heads)  # type: ignore[arg-type]


def _embedding(ids: str, positions: str = "") -> NodeProto:
    return _node(
        "EmbedLayerNormalization",
        [ids, "", "words", "places", "", "gain", "shift", "", positions],
        [f"{ids}_embedded", f"{ids}_count"],
    )


def _graph(context: CaseContext, nodes: list[NodeProto], inputs: list[str], outputs: list[str]) -> GraphProto:
    """A value's name says what it is, here as for a runtime."""
    generator, floats = np.random.default_rng(0), context.element("T").code

    def declared(name: str) -> ValueInfoProto:
        cache: list[str | int] = ["batch", 2, name, _WORDS // 2]
        if name.endswith("_0"):
            return helper.make_tensor_value_info(name, floats, [2, *cache] if "past_0" in inputs else cache)
        is_sound = name == "encoder_input_ids" and "encoder_attention_mask" not in inputs
        if is_sound or name in ("logits", "encoder_hidden_states"):
            return helper.make_tensor_value_info(name, floats, ["batch", name, _WORDS])
        is_one_token = name == "input_ids" and "past_0" not in inputs
        return helper.make_tensor_value_info(name, TensorProto.INT32, ["batch", 1 if is_one_token else name])

    shapes = {"words": (_WORDS, _WORDS), "places": (12, _WORDS), "gain": (_WORDS,), "shift": (_WORDS,)}
    shapes |= {"projection": (_WORDS, 3 * _WORDS), "bias": (3 * _WORDS,)}
    drawn = {name: generator.uniform(-1, 1, shape).astype(context.dtype("T")) for name, shape in shapes.items()}
    read = {name for node in nodes for name in node.input}
    weights = [numpy_helper.from_array(value, name) for name, value in drawn.items() if name in read]
    return helper.make_graph(nodes, outputs[-1], list(map(declared, inputs)), list(map(declared, outputs)), weights)


def _named(prefix: str, names: list[str]) -> list[str]:
    return [f"{prefix}_{name}" for name in names]


def _decoder_only(context: CaseContext) -> GraphProto:
    attention = _node(
        "Attention", ["input_ids_embedded", "projection", "bias", "attention_mask", "past_0"], ["logits", "present_0"]
    )
    nodes = [_embedding("input_ids", "position_ids"), attention]
    return _graph(context, nodes, ["input_ids", "position_ids", "attention_mask", "past_0"], ["logits", "present_0"])


def _step(ids: str, own: list[str], crossed: list[str], mask: list[str]) -> list[NodeProto]:
    hidden = f"{ids}_embedded"
    return [
        _embedding(ids),
        _node("MultiHeadAttention", [hidden, hidden, hidden, "", "", "", *own], ["attended", *_named("present", _OWN)]),
        _node("MultiHeadAttention", ["attended", *crossed, "", *mask], ["recalled"]),
        _node("SkipLayerNormalization", ["attended", "recalled", "gain"], ["logits"]),
    ]


def _encoder(*, of_text: bool, steps: bool = True) -> Callable[[CaseContext], GraphProto]:
    def build(context: CaseContext) -> GraphProto:
        mask, crossed = ["encoder_attention_mask"] * of_text, _named("present", _CROSSED)
        source = "encoder_input_ids_embedded" if of_text else "encoder_input_ids"
        nodes = [_embedding("encoder_input_ids")] * of_text
        nodes.append(_node("MultiHeadAttention", [source] * 3, ["encoder_hidden_states", *crossed]))
        if not steps:
            return _graph(context, nodes, ["encoder_input_ids", *mask], crossed)
        outputs = ["logits", "encoder_hidden_states", *_named("present", _OWN), *crossed]
        nodes += _step("decoder_input_ids", [], crossed, mask)
        return _graph(context, nodes, ["encoder_input_ids", *mask, "decoder_input_ids"], outputs)

    return build


def _decoder(*mask: str) -> Callable[[CaseContext], GraphProto]:
    own, crossed = _named("past", _OWN), _named("past", _CROSSED)
    inputs, outputs = ["input_ids", *mask, *own, *crossed], ["logits", *_named("present", _OWN)]
    return lambda context: _graph(context, _step("input_ids", own, crossed, [*mask]), inputs, outputs)


def _with_rules(plain: Form) -> list[Form]:
    allowed = [int(word % 3 != 2) for word in range(_WORDS)]
    return plain.varied(
        min_length=[[7]],
        repetition_penalty=[[1.5]],
        no_repeat_ngram_size=[2],
        vocab_mask=[allowed],
        prefix_vocab_mask=[[allowed, allowed[::-1]]],
        attention_mask=[[[0, 1, 1], [0, 0, 1]]],
    )


_GREEDY = form([[3, 9, 5], [1, 7, 12]], [8], decoder=_decoder_only, eos_token_id=15, pad_token_id=1)
_ONLY_THE_END = [0] * 15 + [1]
_SAMPLING = _GREEDY.but(top_p=0.01, min_tokens_to_keep=1)  # one token is left to draw
_BEAMS = _GREEDY.but(min_length=[0], length_penalty=[1], num_beams=[3], num_return_sequences=[2]).giving(2)
_TEXT_BEAMS = _BEAMS.when(holds("F", "int32"))
_TRANSLATING = _TEXT_BEAMS.but(model_type=1, decoder_start_token_id=2, decoder=_decoder("encoder_attention_mask"))
_WHISPER = _BEAMS.but(
    small(2, 3, _WORDS), decoder=_decoder(), encoder=_encoder(of_text=False), decoder_start_token_id=9, eos_token_id=7
).when(holds("F", "float"))
_SPECIAL = {"translate_token_id": 8, "transcribe_token_id": 10, "start_of_lm_token_id": 0, "no_timestamps_token_id": 11}
_STEP = small(4, 1, 16)
_BUFFER = small(4, 2, 6, 8)
_MASKED = form(
    _STEP,
    _STEP,
    _STEP,
    past_key=_BUFFER,
    past_value=_BUFFER,
    past_sequence_length=[3],
    num_heads=2,
    past_present_share_buffer=1,
).giving(3)

RECIPES: Recipes = {
    "GreedySearch": [
        *_with_rules(_GREEDY),
        _GREEDY.but(init_decoder=_decoder_only),
        _GREEDY.but(vocab_mask=_ONLY_THE_END).called("ends early"),
    ],
    "Sampling": [
        *_with_rules(_SAMPLING),
        _SAMPLING.but(custom=1),
        _SAMPLING.but(vocab_mask=_ONLY_THE_END).called("ends early"),
        _SAMPLING.but(presence_mask=Draw((2, _WORDS), 0, 1), presence_penalty=9),
        _SAMPLING.but(top_p=0.9, temperature=2, seed=[7]).compared(random=True),
    ],
    "BeamSearch": [
        *_with_rules(_TEXT_BEAMS),
        *_TEXT_BEAMS.crossed(length_penalty=[[2], None]),
        _TEXT_BEAMS.but(min_length=None),
        _TEXT_BEAMS.but(length_penalty=None).giving(1),
        _TEXT_BEAMS.but(early_stopping=1),
        _TEXT_BEAMS.but(min_length=[8]).giving(3),
        _TRANSLATING.but(encoder=_encoder(of_text=True)),
        _TRANSLATING.but(encoder=_encoder(of_text=True, steps=False)).called("encoder without a step"),
    ],
    "WhisperBeamSearch": [
        *_WHISPER.varied(
            decoder_input_ids=[[[9, 10], [9, 8]]], temperature=[[0.5]], min_length=[None], length_penalty=[None]
        ),
        _WHISPER.but(length_penalty=None).giving(1),
        _WHISPER.but(logits_processor=[1], beginning_timestamp_token_id=12, **_SPECIAL),
    ],
    "NGramRepeatBlock": form(Draw((3, 9), 0, 2), (3, 5)).crossed(ngram_size=[1, 3]),
    "BifurcationDetector": form([1, 5, 3, 4, 5, 6], [2, 1], 1).varied(
        pred_tokens=[[5, 3, 4, 9, 6, 0]], max_ngram_size=[1], cur_tokens=[[4, 5]]
    ),
    "DecoderMaskedMultiHeadAttention": [
        *_MASKED.varied(bias=[small(48)], mask_index=[[[0, 1, 1, 1]] * 4], attention_bias=[(1, 2, 1, 4)], scale=[0.5]),
        _MASKED.but(beam_width=[2], cache_indirection=Draw((2, 2, 6), 0, 1)),
        _MASKED.but(output_qk=1).giving(4).when(holds("QK", "float")),
        form(_STEP, _BUFFER, _BUFFER, num_heads=2).called("cross"),
    ],
}
