"""Facts that only TensorRT-RTX asks about. A value that is not known raises `TypeError`."""

from ...catalog.facts import Fact, NamedFact

FACTS = {
    "spelling of the equation": NamedFact(
        lambda text: str.lower(text) == text, [Fact("attribute", "equation")], "in lower case"
    ),
}
