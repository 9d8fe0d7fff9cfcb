"""Arithmetic on numbers and matrices alike. A matrix is a list of rows, and one with a single entry is a number."""

from fractions import Fraction
from typing import Any

LARGEST = 6  # rows, for a determinant


def matrix(rows: list[list[Any]]) -> Any:
    if len({len(row) for row in rows}) > 1:
        raise ArithmeticError("the rows of a matrix differ in length")
    return rows[0][0] if len(rows) == len(rows[0]) == 1 else rows


def shape(value: Any) -> tuple[int, int]:
    return (len(value), len(value[0])) if isinstance(value, list) else (1, 1)


def entries(value: Any) -> list[Any]:
    return [entry for row in value for entry in row] if isinstance(value, list) else [value]


def transposed(value: Any) -> Any:
    return [list(row) for row in zip(*value, strict=True)] if isinstance(value, list) else value


def add(left: Any, right: Any) -> Any:
    if not isinstance(left, list) and not isinstance(right, list):
        return left + right
    if shape(left) != shape(right) or type(left) is not type(right):
        raise ArithmeticError("it adds matrices of different shapes")
    return [[a + b for a, b in zip(*rows, strict=True)] for rows in zip(left, right, strict=True)]


def multiply(left: Any, right: Any) -> Any:
    if not isinstance(left, list):
        return [[left * entry for entry in row] for row in right] if isinstance(right, list) else left * right
    if not isinstance(right, list):
        return multiply(right, left)
    if shape(left)[1] != shape(right)[0]:
        raise ArithmeticError("it multiplies matrices that do not fit")
    return matrix([[sum(a * b for a, b in zip(row, down, strict=True)) for down in transposed(right)] for row in left])


def inverse(square: list[list[Any]]) -> list[list[Any]]:
    size = len(square)
    rows = [[*map(Fraction, row), *(Fraction(n == m) for m in range(size))] for n, row in enumerate(square)]
    for n in range(size):
        rows[n:] = sorted(rows[n:], key=lambda row: row[n] == 0)
        if rows[n][n] == 0:
            raise ArithmeticError("a matrix in it has no inverse")
        pivot = [entry / rows[n][n] for entry in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[size:] for row in rows]


def determinant(value: Any) -> Any:
    """By cofactors, which is quick enough for any matrix that fits on a page."""
    height, width = shape(value)
    if height != width or height > LARGEST:
        raise ArithmeticError("a matrix in it is not square, or is too large")
    if height == 1:
        return value
    minors = (matrix([[*row[:n], *row[n + 1 :]] for row in value[1:]]) for n in range(width))
    return sum((-1) ** n * value[0][n] * determinant(minor) for n, minor in enumerate(minors))


def power(base: list[list[Any]], exponent: Fraction) -> Any:
    if len(base) != len(base[0]) or exponent not in (-1, 1, 2, 3):
        raise ArithmeticError("a matrix in it has no such power")
    if exponent == -1:
        return inverse(base)
    return base if exponent == 1 else multiply(base, power(base, exponent - 1))
