"""Makes the files on which the command and the workbench are timed."""

from pathlib import Path

import numpy as np
import pandas as pd


def numbers(rows: int, inputs: int = 10) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(rows, inputs)), columns=[f"x{j}" for j in range(inputs)])
    return data.assign(y=data.sum(axis=1) + rng.normal(size=rows))


def untidy(rows: int) -> pd.DataFrame:
    """Give the numbers money, a unit, gaps, a category and a name for each row."""
    data, rng = numbers(rows), np.random.default_rng(1)
    return data.round(2).assign(
        x0=[f"{value:.1f} kg" for value in 70 + 10 * data["x0"]],
        x1=data["x1"].round(2).mask(rng.random(rows) < 0.02),
        x2=rng.choice(["North", "South", "East", "West"], rows),
        x3=[f"Customer {number}" for number in rng.permutation(rows)],
        y=[f"${value:,.2f}" for value in 50_000 + 9000 * data["y"]],
    )


def wide(rows: int) -> pd.DataFrame:
    """Make 40 columns of numbers and 40 of six labels, which is about the shape of the Ames house prices."""
    rng = np.random.default_rng(2)
    labels = {
        f"kind{j}": rng.choice(["Ex", "Gd", "TA", "Fa", "Po", "NA"], rows, p=[0.16] * 5 + [0.2]) for j in range(40)
    }
    return pd.concat([pd.DataFrame(labels), numbers(rows, 40).round(1)], axis=1)


def saved(data: pd.DataFrame, folder: Path, **style: str) -> Path:
    data.to_csv(folder / "data.csv", index=False, **style)
    return folder / "data.csv"
