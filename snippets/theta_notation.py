"""One step of descent, in the notation of other courses."""

import numpy as np

x = np.array([1, 2, 3, 4, 5])  # or a table, with more inputs
y = np.array([2, 4, 5, 4, 5])

X = np.column_stack([np.ones(len(y)), x])  # ones for the intercept
y = np.ravel(y)  # a flat array, even if y was a column

m = len(y)  # the number of rows
alpha = 0.1  # the learning rate


def cost(theta: np.ndarray) -> float:
    """Return J, which is half of the MSE."""
    return float(np.sum((X @ theta - y) ** 2) / (2 * m))


theta = np.zeros(X.shape[1])
print(f"J before: {cost(theta):g}")

gradient = X.T @ (X @ theta - y) / m
theta = theta - alpha * gradient
print("theta =", ", ".join(f"{t:g}" for t in theta))
print(f"J after: {cost(theta):g}")
