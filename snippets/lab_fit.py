"""Fit by the normal equations, and predict new rows."""

import numpy as np


def with_ones(X: np.ndarray) -> np.ndarray:
    """Put a column of ones before the inputs, for the intercept."""
    return np.column_stack([np.ones(len(X)), X]).astype(float)


def fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the intercept, then the slopes."""
    X, y = with_ones(X), np.ravel(y)
    # The condition number is huge if one column nearly copies others.
    # Rounding errors would then spoil the fit.
    condition = np.linalg.cond(X / np.linalg.norm(X, axis=0))
    if len(X) < X.shape[1] or condition > 1e7:
        raise ValueError("Too few rows, or one input copies others.")
    return np.linalg.solve(X.T @ X, X.T @ y)


def predict(beta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return a prediction for each row of X."""
    return np.array(with_ones(X) @ beta)


if __name__ == "__main__":
    x = np.array([1, 2, 3, 4, 5])
    y = np.array([2, 4, 5, 4, 5])
    beta = fit(x, y)
    print("beta =", beta.round(4))
    print("at 2.5 and 4.5:", predict(beta, np.array([2.5, 4.5])))
