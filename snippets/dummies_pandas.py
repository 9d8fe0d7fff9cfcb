"""Make dummy variables with pandas, in an order you choose."""

import pandas as pd
import statsmodels.api as sm

names = ["East", "East", "West", "West", "South", "South"]
balance = [480, 520, 520, 580, 600, 640]

# The first category listed is the baseline.
order = ["East", "West", "South"]
region = pd.Categorical(names, categories=order, ordered=True)
X = pd.get_dummies(region, drop_first=True, dtype=float)

fit = sm.OLS(balance, sm.add_constant(X)).fit()
print(fit.params.round(6).to_string())
