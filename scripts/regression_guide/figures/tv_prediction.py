from pathlib import Path

from matplotlib.figure import Figure

from regression_guide.drawing.canvas import RED, dots, single, straight
from regression_guide.maths.examples import TV_BUDGET
from regression_guide.maths.line import Line
from regression_guide.maths.sums import Sums


def draw() -> Figure:
    figure, axes = single("TV budget (thousands of dollars)", "sales (thousands of units)", 3.0)
    line = Line(*Sums.from_json(Path("advertising-sums.json").read_bytes()).fit("TV"))
    sales = float(line.at(TV_BUDGET))
    straight(axes, line, (0, 300))
    axes.plot([TV_BUDGET, TV_BUDGET, 0], [0, sales, sales], ":", color=RED)
    dots(axes, TV_BUDGET, sales, colour=RED)
    axes.annotate(f"predicted sales: {sales:.1f}", (TV_BUDGET, sales), (10, -14), textcoords="offset points")
    axes.set(xlim=(0, 300), ylim=(0, 23))
    return figure
