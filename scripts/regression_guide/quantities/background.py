"""Small examples on the background pages and beyond the guide."""

import math
from fractions import Fraction
from statistics import NormalDist

from regression_guide.maths.examples import RIDGE_PENALTY
from regression_guide.maths.line import correlation, vector
from regression_guide.maths.matrix import times
from regression_guide.quantities import line
from regression_guide.symbols.routes import tilt

square_power, tangent_at = 2, 3
constant_slope = tilt(lambda at: Fraction(square_power), Fraction(tangent_at))
parabola_correlation = correlation(line.dx, line.dx_squared)

toolkit_matrix, toolkit_column = (vector([1, 2]), vector([3, 4])), vector([5, 6])
toolkit_pairs = [list(zip(row, toolkit_column, strict=True)) for row in toolkit_matrix]
toolkit_product = times(toolkit_matrix, toolkit_column)

slope_se = math.sqrt(line.slope_variance)
slope_t = line.slope / slope_se
significance = Fraction(5, 100)  # the usual convention
confidence = 1 - significance
large_sample_reach = NormalDist().inv_cdf(1 - float(significance) / 2)  # of a confidence interval, in standard errors
some_false_alarm = 1 - confidence**20  # among that many t tests

ridge_penalty = RIDGE_PENALTY
ridge_slope = line.sxy / (line.sxx + ridge_penalty)
