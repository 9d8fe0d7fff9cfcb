"""Predict with the mean of the k nearest neighbours."""

import numpy as np

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)


def knn(at: float, k: int) -> float:
    nearest = np.argsort(np.abs(x - at), kind="stable")[:k]
    return float(y[nearest].mean())


at, k = 3.4, 2
nearest = np.argsort(np.abs(x - at))[:k]
near_x, near_y, prediction = x[nearest], y[nearest], knn(at, k)
print("nearest x:", near_x, "with y:", near_y)
print("prediction:", prediction)
