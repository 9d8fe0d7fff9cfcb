"""Rings of equal RSS over the intercept and the slope."""

from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes

from regression_guide.drawing.canvas import GREEN, GREY
from regression_guide.maths.simulation import Floats


def rings(x: Floats, y: Floats, extra_rss: Iterable[float]) -> list[Floats]:
    """The RSS exceeds its least value by dᵀXᵀXd at an offset d, so each ring is an ellipse."""
    design = np.column_stack([np.ones(len(x)), x])
    best = np.linalg.lstsq(design, y, rcond=None)[0]
    values, directions = np.linalg.eigh(design.T @ design)
    angles = np.linspace(0, 2 * np.pi, 49)
    ellipse = (np.column_stack([np.cos(angles), np.sin(angles)]) / np.sqrt(values)) @ directions.T
    return [(best + np.sqrt(extra) * ellipse).round(2) for extra in extra_rss]


def contour_axes(axes: Axes, ellipses: list[Floats], limits: dict[str, tuple[float, float]]) -> None:
    for ring in ellipses:
        axes.plot(*ring.T, color=GREY, linewidth=0.7)
    axes.plot(*ellipses[0][:-1].mean(axis=0), "+", color=GREEN, markersize=11, markeredgewidth=2)
    axes.set(xlabel="intercept", ylabel="slope", xlim=limits["x"], ylim=limits["y"])
