"""Build and check with ten times the pages, and with one page ten times as long."""

from pathlib import Path

from benchmark.bench import Bench, Table, table, timed, times
from benchmark.building import BUILD, CHECK

FACTOR = 10


def more_pages(folder: Path) -> None:
    """Each copy's text and each notebook's code is its own, so no cache can stand in for converting or running it."""
    for path in [*folder.glob("docs/**/*.md"), *folder.glob("docs/notebooks/*.py")]:
        for copy in range(1, FACTOR):
            ending = f"\n# %%\ncopy{copy} = None\n" if path.suffix == ".py" else f"\nThis is copy{copy}.\n"
            path.with_stem(f"{path.stem}-copy{copy}").write_text(path.read_text("utf-8") + ending, "utf-8")


def longer_page(folder: Path) -> None:
    path = folder / "docs/guide/gradient-descent.md"
    path.write_text("\n".join([path.read_text("utf-8")] * FACTOR), "utf-8")


def scale(bench: Bench) -> list[Table]:
    results = {}
    for name, grow in {
        "As it is": None,
        "Ten times the pages": more_pages,
        "One page ten times as long": longer_page,
    }.items():
        folder = bench.copy_of_ours(name)
        if grow:
            grow(folder)
        for state in ("cold", "warm"):
            building, build_peak = timed(BUILD, folder, weighs=True)
            checking, check_peak = timed(CHECK, folder, weighs=True)
            results[name, state] = building + checking, max(build_peak, check_peak)
    rows = [
        [f"{name}, {state}", f"{seconds:.1f}", times(seconds / results["As it is", state][0]), round(peak)]
        for (name, state), (seconds, peak) in results.items()
    ]
    return [table("Build and check at scale", ["Site", "Seconds", "Time", "Peak MB"], rows)]
