from pathlib import Path

from coursekit.course import Course

HERE = Path(__file__).resolve().parent

COURSE = Course(
    folder=HERE,
    name="baking",
    download_name="baking",
    quantities=HERE / "quantities",
    figures=HERE / "figures",
    plot_style=HERE / "plots.mplstyle",
    symbols=HERE / "symbols.py",
    glossary="index.md",
    time_limit=60,
)
