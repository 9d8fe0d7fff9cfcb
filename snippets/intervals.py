"""Confidence and prediction intervals at a new input."""

import numpy as np
import pandas as pd
import statsmodels.api as sm

cars = pd.read_csv("Auto.csv")
x = cars["horsepower"]  # or a table, with more inputs
y = cars["mpg"]
at = [98]  # a value for each input

X = np.column_stack([np.ones(len(y)), x])  # ones for the intercept
y = np.ravel(y)  # a flat array, even if y was a column
fit = sm.OLS(y, X).fit(method="qr")  # accurate in any units

row = np.append(1, at)  # the 1 is for the intercept
new = fit.get_prediction([row])
predicted = new.predicted_mean[0]
for_mean = new.conf_int(alpha=0.05)[0]
for_one = new.conf_int(alpha=0.05, obs=True)[0]

print(f"predicted: {predicted:.5g}")
print(f"confidence: {for_mean[0]:.5g} to {for_mean[1]:.5g}")
print(f"prediction: {for_one[0]:.5g} to {for_one[1]:.5g}")
