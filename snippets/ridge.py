"""Steady two near-copy inputs with a ridge penalty."""

import numpy as np

rng = np.random.default_rng(4)
first = rng.normal(size=30)
second = first + rng.normal(scale=0.05, size=30)  # a near copy
y = first + second + rng.normal(size=30)
inputs = np.column_stack([first, second])

# Make a table with a row for each case, even for a single input.
inputs = np.array(inputs).reshape(len(inputs), -1)
y = np.ravel(y)  # a flat array, even if y was a column


def ridge(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return the slopes, for each standard deviation of each input."""
    # Scale the columns. Centring leaves the intercept unpenalised.
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    identity = np.eye(Z.shape[1])
    return np.linalg.solve(Z.T @ Z + penalty * identity, Z.T @ y)


for penalty in (0, 1, 100):
    slopes = ridge(inputs, y, penalty)
    shown = ", ".join(f"{b:.3g}" for b in slopes)
    print(f"penalty {penalty:3}: {shown}")
