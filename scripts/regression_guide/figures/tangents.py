import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import GREEN, RED, dots, single


def draw() -> Figure:
    figure, axes = single("b", "b²", 2.9)
    b = np.linspace(-4, 4, 60)
    axes.plot(b, b**2)
    for at in (-3, 0, 3):
        colour, reach = RED if at else GREEN, np.array([-1.0, 1.0])
        axes.plot(at + reach, at**2 + 2 * at * reach, color=colour)
        dots(axes, at, at**2)
        axes.text(at * 0.55, at**2 + 1.6, f"slope {2 * at}".replace("-", "−"), color=colour, ha="center")
    return figure
