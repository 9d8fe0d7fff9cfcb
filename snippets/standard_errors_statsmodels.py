"""Standard errors, p-values and intervals from statsmodels."""

import numpy as np
import statsmodels.api as sm

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)
fit = sm.OLS(y, sm.add_constant(x)).fit()

# Position 0 is the intercept, and position 1 is the slope.
low, high = fit.conf_int(alpha=0.05)[1]
p_value = fit.pvalues[1]
critical = (high - fit.params[1]) / fit.bse[1]

print(f"SE = {fit.bse[1]:.3f}, t = {fit.tvalues[1]:.2f}")
print(f"p = {p_value:.3f}")
print(f"{critical:.2f} standard errors each way")
print(f"95% interval: {low:.2f} to {high:.2f}")
