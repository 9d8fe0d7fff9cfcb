"""Seeded made-up data, for figures and questions about shapes that five points cannot show."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def noise(count: int, seed: int) -> Floats:
    """Standard normal values in random order. Evenly spaced quantiles leave no freak value to distract."""
    quantiles = [NormalDist().inv_cdf((i + 0.5) / count) for i in range(count)]
    return np.random.default_rng(seed).permutation(quantiles)


def shape_terms(count: int, seed: int) -> dict[str, Floats]:
    """The parts of y = straight + curvature × bend + fanning × fan."""
    x = np.linspace(0, 10, count)
    errors = noise(count, seed)
    return {"x": x, "straight": 10 + 3 * x + errors, "bend": (x - 5) ** 2 / 3, "fan": errors * (0.045 * x**2 - 0.7)}


def residual_cloud(curvature: float, fanning: float, count: int, seed: int) -> tuple[Floats, Floats]:
    """The fitted values and residuals of a straight line through such data."""
    terms = shape_terms(count, seed)
    y = terms["straight"] + curvature * terms["bend"] + fanning * terms["fan"]
    slope, intercept = np.polyfit(terms["x"], y, 1)
    fitted = intercept + slope * terms["x"]
    return fitted, y - fitted
