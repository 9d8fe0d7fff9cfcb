"""Fit a logistic regression by gradient descent."""

import numpy as np

# Made-up data: hours of study, and who passed.
hours = np.array([1, 2, 3, 4, 5, 6, 7, 8], dtype=float)
passed = np.array([0, 0, 0, 1, 0, 1, 1, 1], dtype=float)

X = np.column_stack([np.ones(len(hours)), hours])
beta = np.zeros(2)
for _ in range(20_000):
    chance = 1 / (1 + np.exp(-X @ beta))
    beta = beta - 0.02 * X.T @ (chance - passed)

study = 6
score = beta[0] + beta[1] * study
probability = 1 / (1 + np.exp(-score))
print("beta =", beta.round(3))
print(f"{study} hours: chance of a pass {probability:.2f}")
