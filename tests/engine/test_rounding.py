from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from hypothesis import example, given
from hypothesis import strategies as st

from coursekit.rounding import decimal, places_for, rounded

decimals = st.decimals(-1000, 1000, places=5)


@given(decimals, st.integers(0, 4))
@example(Decimal("-0.125"), 2)
def test_a_half_goes_away_from_zero(value, places):
    assert rounded(Fraction(value), places) == value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


@given(decimals)
def test_a_terminating_decimal_is_written_in_full(value):
    assert Decimal(decimal(Fraction(value))) == value


def test_significant_figures_allow_for_a_carry():
    assert [places_for(Fraction(value), 2) for value in ("0.0169", "9.99", "1234")] == [3, 0, -2]
