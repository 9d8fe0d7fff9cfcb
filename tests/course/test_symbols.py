"""The values that formulas are tested against come from our own routes. Here a library confirms them."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest
import statsmodels.api as sm
from course.second_opinion import floats
from statsmodels.tools.numdiff import approx_fprime

from coursekit.check.claims.syntax import name_of
from regression_guide.symbols.data import Data
from regression_guide.symbols.models import anything

pytestmark = pytest.mark.filterwarnings("ignore:the matrix subclass")


@pytest.mark.parametrize("p", [1, 1, 2, 3])
@pytest.mark.parametrize("seed", range(3))
def test_a_data_sets_symbols_agree_with_statsmodels(p, seed):
    rng = Random(seed)
    data, beta = Data([anything(rng, 9) for _ in range(p)], anything(rng, 9)), anything(rng, p + 1)
    x, y = np.array(data.inputs, dtype=float).T, np.array(data.y, dtype=float)
    design, start = sm.add_constant(x), np.array(beta, dtype=float)
    fit = sm.OLS(y, design).fit()
    at_the_fit = {
        r"\hat\beta": fit.params, r"\hat y": fit.fittedvalues, "e": fit.resid, "RSS": fit.ssr, "TSS": fit.centered_tss,
        "MSE": fit.ssr / fit.nobs, "RSE": fit.scale**0.5, "R": fit.rsquared**0.5, "F": fit.fvalue,
        r"\text{SE}(\hat\beta_0)": fit.bse[0],
        "freedom": fit.df_resid, r"\bar y": y.mean(), r"\text{var}(\hat\beta)": fit.cov_params(scale=1.5**2),
    }  # fmt: skip
    if p == 1:
        spreads = np.cov(x[:, 0], y) * (len(y) - 1)
        at_the_fit |= {"SE": fit.bse[1], "t": fit.tvalues[1], "r": np.corrcoef(x[:, 0], y)[0, 1]}
        at_the_fit |= {"S_{xx}": spreads[0, 0], "S_{xy}": spreads[0, 1], "S_{yy}": spreads[1, 1], r"\bar x": x.mean()}
    gradient = approx_fprime(start, lambda b: np.sum((y - design @ b) ** 2), centered=True)
    elsewhere = {"gradient": gradient, r"\beta^{(t+1)}": start - gradient / 100, r"\hat y": design @ start}
    for case, expected in ((data.at_the_fit(), at_the_fit), (data.at(beta, Fraction(1, 100)), elsewhere)):
        for symbol, value in expected.items():
            assert np.ravel(floats(case[name_of(symbol)])) == pytest.approx(np.ravel(value), rel=1e-6), symbol
