"""Applies an edit to a model, on onnx-ir."""

from collections.abc import Callable
from functools import cached_property

import onnx
import onnx_ir as ir

from ..catalog.operators import SignatureView
from ..dialects.given_shapes import with_shapes
from ..dialects.loading import analyse
from ..edits.changes import Change, UnfitError, require
from ..edits.folding import folded
from ..edits.kinds import Edit, Restructure, Retype, Rewrite, SetIrVersion, SetOpset, SetShapes
from ..edits.opsets import MOST_ROUNDS, Converter
from ..edits.retyping import retyped
from ..edits.sketch import STANDARD
from ..graph.analysis import Analysis
from ..graph.scope import Scope
from . import structure
from .opening import opened
from .splicing import Splicer
from .weights import Weights

_FIRST_IR_WITH_OVERLOADS = 10


class InFunctionError(UnfitError):
    """The edit is for one call of a function, so the functions must be inlined first."""


class Draft:
    """A model without its large tensors. An edit makes another, and leaves this one as it is."""

    def __init__(self, skeleton: bytes, weights: Weights, view: SignatureView) -> None:
        self.skeleton, self.weights, self._view = skeleton, weights, view

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.weights.read(self.skeleton), self._view)

    def after(self, edit: Edit) -> "Draft":
        match edit:
            case SetIrVersion(version):
                return self._changed(Change({}, ir_version=version))
            case SetOpset(domain, opset, ir_version):
                draft = self
                for _ in range(MOST_ROUNDS):
                    change = Converter(draft.analysis, self._view).step_to(domain, opset)
                    draft = draft._changed(change._replace(ir_version=ir_version))
                    if change.opsets:
                        return draft
                raise UnfitError
            case Retype(kinds):
                return self._changed(retyped(self.analysis, kinds))
            case Rewrite(_, _, change):
                return self._changed(change)
            case SetShapes(shapes):
                main = analyse(with_shapes(self.analysis.model, shapes), self._view).main
                draft = self._edited(lambda model: structure.declare_shapes(model.graph, main))
                return draft._changed(folded(draft.analysis))
            case Restructure("functions"):
                return self._edited(structure.inline_functions)
            case Restructure(name):
                if name != "imports" and self.analysis.model.functions:
                    raise InFunctionError
                return self._edited(lambda model: structure.EDITS[name](model, self.analysis))

    def _edited(self, edit: Callable[[ir.Model], object] | None, setting: Change | None = None) -> "Draft":
        proto = onnx.ModelProto.FromString(self.skeleton)
        if edit:  # onnx-ir cannot hold a value that is defined twice, or not at all
            require(not {"duplicate-value", "undefined-value"} & {each.answer.rule for each in self.analysis.obstacles})
            with opened(proto, self.analysis.model.path) as model:
                edit(model)
        if setting:
            proto.ir_version = setting.ir_version or proto.ir_version
            if STANDARD in setting.opsets.keys() - self.analysis.model.opsets.keys():
                proto.opset_import.add(domain="")
            for imported in (*proto.opset_import, *(each for f in proto.functions for each in f.opset_import)):
                imported.version = setting.opsets.get(imported.domain or STANDARD, imported.version)
        return Draft(proto.SerializeToString(), self.weights, self._view)

    def _changed(self, change: Change) -> "Draft":
        functions = self.analysis.model.functions
        called = {(s.owner.node.operator, s.owner.node.overload) for s in self.analysis.scopes if s.owner}
        loses_overloads = (change.ir_version or _FIRST_IR_WITH_OVERLOADS) < _FIRST_IR_WITH_OVERLOADS
        if (
            any(_is_in_call(place.scope) for place in change.nodes)
            or (loses_overloads and any(overload for _, overload in functions))
            or (change.opsets and functions.keys() - called)  # nothing has converted those
        ):
            raise InFunctionError
        if not change.nodes:
            return self._edited(None, change)
        return self._edited(lambda model: Splicer(model, self.weights).splice(change.nodes), change)


def _is_in_call(scope: Scope) -> bool:
    return scope.is_call or (scope.owner is not None and _is_in_call(scope.owner.scope))
