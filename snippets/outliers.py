"""Each row's leverage and studentised residual."""

import numpy as np

x = np.array([1, 2, 3, 4, 5, 9])  # or a table of inputs
y = np.array([2, 4, 5, 4, 5, 1])

# Make a table with a row for each case, even for a single input.
X = np.array(x).reshape(len(x), -1)
y = np.ravel(y)  # a flat array, even if y was a column
n, p = X.shape  # rows and inputs

# Fit the centred data, which needs no intercept.
centred = X - X.mean(axis=0)
inverse = np.linalg.inv(centred.T @ centred)  # 1 / Sxx, for one input
slopes = inverse @ centred.T @ (y - y.mean())
residuals = y - y.mean() - centred @ slopes

leverage = np.zeros(n)
for i in range(n):
    leverage[i] = 1 / n + centred[i] @ inverse @ centred[i]

# This shortcut gives the RSS without each row, with no need to refit.
rss_without = np.sum(residuals**2) - residuals**2 / (1 - leverage)
rse_without = np.sqrt(rss_without / (n - p - 2))
studentised = residuals / (rse_without * np.sqrt(1 - leverage))

print(f"average leverage: {leverage.mean():.3g}")
print("row  leverage  studentised")
for i in range(n):
    print(f"{i + 1:3}  {leverage[i]:8.3g}  {studentised[i]:11.2f}")
