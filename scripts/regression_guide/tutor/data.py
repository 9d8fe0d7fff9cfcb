"""Small data sets to work by hand."""

from fractions import Fraction
from random import Random

from regression_guide.maths.line import Vector, centred_product, fit_line, mean, vector


def whole(rng: Random, low: int, high: int) -> Fraction:
    return Fraction(rng.randint(low, high))


def non_zero(rng: Random, size: int) -> Fraction:
    """A whole number of either sign, and not 0 or ±1, which would hide a missed multiplication."""
    return whole(rng, 2, size) * rng.choice([1, 1, -1])


def scatter(
    rng: Random, n: int, whole_means: bool = True, falling: bool = False, tidy: bool = True
) -> tuple[Vector, Vector]:
    """Points with a trend and some misses. With `tidy`, the slope has at most one decimal place."""
    while True:
        x = sorted(rng.sample(range(0 if n > 4 else 1, 9), n))
        y = [rng.randint(1, 9) for _ in x]
        if (sum(x) % n == 0 and sum(y) % n == 0) != whole_means:
            continue
        xs, ys = vector(x), vector(y)
        line = fit_line(xs, ys)
        is_trend = (
            line.slope != 0 and (line.slope < 0) == falling and 0 < line.rss(xs, ys) < centred_product(ys, ys) * 0.8
        )
        if is_trend and mean(xs) != mean(ys) and not (tidy and (line.slope * 10).denominator != 1):
            return xs, ys
