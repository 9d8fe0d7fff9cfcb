"""Count the false alarms when every input is useless."""

import numpy as np
from scipy import stats

rng = np.random.default_rng(0)
samples, n, p, level = 2000, 400, 20, 0.05
freedom = n - p - 1
t_limit = stats.t.isf(level / 2, freedom)
f_limit = stats.f.isf(level, p, freedom)

t_alarms, f_alarms = [], []
for _ in range(samples):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, p))])
    y = rng.normal(size=n)  # nothing to do with X
    inverse = np.linalg.inv(X.T @ X)
    beta = inverse @ X.T @ y
    rss, tss = np.sum((y - X @ beta) ** 2), n * y.var()
    t = beta / np.sqrt(rss / freedom * np.diag(inverse))
    f = (tss - rss) / p / (rss / freedom)
    t_alarms.append(np.any(np.abs(t[1:]) > t_limit))
    f_alarms.append(f > f_limit)

t_share, f_share = np.mean(t_alarms), np.mean(f_alarms)
print(f"some t looks significant: {t_share:.0%}")
print(f"F looks significant: {f_share:.0%}")
