"""fit_csv.py on a small file and a large one."""

import sys

import numpy as np
import pandas as pd

from benchmark.bench import PROJECT, Bench, Table, table, timed

STYLES = {"commas": {}, "semicolons and decimal commas": {"sep": ";", "decimal": ","}}


def csv_fits(bench: Bench) -> list[Table]:
    rows = []
    for count in (100, 1_000_000):
        data = pd.DataFrame(np.random.default_rng(0).normal(size=(count, 11)).round(4), columns=[*"abcdefghij", "y"])
        for name, style in STYLES.items():
            data.to_csv(bench.scratch / "data.csv", index=False, **style)
            command = [sys.executable, "-I", str(PROJECT.snippets / "fit_csv.py"), "data.csv", "y"]
            rows.append([name, f"{count:,}", f"{timed(command, bench.scratch)[0]:.1f}"])
    return [table("fit_csv.py with ten inputs", ["File", "Rows", "Seconds"], rows)]
