import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import RED, dots, single
from regression_guide.maths.simulation import noise


def draw() -> Figure:
    figure, axes = single("input", "answer", 3.0)
    x = np.linspace(0.5, 9.5, 11)
    y = 1 + 0.8 * x + noise(len(x), seed=4)
    line = np.polyfit(x, y, 1)
    axes.vlines(x, y, np.polyval(line, x), color=RED)
    axes.plot([0, 10], np.polyval(line, [0, 10]), linewidth=3.5)
    dots(axes, x, y, 9)
    axes.set(xticks=[], yticks=[])
    return figure
