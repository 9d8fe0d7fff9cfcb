"""Fit an interaction, and find the slope that it implies."""

import numpy as np

tv = np.array([4, 5, 4, 5, 2, 8], dtype=float)
radio = np.array([2, 2, 6, 6, 4, 1], dtype=float)
sales = np.array([23, 26, 43, 48, 25, 28], dtype=float)

X = np.column_stack([np.ones(len(tv)), tv, radio, tv * radio])
beta = np.linalg.lstsq(X, sales, rcond=None)[0]
print("beta =", beta.round(6))

for budget in (2, 6):
    slope = beta[1] + beta[3] * budget
    print(f"radio {budget}: TV's slope is {slope:g}")
