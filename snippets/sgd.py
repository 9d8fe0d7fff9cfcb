"""Descend a few rows at a time, and compare batch sizes."""

import numpy as np

cars = np.genfromtxt("Auto.csv", delimiter=",", names=True)
x = cars["horsepower"]  # or a table, with more inputs
y = cars["mpg"]

# Standardise the inputs, and add a column of ones.
x = np.array(x, dtype=float)
scaled = (x - x.mean(axis=0)) / x.std(axis=0)
X = np.column_stack([np.ones(len(y)), scaled])
y = np.ravel(y)  # a flat array, even if y was a column


def mse(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    """Return the mean squared error of these coefficients."""
    return float(np.mean((y - X @ beta) ** 2))


def descend_in_batches(
    X: np.ndarray, y: np.ndarray, size: int, rate: float, epochs: int
) -> list[float]:
    """Return the MSE at the start, and after each epoch."""
    rng = np.random.default_rng(0)
    beta = np.zeros(X.shape[1])
    losses = [mse(X, y, beta)]
    for _ in range(epochs):
        order = rng.permutation(len(y))  # a new order each epoch
        for start in range(0, len(y), size):
            rows = order[start : start + size]
            residuals = y[rows] - X[rows] @ beta
            gradient = -2 * X[rows].T @ residuals / len(rows)
            beta = beta - rate * gradient
        losses.append(mse(X, y, beta))
    return losses


exact = np.linalg.lstsq(X, y, rcond=None)[0]  # least squares
lowest = mse(X, y, exact)
print(f"lowest possible MSE: {lowest:.3g}")

curves = {}
for size in (1, 32, len(y)):
    curves[size] = descend_in_batches(X, y, size, rate=0.02, epochs=12)
    print(f"batches of {size}: {curves[size][-1]:.3g}")
