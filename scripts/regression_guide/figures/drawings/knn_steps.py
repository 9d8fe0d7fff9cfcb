import numpy as np
from matplotlib.figure import Figure

from regression_guide.figures.canvas import RED, example_axes, run_snippet, single
from regression_guide.maths.examples import BEST


def draw() -> Figure:
    figure, axes = single("x", "y")
    ran, x = run_snippet("knn.py"), np.linspace(0, 6, 601)
    example_axes(axes, BEST, {"x": (0, 6), "y": (1, 6)})
    axes.plot(x, [ran["knn"](at, ran["k"]) for at in x], color=RED)
    axes.legend([axes.lines[-1], axes.lines[0]], [f"KNN with K = {ran['k']}", "least squares"], loc="lower right")
    return figure
