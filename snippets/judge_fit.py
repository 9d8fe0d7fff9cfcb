"""Work out RSS, TSS, R-squared and RSE."""

import numpy as np

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)
n, p = len(y), 1  # rows and inputs

slope, intercept = np.polyfit(x, y, 1)  # slope first
rss = np.sum((y - (intercept + slope * x)) ** 2)
tss = np.sum((y - y.mean()) ** 2)

print(f"RSS = {rss:g}, TSS = {tss:g}")
print(f"R-squared = {1 - rss / tss:.3f}")
print(f"RSE = {np.sqrt(rss / (n - p - 1)):.3f}")
