"""What each builtin makes of its operands' shapes, and what it cannot work with.

A refusal here is a no on every release, with XNNPACK and without. What only some refuse is a condition in the registry.
"""

from ....graph.operands import ShapeRule
from . import arithmetic, checked, indexing, layers, layout, recurrent

_GROUPS = arithmetic.RULES | checked.RULES | indexing.RULES | layers.RULES | layout.RULES | recurrent.RULES
RULES: dict[str, ShapeRule] = {name: rule for names, rule in _GROUPS.items() for name in names.split()}
