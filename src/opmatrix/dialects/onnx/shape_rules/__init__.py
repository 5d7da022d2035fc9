"""Finds an operator's shape rules, importing only the modules that hold them."""

from functools import cache
from importlib import import_module

from ....catalog.signature import Operator
from ....graph.operands import ShapeRule

PACKAGES = {"ai.onnx": ("core", "standard"), "ai.onnx.ml": ("standard",), "com.microsoft": ("microsoft",)}
"""Each has MODULES, which lists the operators in each of its modules. A module has RULES, by operator."""


@cache
def rules_for(operator: Operator) -> list[ShapeRule]:
    return [
        import_module(f".{package}.{module}", __name__).RULES[operator.name]
        for package in PACKAGES.get(operator.domain, ())
        for module, names in import_module(f".{package}", __name__).MODULES.items()
        if operator.name in names.split()
    ]
