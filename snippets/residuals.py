"""See a U in the residuals of a line fitted to a curve."""

import numpy as np

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = x**2

slope, intercept = np.polyfit(x, y, 1)
fitted = intercept + slope * x

print("fitted  residual")
for value, residual in zip(fitted, y - fitted):
    print(f"{value:6.1f}  {residual:+8.1f}")
