"""Forward, backward and mixed selection on the Credit data."""

import pandas as pd
import statsmodels.api as sm

credit = pd.read_csv("Credit.csv").dropna()
y = credit["Balance"]
X = credit.drop(columns="Balance")
X = pd.get_dummies(X, drop_first=True, dtype=float)
level = 0.05  # keep an input whose p-value is below this


def p_values(inputs: list[str]) -> pd.Series:
    """Fit these inputs, and return the p-value of each."""
    fit = sm.OLS(y, sm.add_constant(X[inputs])).fit()
    return fit.pvalues.drop("const")


def rss(inputs: list[str]) -> float:
    """Fit these inputs, and return the RSS."""
    fit = sm.OLS(y, sm.add_constant(X[inputs])).fit()
    return float(fit.ssr)


def backward(inputs: list[str]) -> list[str]:
    """Drop the weakest input, until all are significant."""
    kept = inputs.copy()
    while kept:
        p = p_values(kept)
        if p.max() <= level:
            break
        kept.remove(p.idxmax())  # the name with the largest p-value
    return kept


def forward(mixed: bool) -> list[str]:
    """Add the input that helps most, while it is significant."""
    chosen: list[str] = []
    for _ in range(2 * X.shape[1]):  # mixed could go in circles
        unused = [name for name in X.columns if name not in chosen]
        if not unused:
            break
        scores = [rss(chosen + [name]) for name in unused]
        best = unused[scores.index(min(scores))]
        if p_values(chosen + [best])[best] > level:
            break
        chosen.append(best)
        if mixed:
            chosen = backward(chosen)
    return chosen


added = forward(mixed=False)
print("forward: ", " ".join(added))
print("backward:", " ".join(backward(list(X.columns))))
print("mixed:   ", " ".join(forward(mixed=True)))

# The RSS after each input was added, ready to plot.
path = [rss(added[: k + 1]) for k in range(len(added))]
