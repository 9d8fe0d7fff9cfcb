from matplotlib.figure import Figure

from regression_guide.drawing.canvas import run_snippet, single


def draw() -> Figure:
    figure, axes = single("RSS (millions)", "input added", 2.9)
    ran = run_snippet("selection.py")
    bars = axes.barh(ran["added"], [rss / 1e6 for rss in ran["path"]], height=0.6)
    axes.bar_label(bars, fmt="%.2f", padding=3, fontsize=10)
    axes.margins(x=0.17)
    axes.invert_yaxis()
    return figure
