"""Each input's variance inflation factor."""

import pandas as pd
import statsmodels.api as sm
from statsmodels.stats.outliers_influence import (
    variance_inflation_factor,
)

cars = pd.read_csv("Auto.csv")
inputs = cars[["horsepower", "weight", "displacement", "year"]]

# Older versions of statsmodels need the column of ones.
X = sm.add_constant(inputs).to_numpy(dtype=float)
vif = {}
for j, name in enumerate(inputs.columns, start=1):  # 0 is the ones
    vif[name] = variance_inflation_factor(X, j)
    print(f"{name}: {vif[name]:.1f}")
