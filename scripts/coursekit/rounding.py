"""Rounding as it is done on paper: a half goes away from zero."""

from decimal import Decimal, localcontext
from fractions import Fraction

DIGITS = 60  # to which a root or a logarithm is worked out


def as_decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def root(value: Fraction) -> Fraction:
    with localcontext(prec=DIGITS):
        return Fraction(as_decimal(value).sqrt())


def rounded(value: Fraction, places: int) -> Fraction:
    up, down = 10 ** max(places, 0), 10 ** max(-places, 0)
    top, bottom = abs(value.numerator) * up, value.denominator * down
    units = (2 * top + bottom) // (2 * bottom)
    return Fraction((-units if value.numerator < 0 else units) * down, up)


def places_for(value: Fraction, figures: int) -> int:
    """The decimal places that show this many significant figures."""
    with localcontext(prec=figures):
        return figures - 1 - as_decimal(value).adjusted()


def decimal(value: Fraction) -> str:
    """Every digit if they come to an end, or the first few and an ellipsis."""
    with localcontext(prec=100):
        digits = as_decimal(value)
    return f"{digits:f}" if digits == value and len(digits.as_tuple().digits) < 50 else f"{digits:.8g}…"
