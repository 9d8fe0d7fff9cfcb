"""Gradient descent that scales the inputs for you."""

from typing import Optional

import numpy as np
from numpy.typing import ArrayLike


def gradient_descent(
    inputs: ArrayLike,  # a column for each input, and none of ones
    target: ArrayLike,
    rate: Optional[float] = None,  # leave it out to get a safe one
    max_steps: int = 200_000,  # give up if not settled by then
    epochs: Optional[int] = None,  # or take exactly this many steps
    loss: str = "rss",  # or "mse"
    history: Optional[list[float]] = None,  # collects each loss
) -> np.ndarray:
    """Return the intercept, then the slopes, in raw units."""
    X = np.array(inputs, dtype=float)
    y = np.array(target, dtype=float).flatten()
    if len(X) != len(y):
        raise ValueError(f"{len(X)} rows but {len(y)} targets.")
    if not np.isfinite(X).all() or not np.isfinite(y).all():
        raise ValueError("The data has missing or infinite values.")
    constant = np.flatnonzero(X.min(axis=0) == X.max(axis=0))
    if len(constant) > 0:
        raise ValueError(f"Column {constant[0]} never changes.")
    if loss.lower() not in ("rss", "mse"):
        raise ValueError('The loss must be "rss" or "mse".')
    if epochs is not None and epochs < 0:
        raise ValueError("The number of epochs cannot be negative.")
    divisor = len(y) if loss.lower() == "mse" else 1

    # Give every input mean 0 and standard deviation 1.
    mean, spread = X.mean(axis=0), X.std(axis=0)
    Z = np.column_stack([np.ones(len(y)), (X - mean) / spread])

    # The eigenvalues say how steep the bowl is in each direction.
    steepness, directions = np.linalg.eigh(Z.T @ Z / divisor)
    alike = np.flatnonzero(np.abs(directions[1:, 0]) > 0.05)
    if steepness.min() < 1e-12 * steepness.max():
        raise ValueError(f"One of {alike} is a mix of the others.")
    limit = 1 / steepness.max()
    if rate is None:
        rate = limit / 2
    if not 0 < rate < limit:
        problem = f"It diverges unless 0 < rate < {limit:.3g}."
        if epochs is None:
            raise ValueError(problem)
        print(problem)  # and carry on, so that you can watch it

    # Measuring y from its mean keeps the small last steps accurate.
    centred = y - y.mean()
    beta = np.zeros(Z.shape[1])
    beta[0] = -y.mean()  # where an intercept of zero now lies

    # In a flat valley, even a small gradient is far from the bottom.
    small_enough = 1e-9 * steepness.min() * y.std()
    last_step = max_steps if epochs is None else epochs
    for step in range(last_step + 1):
        residuals = centred - Z @ beta
        gradient = -2 * Z.T @ residuals / divisor
        if history is not None:
            history.append(float(np.sum(residuals**2) / divisor))
        is_settled = np.abs(gradient).max() <= small_enough
        if step == epochs or (epochs is None and is_settled):
            slopes = beta[1:] / spread  # undo the scaling
            intercept = y.mean() + beta[0] - np.sum(slopes * mean)
            return np.append(intercept, slopes)
        beta = beta - rate * gradient
    raise ValueError(
        f"Not settled after {max_steps} steps. Allow more, or drop "
        f"one of columns {alike}, if they are nearly collinear."
    )


if __name__ == "__main__":
    x = [1, 2, 3, 4, 5]
    y = [2, 4, 5, 4, 5]
    intercept, slope = gradient_descent(x, y)
    print(f"intercept = {intercept:g}, slope = {slope:g}")
