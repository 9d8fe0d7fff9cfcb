import numpy as np
from matplotlib.figure import Figure

from regression_guide.drawing.canvas import BLUE, GREEN, GREY, RED, X, Y, grid
from regression_guide.maths import descent
from regression_guide.maths.examples import CENTRED_DESIGN, CENTRED_Y, RATES
from regression_guide.maths.line import vector
from regression_guide.maths.simulation import Floats


def rss(slopes: Floats) -> Floats:
    return np.asarray(((Y - Y.mean() - np.outer(slopes, X - X.mean())) ** 2).sum(axis=1))


def draw() -> Figure:
    figure, panels = grid(3, 1, 5.2, sharex=True)
    for axes, name, colour in zip(panels, ("slow", "good", "diverging"), (BLUE, GREEN, RED), strict=True):
        path = np.array(descent.path(CENTRED_DESIGN, CENTRED_Y, vector([0]), RATES[name], 4), dtype=float)[:, 0]
        reach = np.linspace(-0.75, 1.95, 80)
        axes.plot(reach, rss(reach), color=GREY, linewidth=1)
        axes.plot(path, rss(path), "o-", color=colour, markersize=5, linewidth=1.3)
        axes.annotate("start", (path[0], rss(path)[0]), (-32, -10), textcoords="offset points", fontsize=10)
        axes.set(title=f"{name}: η = {float(RATES[name]):g}", ylabel="RSS", ylim=(0, 20 if name == "diverging" else 9))
    panels[-1].set_xlabel("slope β")
    return figure
