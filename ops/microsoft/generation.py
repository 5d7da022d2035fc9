"""Whole loops of text generation, around a model that is given as subgraphs."""

from typing import Any, NamedTuple

import numpy as np

from opmatrix.graph.values import Array, Subgraph

from ..numerics import searches
from ..numerics.searches import BANNED, Beams, Limits, Model, Rule
from ..registration import MICROSOFT, kernel
from .decoders import DecoderOnly, EncoderDecoder

_DECODER_ONLY, _TEXT_TO_TEXT, _WHISPER = range(3)
_LATEST_FIRST_TIMESTAMP = 50  # one second


class _Loop(NamedTuple):
    """The attributes that the loops share."""

    decoder: Subgraph
    eos_token_id: int
    pad_token_id: int
    decoder_start_token_id: int = -1
    encoder: Subgraph | None = None
    init_decoder: Subgraph | None = None
    model_type: int = _DECODER_ONLY
    no_repeat_ngram_size: int = 0
    vocab_size: int = -1

    def start(
        self, source: Array, max_length: Array, mask: Array | None, forced: Array | None = None, beams: int = 1
    ) -> tuple[Model, Array, Limits]:
        """Return the model, the sequences to extend with one for each beam, and where they end."""
        limits = Limits(max_length.item(), self.eos_token_id, self.pad_token_id)
        if source.ndim != (3 if self.model_type == _WHISPER else 2) or min(limits) < 0:
            raise ValueError("the input is a matrix of ids or a batch of Whisper's features, and no token is negative")
        model: Model
        if self.model_type == _DECODER_ONLY:
            prompts, mask = source.repeat(beams, 0), None if mask is None else mask.repeat(beams, 0)
            model = DecoderOnly(self.decoder, self.init_decoder, prompts != limits.pad, mask, limits.max_length)
        else:
            if self.model_type == _TEXT_TO_TEXT:
                forced = None
                if mask is None:  # only padding on the left is recognised
                    mask = np.logical_or.accumulate(source != limits.pad, 1).astype(np.int32)
            if self.encoder is None or (forced is None and self.decoder_start_token_id < 0):
                raise ValueError(f"a model of type {self.model_type} needs an encoder, and a token to start with")
            forced = np.full((len(source), 1), self.decoder_start_token_id, np.int32) if forced is None else forced
            prompts, mask = forced.repeat(beams, 0), None if self.model_type == _WHISPER else mask
            model = EncoderDecoder(self.encoder, self.decoder, source, mask, beams, limits.max_length)
        if limits.max_length <= prompts.shape[1]:
            raise ValueError(f"max_length must be above the prompt's length of {prompts.shape[1]}")
        words = slice(self.vocab_size if self.vocab_size > 0 else None)  # the logits may be padded
        return lambda sequences, parents: model(sequences, parents)[:, words], prompts, limits

    def rule(
        self,
        prompts: Array,
        min_length: Array | None,
        penalty: Array | None,
        allowed: Array | None,
        allowed_first: Array | None,
        temperature: float = 1.0,
    ) -> Rule:
        if penalty is not None and not penalty.item() > 0:
            raise ValueError("repetition_penalty must be positive")

        def apply(scores: Array, sequences: Array) -> None:
            if penalty is not None:
                searches.penalize_repetition(scores, sequences, penalty.item())
            searches.ban_repeated_ngrams(scores, sequences, self.no_repeat_ngram_size)
            if allowed is not None:
                scores[:, allowed == 0] = BANNED
            if allowed_first is not None and sequences.shape == prompts.shape:
                scores[allowed_first.repeat(len(scores) // len(allowed_first), 0) == 0] = BANNED
            if min_length is not None and sequences.shape[1] < min_length.item():
                scores[:, self.eos_token_id] = BANNED
            if temperature > 0 and temperature != 1:
                scores /= temperature

        return apply


class _Timestamps(NamedTuple):
    """Whisper's special tokens. Timestamps are all those from `first` on."""

    first: int
    end_of_text: int
    never: list[int]
    only_at_the_start: list[int]

    def apply(self, scores: Array, sequence: Array) -> None:
        """Timestamps come in pairs and never go back, and one is due when together they outweigh any text."""
        places = np.flatnonzero(sequence >= self.first)
        has_begun = places.size and places[0] < len(sequence) - 1
        scores[[token for token in self.never + (self.only_at_the_start if has_begun else []) if token >= 0]] = BANNED
        if places.size:
            is_last = places[-1] == len(sequence) - 1
            is_unpaired = is_last and has_begun and sequence[-2] < self.first
            if is_last:
                scores[np.s_[: self.end_of_text] if is_unpaired else np.s_[self.first :]] = BANNED
            scores[self.first : sequence[places[-1]] + (0 if is_unpaired else 1)] = BANNED
        if not has_begun:
            scores[self.first + _LATEST_FIRST_TIMESTAMP + 1 :] = BANNED
        if np.logaddexp.reduce(scores[self.first :]) > scores[: self.first].max():
            scores[: self.first] = BANNED


@kernel("GreedySearch", "1+", domain=MICROSOFT)
def greedy_search(
    source: Array,
    max_length: Array,
    min_length: Array | None = None,
    repetition_penalty: Array | None = None,
    vocab_mask: Array | None = None,
    prefix_vocab_mask: Array | None = None,
    mask: Array | None = None,
    **attributes: Any,
) -> Array:
    loop = _Loop(**attributes)
    model, prompts, limits = loop.start(source, max_length, mask)
    rule = loop.rule(prompts, min_length, repetition_penalty, vocab_mask, prefix_vocab_mask)
    return searches.one_by_one(model, prompts, limits, rule, lambda scores: scores.argmax(1))


@kernel("Sampling", "1+", domain=MICROSOFT, random=True)
def sampling(
    source: Array,
    max_length: Array,
    min_length: Array | None = None,
    repetition_penalty: Array | None = None,
    vocab_mask: Array | None = None,
    prefix_vocab_mask: Array | None = None,
    mask: Array | None = None,
    presence_mask: Array | None = None,
    seed: Array | None = None,
    *,
    custom: int = 0,
    filter_value: float = -1e20,
    min_tokens_to_keep: int = 0,
    presence_penalty: float = 0.0,
    temperature: float = 1.0,
    top_p: float = 0.0,
    **attributes: Any,
) -> Array:
    loop, draws = _Loop(**attributes), searches.uniform_draws(0 if seed is None else seed.item())
    model, prompts, limits = loop.start(source, max_length, mask)
    rule = loop.rule(prompts, min_length, repetition_penalty, vocab_mask, prefix_vocab_mask, temperature)

    def choose(scores: Array) -> Array:
        if presence_mask is not None:
            scores -= presence_mask * presence_penalty
        searches.keep_nucleus(scores, top_p, min_tokens_to_keep, filter_value, from_the_top=bool(custom))
        return searches.draw_tokens(scores, draws)

    return searches.one_by_one(model, prompts, limits, rule, choose)


@kernel("BeamSearch", "1+", domain=MICROSOFT)
def beam_search(*inputs: Any, output_count: int, **attributes: Any) -> tuple[Array, ...]:
    return whisper_beam_search(*inputs, output_count=output_count, **{"model_type": _DECODER_ONLY, **attributes})


@kernel("WhisperBeamSearch", "1+", domain=MICROSOFT)
def whisper_beam_search(
    source: Array,
    max_length: Array,
    min_length: Array | None,
    num_beams: Array,
    num_return_sequences: Array,
    length_penalty: Array | None = None,
    repetition_penalty: Array | None = None,
    vocab_mask: Array | None = None,
    prefix_vocab_mask: Array | None = None,
    mask: Array | None = None,
    forced: Array | None = None,
    logits_processor: Array | None = None,
    cross_qk_layer_head: Array | None = None,
    extra_decoding_ids: None = None,
    temperature: Array | None = None,
    *,
    beginning_timestamp_token_id: int = -1,
    decoder_output_cross_qk: int = 0,
    early_stopping: int = 0,
    model_type: int = _WHISPER,
    no_speech_token_id: int = -1,
    no_timestamps_token_id: int = -1,
    start_of_lm_token_id: int = -1,
    transcribe_token_id: int = -1,
    translate_token_id: int = -1,
    output_count: int,
    **attributes: Any,
) -> tuple[Array, ...]:
    """A finished sequence does not keep its end of text, and its score is divided by a power of its length."""
    loop, exponent = (
        _Loop(model_type=model_type, **attributes),
        1.0 if length_penalty is None else length_penalty.item(),
    )
    beams = Beams(num_beams.item(), num_return_sequences.item(), exponent, bool(early_stopping))
    if not 1 <= beams.returned <= beams.width:
        raise ValueError("num_return_sequences is from 1 to num_beams")
    model, prompts, limits = loop.start(source, max_length, mask, forced, beams.width)
    heat = 1.0 if temperature is None else temperature.item()
    usual = loop.rule(prompts, min_length, repetition_penalty, vocab_mask, prefix_vocab_mask, heat)
    is_timed = model_type == _WHISPER and logits_processor is not None and logits_processor.item() == 1
    if is_timed and beginning_timestamp_token_id < 1:
        raise ValueError("timestamps need beginning_timestamp_token_id")
    openers = [loop.decoder_start_token_id, translate_token_id, transcribe_token_id]
    timestamps = _Timestamps(
        beginning_timestamp_token_id, limits.eos, [no_timestamps_token_id, start_of_lm_token_id], openers
    )

    def rule(scores: Array, sequences: Array) -> None:
        usual(scores, sequences)
        for row in range(len(scores) if is_timed else 0):
            timestamps.apply(scores[row], sequences[row])

    best, *scores = searches.beam_search(model, prompts, limits, rule, beams, keep_scores=output_count > 2)
    floats = [given.dtype for given in (length_penalty, repetition_penalty, temperature) if given is not None]
    return best, *(each.astype(floats[0] if floats else np.float32, copy=False) for each in scores)
