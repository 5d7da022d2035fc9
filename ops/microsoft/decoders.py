"""How the generation loops drive their subgraphs. What each takes and gives is known by its place and its name."""

import numpy as np

from opmatrix.graph.model import Declaration
from opmatrix.graph.values import Array, Subgraph, dtype_of


class DecoderOnly:
    """A model like GPT-2. It takes ids, positions, a mask and each layer's past, and gives logits and the presents."""

    def __init__(
        self, decoder: Subgraph, first: Subgraph | None, is_real: Array, mask: Array | None, max_length: int
    ) -> None:
        self._decoder, self._first = decoder, first or decoder
        self._is_real, self._mask = is_real, is_real.astype(np.int32) if mask is None else mask
        layers = len(decoder.outputs) - 1
        pasts, others = decoder.inputs[3 : 3 + layers], decoder.inputs[3 + layers :]
        if len(pasts) != layers or len(others) > 1:
            raise ValueError(
                "the decoder takes ids, positions, a mask, a past for each present, and at most its length"
            )
        self._shares_buffer = bool(others)
        self._pasts = [_blank(past, len(is_real), max_length if others else 0) for past in pasts]

    def __call__(self, sequences: Array, parents: Array | None) -> Array:
        generated = sequences.shape[1] - self._is_real.shape[1]
        if parents is None:
            graph, ids, positions = self._first, sequences, np.where(self._is_real, self._is_real.cumsum(1) - 1, 0)
        else:
            graph, ids, positions = self._decoder, sequences[:, -1:], self._is_real.sum(1)[:, None] + generated - 1
            self._pasts = [_reordered(past, parents, 1) for past in self._pasts]
        mask = np.concatenate([self._mask, np.ones((len(ids), generated), np.int32)], 1)
        length = [np.array([sequences.shape[1] - ids.shape[1]], np.int32)] if self._shares_buffer else []
        logits, *self._pasts = graph(ids, positions.astype(np.int32), mask, *self._pasts, *length)
        return np.array(logits[:, -1], np.float32)


class EncoderDecoder:
    """A model like T5 or Whisper. Its encoder gives the keys and values that the decoder attends to.

    An encoder that takes the decoder's first ids also takes the first step. Then it gives logits, its hidden states
    and the decoder's own first caches before those.
    """

    def __init__(
        self, encoder: Subgraph, decoder: Subgraph, source: Array, mask: Array | None, beams: int, max_length: int
    ) -> None:
        self._encoder, self._decoder, self._beams, self._max_length = encoder, decoder, beams, max_length
        self._sources = [source] if mask is None else [source, mask]
        self._named = dict(zip(("encoder_input_ids", "encoder_attention_mask"), self._sources, strict=False))
        self._own: list[Array] = []
        self._crossed: list[Array] = []

    def __call__(self, sequences: Array, parents: Array | None) -> Array:
        if parents is None and (logits := self._encode(sequences)) is not None:
            return np.array(logits[:, -1], np.float32)
        first, *declared = self._decoder.inputs
        takes_one = first.shape is not None and first.shape[1:] == (1,)
        named = [self._named[each.name] for each in declared if each.name in self._named]
        own = self._own if parents is None else [_reordered(past, parents, 0) for past in self._own]
        length, extras = sequences.shape[1] - 1, len(declared) - len(named) - len(own) - len(self._crossed)
        if extras:  # past and present share a buffer
            own = [np.pad(past, [(0, 0), (0, 0), (0, self._max_length - past.shape[2]), (0, 0)]) for past in own]
        shape = len(sequences) // self._beams, self._beams, self._max_length
        own_beams = np.broadcast_to(np.arange(self._beams, dtype=np.int32)[:, None], shape)  # the caches are in order
        shared = [np.array([length], np.int32), np.array([self._beams], np.int32), own_beams][:extras]
        ids = sequences[:, -1:] if takes_one else sequences
        logits, *self._own = self._decoder(ids, *named, *own, *self._crossed, *shared)
        return np.array(logits[:, -1], np.float32)

    def _encode(self, sequences: Array) -> Array | None:
        """Run the encoder once for each prompt, and return the first logits if it gives them."""
        starts = [sequences[:: self._beams]] if self._encoder.input_count > len(self._sources) else []
        results = [result.repeat(self._beams, 0) for result in self._encoder(*self._sources, *starts)]
        self._named = {name: value.repeat(self._beams, 0) for name, value in self._named.items()}
        caches = len(self._decoder.outputs) - 1
        if not starts:
            self._own, self._crossed = [crossed[:, :, :0] for crossed in results], results
            return None
        self._named["encoder_hidden_states"] = results[1]
        self._own, self._crossed = results[2 : 2 + caches], results[2 + caches :]
        logits: Array = results[0]
        return logits


def _blank(past: Declaration, rows: int, length: int) -> Array:
    _, _, heads, _, size = past.shape if past.shape and len(past.shape) == 5 else [None] * 5
    if not (past.type and heads and size):
        raise ValueError(
            f"the decoder must declare '{past.name}' as [2, batch, heads, length, size], with heads and size"
        )
    return np.zeros((2, rows, heads, length, size), dtype_of(past.type))


def _reordered(cache: Array, parents: Array, axis: int) -> Array:
    return cache if (parents == np.arange(len(parents))).all() else cache.take(parents, axis)
