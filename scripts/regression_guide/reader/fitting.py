"""Makes a reading's dummies, and fits it by least squares."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from lab_useful import useful_columns

from regression_guide.reader.choices import FileError
from regression_guide.reader.reading import Reading
from regression_guide.reader.wording import counted, listed, quoted

MOST_COEFFICIENTS = 1000
NUMBERS_AT_ONCE = 500_000


@dataclass
class Design:
    """The clean table: only numbers, with no gaps."""

    X: np.ndarray
    y: np.ndarray
    names: list[str]  # of the columns of X
    sources: list[str]  # for each of those, the file's column that it comes from
    target: str
    lines: np.ndarray  # of the file, for each row
    notes: list[str]


@dataclass
class Fit:
    design: Design
    stand_ins: np.ndarray  # see `stand_in_rows`
    beta: np.ndarray  # the intercept, then the slopes
    residuals: np.ndarray
    scores: dict[str, float]  # the RSS, and the RSE and R^2 where they are defined


def blocks_of(X: np.ndarray) -> list[slice]:
    """Cut the rows into blocks, so that no copy of a large table is needed."""
    size = max(NUMBERS_AT_ONCE // X.shape[1], 4 * X.shape[1])
    return [slice(start, start + size) for start in range(0, len(X), size)]


def stand_in_rows(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Make a few rows with the covariances of the real ones, and means of zero. The target is the last column.

    Least squares depends on nothing else. So these give the same slopes as a million rows, in far less time.
    """
    first = np.append(X[0], y[0])  # measured from this, a column that never changes is exactly zero
    blocks = blocks_of(X)
    mean = sum((np.column_stack([X[block], y[block]]) - first).sum(axis=0) for block in blocks) / len(X)
    triangle = np.zeros((0, len(first)))
    for block in blocks:
        centred = np.column_stack([X[block], y[block]]) - first - mean
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, centred]), mode="r"))
    return np.asarray(np.vstack([triangle, -triangle]) * np.sqrt(len(triangle) / len(X)))


def slopes_from(inputs: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Fit columns whose means are zero. Scaling them first keeps it accurate, whatever their units."""
    sizes = np.linalg.norm(inputs, axis=0)
    return np.asarray(np.linalg.lstsq(inputs / sizes, target, rcond=None)[0] / sizes)


def with_dummy_columns(reading: Reading) -> Design:
    is_used = reading.rows.is_used
    names, sources, notes = [], [], []
    label_places: list[int | None] = []  # for each dummy, the label that it stands for
    for name in reading.inputs:
        column = reading.columns[name]
        counts = np.bincount(column.values[is_used].astype(int)) if column.labels else np.zeros(0)
        places = np.flatnonzero(counts).tolist()
        if column.labels and len(places) > 1:
            lone = [quoted(column.labels[place]) for place in places if counts[place] == 1]
            if lone:
                notes.append(
                    f"In {name}, a label with only one row is fitted exactly. Check {listed(lone)} for a slip."
                )
            notes.append(
                f"The baseline of {name} is {column.labels[places[0]]}. Its other labels are compared with that."
            )
            names += [f"{name} ({column.labels[place]})" for place in places[1:]]
            sources += [name] * len(places[1:])
            label_places += places[1:]
        else:
            names.append(name)
            sources.append(name)
            label_places.append(None)

    count = int(is_used.sum())
    if len(names) >= MOST_COEFFICIENTS:
        raise FileError(f"The inputs need {len(names) + 1:,} coefficients, and the most is {MOST_COEFFICIENTS:,}.")
    X = np.empty((count, len(names)))
    for j, (source, place) in enumerate(zip(sources, label_places)):
        values = reading.columns[source].values[is_used]
        X[:, j] = values if place is None else values == place
    y = reading.columns[reading.target].values[is_used]
    return Design(X, y, names, sources, reading.target, reading.rows.lines[is_used], notes)


def why_redundant(j: int, kept: list[int], stand_ins: np.ndarray, names: list[str]) -> str:
    if not stand_ins[:, j].any():
        return "it never changes in the rows that are used"
    earlier = [other for other in kept if other < j]
    sizes = np.linalg.norm(stand_ins, axis=0)
    shares = slopes_from(stand_ins[:, earlier], stand_ins[:, j]) * sizes[earlier] / sizes[j]
    makers = [names[other] for other, share in zip(earlier, shares) if abs(share) > 1e-6]
    return f"it can be worked out exactly from {listed(makers)}"


def without_redundant_columns(design: Design) -> np.ndarray:
    """Take out of the design each column that adds nothing to those before it, and give the stand-in rows."""
    stand_ins, count = stand_in_rows(design.X, design.y), len(design.y)
    kept = useful_columns(stand_ins[:, :-1])
    if len(design.names) >= count and len(kept) == count - 1:
        raise FileError(
            f"With {counted(count, 'row')} there cannot be {len(design.names) + 1:,} coefficients, because many fits "
            "would be perfect. Use fewer inputs, or more rows."
        )
    if not kept:
        raise FileError(f"There is no slope to find, because {listed(design.names)} never changes in the rows used.")
    if len(kept) < len(design.names):
        for j in sorted(set(range(len(design.names))) - set(kept)):
            design.notes.append(f"Left out {design.names[j]}: {why_redundant(j, kept, stand_ins, design.names)}.")
        design.X = design.X[:, kept]
        design.names = [design.names[j] for j in kept]
        design.sources = [design.sources[j] for j in kept]
    return stand_ins[:, [*kept, -1]]


def fit_reading(reading: Reading) -> Fit:
    design = with_dummy_columns(reading)
    stand_ins = without_redundant_columns(design)
    X, y = design.X, design.y
    slopes = slopes_from(stand_ins[:, :-1], stand_ins[:, -1])
    intercept = y.mean() - slopes @ X.mean(axis=0)
    residuals = y - intercept - X @ slopes
    rss = len(y) * np.mean((stand_ins[:, -1] - stand_ins[:, :-1] @ slopes) ** 2)
    tss = len(y) * np.mean(stand_ins[:, -1] ** 2)

    # What is left by rounding alone is shown as zero.
    if abs(intercept) < 1e-13 * np.abs(y).max():
        intercept = 0
    if rss < 1e-26 * tss:
        rss, residuals = 0, np.zeros(len(y))
    slopes[np.abs(slopes) * stand_ins[:, :-1].std(axis=0) < 1e-13 * y.std()] = 0

    scores = {"RSS": float(rss)}
    freedom = len(y) - len(slopes) - 1
    if freedom > 0:
        scores["RSE"] = float(np.sqrt(rss / freedom))
    else:
        design.notes.append("RSE is undefined: it needs more rows than coefficients.")
    if tss > 0:
        scores["R^2"] = float(1 - rss / tss)
    else:
        design.notes.append(f"R^2 is undefined: {design.target} never changes.")
    return Fit(design, stand_ins, np.append(intercept, slopes), residuals, scores)
