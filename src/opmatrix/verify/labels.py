"""Names that tell the forms of a recipe apart."""

from collections.abc import Sequence

from ..catalog.signature import Signature
from .forms import Form

_LONGEST_VALUE_SHOWN = 24


def labels_of(forms: Sequence[Form], signature: Signature) -> list[str]:
    """Name each form by what not all of them share."""
    settings = [_settings(form, signature) for form in forms]
    shared = set.intersection(*map(set, settings)) if settings else set()
    return [", ".join(word for word in words if word not in shared) for words in settings]


def _settings(form: Form, signature: Signature) -> list[str]:
    words = [_setting(name, value, is_attribute=name in signature.attributes) for name, value in form.named.items()]
    return [*filter(None, [form.name]), *words] + [f"{form.outputs} outputs"] * (form.outputs > 1)


def _setting(name: str, value: object, *, is_attribute: bool) -> str:
    text = str(value).replace(" ", "").replace("'", "")
    is_plain = isinstance(value, int | float | str | list) and len(text) <= _LONGEST_VALUE_SHOWN
    return f"{name}={text}" if is_plain and (is_attribute or not isinstance(value, list)) else f"with {name}"
