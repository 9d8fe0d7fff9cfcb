"""Turns a matplotlib figure into an SVG file. This is slow to import, so only a job does."""

import importlib
import io
import json
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib import colors, rcParams
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure, SubFigure

from coursekit.execute.data_script import data_script
from coursekit.execute.figures import tidy_svg
from coursekit.execute.jobs import Made


def use_style(style: str) -> None:
    """For the rest of this job."""
    Path("../style").write_text(style, "utf-8")
    matplotlib.style.use(["default", "../style"])


def as_svg(figure: Figure) -> bytes:
    """With no background. `savefig` would draw the figure twice, the first time only to lay it out."""
    for part in figure.findobj():
        if isinstance(part, Figure | SubFigure | Axes):
            part.patch.set(facecolor="none", edgecolor="none")
    FigureCanvasSVG(figure).print_svg(svg := io.StringIO())  # type: ignore[no-untyped-call]
    return tidy_svg(svg.getvalue())


def style_colours() -> dict[str, str]:
    """So that a figure that moves has the colours of one that does not."""
    named = {"text": rcParams["text.color"], "axes": rcParams["axes.edgecolor"]}
    named |= {f"c{n}": colour for n, colour in enumerate(rcParams["axes.prop_cycle"].by_key()["color"])}
    return {name: colors.to_hex(colour) for name, colour in named.items()}


def colours(style: str) -> Made:
    """Save the colours for a script that draws plots which belong to no figure."""
    use_style(style)
    return Made(data_script("plot-colours", style_colours()))


def as_json(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else float(value)


def draw(module: str, name: str, style: str) -> Made:
    use_style(style)
    drawing = importlib.import_module(module)
    made = Made({name: as_svg(drawing.draw())})
    if hasattr(drawing, "live"):
        made.live[name] = json.loads(json.dumps(drawing.live(), default=as_json))
        made.files |= data_script(Path(name).stem, made.live[name] | {"colours": style_colours()})
    return made
