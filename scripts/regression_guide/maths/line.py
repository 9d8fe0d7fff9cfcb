"""The least-squares line for one input, and how well it fits."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

Vector = tuple[Fraction, ...]


def vector(values: Iterable[int | str | Fraction]) -> Vector:
    """Write decimals as strings: "0.1" is exact and the float 0.1 is not."""
    return tuple(Fraction(value) for value in values)


def total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def mean(values: Sequence[Fraction]) -> Fraction:
    return total(values) / len(values)


def centred(values: Sequence[Fraction]) -> Vector:
    centre = mean(values)
    return tuple(value - centre for value in values)


def products(a: Sequence[Fraction], b: Sequence[Fraction]) -> Vector:
    return tuple(p * q for p, q in zip(a, b, strict=True))


def dot(a: Sequence[Fraction], b: Sequence[Fraction]) -> Fraction:
    return total(products(a, b))


def centred_product(a: Sequence[Fraction], b: Sequence[Fraction]) -> Fraction:
    """Sxy for (x, y), Sxx for (x, x), and TSS for (y, y)."""
    return dot(centred(a), centred(b))


@dataclass(frozen=True)
class Line:
    intercept: Fraction
    slope: Fraction

    def at(self, x: Fraction | int) -> Fraction:
        return self.intercept + self.slope * x

    def predictions(self, x: Sequence[Fraction]) -> Vector:
        return tuple(self.at(value) for value in x)

    def residuals(self, x: Sequence[Fraction], y: Sequence[Fraction]) -> Vector:
        return tuple(seen - self.at(value) for value, seen in zip(x, y, strict=True))

    def rss(self, x: Sequence[Fraction], y: Sequence[Fraction]) -> Fraction:
        residuals = self.residuals(x, y)
        return dot(residuals, residuals)


def fit_line(x: Sequence[Fraction], y: Sequence[Fraction]) -> Line:
    sxx = centred_product(x, x)
    if sxx == 0:
        raise ValueError("every x is the same, so no slope can be fitted")
    slope = centred_product(x, y) / sxx
    return Line(intercept=mean(y) - slope * mean(x), slope=slope)


def r_squared(rss: Fraction, tss: Fraction) -> Fraction:
    if tss == 0:
        raise ValueError("every y is the same, so there is no variation to explain")
    return 1 - rss / tss


def residual_variance(rss: Fraction, n: int, p: int) -> Fraction:
    """RSE squared, for n rows and p inputs."""
    if n <= p + 1:
        raise ValueError("RSE needs more rows than coefficients")
    return rss / (n - p - 1)


def correlation(x: Sequence[Fraction], y: Sequence[Fraction]) -> float:
    return centred_product(x, y) / math.sqrt(centred_product(x, x) * centred_product(y, y))
