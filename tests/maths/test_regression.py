from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from regression_guide.maths import descent, matrix
from regression_guide.maths.examples import DESIGN, X, Y
from regression_guide.maths.line import centred_product, correlation, fit_line, r_squared, residual_variance, vector

small = st.integers(-20, 20)
points = st.lists(st.tuples(small, small), min_size=3, max_size=9).filter(lambda rows: len(dict(rows)) > 1)


def columns(rows):
    return [vector(column) for column in zip(*rows, strict=True)]


def test_the_running_example_has_the_textbook_values():
    line = fit_line(X, Y)
    assert (line.slope, line.intercept) == (Fraction("0.6"), Fraction("2.2"))
    assert line.rss(X, Y) == Fraction("2.4")
    assert r_squared(line.rss(X, Y), centred_product(Y, Y)) == Fraction("0.6")


def test_the_running_example_agrees_with_lstsq():
    y = np.array([2, 4, 5, 4, 5])
    beta, (rss,), *_ = np.linalg.lstsq(np.vander([1, 2, 3, 4, 5], 2, increasing=True), y)
    line = fit_line(X, Y)
    assert [line.intercept, line.slope, line.rss(X, Y)] == pytest.approx([*beta, rss])
    assert r_squared(line.rss(X, Y), centred_product(Y, Y)) == pytest.approx(1 - rss / (5 * y.var()))


@given(points)
def test_any_line_agrees_with_numpy(rows):
    x, y = columns(rows)
    line = fit_line(x, y)
    assert [line.slope, line.intercept] == pytest.approx(np.polyfit(*np.array(rows).T, 1), abs=1e-8)
    assert sum(line.residuals(x, y)) == 0
    if len(set(y)) > 1:
        assert correlation(x, y) == pytest.approx(np.corrcoef(np.array(rows).T)[0, 1], abs=1e-9)


@given(st.lists(st.tuples(small, small, small), min_size=4, max_size=9))
def test_any_plane_agrees_with_lstsq(rows):
    design = np.column_stack([np.ones(len(rows)), np.array(rows)[:, :2]])
    assume(np.linalg.matrix_rank(design) == 3)
    *inputs, y = columns(rows)
    expected = np.linalg.lstsq(design, np.array(rows)[:, 2])[0]
    assert list(matrix.fit(matrix.design_matrix(*inputs), y)) == pytest.approx(expected, abs=1e-7)


@given(points, small, small)
def test_the_gradient_is_the_central_difference_of_the_rss(rows, b0, b1):
    def rss(intercept, slope):
        return sum((y - intercept - slope * x) ** 2 for x, y in rows)

    x, y = columns(rows)
    expected = [(rss(b0 + 1, b1) - rss(b0 - 1, b1)) / 2, (rss(b0, b1 + 1) - rss(b0, b1 - 1)) / 2]
    assert list(descent.gradient(matrix.design_matrix(x), y, vector([b0, b1]))) == expected


@pytest.mark.parametrize(("rate", "settles"), [("0.0168", True), ("0.017", False)])
def test_descent_settles_only_below_the_limit(rate, settles):
    assert descent.rate_limit(DESIGN) == pytest.approx(0.0169, abs=5e-5)
    *_, (_, slope) = descent.path(DESIGN, Y, vector([0, 0]), Fraction(rate), 400)
    assert (abs(slope - Fraction("0.6")) < 0.05) == settles


def test_impossible_fits_say_why():
    with pytest.raises(ValueError, match="every x is the same"):
        fit_line(vector([2, 2]), vector([1, 3]))
    with pytest.raises(ValueError, match="combination of the others"):
        matrix.fit(matrix.design_matrix(X, X), Y)
    with pytest.raises(ValueError, match="more rows than coefficients"):
        residual_variance(Fraction(0), 2, 1)
