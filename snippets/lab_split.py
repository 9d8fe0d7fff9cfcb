"""Hold some rows back, as a test set."""

import numpy as np


def split(
    X: np.ndarray, y: np.ndarray, test_share: float = 0.2, seed: int = 0
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return X_train, X_test, y_train and y_test, drawn at random."""
    X = np.array(X, dtype=float).reshape(len(X), -1)  # as a table
    y = np.ravel(y)  # as a flat list
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows, but y has {len(y)}.")
    cut = round(test_share * len(y))
    if not 0 < cut < len(y) - 2:
        raise ValueError(f"Cannot hold back {cut} of {len(y)} rows.")
    order = np.random.default_rng(seed).permutation(len(y))
    test, train = order[:cut], order[cut:]
    return X[train], X[test], y[train], y[test]


if __name__ == "__main__":
    x = np.array([1, 2, 3, 4, 5])
    y = np.array([2, 4, 5, 4, 5])
    X_train, X_test, y_train, y_test = split(x, y, test_share=0.4)
    print("train:", X_train.tolist(), y_train.tolist())
    print("test:", X_test.tolist(), y_test.tolist())
