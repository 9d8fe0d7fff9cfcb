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
        ([1, 2, 3], {"rate": 1}, "diverged"),
        ([1, 2, 3], {"rate": 1e-9, "max_steps": 10}, "not settled"),
        ([[1, 1], [1, 2], [1, 3]], {}, "Column 0 never changes"),
        ([[1, 2], [2, 4], [3, 6]], {}, "mix of the others"),
        ([1, np.nan, 3], {}, "missing"),
        ([1, 2], {}, "2 rows but 3 targets"),
    ],
)
def test_a_failure_says_why(inputs, options, said):
    with pytest.raises(ValueError, match=said):
        gradient_descent(inputs, [2, 4, 5], **options)
