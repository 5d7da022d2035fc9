"""Inputs for a model that is given none: the same for each seed, and within the ranges that its indexes need."""

import math
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import ml_dtypes
import numpy as np

from ..catalog.operators import SignatureView
from ..dialects.given_shapes import with_shapes
from ..dialects.loading import analyse, load_model
from ..graph.analysis import Analysis
from ..graph.model import Declaration, Model, Node
from ..graph.scope import Scope
from ..graph.values import Array, Value, dtype_of, out_of_memory
from ..messages.errors import OpmatrixError
from ..spec import index

_FREE_LENGTH, _IMAGE_SIDE, _CHANNELS, _ITEMS = 16, 64, 3, 3
_MOST_ELEMENTS = 1 << 30
_WORDS = np.array(["the", "a", "model", "Opset", "two words", "größe"], object)
# Operators are named in lower case and without underscores, which makes most the same in both dialects.
_RENAMED = {"SCATTER_ND": "scatterintozeros"}  # which is not ONNX's ScatterND
_MOVES = {"cast", "castlike", "identity", "reshape", "flatten", "squeeze", "unsqueeze", "expanddims", "transpose"}
_MOVES |= {"expand", "broadcastto", "tile", "slice", "stridedslice", "split", "gather", "dequantize"}
_JOINS = {"concat", "concatenation", "pack", "where", "select", "selectv2"}
_ARITHMETIC = {"add", "sub", "mul", "sum", "abs", "max", "min", "maximum", "minimum", "clip"}
_NEED_POSITIVE = {(op, 0) for op in ("log", "sqrt", "rsqrt", "reciprocal", "pow")} | {("batchnormalization", 4)}
_NEED_POSITIVE |= {(op, 1) for op in ("div", "mod", "floordiv", "floormod", "quantizelinear", "dequantizelinear")}
_NEED_POSITIVE |= {("acos", 0), ("asin", 0), ("atanh", 0), ("bernoulli", 0)}  # which are drawn below 1, too
_SIZES = {(op, 1) for op in ("expand", "broadcastto", "tile", "topk", "topkv2")} | {("range", 2), ("fill", 0)}
_SIZES |= {("constantofshape", 0), ("lstm", 4), ("gru", 4), ("rnn", 4)}


class _Index(NamedTuple):
    """What an input that holds indexes points into."""

    data: int  # its position among the node's inputs and then its outputs
    axes: slice | None = None  # the dimensions, if the attribute `axis` does not say


_FIRST, _SECOND, _LAST = slice(1), slice(1, 2), slice(-1, None)
_INDEXES = {
    **{(op, 1): _Index(0) for op in ("gather", "gatherelements", "scatter", "scatterelements")},
    **{(op, 1): _Index(0, slice(None)) for op in ("gathernd", "scatternd")},
    **{(op, 1): _Index(0, _SECOND) for op in ("negativeloglikelihoodloss", "softmaxcrossentropyloss")},
    **{(f"{q}embedlayernormalization", at): _Index(table, _FIRST) for q in ("", "q") for at, table in ((0, 2), (1, 4))},
    ("gatherblockquantized", 1): _Index(0, _FIRST),
    ("scatterintozeros", 0): _Index(3, slice(None)),
    ("embeddinglookup", 0): _Index(1, _FIRST),
    ("arrayfeatureextractor", 1): _Index(0, _LAST),
    ("roialign", 2): _Index(0, _FIRST),
}


class _Needs:
    """What the nodes that read an input ask of its values."""

    def __init__(self) -> None:
        self.count: int | None = None  # they are indexes below this
        self.is_positive = False
        self.is_size = False


