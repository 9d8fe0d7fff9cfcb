"""Finds the quantities that have a printed number's value, to offer in a message."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import isfinite
from typing import Any

from coursekit.check.tokens import Token
from coursekit.rounding import rounded

LONGEST = 12  # items of a list worth looking through
OTHER_PAGES = ("snippet", "notebook")


def parts_of(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from parts_of(f"{path}.{key}" if key.isidentifier() else f"{path}[{key!r}]", item)
    elif isinstance(value, list):
        for place, item in enumerate(value if len(value) <= LONGEST else []):
            yield from parts_of(f"{path}[{place}]", item)
    elif isinstance(value, int | Fraction) or (isinstance(value, float) and isfinite(value)):
        yield path, value


def quantities_worth(token: Token, names: Mapping[str, Any], likely: str = "") -> list[str]:
    """Each as a comment would name it. First the `likely` one, then exact before rounded, and short before long."""
    if token.value is None:
        return []
    found, target, slack = [], float(token.value), 10.0**-token.places
    for name in names.keys() - set(OTHER_PAGES):
        for path, value in parts_of(name, names[name]):
            if abs(value - target) <= slack:
                exact = Fraction(str(value))
                if exact == token.value:
                    found.append((name != likely, False, path.count("["), len(path), path))
                elif rounded(exact, token.places) == token.value and (
                    token.places or abs(target) >= 10 or name == likely
                ):
                    found.append((name != likely, True, path.count("["), len(path), f"round({path}, {token.places})"))
    return [written for *_, written in sorted(found)]
