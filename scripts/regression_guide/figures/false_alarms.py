import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from regression_guide.drawing.canvas import BLUE, RED, single

LEVEL = 0.05


def draw() -> Figure:
    figure, axes = single("useless inputs", "chance of a false alarm", 3.0)
    inputs = np.arange(1, 41)
    axes.plot(inputs, 1 - (1 - LEVEL) ** inputs, color=RED, label="some t test")
    axes.plot(inputs, np.full(len(inputs), LEVEL), "--", color=BLUE, label="the F test")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(ylim=(0, 1))
    axes.legend()
    return figure
