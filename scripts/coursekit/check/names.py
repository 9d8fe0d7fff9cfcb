"""Evaluates one line of a numbers comment. It may name quantities and round them, and nothing else."""

import ast
import difflib
import math
import numbers
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from coursekit.rounding import places_for, rounded
from coursekit.source.faults import Fault, FaultError

LARGEST_SYMBOLIC = 2


QUANTITIES = "Quantities are defined in the course's quantities/ folder; `ran.x` is a program's variable."


class NamingError(Exception):
    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(problem)
        self.problem, self.advice = problem, advice


class Names(dict[str, Any]):
    """If the code that defines them failed, a missing name is blamed on that `failure`."""

    def __init__(self, values: Mapping[str, Any], failure: Fault | None = None) -> None:
        super().__init__(values)
        self.failure = failure


@dataclass(frozen=True)
class Named:
    source: str
    value: Fraction | str  # text is a label, such as a section number
    places: int | None = None  # set by explicit rounding
    role: str = ""  # "symbolic" or "subtracted"


def flatten(value: Any, source: str) -> Iterator[Named]:
    if isinstance(value, Named):
        yield value
    elif isinstance(value, str):
        yield Named(source, value)
    elif isinstance(value, numbers.Rational):
        yield Named(source, Fraction(int(value.numerator), int(value.denominator)))
    elif isinstance(value, float) and math.isfinite(value):
        yield Named(source, Fraction(str(value)))
    elif isinstance(value, Iterable):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from flatten(item, source)
    else:
        raise NamingError(f"`{source}` is not a number", "Name a number, a label, or a list of them.")


def look_up(name: str, names: Mapping[str, Any]) -> Any:
    if name not in names:
        if isinstance(names, Names) and names.failure:
            raise FaultError(names.failure)
        close = " or ".join(f"`{match}`" for match in difflib.get_close_matches(name, list(names)))
        raise NamingError(f"nothing is named `{name}`", f"Did you mean {close}? {QUANTITIES}" if close else QUANTITIES)
    return names[name]


def index(node: ast.expr) -> Any:
    if isinstance(node, ast.Slice):
        return slice(*(part and index(part) for part in (node.lower, node.upper, node.step)))
    return ast.literal_eval(node)


def evaluate(node: ast.expr, names: Mapping[str, Any]) -> Any:
    def each(inner: ast.expr) -> list[tuple[Named, Fraction]]:
        return [(item, Fraction(item.value)) for item in flatten(evaluate(inner, names), ast.unparse(node))]

    match node:
        case ast.Name(name):
            return look_up(name, names)
        case ast.Attribute(owner, name) if not name.startswith("_"):
            value = evaluate(owner, names)
            return look_up(name, value) if isinstance(value, Mapping) else getattr(value, name)
        case ast.Subscript(owner, key):
            value = evaluate(owner, names)
            return look_up(str(index(key)), value) if isinstance(value, Mapping) else value[index(key)]
        case ast.Tuple(items):
            return [named for item in items for named in flatten(evaluate(item, names), ast.unparse(item))]
        case ast.Call(ast.Name("len"), [inner], []):
            return len(evaluate(inner, names))
        case ast.Call(ast.Name("round"), [inner, ast.Constant(int(places))], []):
            return [replace(item, value=rounded(value, places), places=places) for item, value in each(inner)]
        case ast.Call(ast.Name("sig"), [inner, ast.Constant(int(figures))], []):
            shown = [(item, value, places_for(value, figures)) for item, value in each(inner)]
            return [replace(item, value=rounded(value, places), places=places) for item, value, places in shown]
        case ast.Call(ast.Name("subtracted"), [inner], []):
            return [replace(item, value=-value, role="subtracted") for item, value in each(inner)]
        case ast.Call(ast.Name("symbolic"), constants, []):
            values = [ast.literal_eval(constant) for constant in constants]
            if all(isinstance(value, int) and abs(value) <= LARGEST_SYMBOLIC for value in values):
                return [Named(f"symbolic({value})", Fraction(value), role="symbolic") for value in values]
    raise NamingError(
        f"`{ast.unparse(node)}` does not name a quantity",
        "A literal or a calculation here would prove nothing. Use the name of a quantity,\n"
        "with round(name, places), sig(name, figures), len(name) or subtracted(name) if need be.\n"
        "symbolic(...) takes the constants of a general formula, from -2 to 2.",
    )


def named_values(line: str, names: Mapping[str, Any]) -> list[Named]:
    try:
        return list(flatten(evaluate(ast.parse(line.strip(), mode="eval").body, names), line.strip()))
    except (SyntaxError, LookupError, AttributeError, TypeError, ValueError) as error:
        advice = "List one name for each number, separated by commas."
        raise NamingError(f"cannot read `{line.strip()}`: {type(error).__name__}: {error}", advice) from None
