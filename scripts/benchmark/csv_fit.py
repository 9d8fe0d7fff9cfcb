"""Times fit_csv.py on small files and large ones, and weighs it."""

import sys
from collections.abc import Callable
from pathlib import Path

from benchmark.bench import PROJECT, Bench, Table, table, timed
from benchmark.tables import numbers, saved, untidy

WRITERS: dict[str, Callable[[int, Path], Path]] = {
    "Four decimals": lambda rows, folder: saved(numbers(rows).round(4), folder),
    "Every digit of a float": lambda rows, folder: saved(numbers(rows), folder),
    "Semicolons and decimal commas": lambda rows, folder: saved(numbers(rows).round(4), folder, sep=";", decimal=","),
    "Money, units, gaps and labels": lambda rows, folder: saved(untidy(rows), folder),
}


def csv_fits(bench: Bench) -> list[Table]:
    rows = []
    for name, write in WRITERS.items():
        for count in (100, 100_000, 1_000_000):
            path = write(count, bench.scratch)
            command = [sys.executable, "-I", str(PROJECT.snippets / "fit_csv.py"), path.name, "y"]
            seconds, memory = timed(command, bench.scratch, weighs=True)
            rows.append([name, f"{count:,}", f"{path.stat().st_size / 1e6:.1f}", f"{seconds:.1f}", f"{memory:.0f}"])
    return [table("fit_csv.py with ten inputs", ["File", "Rows", "File, MB", "Seconds", "Memory, MB"], rows)]
