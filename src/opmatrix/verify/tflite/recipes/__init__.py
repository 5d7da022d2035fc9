"""How to make valid nodes of each TFLite operator, and which types to ask about."""

from collections.abc import Mapping
from typing import TypeVar

from ....catalog.signature import Operator
from ....dialects.tflite.operators import TFLITE
from . import arithmetic, networks, programs, recurrent, shapes

_Entry = TypeVar("_Entry")


def _by_operator(*families: Mapping[str, _Entry]) -> dict[Operator, _Entry]:
    def domain(name: str) -> str:
        return str(TFLITE.custom_domain if name in programs.CUSTOM else TFLITE.default_domain)

    pairs = ((name, entry) for family in families for names, entry in family.items() for name in names.split())
    return {Operator(domain(name), name): entry for name, entry in pairs}


RECIPES = _by_operator(*(f.RECIPES for f in (arithmetic, networks, programs, recurrent, shapes)), programs.CUSTOM)
ASKED = _by_operator(networks.ASKED, programs.ASKED, recurrent.ASKED)
