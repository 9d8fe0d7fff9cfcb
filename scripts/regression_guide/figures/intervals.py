import numpy as np
from matplotlib.figure import Figure
from scipy.special import stdtrit

from regression_guide.drawing.canvas import BLUE, INK, RED, single

SLOPE, ROWS, SAMPLES = 3, 30, 20


def draw() -> Figure:
    figure, axes = single("slope, with its 95% interval", "sample")
    rng, x = np.random.default_rng(3), np.linspace(-2, 2, ROWS)
    for sample in range(1, SAMPLES + 1):
        (slope, _), covariance = np.polyfit(x, 2 + SLOPE * x + rng.normal(scale=3, size=ROWS), 1, cov=True)
        reach = stdtrit(ROWS - 2, 0.975) * np.sqrt(covariance[0, 0])
        missed = abs(slope - SLOPE) > reach
        axes.errorbar(
            slope,
            sample,
            xerr=reach,
            fmt="X" if missed else "o",
            color=RED if missed else BLUE,
            ms=4 + 4 * missed,
            lw=1.3,
        )
    axes.axvline(SLOPE, color=INK, linewidth=1, linestyle="--")
    axes.set(yticks=[1, 5, 10, 15, 20])
    return figure
