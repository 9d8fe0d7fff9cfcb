"""A line and its points, as questions write them."""

from collections.abc import Sequence

from coursekit.tutor.notation import num, signed, table
from coursekit.tutor.question import Value
from regression_guide.maths.line import Line


def equation(line: Line) -> str:
    return rf"\hat y = {num(line.intercept)}{signed(line.slope)}x"


def points(x: Sequence[Value], y: Sequence[Value]) -> str:
    return table({"*x*": x, "*y*": y})
