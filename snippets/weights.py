"""Fit a line in which some rows count for more."""

import numpy as np

x = np.array([1, 2, 3, 4, 5])  # or a table, with more inputs
y = np.array([2, 4, 5, 4, 5])
weights = np.array([6, 1, 1, 1, 1])

X = np.column_stack([np.ones(len(y)), x])  # ones for the intercept
y = np.ravel(y)  # a flat array, even if y was a column

# Stand the weights up as a column, so that each multiplies its row.
weight_column = np.array(weights).reshape(len(y), 1)
weighted = X * weight_column
beta = np.linalg.solve(weighted.T @ X, weighted.T @ y)
print("beta =", ", ".join(f"{b:g}" for b in beta))
