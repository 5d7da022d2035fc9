"""Sequences of tensors."""

import numpy as np

from opmatrix.graph.values import Array, DType, Subgraph, TensorSequence, dtype_of, dtype_of_code

from .numerics.splitting import axis_length, split_by_sizes
from .numerics.vectors import listed
from .registration import kernel


@kernel("SequenceEmpty", "11+")
def sequence_empty(*, dtype: int = 1) -> TensorSequence:
    return TensorSequence([], dtype_of_code(dtype))


@kernel("SequenceConstruct", "11+")
def sequence_construct(*inputs: Array) -> TensorSequence:
    return TensorSequence(inputs, inputs[0].dtype)


@kernel("SequenceLength", "11+")
def sequence_length(sequence: list[Array]) -> Array:
    return np.array(len(sequence), np.int64)


@kernel("SequenceAt", "11+")
def sequence_at(sequence: list[Array], position: Array) -> Array:
    return sequence[_index(position.item(), len(sequence), len(sequence) - 1)]


@kernel("SequenceInsert", "11+")
def sequence_insert(sequence: list[Array], tensor: Array, position: Array | None = None) -> TensorSequence:
    if (dtype := _dtype(sequence)) is not None and dtype != tensor.dtype:
        raise ValueError("the tensor must have the type of those in the sequence")
    index = len(sequence) if position is None else _index(position.item(), len(sequence), len(sequence))
    return TensorSequence([*sequence[:index], tensor, *sequence[index:]], tensor.dtype)


@kernel("SequenceErase", "11+")
def sequence_erase(sequence: list[Array], position: Array | None = None) -> TensorSequence:
    index = _index(-1 if position is None else position.item(), len(sequence), len(sequence) - 1)
    return TensorSequence(sequence[:index] + sequence[index + 1 :], _dtype(sequence))


@kernel("SplitToSequence", "11+")
def split_to_sequence(data: Array, split: Array | None = None, *, axis: int = 0, keepdims: int = 1) -> TensorSequence:
    """`split` is every part's length or, as a scalar, the length of all but the last. Without it, parts are of one."""
    if split is not None and split.ndim:
        return TensorSequence(split_by_sizes(data, listed(split), axis), data.dtype)
    part = 1 if split is None else split.item()
    if part < 1:
        raise ValueError(f"a scalar split must be positive, not {part}")
    whole_parts, rest = divmod(axis_length(data, axis), part)
    parts = split_by_sizes(data, [part] * whole_parts + [rest] * (rest > 0), axis)
    return TensorSequence(parts if keepdims or split is not None else [p.squeeze(axis) for p in parts], data.dtype)


@kernel("ConcatFromSequence", "11+")
def concat_from_sequence(sequence: list[Array], *, axis: int, new_axis: int = 0) -> Array:
    return np.stack(sequence, axis) if new_axis else np.concatenate(sequence, axis)


@kernel("SequenceMap", "17+")
def sequence_map(sequence: list[Array], *others: Array | list[Array], body: Subgraph) -> tuple[TensorSequence, ...]:
    """Run the body on each position of the sequences. A tensor among the inputs goes whole to every run."""
    if any(isinstance(other, list) and len(other) != len(sequence) for other in others):
        raise ValueError("the sequences must be equally long")
    columns = [other if isinstance(other, list) else [other] * len(sequence) for other in others]
    results = [body(*sample) for sample in zip(sequence, *columns, strict=True)]
    if not results:
        return tuple(TensorSequence([], dtype_of(type_) if type_ else None) for type_, _ in body.outputs)
    return tuple(TensorSequence(column, column[0].dtype) for column in zip(*results, strict=True))


def _dtype(sequence: list[Array]) -> DType | None:
    return sequence[0].dtype if sequence else getattr(sequence, "dtype", None)


def _index(position: int, length: int, highest: int) -> int:
    if not -length <= position <= highest:
        raise ValueError(f"position {position} is outside a sequence of {length}")
    return position + length if position < 0 else position
