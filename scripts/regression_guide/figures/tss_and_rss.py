from fractions import Fraction

from matplotlib.figure import Figure

from regression_guide.drawing.canvas import RED, X, Y, example_axes, grid
from regression_guide.maths import examples
from regression_guide.maths.line import Line, mean


def draw() -> Figure:
    figure, panels = grid(1, 2, 2.9, sharey=True)
    lines = {"Mean only: TSS": Line(mean(examples.Y), Fraction(0)), "The line: RSS": examples.BEST}
    for axes, (name, line) in zip(panels, lines.items(), strict=True):
        axes.vlines(X, Y, example_axes(axes, line, {"x": (0.4, 5.6), "y": (1.5, 5.7)}), color=RED, linewidth=2.5)
        axes.set_title(f"{name} = {float(line.rss(examples.X, examples.Y)):g}")
        axes.label_outer()
    return figure