def seeded_inputs(
    model: object, shapes: Mapping[str, Sequence[int]] | None = None, seed: int = 0, view: SignatureView | None = None
) -> dict[str, Value]:
    """Return a value for each input that needs one. `shapes` settle dynamic dimensions, by the name of a value."""
    model = with_shapes(load_model(model), shapes or {})
    graph = model.graph
    wanted = [value for value in graph.inputs if value.name not in graph.constants and not value.variable]
    if not wanted:
        return {}
    if seed < 0:
        raise OpmatrixError(f"a seed is a whole number from 0 up, not {seed}.")
    sizes = _settled(wanted)
    needs = _needs(analyse(with_shapes(model, sizes), view or index.load().signature_view()), list(sizes))
    lengths = _lengths(wanted)
    try:
        return {v.name: _Drawer(model, v, sizes[v.name], needs[v.name], lengths, seed).value() for v in wanted}
    except MemoryError as error:
        raise OpmatrixError(f"{model.path}: {out_of_memory(error)}") from None


def _lengths(inputs: Sequence[Declaration]) -> tuple[int, int]:
    """Return the lengths of a language model's cache and of its new tokens. The cache is empty unless it is given."""
    named = {name.lower(): size for v in inputs for name, size in zip(v.symbols, v.shape or (), strict=False) if size}
    own = {name: size for name, size in named.items() if not _is_total(name)}
    past = next((size for name, size in own.items() if "past" in name), 0)
    new = (size for name, size in own.items() if "past" not in name and re.search("seq|len|token|phoneme", name))
    rest = (size - past for name, size in named.items() if _is_total(name) and size > past)
    return past, next(new, None) or next(rest, _FREE_LENGTH)


def _is_total(symbol: str) -> bool:
    return "total" in symbol or ("past" in symbol and "+" in symbol)


def _settled(inputs: Sequence[Declaration]) -> dict[str, list[int]]:
    """Choose each size that is still open. Dimensions of one name get one size."""
    past, new = _lengths(inputs)
    chosen: dict[str, int] = {}

    def size_of(value: Declaration, axis: int, rank: int) -> int:
        symbol = value.symbols[axis] if value.symbols else ""
        words = symbol.lower()
        if _is_total(words) or "past" in words:
            return past + new * _is_total(words)
        if value.default_shape and value.default_shape[axis] > 1:
            size = value.default_shape[axis]
        elif "channel" in words:
            size = _CHANNELS
        elif "batch" in words or (axis == 0 and not re.search("seq|len|token|time", words)):
            size = 1
        else:
            size = _IMAGE_SIDE if rank == 4 and "seq" not in words else new
        return chosen.setdefault(symbol, size) if symbol.isidentifier() and symbol != "None" else size

    shapes = {value: (None, None) if value.shape is None else value.shape for value in inputs}
    return {
        value.name: [size_of(value, axis, len(shape)) if size is None else size for axis, size in enumerate(shape)]
        for value, shape in shapes.items()
    }


def _needs(analysis: Analysis, inputs: Sequence[str]) -> dict[str, _Needs]:
    needs = {name: _Needs() for name in inputs}
    inner: dict[tuple[Scope, str], list[tuple[Scope, str]]] = {}  # the names that a value has in subgraphs
    for scope in analysis.scopes:
        if scope.owner:
            passed = list(scope.outer.items())
            if scope.graph.closed:
                passed += zip([v.name for v in scope.graph.inputs][::-1], scope.owner.node.inputs[::-1], strict=False)
            for own, outer in passed:
                inner.setdefault((scope.owner.scope, outer), []).append((scope, own))
    for source, need in needs.items():
        waiting, seen = [(analysis.main, source, True)], set()
        while waiting:
            scope, name, is_unchanged = state = waiting.pop()
            if state in seen:
                continue
            seen.add(state)
            waiting += [(*place, is_unchanged) for place in inner.get((scope, name), ())]
            for node in (scope.graph.nodes[n] for n in scope.readers.get(name, ()) if n >= 0):
                op = _RENAMED.get(node.operator.name) or node.operator.name.lower().replace("_", "")
                for position in (n for n, read in enumerate(node.inputs) if read == name):
                    if (op, position) in _INDEXES:
                        count = _count(scope, node, _INDEXES[op, position]) if is_unchanged else 1
                        need.count = min(count, need.count or count)
                    need.is_positive |= is_unchanged and (op, position) in _NEED_POSITIVE
                    need.is_size |= is_unchanged and (op, position) in _SIZES
                    if op in _JOINS | _ARITHMETIC or (op in _MOVES and position == 0):
                        waiting += [(scope, made, is_unchanged and op not in _ARITHMETIC) for made in node.outputs]
    return needs


