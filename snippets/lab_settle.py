"""See whether descent has settled, and if it has not, say why."""

from __future__ import annotations

import numpy as np


def has_settled(
    found: np.ndarray, exact: np.ndarray, y: np.ndarray
) -> bool:
    """Say whether descent's coefficients are close to the formula's."""
    return bool(np.abs(found - exact).max() <= 1e-4 * np.std(y))


def why_unsettled(
    Z: np.ndarray,
    y: np.ndarray,
    exact: np.ndarray,
    names: list[str],
    rate: float | None = None,
    loss: str = "mse",
) -> tuple[str, int]:
    """Return the cause and the epochs needed, for scaled inputs Z."""
    factor = {"mse": 1 / len(Z), "rss": 1}[loss.lower()]
    # How steep the bowl of the loss is, from its flattest direction up.
    steepness, directions = np.linalg.eigh(factor * Z.T @ Z)
    flattest, steepest = abs(steepness[0]), steepness[-1]
    limit = 1 / steepest
    if rate is None:
        rate = limit / 2
    if rate >= limit:
        return f"The rate is too large. Keep it below {limit:.3g}.", 0

    if steepest > 50 * flattest:
        involved = np.argsort(-np.abs(directions[:, 0]))
        cause = f"{names[involved[0]]} and {names[involved[1]]} move "
        cause += "together, which makes the loss a long, flat valley."
    elif not 0.1 * limit < rate < 0.9 * limit:
        cause = f"The rate is far from the best, about {limit / 2:.2g}."
    else:
        cause = "It was stopped too soon."
    # Each epoch closes at least this share of the gap that is left.
    closed = min(2 * rate * flattest, 2 - 2 * rate * steepest)
    gap = np.linalg.norm(exact)  # at the start, when beta is zero
    needed = int(np.log(gap / (1e-4 * np.std(y))) / closed) + 1
    advice = f"At this rate it needs up to {needed:,} epochs."
    return f"{cause} {advice}", needed


if __name__ == "__main__":
    X = np.array([[18, 20], [23, 25], [30, 33], [35, 39], [43, 47]])
    y = np.array([311, 468, 577, 731, 831])
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    slopes = np.linalg.solve(Z.T @ Z, Z.T @ y)
    exact = np.append(y.mean(), slopes)
    advice, epochs = why_unsettled(Z, y, exact, ["body", "with_tail"])
    print(advice)
