from pathlib import Path

from matplotlib.figure import Figure

from regression_guide.drawing.canvas import GREY, single
from regression_guide.maths.sums import Sums

BESIDE = {"alone": (), "with radio": ("radio",), "with TV\nand radio": ("TV", "radio")}


def draw() -> Figure:
    figure, axes = single("newspaper's slope", "fitted", 2.2)
    sums = Sums.from_json(Path("advertising-sums.json").read_bytes())
    slopes = [float(sums.fit(*others, "newspaper")[-1]) for others in BESIDE.values()]
    axes.barh(list(BESIDE), slopes, height=0.55)
    for row, slope in enumerate(slopes):
        axes.text(max(slope, 0) + 0.0015, row, f"{slope:.2g}".replace("-", "−"), va="center")
    axes.axvline(0, color=GREY, linewidth=1)
    axes.set(xlim=(-0.004, 0.068))
    axes.invert_yaxis()
    return figure
