"""Try several K on held-out cars, beside least squares."""

import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

cars = pd.read_csv("Auto.csv")
X = cars[["horsepower", "weight"]]
y = cars["mpg"]
X_train, X_out, y_train, y_out = train_test_split(X, y, random_state=0)


def scores(model: BaseEstimator) -> tuple[float, float]:
    """Fit a model, and return its training and held-out MSE."""
    scaled = make_pipeline(StandardScaler(), model)
    scaled.fit(X_train, y_train)
    training = mean_squared_error(y_train, scaled.predict(X_train))
    held_out = mean_squared_error(y_out, scaled.predict(X_out))
    return training, held_out


train_mse = {}
test_mse = {}
for k in (1, 3, 10, 30, 100, 200):
    if k <= len(y_train):
        train_mse[k], test_mse[k] = scores(KNeighborsRegressor(k))
        print(f"K = {k:3}: held-out MSE {test_mse[k]:.3g}")

line_train_mse, line_mse = scores(LinearRegression())
print(f"least squares: {line_mse:.3g}")
