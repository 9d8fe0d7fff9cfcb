"""KNN regression with scikit-learn, on scaled inputs."""

import numpy as np
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)

model = make_pipeline(StandardScaler(), KNeighborsRegressor(2))
model.fit(x.reshape(-1, 1), y)  # one column for each input
print("prediction:", model.predict([[3.4]])[0])
