import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import BLUE, dots, grid
from regression_guide.maths.simulation import noise


def draw() -> Figure:
    figure, panels = grid(2, 2, 4.0)
    x, errors = np.linspace(-2, 2, 50), noise(50, seed=1)
    errors -= np.polyval(np.polyfit(x, errors, 1), x)  # so that "no trend" is exact
    for axes, y in zip(panels, (x + 0.3 * errors, -x + 1.5 * errors, errors, x**2 + 0.2 * errors), strict=True):
        dots(axes, x, y, 4, BLUE)
        axes.set(
            title=f"r = {np.corrcoef(x, y)[0, 1]:z.2f}".replace("-", "−"), xlabel="x", ylabel="y", xticks=[], yticks=[]
        )
    return figure
