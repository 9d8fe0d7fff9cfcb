"""Full-batch gradient descent on the RSS."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from regression_guide.maths.line import Vector
from regression_guide.maths.matrix import Matrix, normal_equations, times, transpose


def gradient(design: Matrix, y: Sequence[Fraction], beta: Sequence[Fraction]) -> Vector:
    residuals = [seen - predicted for seen, predicted in zip(y, times(design, beta), strict=True)]
    return tuple(-2 * value for value in times(transpose(design), residuals))


def step(design: Matrix, y: Sequence[Fraction], beta: Sequence[Fraction], rate: Fraction) -> Vector:
    return tuple(b - rate * g for b, g in zip(beta, gradient(design, y, beta), strict=True))


def path(design: Matrix, y: Sequence[Fraction], start: Vector, rate: Fraction, steps: int) -> list[Vector]:
    """The start, and where each step lands."""
    visited = [start]
    for _ in range(steps):
        visited.append(step(design, y, visited[-1], rate))
    return visited


def rate_limit(design: Matrix) -> float:
    """Descent settles for every rate below this: one over the largest eigenvalue of XᵀX."""
    xtx, _ = normal_equations(design, transpose(design)[0])
    return 1 / float(np.linalg.eigvalsh(np.array(xtx, dtype=float))[-1])
