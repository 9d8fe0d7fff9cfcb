"""Fit an interaction with a statsmodels formula."""

import pandas as pd
import statsmodels.formula.api as smf

data = pd.DataFrame()
data["tv"] = [4, 5, 4, 5, 2, 8]
data["radio"] = [2, 2, 6, 6, 4, 1]
data["sales"] = [23, 26, 43, 48, 25, 28]

# In a formula, tv * radio means both inputs and their product.
model = smf.ols("sales ~ tv * radio", data.astype(float))
fit = model.fit(method="qr")  # accurate for large products too
for name, value in fit.params.items():
    print(f"{name} = {value:g}")
