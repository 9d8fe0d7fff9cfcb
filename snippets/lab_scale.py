"""Standardise inputs, learning from the training rows only."""

import numpy as np


def scale(X: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    """Standardise X by the training rows' means and spreads."""
    X = np.array(X, dtype=float).reshape(len(X), -1)  # as a table
    X_train = np.array(X_train, dtype=float).reshape(len(X_train), -1)
    if not np.all(X_train.max(axis=0) > X_train.min(axis=0)):
        raise ValueError("A training column is constant, or has gaps.")
    return np.array((X - X_train.mean(axis=0)) / X_train.std(axis=0))


def unscale(beta: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    """Turn scaled inputs' coefficients into the original units."""
    X_train = np.array(X_train, dtype=float).reshape(len(X_train), -1)
    slopes = beta[1:] / X_train.std(axis=0)
    intercept = beta[0] - slopes @ X_train.mean(axis=0)
    return np.append(intercept, slopes)


if __name__ == "__main__":
    X_train = np.array([[1, 3000], [2, 1000], [3, 2000]])
    X_test = np.array([[4, 2000]])
    print(scale(X_train, X_train).round(3))
    print("test:", scale(X_test, X_train).round(3))
