"""Test whether some extra terms earn their place."""

import pandas as pd
import statsmodels.formula.api as smf
from statsmodels.stats.anova import anova_lm

data = pd.read_csv("Auto.csv").dropna()  # both need the same rows
small = "mpg ~ weight"
large = "mpg ~ weight + C(origin)"

small_fit = smf.ols(small, data).fit()
large_fit = smf.ols(large, data).fit()
print(f"RSS falls from {small_fit.ssr:g} to {large_fit.ssr:g}")

table = anova_lm(small_fit, large_fit)  # the smaller model goes first
test = table.iloc[1]  # the second row compares the two
extra = test["df_diff"]
f = test["F"]
p = test["Pr(>F)"]
print(f"{extra:g} extra columns: F = {f:.3g}, p = {p:.2g}")
