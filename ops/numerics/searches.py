"""Generating text: the rules that bend a model's scores, and the searches that choose tokens by them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array

from .activations import log_softmax, softmax

Model = Callable[[Array, Array | None], Array]
"""From the sequences so far, and the row that each continues (None at first), to new logits for their next tokens."""
Rule = Callable[[Array, Array], None]
"""Changes the scores in place, given the sequences so far."""

BANNED = float(np.finfo(np.float32).min)
_UNUSED_BEAM = -1e9  # all beams start alike, so only the first may be continued
_LEHMER_MODULUS, _LEHMER_FACTOR = 2**31 - 1, 16807


class Limits(NamedTuple):
    max_length: int
    eos: int
    pad: int


def ban_repeated_ngrams(scores: Array, sequences: Array, size: int, banned: float = BANNED) -> None:
    if 0 < size <= sequences.shape[1]:
        grams = sliding_window_view(sequences, size, 1)
        rows, starts = np.nonzero((grams[..., :-1] == sequences[:, None, sequences.shape[1] - size + 1 :]).all(2))
        scores[rows, _within(grams[rows, starts, -1], scores)] = banned


def penalize_repetition(scores: Array, sequences: Array, penalty: float) -> None:
    seen = np.take_along_axis(scores, _within(sequences, scores), 1)
    np.put_along_axis(scores, sequences, np.where(seen < 0, seen * penalty, seen / penalty), 1)


def _within(tokens: Array, scores: Array) -> Array:
    if tokens.min(initial=0) < 0 or tokens.max(initial=0) >= scores.shape[1]:
        raise ValueError(f"a token is outside the vocabulary of {scores.shape[1]}")
    return tokens


def keep_nucleus(scores: Array, mass: float, least: int, filler: float, *, from_the_top: bool) -> None:
    """Fill all but the likeliest tokens that have this much probability together."""
    order = np.argsort(scores, 1)
    rising = softmax(np.take_along_axis(scores, order, 1))
    if from_the_top:
        dropped = (rising[:, ::-1].cumsum(1) - rising[:, ::-1] > mass)[:, ::-1]
    else:
        dropped = rising.cumsum(1) <= np.float32(1) - np.float32(mass)
        dropped[:, max(scores.shape[1] - least, 1) :] = False
    rows, ranks = np.nonzero(dropped)
    scores[rows, order[rows, ranks]] = filler


def uniform_draws(seed: int) -> Iterator[float]:
    """Yield what GNU's C++ library draws by default, so that a seed gives the text that it does on Linux."""
    state, span = seed % _LEHMER_MODULUS or 1, _LEHMER_MODULUS - 1
    while True:
        low = state * _LEHMER_FACTOR % _LEHMER_MODULUS
        state = low * _LEHMER_FACTOR % _LEHMER_MODULUS
        yield (low - 1 + (state - 1) * span) / span**2


def draw_tokens(scores: Array, draws: Iterator[float]) -> Array:
    totals = softmax(scores.astype(np.float64)).cumsum(1)
    return np.array([np.searchsorted(row, next(draws) * row[-1], "right") for row in totals])


def one_by_one(model: Model, prompts: Array, limits: Limits, rule: Rule, choose: Callable[[Array], Array]) -> Array:
    """Extend each sequence by the token that is chosen. Its end of text, and all after it, becomes padding."""
    sequences = np.full((len(prompts), limits.max_length), limits.pad, np.int32)
    sequences[:, : prompts.shape[1]] = prompts
    has_ended, rows = np.zeros(len(prompts), bool), None
    for length in range(prompts.shape[1], limits.max_length):
        scores = model(sequences[:, :length], rows)
        rule(scores, sequences[:, :length])
        tokens, rows = choose(scores), np.arange(len(prompts))
        has_ended |= tokens == limits.eos
        sequences[:, length] = np.where(has_ended, limits.pad, tokens)
        if has_ended.all():
            break
    return sequences


class _Finished:
    """The best whole sequences for one prompt, with their scores."""

    def __init__(self, room: int, length_penalty: float) -> None:
        self.best: list[tuple[float, Array]] = []
        self.is_closed = False
        self._room, self._length_penalty = room, length_penalty

    def add(self, total: float, sequence: Array) -> None:
        self.best.append((total / len(sequence) ** self._length_penalty, sequence))
        self.best = sorted(self.best, key=lambda pair: -pair[0])[: self._room]

    def close_if_settled(self, best_total: float, length: int, *, early: bool) -> None:
        if len(self.best) == self._room:
            self.is_closed = early or self.best[-1][0] >= best_total / length**self._length_penalty


class Beams(NamedTuple):
    width: int
    returned: int
    length_penalty: float
    stops_early: bool


def beam_search(
    model: Model, sequences: Array, limits: Limits, rule: Rule, beams: Beams, *, keep_scores: bool
) -> tuple[Array, ...]:
    """Each prompt is repeated for its beams. Return the best sequences, their scores, and those of every step."""
    width, steps = beams.width, limits.max_length - sequences.shape[1]
    finished = [_Finished(width, beams.length_penalty) for _ in sequences[::width]]
    totals = np.where(np.arange(len(sequences)) % width, _UNUSED_BEAM, 0).astype(np.float32)
    parents, history = None, []
    while sequences.shape[1] < limits.max_length and not all(each.is_closed for each in finished):
        scores = log_softmax(model(sequences, parents))
        rule(scores, sequences)
        scores += totals[:, None]
        if keep_scores:
            history.append(scores.reshape(len(finished), width, -1))
        going: list[tuple[int, int, float]] = []
        for entry, done in enumerate(finished):
            rows = slice(entry * width, (entry + 1) * width)
            if done.is_closed:
                going += [(0, limits.pad, 0.0)] * width
                continue
            ranked = [(rows.start + beam, token, total) for beam, token, total in _ranked(scores[rows], 2 * width)]
            for row, token, total in ranked[:width]:
                if token == limits.eos:
                    done.add(total, sequences[row])
            going += [choice for choice in ranked if choice[1] != limits.eos][:width]
            done.close_if_settled(ranked[0][2], sequences.shape[1], early=beams.stops_early)
        parents, tokens, sums = map(np.array, zip(*going, strict=True))
        sequences, totals = np.column_stack([sequences[parents], tokens.astype(np.int32)]), sums.astype(np.float32)

    best = np.full((len(finished), beams.returned, limits.max_length), limits.pad, np.int32)
    best_scores = np.zeros(best.shape[:2], np.float32)
    for entry, done in enumerate(finished):
        for row in () if done.is_closed else range(entry * width, (entry + 1) * width):
            done.add(float(totals[row]), sequences[row])
        for rank, (score, sequence) in enumerate(done.best[: beams.returned]):
            best[entry, rank, : len(sequence)], best_scores[entry, rank] = sequence, score
    if not keep_scores:
        return best, best_scores
    return best, best_scores, np.stack(history + [np.zeros_like(history[0])] * (steps - len(history)))


def _ranked(scores: Array, count: int) -> list[tuple[int, int, float]]:
    """Return the row, the column and the value of the highest scores. The earlier of two equals comes first."""
    flat = scores.ravel()
    places = np.flatnonzero(~(flat < np.partition(flat, -count)[-count]))
    places = places[np.argsort(-flat[places], kind="stable")[:count]]
    return [(place // scores.shape[1], place % scores.shape[1], float(flat[place])) for place in places.tolist()]
