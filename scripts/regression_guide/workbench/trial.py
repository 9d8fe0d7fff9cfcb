"""Takes a clean table through the lab's own steps: split, scale, fit by formula and by descent, and test."""

import contextlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from lab_descent import descend, rate_limit
from lab_fit import predict
from lab_knn import knn_predict, knn_scores
from lab_scale import scale, unscale
from lab_score import compare, mse
from lab_settle import has_settled, why_unsettled
from lab_split import split
from lab_useful import useful_columns

from regression_guide.reader.choices import FileError
from regression_guide.reader.fitting import Design, slopes_from, stand_in_rows
from regression_guide.reader.wording import counted, listed
from regression_guide.workbench.settings import Settings

FEWEST_TO_SPLIT = 10
# KNN's time grows with the training rows times the test rows, so both are capped, as they are in lab.py.
KNN_TRAINING_ROWS, KNN_TEST_ROWS = 4000, 1000


@dataclass
class Trial:
    settings: Settings  # with a test share of 0 if there were too few rows to hold any back
    training_rows: int
    test_rows: int
    kept: list[int]  # the design's columns that add something in the training rows
    notes: list[str]
    formula: np.ndarray = field(init=False)  # the coefficients, in the original units
    descent: np.ndarray = field(init=False)
    rate: float = field(init=False)
    limit: float = field(init=False)  # of the rate
    losses: np.ndarray = field(init=False)
    training_mse: float = field(init=False)
    why_unsettled: str = ""
    epochs_needed: int = 0
    test_mse: dict[str, float] = field(default_factory=dict)
    test_variance: dict[str, float] = field(default_factory=dict)  # of the rows on which each model was scored
    mse_by_k: list[float] = field(default_factory=list)
    k: int = 1

    @property
    def loss_factor(self) -> int:
        """Give what the MSE is multiplied by to make the chosen loss. Its gradient is multiplied by the same."""
        return self.training_rows if self.settings.loss == "rss" else 1


def why_no_split(design: Design, test_share: float) -> str:
    count, coefficients = len(design.y), len(design.names) + 1
    held_back = round(test_share * count)
    if count < FEWEST_TO_SPLIT:
        return f"A test needs at least {FEWEST_TO_SPLIT} rows, so none were held back."
    if held_back == 0:
        return f"That share of {count} rows is less than one row, so none were held back."
    if count - held_back < max(coefficients, 3):
        left = counted(count - held_back, "row")
        return f"A split would leave only {left} to find {coefficients} coefficients, so none were held back."
    return ""


def run_descent(trial: Trial, stand_ins: np.ndarray, y_mean: float) -> np.ndarray:
    """Descend on the stand-in rows. They have the training rows' MSE at any coefficients, so the steps are the same."""
    inputs, target = scale(stand_ins[:, :-1], stand_ins[:, :-1]), stand_ins[:, -1] + y_mean
    trial.limit = rate_limit(inputs) / trial.loss_factor
    trial.rate = trial.settings.rate or trial.limit / 2
    with contextlib.redirect_stdout(io.StringIO()):  # the page has its own warning of a rate that diverges
        found, losses = descend(inputs, target, trial.settings.epochs, trial.rate * trial.loss_factor)
    trial.losses = np.array(losses) * trial.loss_factor
    return found


def run_knn(trial: Trial, training: tuple[np.ndarray, np.ndarray], test: tuple[np.ndarray, np.ndarray]) -> None:
    Z_train, y_train = (part[:KNN_TRAINING_ROWS] for part in training)
    Z_test, y_test = (part[:KNN_TEST_ROWS] for part in test)
    trial.mse_by_k = knn_scores(Z_train, y_train).tolist()
    trial.k = int(np.argmin(trial.mse_by_k)) + 1
    trial.test_mse["KNN"] = mse(y_test, knn_predict(Z_train, y_train, Z_test, trial.k))
    trial.test_variance["KNN"] = float(y_test.var())
    if (len(y_train), len(y_test)) != (trial.training_rows, trial.test_rows):
        trial.notes.append(
            f"KNN is slow on a large table, so it learnt from a random {len(y_train):,} of the training rows, and was "
            f"scored on {len(y_test):,} test rows. With every row it would probably do a little better."
        )


def run_trial(design: Design, settings: Settings, progress: Callable[[str, float], None]) -> Trial:
    progress("Fitting the training rows", 0)
    notes = []
    if settings.test_share and (why := why_no_split(design, settings.test_share)):
        notes.append(why)
        settings = settings._replace(test_share=0)
    X_train, X_test, y_train, y_test = design.X, design.X[:0], design.y, design.y[:0]
    if settings.test_share:
        X_train, X_test, y_train, y_test = split(design.X, design.y, settings.test_share, settings.seed)

    stand_ins = stand_in_rows(X_train, y_train)
    kept = useful_columns(stand_ins[:, :-1])
    if not kept or not stand_ins[:, -1].any():
        still = design.target if kept else listed(design.names)
        raise FileError(f"There is nothing to learn, because {still} never changes in the training rows.")
    if len(kept) < len(design.names):
        unused = [name for j, name in enumerate(design.names) if j not in kept]
        notes.append(f"Left out of this fit, as adding nothing in the training rows: {listed(unused)}.")
        X_train, X_test, stand_ins = X_train[:, kept], X_test[:, kept], stand_ins[:, [*kept, -1]]
    trial = Trial(settings, len(y_train), len(y_test), kept, notes)
    Z_train = scale(X_train, X_train)
    slopes = slopes_from(stand_ins[:, :-1], stand_ins[:, -1])
    exact = np.append(y_train.mean(), slopes * X_train.std(axis=0))
    trial.training_mse = mse(y_train, predict(exact, Z_train))

    progress("Descending", 0.3)
    found = run_descent(trial, stand_ins, y_train.mean())
    trial.formula, trial.descent = unscale(exact, X_train), unscale(found, X_train)
    if not has_settled(found, exact, y_train):
        names = [design.names[j] for j in kept]
        trial.why_unsettled, trial.epochs_needed = why_unsettled(
            Z_train, y_train, exact, names, settings.rate, settings.loss
        )

    if settings.test_share:
        progress("Trying KNN", 0.5)
        Z_test = scale(X_test, X_train)
        trial.test_mse = compare(
            y_train, y_test, {"formula": predict(exact, Z_test), "descent": predict(found, Z_test)}
        )
        trial.test_variance = dict.fromkeys(trial.test_mse, float(y_test.var()))
        run_knn(trial, (Z_train, y_train), (Z_test, y_test))
    return trial
