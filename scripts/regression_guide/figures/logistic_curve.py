import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import GREY, RED, dots, run_snippet, single


def draw() -> Figure:
    figure, axes = single("hours of study", "chance of a pass")
    ran, x = run_snippet("logistic.py"), np.linspace(0, 9, 80)
    axes.hlines([0, 1], 0, 9, color=GREY, linewidth=0.7)
    axes.plot(x, 1 / (1 + np.exp(-ran["beta"][0] - ran["beta"][1] * x)), label="logistic")
    axes.plot(x, np.polyval(np.polyfit(ran["hours"], ran["passed"], 1), x), "--", color=RED, label="straight line")
    dots(axes, ran["hours"], ran["passed"])
    axes.legend(loc=(0.02, 0.55))
    return figure
