"""The slope's standard error, t and confidence interval."""

import numpy as np

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)

slope, intercept = np.polyfit(x, y, 1)
rss = np.sum((y - (intercept + slope * x)) ** 2)
rse = np.sqrt(rss / (len(x) - 2))
se = rse / np.sqrt(np.sum((x - x.mean()) ** 2))

critical = 3.182446  # from a t table: 95%, 3 degrees of freedom
low, high = slope - critical * se, slope + critical * se
print(f"SE = {se:.3f}, t = {slope / se:.2f}")
print(f"95% interval: {low:.2f} to {high:.2f}")
