import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import BLUE, GREY, RED, run_snippet, single


def draw() -> Figure:
    figure, axes = single("horsepower", "miles per gallon")
    ran = run_snippet("polynomial.py")
    axes.plot(ran["x"], ran["y"], "o", color=GREY, markersize=3, alpha=0.5, markeredgewidth=0)
    x = np.linspace(ran["x"].min(), ran["x"].max(), 80)
    axes.plot(x, np.polyval(ran["betas"][1][::-1], x), "--", color=RED, label="straight line")
    axes.plot(x, np.polyval(ran["betas"][2][::-1], x), color=BLUE, label="with the square")
    axes.legend()
    return figure
