"""Least squares for any number of inputs, by the normal equations."""

from collections.abc import Sequence
from fractions import Fraction

from regression_guide.maths.line import Vector, dot

Matrix = tuple[Vector, ...]  # a tuple of rows


def transpose(matrix: Sequence[Sequence[Fraction]]) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def design_matrix(*inputs: Sequence[Fraction]) -> Matrix:
    return tuple((Fraction(1), *row) for row in transpose(inputs))


def times(matrix: Matrix, column: Sequence[Fraction]) -> Vector:
    return tuple(dot(row, column) for row in matrix)


def normal_equations(design: Matrix, y: Sequence[Fraction]) -> tuple[Matrix, Vector]:
    """XᵀX and Xᵀy."""
    columns = transpose(design)
    return tuple(times(columns, column) for column in columns), times(columns, y)


def determinant(matrix: Matrix) -> Fraction:
    (a, b), (c, d) = matrix
    return a * d - b * c


def adjugate(matrix: Matrix) -> Matrix:
    """The 2×2 inverse before it is divided by the determinant."""
    (a, b), (c, d) = matrix
    return (d, -b), (-c, a)


def solve(matrix: Matrix, right: Sequence[Fraction]) -> Vector:
    """Gauss-Jordan elimination. Fractions have no rounding error, so any non-zero pivot will do."""
    rows = [(*row, value) for row, value in zip(matrix, right, strict=True)]
    for k in range(len(rows)):
        swap = next((i for i in range(k, len(rows)) if rows[i][k]), None)
        if swap is None:
            raise ValueError("one column is a combination of the others, so there is no single best fit")
        rows[k], rows[swap] = rows[swap], rows[k]
        pivot = tuple(value / rows[k][k] for value in rows[k])
        rows = [tuple(value - row[k] * p for value, p in zip(row, pivot, strict=True)) for row in rows]
        rows[k] = pivot
    return tuple(row[-1] for row in rows)


def fit(design: Matrix, y: Sequence[Fraction]) -> Vector:
    return solve(*normal_equations(design, y))
