"""Solve the normal equations."""

import numpy as np

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)

# For more inputs, add more columns.
X = np.column_stack([np.ones(len(x)), x])

# solve is more accurate than taking the inverse.
beta = np.linalg.solve(X.T @ X, X.T @ y)

print("XtX =", (X.T @ X).tolist())
print("Xty =", (X.T @ y).tolist())
print("beta =", beta.round(6))
