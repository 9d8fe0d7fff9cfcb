"""Find the inputs that add something to those before them."""

import numpy as np


def useful_columns(X: np.ndarray) -> list[int]:
    """List the columns that are not constant, or a mix of others."""
    X = np.array(X, dtype=float).reshape(len(X), -1)  # as a table
    X = X - X[0]  # so that a constant column is exactly zero
    left = X - X.mean(axis=0)  # what is not yet explained
    full_sizes = np.linalg.norm(left, axis=0)
    kept = []
    for j in range(X.shape[1]):
        size = np.linalg.norm(left[:, j])
        if size > 1e-7 * full_sizes[j]:
            kept.append(j)
            # Take what this column explains out of every column.
            direction = left[:, j] / size
            left -= np.outer(direction, direction @ left)
    return kept


if __name__ == "__main__":
    celsius = np.array([10, 15, 20, 30])
    fahrenheit = 1.8 * celsius + 32
    rain = np.array([4, 0, 2, 1])
    X = np.column_stack([celsius, fahrenheit, rain])
    print("keep columns", useful_columns(X))
