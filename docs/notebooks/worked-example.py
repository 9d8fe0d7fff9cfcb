# %% [markdown]
# # Notebook: the worked example
#
# One small data set, fitted by hand and by matrix, and then judged. Each step prints what you would write on paper.
#
# To try other data without installing anything, [check your own numbers](../snippets.md#check-your-own-numbers).

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

x = np.array([1, 2, 3, 4, 5], dtype=float)
y = np.array([2, 4, 5, 4, 5], dtype=float)

# %% [markdown]
# ## By hand
#
# [The exact solution](../guide/exact-solution.md) starts from each point's distance to the means. Call those $a = x - \bar x$ and $b = y - \bar y$.
# <!-- example: by-hand -->

# %%
a, b = x - x.mean(), y - y.mean()
pd.DataFrame(
    {"x": x, "y": y, "a": a, "b": b, "ab": a * b + 0, "aa": a * a}
)

# %% [markdown]
# The last two columns add up to $S_{xy}$ and $S_{xx}$.

# %%
sxy, sxx = np.sum(a * b), np.sum(a * a)
slope = sxy / sxx
intercept = y.mean() - slope * x.mean()
print(f"slope = {sxy:g} / {sxx:g} = {slope:g}")
print(f"intercept = {intercept:g}")

# %% alt="The fitted line passes through the point of means, with the data a little above and below it."
fitted = intercept + slope * x
plt.vlines(x, y, fitted, color="C1", label="residuals")
plt.plot(x, fitted, label="fitted line")
plt.plot(x, y, "ko")
plt.plot(x.mean(), y.mean(), "C2D", label="the means")
plt.xlabel("x")
plt.ylabel("y")
plt.legend()
plt.show()

# %% [markdown]
# The line is $\hat y = 2.2 + 0.6x$, and it passes through the means, $(3, 4)$.
# <!-- numbers
# >>> x_bar, y_bar
# -->
#
# ## By matrix
#
# [The matrix formula](../guide/matrix-formula.md) needs the design matrix, and then two products.

# %%
X = np.column_stack([np.ones(len(x)), x])
XtX, Xty = X.T @ X, X.T @ y
print(XtX)
print(Xty)

# %% [markdown]
# Invert as you would on paper: swap the diagonal, change the other signs, and divide by the determinant.

# %%
(p, q), (r, s) = XtX
determinant = p * s - q * r
inverse = np.array([[s, -q], [-r, p]]) / determinant
print("determinant:", determinant)
print("beta:", inverse @ Xty)

# %% [markdown]
# The same intercept and slope. In real work, `np.linalg.lstsq` gets there with less rounding error.
#
# ## Judged
#
# [Both scores](../guide/judging-the-fit.md) come from the RSS.

# %%
rss = np.sum((y - fitted) ** 2)
tss = np.sum((y - y.mean()) ** 2)
r2 = 1 - rss / tss
rse = np.sqrt(rss / (len(y) - X.shape[1]))
print(f"RSS = {rss:g}, TSS = {tss:g}")
print(f"R2 = {r2:g}, RSE = {rse:.3f}")
print(f"r squared = {np.corrcoef(x, y)[0, 1] ** 2:g}")

# %% [markdown]
# The line explains 60% of the variation in $y$, and it typically misses by about 0.89.
# <!-- numbers
# >>> round(ran.r2, 2), round(ran.rse, 2)
# -->
#
# **Try it.** Make the last $y$ much larger and run everything again. Which moves more, the slope or the intercept?
