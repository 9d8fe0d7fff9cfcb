"""The files in data/csv/, each with its target, the answers that it needs, and its right results."""

from typing import NamedTuple

from conftest import ROOT


class Case(NamedTuple):
    target: str
    right: dict  # worked out with statsmodels, on the table cleaned by other means
    answers: tuple = ()  # the label of the right answer to each question
    said: str = ""


def hours(name="Hours"):
    return {"intercept": 31.5953, name: 2.82795}


CASES = {
    "gap-code.csv": Case("ozone", {"intercept": 36.6895, "air_temp": -0.330729}, ("Yes, it is a gap",), "21 rows"),
    "na-level.csv": Case(
        "rent", {"intercept": 94.7319, "floor_m2": 6.05018, "parking (NA)": -116.637, "parking (Street)": -3.64374}
    ),
    "digit-labels.csv": Case(
        "rent", {"intercept": 286.643, "floor_m2": 7.27133, "layout (3Bed)": 65.3314, "layout (Studio)": -123.163}
    ),
    "constant-after-gaps.csv": Case("price", {"intercept": 60.7962, "plot_m2": 0.460155}, said="Left out water"),
    "shared-dummy.csv": Case("price", {"RSS": 131.408}, said="Left out gearbox (single)"),
    "unit-column.csv": Case("price", {"intercept": 1934.37, "power": 89.3934, "age": -275.365}),
    "named-total.csv": Case("gdp_2020", {"intercept": 15.6455, "gdp_2000": 1.74862}, said="22 rows"),
    "target-is-a-sum.csv": Case("visitors", {"walk_ins": 1, "bookings": 1}, said="worked out from visitors"),
    "slow-descent.csv": Case("grams", {}, said="nearly copy others"),
    "summary-rows.csv": Case("Score", hours(), said="14 rows"),
    "windows-accents.csv": Case("Coût", hours("Durée")),
    "unicode-text.txt": Case("Score", hours()),
    "quoted.csv": Case("Score, %", hours()),
    "input-called-index.csv": Case("Score", hours("Index")),
    "counts-the-rows.csv": Case("Score", hours(), said="Case: Left out, because it only counts the rows"),
    "case-matters.csv": Case(
        "height", {"intercept": 8.94, "genotype (Aa)": 5.06, "genotype (aa)": 10.385}, ("Different",)
    ),
}
FOLDER = ROOT / "tests/data/csv"


def fitted_numbers(printed):
    """The coefficients and scores of the fit to all the rows, from the command or from the page's text."""
    lines = printed.partition(", fitted to ")[2].partition("\n\n")[0].splitlines()[1:]
    return {name: float(value) for name, value in (line.rsplit(maxsplit=1) for line in lines)}
