from matplotlib.figure import Figure

from regression_guide.drawing.canvas import BLUE, GREY, RED, dots, single
from regression_guide.maths.examples import BALANCES
from regression_guide.maths.line import mean


def draw() -> Figure:
    figure, axes = single("region", "balance")
    baseline = float(mean(BALANCES["East"]))
    axes.axhline(baseline, color=GREY, linewidth=1, linestyle="--")
    for place, values in enumerate(BALANCES.values()):
        level = float(mean(values))
        dots(axes, [place - 0.15] * len(values), [float(value) for value in values])
        axes.hlines(level, place - 0.3, place + 0.2, color=BLUE, linewidth=3)
        if place:
            axes.annotate(
                "",
                (place + 0.1, level),
                (place + 0.1, baseline),
                arrowprops={"arrowstyle": "->", "color": RED, "lw": 1.8},
            )
        label = f"β{'₀₁₂'[place]} = {level - baseline * bool(place):g}"
        axes.text(
            place + 0.16 - 0.2 * (not place), (level + baseline) / 2 - 12 * (not place), label, color=RED, va="center"
        )
    axes.set_xticks(range(len(BALANCES)), list(BALANCES))
    axes.set(xlim=(-0.45, 2.95), ylim=(460, 655))
    return figure
