import math
import random
from fractions import Fraction

import pytest
from conftest import ROOT
from typescript import call_each

from regression_guide.maths import descent, line
from regression_guide.maths.matrix import design_matrix

EVERYTHING = """(x, y, rate) => {
  const line = m.fitLine(x, y), {r2, rse} = m.scores(line, x, y);
  const step = m.descentStep({intercept: 1, slope: -1}, x, y, rate);
  return [line.intercept, line.slope, m.rss(line, x, y), r2, rse, step.intercept, step.slope];
}"""


def test_the_browser_agrees_with_python():
    rng = random.Random(0)
    cases = [
        [rng.sample(range(-50, 50), n), rng.sample(range(-50, 50), n), 1 / 64] for n in rng.choices(range(3, 12), k=100)
    ]
    for (x, y, rate), found in zip(
        cases, call_each(ROOT / "scripts/regression_guide/drawing/arithmetic.ts", EVERYTHING, cases), strict=True
    ):
        x, y = line.vector(x), line.vector(y)
        best = line.fit_line(x, y)
        rss = best.rss(x, y)
        scores = line.r_squared(rss, line.centred_product(y, y)), math.sqrt(line.residual_variance(rss, len(x), 1))
        step = descent.step(design_matrix(x), y, line.vector([1, -1]), Fraction(rate))
        assert found == pytest.approx(
            [float(value) for value in (best.intercept, best.slope, rss, *scores, *step)], abs=1e-9
        )
