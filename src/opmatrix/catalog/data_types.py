"""What a type means when it is given alone: that of the operator's data, and not of what steers the operator."""

from .signature import Argument, Signature, once_for_each

_NAMES_OF_DATA = ("data", "input", "values", "x")
_STEERING = (
    {"tensor(bool)"},
    {"tensor(int16)", "tensor(int32)", "tensor(int64)"},
    {"tensor(resource)"},
)


@once_for_each
def data_keys(signature: Signature) -> list[str]:
    """Return the constraints of the main input and of the first output. Most operators have one for both.

    An argument that can only be a condition, an index or a handle is neither, unless it passes from input to output.
    Of the other inputs, the main one has a choice of types and a name such as "input", or else comes first.
    """
    allowed = signature.allowed
    if not signature.arguments:  # only its kernels tell of it
        return list(allowed)

    def key(argument: Argument) -> str:
        return argument.type if argument.type in signature.types else argument.name

    passed_on = set(map(key, signature.inputs)) & set(map(key, signature.outputs[:1]))

    def is_data(argument: Argument) -> bool:
        return key(argument) in passed_on or not any(allowed[key(argument)] <= types for types in _STEERING)

    def rank(argument: Argument) -> tuple[bool, ...]:
        return argument.optional, len(allowed[key(argument)]) == 1, argument.name.lower() not in _NAMES_OF_DATA

    data = [*sorted(filter(is_data, signature.inputs), key=rank)[:1], *filter(is_data, signature.outputs[:1])]
    return list(dict.fromkeys(map(key, data or signature.arguments[:1])))


@once_for_each
def data_types(signature: Signature) -> dict[str, dict[str, str]]:
    """Return each type that the data may have, with the constraints to ask it of, and its form in each."""
    allowed = signature.allowed
    keys = data_keys(signature)
    found: dict[str, dict[str, str]] = {}
    for key in sorted(keys, key=lambda key: len(allowed[key]) == 1):
        for type_ in allowed[key]:
            if len(allowed[key]) > 1 or type_ not in found:  # a fixed type is no question while another is open
                found.setdefault(type_, {})[key] = type_
    sequences = {type_[4:-1]: forms for type_, forms in found.items() if type_.startswith("seq(tensor(")}
    return sequences | found  # float also stands for seq(float), where the data can only be a sequence
