"""Gradient descent that scales the inputs for you."""

import numpy as np
from numpy.typing import ArrayLike


def gradient_descent(
    inputs: ArrayLike,
    target: ArrayLike,
    rate: float | None = None,
    max_steps: int = 200_000,
) -> np.ndarray:
    """Return the intercept, then the slopes, in raw units.

    inputs has a column for each input, and no column of ones.
    The loss is the RSS. Leave rate out to get a safe one.
    """
    X = np.asarray(inputs, dtype=float)
    X = X.reshape(len(X), -1)
    y = np.asarray(target, dtype=float).ravel()
    if len(X) != len(y):
        raise ValueError(f"{len(X)} rows but {len(y)} targets.")
    if not (np.isfinite(X).all() and np.isfinite(y).all()):
        raise ValueError("The data has missing or infinite values.")
    if (flat := np.flatnonzero(np.ptp(X, axis=0) == 0)).size:
        raise ValueError(f"Column {flat[0]} never changes. Drop it.")

    # Give every column mean 0 and standard deviation 1.
    mean, spread = X.mean(axis=0), X.std(axis=0)
    Z = np.column_stack([np.ones(len(y)), (X - mean) / spread])
    if np.linalg.matrix_rank(Z) < Z.shape[1]:
        raise ValueError("An input is a mix of the others. Drop it.")
    safe_rate = 1 / Z.size
    rate = safe_rate if rate is None else rate

    # Taking off the mean of y starts the intercept at its answer.
    centred = y - y.mean()
    start_rss = centred @ centred
    beta = np.zeros(Z.shape[1])
    for step in range(max_steps):
        residuals = centred - Z @ beta
        if residuals @ residuals > 2 * start_rss:
            raise ValueError(
                f"Descent diverged at step {step}: the rate "
                f"{rate:g} is too large. Try {safe_rate:.2g}."
            )
        gradient = -2 * Z.T @ residuals
        if np.abs(gradient).max() <= 1e-11 * np.abs(centred).sum():
            break
        beta = beta - rate * gradient
    else:
        raise ValueError(
            f"Descent had not settled after {max_steps} steps. "
            "Change the rate, or allow more steps."
        )

    # Undo the scaling.
    slopes = beta[1:] / spread
    return np.array([y.mean() + beta[0] - slopes @ mean, *slopes])


if __name__ == "__main__":
    x = [1, 2, 3, 4, 5]
    y = [2, 4, 5, 4, 5]
    print("beta =", gradient_descent(x, y).round(6))

    try:
        gradient_descent(x, y, rate=0.5)
    except ValueError as problem:
        print(problem)