def _count(scope: Scope, node: Node, into: _Index) -> int:
    """Return how many entries an index may choose from. Where that is not known, only the first is safe."""
    home, name = scope.home(dict(enumerate((*node.inputs, *node.outputs))).get(into.data, ""))
    known = home.known.get(name)
    shape = (known and known.shape) or home.shape(name) or ()
    axis = node.attributes.get("axis", 0)
    sizes = shape[into.axes] if into.axes else shape[axis:][:1] if isinstance(axis, int) else ()
    return min((size if isinstance(size, int) and size > 0 else 1 for size in sizes), default=1)


class _Drawer:
    """Makes one input's value. Its name seeds it too, so another input's shape changes nothing."""

    def __init__(
        self, model: Model, declared: Declaration, shape: list[int], needs: _Needs, lengths: tuple[int, int], seed: int
    ) -> None:
        self._place = f"{model.path}: no value can be made for '{declared.name}'"
        self._type, self._shape, self._needs, self._lengths = declared.type, shape, needs, lengths
        aliases = [alias for alias, name in model.graph.input_aliases.items() if name == declared.name]
        self._name = " ".join([declared.name, *aliases]).lower()
        self._random = np.random.default_rng([seed, zlib.crc32(declared.name.encode())])

    def value(self, type_: str | None = None) -> Value:
        type_ = type_ or self._type or ""
        wrapper, _, inner = type_[:-1].partition("(")
        if wrapper == "optional":
            return self.value(inner)
        if wrapper == "seq":
            return [self.value(inner) for _ in range(_ITEMS)]
        if wrapper == "map":
            key, _, item = inner.partition(",")
            keys = _WORDS[:_ITEMS].tolist() if key == "string" else range(_ITEMS)
            return dict(zip(keys, self._tensor(item, [_ITEMS]), strict=True))
        if not wrapper or inner in ("resource", "variant"):
            raise OpmatrixError(f"{self._place}, which has no plain type. Give the model's inputs yourself.")
        if math.prod(size or 1 for size in self._shape) > _MOST_ELEMENTS:
            raise OpmatrixError(f"{self._place}: {self._shape} is over the limit of {_MOST_ELEMENTS:,} elements.")
        return self._tensor(f"tensor({inner})", self._shape)

    def _tensor(self, type_: str, shape: list[int]) -> Array:
        dtype = dtype_of(type_)
        if dtype.kind == "O":
            return np.asarray(self._random.choice(_WORDS, shape), object)
        drawn: object
        if "mask" in self._name:
            drawn = np.ones(shape)
        elif dtype.kind == "b":
            drawn = self._random.random(shape) < (0.5 if math.prod(shape) > 1 else 0)  # a switch is left off
        elif "int" in dtype.name or self._needs.count:
            drawn = self._integers(dtype, shape, is_quantised="(q" in type_)
        elif self._needs.is_positive or re.search("scale|speed|temperature", self._name):
            drawn = self._random.uniform(0.5, 0.95, shape)
        else:
            drawn = self._random.standard_normal(shape, np.float32)
        return np.asarray(drawn).astype(dtype, copy=False)

    def _integers(self, dtype: np.dtype, shape: list[int], *, is_quantised: bool) -> object:
        needs, (past, new) = self._needs, self._lengths
        limits = ml_dtypes.iinfo(dtype if "int" in dtype.name else np.int8)
        if "position" in self._name and shape:
            return np.broadcast_to(np.arange(past, past + shape[-1]) % (needs.count or limits.max), shape).copy()
        if needs.count:
            low, high = 0, needs.count - 1
        elif re.search(r"len(gth)?s?\b", self._name):
            low = high = new
        elif needs.is_size:
            low, high = 1, 1
        elif is_quantised or limits.bits <= 8:
            low, high = 1 if needs.is_positive else limits.min, limits.max
        else:
            low, high = 1, 9
        return self._random.integers(int(low), min(int(high), int(limits.max)), shape, endpoint=True)
