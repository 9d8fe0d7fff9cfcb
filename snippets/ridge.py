"""Steady two near-copy inputs with a ridge penalty."""

import numpy as np

rng = np.random.default_rng(4)
first = rng.normal(size=30)
second = first + rng.normal(scale=0.05, size=30)  # a near copy
y = first + second + rng.normal(size=30)

# Scale the columns. Centring leaves the intercept unpenalised.
raw = np.column_stack([first, second])
X = (raw - raw.mean(axis=0)) / raw.std(axis=0)
y = y - y.mean()


def ridge(penalty: float) -> np.ndarray:
    return np.linalg.solve(X.T @ X + penalty * np.eye(2), X.T @ y)


for penalty in (0, 1, 100):
    print(f"penalty {penalty:3}:", ridge(penalty).round(2))
