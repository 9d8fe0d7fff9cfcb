from matplotlib.figure import Figure

from baking.recipe import FLOUR


def draw():
    figure = Figure((4, 3))
    figure.subplots().plot([FLOUR, 2 * FLOUR])
    return figure
