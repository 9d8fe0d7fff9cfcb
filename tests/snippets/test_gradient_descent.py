import runpy

import numpy as np
import pandas as pd
import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

gradient_descent = runpy.run_path(ROOT / "snippets/gradient_descent.py")["gradient_descent"]


def lstsq(inputs, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), inputs]), y)[0]


def test_boston_agrees_with_the_matrix_formula_to_six_figures():
    inputs = pd.read_csv(ROOT / "docs/data/Boston.csv")
    y = inputs.pop("medv")
    assert gradient_descent(inputs, y) == pytest.approx(lstsq(inputs, y), rel=5e-7)


@given(st.integers(0, 999), st.integers(1, 4))
def test_columns_on_any_scale_come_back_in_raw_units(seed, p):
    rng = np.random.default_rng(seed)
    inputs, y = (rng.normal(size=(30, p)) + 3) * 10.0 ** rng.integers(-3, 5, p), rng.normal(50, 10, 30)
    assert gradient_descent(inputs, y.reshape(-1, 1)) == pytest.approx(lstsq(inputs, y), rel=1e-5)


@pytest.mark.parametrize(
    ("inputs", "options", "said"),
    [
        ([1, 2, 3], {"rate": 1}, "diverges"),
        ([1, 2, 3], {"rate": 1e-9, "max_steps": 10}, "Not settled"),
        ([[1, 1], [1, 2], [1, 3]], {}, "Column 0 never changes"),
        ([[1, 2], [2, 4], [3, 6]], {}, "mix of the others"),
        ([1, np.nan, 3], {}, "missing"),
        ([1, 2, 3], {"loss": "mae"}, "rss"),
        ([1, 2, 3], {"epochs": -1}, "negative"),
        ([1, 2], {}, "2 rows but 3 targets"),
    ],
)
def test_a_failure_says_why(inputs, options, said):
    with pytest.raises(ValueError, match=said):
        gradient_descent(inputs, [2, 4, 5], **options)


@pytest.mark.parametrize(("loss", "share"), [("rss", 1), ("mse", 1 / 5)])
def test_a_set_number_of_epochs_follows_the_known_path(loss, share):
    """With one standardised input, each epoch closes the same share of the gap."""
    x, y, rate, history = np.arange(1, 6), [2, 4, 5, 4, 5], 0.004, []
    left = (1 - 2 * rate * share * 5) ** np.arange(101)
    beta = gradient_descent(x, y, rate, epochs=100, loss=loss, history=history)
    assert beta == pytest.approx(lstsq(x, y) * (1 - left[-1]))
    assert history == pytest.approx(share * (2.4 + (86 - 2.4) * left**2))


def test_set_epochs_at_too_large_a_rate_say_so_and_show_the_rise(capsys):
    gradient_descent([1, 2, 3], [2, 4, 5], 1, epochs=3, history=(history := []))
    assert history == sorted(history)
    assert "diverges" in capsys.readouterr().out


def test_nearly_collinear_inputs_are_named():
    year = np.arange(2000, 2021)
    inputs = pd.DataFrame({"year": year, "rain": year % 5, "year2": year**2})
    with pytest.raises(ValueError, match=r"columns \[0 2\], if they are nearly collinear"):
        gradient_descent(inputs, (year - 2008) ** 2, max_steps=5000)


@pytest.mark.parametrize("gap", [1e-3, 1e-5, 1e-6, 1e-8])
def test_a_valley_too_flat_to_cross_is_not_taken_for_the_bottom(gap):
    """The slopes are 1 and 0, but the gradient is already tiny at 0.5 and 0.5."""
    first, noise = np.random.default_rng(0).normal(size=(2, 30))
    with pytest.raises(ValueError, match=r"collinear|mix of the others"):
        gradient_descent(np.column_stack([first, first + gap * noise]), first, max_steps=5000)


def test_a_target_that_never_changes_or_sits_far_from_zero():
    assert gradient_descent([1, 2, 4], [7, 7, 7]) == pytest.approx([7, 0], abs=1e-9)
    assert gradient_descent([1, 2, 3], 1e12 + np.array([2, 4, 6]))[1] == pytest.approx(2)
