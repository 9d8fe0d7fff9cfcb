"""A program's numeric variables as plain data, so that a page can name them."""

import dataclasses
import numbers
from contextlib import suppress
from fractions import Fraction
from typing import Any

MOST_ITEMS = 200  # a page quotes results, not whole data sets


def plain(value: Any) -> Any:
    """TypeError if the value is not made of numbers and text."""
    if isinstance(value, Fraction):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return plain(vars(value))
    if len(value) > MOST_ITEMS:
        raise TypeError
    if hasattr(value, "items"):  # a dict, Series or DataFrame
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range) or hasattr(value, "tolist"):
        return [plain(item) for item in value]
    raise TypeError


def public(variables: dict[str, Any]) -> dict[str, Any]:
    kept = {}
    for name, value in variables.items():
        if not name.startswith("_") and name not in ("In", "Out"):
            with suppress(TypeError, RecursionError):
                kept[name] = plain(value)
    return kept
