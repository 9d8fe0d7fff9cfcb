from matplotlib.figure import Figure

from regression_guide.drawing.canvas import single, squares
from regression_guide.maths.examples import BEST


def draw() -> Figure:
    figure, axes = single("x", "y")
    squares(axes, BEST, {"x": (-2, 8), "y": (0, 7)})
    return figure
