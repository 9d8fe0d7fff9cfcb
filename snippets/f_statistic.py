"""Count the false alarms when every input is useless."""

import numpy as np
from scipy import stats

rng = np.random.default_rng(0)
samples = 2000
n = 400  # rows in each sample
p = 20  # inputs
level = 0.05

# Beyond these limits, a t or an F counts as significant.
freedom = n - p - 1
t_limit = stats.t.ppf(1 - level / 2, freedom)
f_limit = stats.f.ppf(1 - level, p, freedom)

t_alarms = 0
f_alarms = 0
for _ in range(samples):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, p))])
    y = rng.normal(size=n)  # nothing to do with X
    inverse = np.linalg.inv(X.T @ X)
    beta = inverse @ X.T @ y
    rss = np.sum((y - X @ beta) ** 2)
    tss = np.sum((y - y.mean()) ** 2)

    standard_errors = np.sqrt(rss / freedom * np.diag(inverse))
    t = beta / standard_errors
    if np.any(np.abs(t[1:]) > t_limit):  # t[0] is the intercept's
        t_alarms += 1

    f = ((tss - rss) / p) / (rss / freedom)
    if f > f_limit:
        f_alarms += 1

t_share = t_alarms / samples
f_share = f_alarms / samples
print(f"some t looks significant: {t_share:.0%}")
print(f"F looks significant: {f_share:.0%}")
