"""Code a category as dummy variables, and fit it."""

import numpy as np

region = np.repeat(["East", "West", "South"], 2)
balance = np.array([480, 520, 520, 580, 600, 640], dtype=float)

# East is the baseline, so it gets no column.
ones = np.ones(len(region))
X = np.column_stack([ones, region == "West", region == "South"])
beta = np.linalg.lstsq(X, balance, rcond=None)[0]

for name, value in zip(["intercept", "West", "South"], beta):
    print(f"{name} = {value:g}")
