"""Each slope's standard error, t and confidence interval."""

import math

import numpy as np

x = np.array([1, 2, 3, 4, 5])  # or a table, with more inputs
y = np.array([2, 4, 5, 4, 5])

X = np.column_stack([np.ones(len(y)), x])  # ones for the intercept
y = np.ravel(y)  # a flat array, even if y was a column


def t_table(confidence: float, freedom: int) -> float:
    """Find how many standard errors to go each way, as a table does."""
    if not 0 < confidence < 1:
        raise ValueError("Give the confidence as a share, like 0.95.")

    # The t curve's height at zero, from its textbook formula.
    logs = math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)
    peak = math.exp(logs) / math.sqrt(freedom * math.pi)

    # Add up thin strips under the curve, until they cover enough.
    width = 0.0001
    t = 0.0
    area = 0.0
    while area < confidence:
        middle = t + width / 2
        height = peak / (1 + middle**2 / freedom) ** ((freedom + 1) / 2)
        area += 2 * height * width  # a strip on each side of zero
        t += width
    return t


beta = np.linalg.solve(X.T @ X, X.T @ y)
freedom = len(y) - len(beta)
rss = np.sum((y - X @ beta) ** 2)
rse = np.sqrt(rss / freedom)
inverse = np.linalg.inv(X.T @ X)
errors = rse * np.sqrt(np.diag(inverse))

critical = t_table(0.95, freedom)
for slope, se in zip(beta[1:], errors[1:]):  # skip the intercept
    low = slope - critical * se
    high = slope + critical * se
    print(f"slope {slope:.3g}: SE = {se:.3g}, t = {slope / se:.2f}")
    print(f"  95% interval: {low:.3g} to {high:.3g}")
