"""Split the test error into bias and variance, by simulation."""

import numpy as np

rng = np.random.default_rng(0)
x = np.linspace(0, 1, 15)
truth = np.sin(5 * x)
sigma = 0.5  # the noise's standard deviation

# Each row is a new sample of y: the same truth, with fresh noise.
samples = truth + rng.normal(scale=sigma, size=(500, len(x)))

parts = {}
print("degree  bias squared  variance")
for degree in range(8):
    fits = []
    for y in samples:
        beta = np.polyfit(x, y, degree)
        fits.append(np.polyval(beta, x))

    # axis=0 works across the samples, at each x in turn.
    average_fit = np.mean(fits, axis=0)
    bias_squared = np.mean((average_fit - truth) ** 2)
    variance = np.mean(np.var(fits, axis=0))
    parts[degree] = (bias_squared, variance)
    print(f"{degree:6}  {bias_squared:12.3f}  {variance:8.3f}")
