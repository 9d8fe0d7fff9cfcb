"""Fit a linear regression to the columns of a CSV file.

    python fit_csv.py DATA.csv TARGET [INPUT ...]

With no INPUT named, every other column is an input.
"""

import csv
import sys
import warnings
from itertools import islice

import numpy as np
import pandas as pd


def find_header(path: str, target: str) -> tuple[int, str, list[str]]:
    """The header's line number, separator and column names."""
    with open(path, encoding="utf-8-sig") as file:
        top = enumerate(islice(file, 50), start=1)
        lines = [(n, s) for n, s in top if s.strip(' \t\n,;"')]
    if not lines:
        sys.exit(f"{path} is empty.")
    for number, line in lines:
        for sep in "\t;,":
            row = csv.reader(
                [line], delimiter=sep, skipinitialspace=True
            )
            names = [name.strip() for name in next(row)]
            if target not in names or len(names) < 2:
                continue
            if number != lines[0][0]:
                sys.exit(
                    f"The header with {target!r} is on line {number}. "
                    "Delete the title or notes above it."
                )
            return number, sep, names
    sys.exit(
        f"No header has {target!r} beside another column (capitals "
        "matter). "
        f"The file starts: {lines[0][1].strip()[:200]}"
    )


def read_table(path: str, target: str) -> pd.DataFrame:
    """The file's rows, labelled with their line numbers."""
    header, sep, names = find_header(path, target)
    # pandas only warns when it drops the end of a long row.
    warnings.simplefilter("error", pd.errors.ParserWarning)
    table = pd.read_csv(
        path,
        sep=sep,
        skiprows=header,
        names=range(len(names)),
        index_col=False,
        skipinitialspace=True,
        skip_blank_lines=False,
        keep_default_na=False,
        na_values=[""],
        low_memory=False,
    )
    table.columns = [name or "Unnamed" for name in names]
    table.index += header + 1
    is_padding = (table.columns == "Unnamed") & table.isna().all()
    return table.loc[:, ~is_padding.to_numpy()].dropna(how="all")


def check_names(table: pd.DataFrame, names: list[str]) -> None:
    columns = list(table.columns)
    for name in names:
        if name not in columns:
            sys.exit(f"No column is called {name!r}. Try: {columns}")
        if columns.count(name) > 1:
            sys.exit(f"Two columns are called {name!r}. Rename one.")
        if names.count(name) > 1:
            sys.exit(f"You named the column {name!r} twice.")


def refuse_row_labels(table: pd.DataFrame) -> None:
    for name, column in table.items():
        is_label = name.lower() in ("index", "id", "row", "level_0")
        if name.startswith("Unnamed") or (
            is_label and column.is_unique
        ):
            sys.exit(
                f"Column {name!r} looks like a saved index, not an "
                "input. Delete it, or name the inputs that you want."
            )


def with_decimal_points(table: pd.DataFrame) -> pd.DataFrame:
    """Read 1,5 as 1.5, unless a comma could mean thousands."""
    text = table.select_dtypes(exclude=["number", "bool"]).astype(str)
    sure = r"-?(\d+,(\d\d?|\d{4,})|0,\d+)"
    if not any(text[c].str.fullmatch(sure).any() for c in text):
        return table
    for name, column in table.items():
        if name in text:
            has_points = text[name].str.contains(".", regex=False)
            table[name] = text[name].str.replace(",", ".")
        else:
            has_points = column % 1 > 0
        if has_points.any():
            sys.exit(
                f"Column {name!r} has points, but the file also has "
                "decimal commas. Use one style throughout."
            )
    return table


def as_numbers(table: pd.DataFrame) -> np.ndarray:
    numbers = table.apply(pd.to_numeric, errors="coerce").astype(float)
    for name in table:
        if (bad := table.index[~np.isfinite(numbers[name])]).empty:
            continue
        where, value = (
            f"Column {name!r}, line {bad[0]}",
            table[name][bad[0]],
        )
        if pd.isna(value):
            sys.exit(f"{where}: a value is missing. Fill or delete it.")
        sys.exit(
            f"{where}: {str(value)!r} is not a plain number. Remove "
            "units and thousands separators, fill in or delete "
            "missing values, and turn categories into dummies."
        )
    return np.asarray(numbers)


def fit(
    data: np.ndarray, inputs: list[str]
) -> tuple[np.ndarray, float]:
    """The coefficients and the RSS. The target is the last column."""
    for name, spread in zip(inputs, np.ptp(data, axis=0)):
        if spread == 0:
            sys.exit(
                f"Column {name!r} is constant, so it is collinear "
                "with the intercept. Leave it out."
            )
    # Centring and scaling keep QR accurate, whatever the units.
    mean = data.mean(axis=0)
    X, y = data[:, :-1] - mean[:-1], data[:, -1] - mean[-1]
    size = np.linalg.norm(X, axis=0)
    Q, R = np.linalg.qr(X / size)
    for j, name in enumerate(inputs):
        if abs(R[j, j]) < 1e-7:
            mix = np.linalg.solve(R[:j, :j], R[:j, j])
            others = [c for c, w in zip(inputs, mix) if abs(w) > 1e-6]
            sys.exit(
                f"Column {name!r} is collinear with {others}: it can "
                "be made from them. Leave one of these out."
            )
    slopes = np.linalg.solve(R, Q.T @ y) / size
    rss = np.sum((y - X @ slopes) ** 2)
    return np.array([mean[-1] - slopes @ mean[:-1], *slopes]), rss


def main(path: str, target: str, *named: str) -> None:
    table = read_table(path, target)
    if not named:
        refuse_row_labels(table.drop(columns=target))
    inputs = list(named) or [c for c in table if c != target]
    check_names(table, [*inputs, target])
    n, p = len(table), len(inputs)
    if p == 0:
        sys.exit(f"There is no input column beside {target!r}.")
    if n <= p:
        sys.exit(f"{n} rows are too few for {p + 1} coefficients.")
    data = as_numbers(with_decimal_points(table[[*inputs, target]]))
    if n > 4 and np.allclose(data[:-1].sum(axis=0), data[-1], 1e-9, 0):
        sys.exit(f"Line {table.index[-1]} holds totals. Delete it.")

    beta, rss = fit(data, inputs)
    results = list(zip(["intercept", *inputs], beta))
    results.append(("RSS", rss))
    if n > p + 1:
        results.append(("RSE", np.sqrt(rss / (n - p - 1))))
    else:
        print("RSE is undefined: it needs more rows than coefficients.")
    if np.ptp(data[:, -1]) > 0:
        results.append(("R^2", 1 - rss / (n * data[:, -1].var())))
    else:
        print(f"R^2 is undefined: {target!r} never changes.")
    print(f"{target}, fitted to {n} rows")
    for name, value in results:
        print(f"{name:<12} {value: #.8g}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit("Usage: python fit_csv.py DATA.csv TARGET [INPUT ...]")
    try:
        main(*sys.argv[1:])
    except UnicodeDecodeError:
        sys.exit(f"{sys.argv[1]} is not UTF-8. Save it as 'CSV UTF-8'.")
    except pd.errors.ParserWarning:
        sys.exit("The rows have more values than the header has names.")
    except (OSError, csv.Error, pd.errors.ParserError) as problem:
        sys.exit(f"Cannot read {sys.argv[1]}: {problem}".strip())
