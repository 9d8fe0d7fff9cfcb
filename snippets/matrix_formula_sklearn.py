"""Fit any number of inputs with scikit-learn."""

import numpy as np
from sklearn.linear_model import LinearRegression

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)

# One column for each input. It adds the ones itself.
X = np.column_stack([x])
model = LinearRegression().fit(X, y)

print(f"intercept = {model.intercept_:g}")
print("slopes =", model.coef_.round(6))
