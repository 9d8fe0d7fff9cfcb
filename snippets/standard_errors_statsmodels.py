"""Standard errors, p-values and intervals from statsmodels."""

import numpy as np
import statsmodels.api as sm

x = np.array([1, 2, 3, 4, 5])  # or a table, with more inputs
y = np.array([2, 4, 5, 4, 5])

X = np.column_stack([np.ones(len(y)), x])  # ones for the intercept
y = np.ravel(y)  # a flat array, even if y was a column
fit = sm.OLS(y, X).fit(method="qr")  # accurate in any units

# Position 0 is the intercept, and the slopes follow.
for j in range(1, X.shape[1]):
    slope = fit.params[j]
    se = fit.bse[j]  # the standard error
    t = fit.tvalues[j]
    low, high = fit.conf_int(alpha=0.05)[j]
    p_value = fit.pvalues[j]
    print(f"slope {slope:.3g}: SE = {se:.3g}, t = {t:.2f}")
    print(f"  95% interval: {low:.3g} to {high:.3g}")
    print(f"  p = {p_value:.3g}")
