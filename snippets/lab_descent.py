"""Descend for a set number of epochs, and keep the losses."""

from __future__ import annotations

import numpy as np


# Copied from lab_fit.py: with_ones
def with_ones(X: np.ndarray) -> np.ndarray:
    """Put a column of ones before the inputs, for the intercept."""
    return np.column_stack([np.ones(len(X)), X]).astype(float)


# End of copy 84efc1


def rate_limit(X: np.ndarray, loss: str = "mse") -> float:
    """Return the learning rate above which descent diverges."""
    X = with_ones(X)
    factor = {"mse": 1 / len(X), "rss": 1}[loss.lower()]
    # The largest eigenvalue says how steep the bowl of the loss gets.
    return float(1 / np.linalg.eigvalsh(factor * X.T @ X).max())


def descend(
    X: np.ndarray,
    y: np.ndarray,
    epochs: int,
    rate: float | None = None,
    loss: str = "mse",
) -> tuple[np.ndarray, list[float]]:
    """Return the coefficients, and the loss from start to end.

    loss is "mse" or "rss". Leave rate out to get a safe one.
    """
    limit = rate_limit(X, loss)
    if rate is None:
        rate = limit / 2
    if rate >= limit:
        print(f"Rate {rate:g} diverges. Keep it below {limit:.3g}.")
    X, y = with_ones(X), np.ravel(y).astype(float)
    # The MSE is the RSS divided by the number of rows.
    factor = {"mse": 1 / len(X), "rss": 1}[loss.lower()]
    beta = np.zeros(X.shape[1])
    residuals = y - X @ beta
    losses = [float(factor * residuals @ residuals)]
    for _ in range(epochs):
        gradient = -2 * factor * (X.T @ residuals)
        beta = beta - rate * gradient
        residuals = y - X @ beta
        losses.append(float(factor * residuals @ residuals))
    return beta, losses


if __name__ == "__main__":
    x = np.array([1, 2, 3, 4, 5])
    y = np.array([2, 4, 5, 4, 5])
    beta, losses = descend(x, y, epochs=1000, rate=0.01, loss="rss")
    for epoch in (0, 1, 100, 1000):
        print(f"RSS after {epoch:4} epochs: {losses[epoch]:.4g}")
    print("beta =", beta.round(4))
