"""Making an operator out of a standard one's function."""

from collections.abc import Callable
from functools import update_wrapper
from inspect import Parameter, signature
from typing import Any


def extending(standard: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    """Give a wrapper the standard function's parameters and any further attributes, for `check` to compare."""
    declared, further = signature(standard), Parameter("further", Parameter.VAR_KEYWORD)
    vars(wrapper)["__signature__"] = declared.replace(parameters=[*declared.parameters.values(), further])
    return update_wrapper(wrapper, standard)
