import io

import matplotlib
import pytest
from matplotlib.figure import Figure

from coursekit.execute.drawing import as_svg
from coursekit.execute.figures import tidy_svg


def nested(layout):
    figure = Figure(layout=layout)
    for part in figure.subfigures(1, 2, facecolor="red"):
        axes = part.subplots()
        axes.set(xlabel="$x^2$", ylabel="y")
        axes.inset_axes((0.5, 0.5, 0.4, 0.4)).plot([1, 3, 2])
    return figure


@pytest.mark.parametrize("layout", ["constrained", "none"])
def test_a_figure_is_what_matplotlib_saves_with_no_background(layout):
    with matplotlib.rc_context({"svg.hashsalt": "fixed"}):
        nested(layout).savefig(saved := io.StringIO(), format="svg", transparent=True)
        assert as_svg(nested(layout)) == tidy_svg(saved.getvalue())
