"""The residual plots that questions show: simulated data, a real fit, and matplotlib."""

import io
from functools import cache
from itertools import count, islice

import numpy as np

from regression_guide.maths.simulation import Floats, residual_cloud

POINTS, PLOTS_OF_EACH_SHAPE = 80, 8
SHAPES = {"healthy": (0.0, 0.0), "curve": (1.3, 0.0), "funnel": (0.0, 1.0)}  # curvature and fanning


def cloud(shape: str, seed: int) -> tuple[Floats, Floats]:
    curvature, fanning = SHAPES[shape]
    return residual_cloud(curvature * (-1) ** seed, fanning, POINTS, seed)


def r_squared(shape: str, seed: int) -> float:
    fitted, residuals = cloud(shape, seed)
    return float(1 - residuals.var() / (fitted + residuals).var())


def is_clear(shape: str, seed: int) -> bool:
    """Luck has not added a bend or a fan that the shape should not have."""
    fitted, residuals = cloud(shape, seed)
    bend = abs(np.corrcoef((fitted - fitted.mean()) ** 2, residuals)[0, 1])
    fan = abs(np.corrcoef(fitted, residuals**2)[0, 1])
    return bool((shape == "curve" or bend < 0.08) and (shape == "funnel" or fan < 0.08))


@cache
def clear_plots() -> list[tuple[str, int]]:
    seeds = {shape: count(1000 * n) for n, shape in enumerate(SHAPES)}
    return [
        (shape, s)
        for shape in SHAPES
        for s in islice((s for s in seeds[shape] if is_clear(shape, s)), PLOTS_OF_EACH_SHAPE)
    ]


def file_of(plot: tuple[str, int]) -> str:
    return f"practice/plots/{plot[1]}.svg"  # the name does not give the shape away


def description(plot: tuple[str, int]) -> str:
    """Alt text with which a reader who cannot see the plot can still answer."""
    fitted, residuals = cloud(*plot)
    fifths = np.array_split(residuals[np.argsort(fitted)], 5)
    ranges = [f"{part.min():z.0f} to {part.max():z.0f}" for part in fifths[::2]]
    return (
        f"A residual plot. The residuals run from {ranges[0]} on the left, "
        f"{ranges[1]} in the middle, and {ranges[2]} on the right."
    )


def pictures() -> dict[str, str]:
    import matplotlib.style
    from coursekit.execute.figures import STYLE, tidy_svg

    from regression_guide.drawing.canvas import residual_axes, single

    drawn = {}
    with matplotlib.style.context(["default", STYLE]):
        figure, axes = single("", "", 2.9)
        residual_axes(axes, [], [])
        axes.set(xlim=(7, 43), ylim=(-11, 11))
        figure.draw_without_rendering()
        figure.set_layout_engine("none")  # the frame is the same for all, so it is laid out once
        for plot in clear_plots():
            axes.lines[-1].set_data(*cloud(*plot))
            figure.savefig(svg := io.StringIO(), format="svg", transparent=True)
            drawn[file_of(plot)] = tidy_svg(svg.getvalue())
    return drawn
