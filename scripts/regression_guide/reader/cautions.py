"""Looks at a fit for what deserves a second look. This is the net for whatever the reader's rules did not foresee."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from regression_guide.reader.choices import Answer, Choice
from regression_guide.reader.fitting import Fit, blocks_of
from regression_guide.reader.wording import listed, percentage

MOST_OF_A_KIND = 3
HIGH_DISTANCE = 2
FEW_TO_FIT, HIGH_DISTANCE_AMONG_FEW = 10, 10  # under this many rows, every one at an end moves the fit a little
HIGH_VIF = 10
NEAR_PERFECT = 0.999  # R^2


class Caution(NamedTuple):
    topic: str  # by which the page finds the lesson
    text: str
    remedies: Sequence[Answer] = ()


def scaled_inverse(fit: Fit) -> tuple[np.ndarray, np.ndarray]:
    """Give the inputs' spreads, and the inverse of their matrix of correlations."""
    inputs = fit.stand_ins[:, :-1]
    spreads = inputs.std(axis=0)
    root = np.linalg.pinv(inputs / spreads / np.sqrt(len(inputs)))
    return spreads, root @ root.T


def rows_that_move_the_fit(fit: Fit, spreads: np.ndarray, inverse: np.ndarray) -> list[Caution]:
    """Name the rows whose Cook's distance is high, with the noise measured from the other rows."""
    design, residuals, rss = fit.design, fit.residuals, fit.scores["RSS"]
    count, coefficients = len(residuals), len(fit.beta)
    if not rss or count < coefficients + 2:
        return []
    mean = design.X.mean(axis=0)
    leverage = np.empty(count)
    for block in blocks_of(design.X):
        scaled = (design.X[block] - mean) / spreads
        leverage[block] = (1 + np.sum(scaled @ inverse * scaled, axis=1)) / count
    # A row with a dummy of its own is fitted exactly, and moves nothing else.
    misses = np.divide(residuals, 1 - leverage, out=np.zeros(count), where=leverage < 1 - 1e-9)
    noise = np.maximum(rss - residuals * misses, 1e-12 * rss) / (count - coefficients - 1)
    distances = misses**2 * leverage / (coefficients * noise)

    high = HIGH_DISTANCE_AMONG_FEW if count < FEW_TO_FIT else HIGH_DISTANCE
    findings, remedies = [], []
    for row in np.argsort(-distances)[:MOST_OF_A_KIND]:
        if distances[row] > high:
            shifts = inverse @ ((design.X[row] - mean) / spreads) * misses[row] / count
            j = int(np.argmax(np.abs(shifts) / np.sqrt(np.diag(inverse))))
            slope, line = fit.beta[j + 1], str(design.lines[row])
            findings.append(
                f"Line {line} moves the fit by itself. Without that row, the coefficient of {design.names[j]} would be "
                f"{slope - shifts[j] / spreads[j]:.4g} and not {slope:.4g}."
            )
            remedies.append(Answer(f"Leave out line {line}", [Choice("drop-line", value=line)]))
    advice = "Check that such a row is not a slip, a total or a code for a missing value. If it is real, keep it."
    return [Caution("outliers", " ".join([*findings, advice]), remedies)] if findings else []


def inputs_that_copy_others(fit: Fit, inverse: np.ndarray) -> list[Caution]:
    """Name the inputs with a high VIF. A category's dummies always move together, so they are passed over."""
    names, vifs = fit.design.names, np.diag(inverse)
    correlations = np.atleast_2d(np.corrcoef(fit.stand_ins[:, :-1].T))
    findings: list[str] = []
    remedies = []
    named: set[int] = set()
    for j in np.argsort(-vifs).tolist():
        is_dummy = names[j] != fit.design.sources[j]
        if vifs[j] <= HIGH_VIF or is_dummy or j in named or len(findings) == MOST_OF_A_KIND:
            continue
        weights = -inverse[j] * correlations[j]  # each other input's share in explaining this one
        partners = [other for other in np.argsort(-weights)[:3].tolist() if weights[other] > weights.max() / 3]
        named.update(partners)
        findings.append(
            f"{percentage(1 - 1 / vifs[j]).capitalize()} of the variation in {names[j]} can be worked out from the "
            f"other inputs, mainly {listed(names[other] for other in partners)}."
        )
        remedies.append(Answer(f"Leave out {names[j]}", [Choice("leave-out", names[j])]))
    advice = (
        "This alone does not spoil the predictions. But the fit cannot tell their effects apart, so do not read much "
        "into each one's coefficient."
    )
    text = " ".join(["Some inputs nearly copy others.", *findings, advice])
    return [Caution("collinearity", text, remedies)] if findings else []


def near_perfect_fit(fit: Fit, spreads: np.ndarray) -> list[Caution]:
    design = fit.design
    if fit.scores.get("R^2", 0) < NEAR_PERFECT or "RSE" not in fit.scores:
        return []
    effects = np.abs(fit.beta[1:]) * spreads
    carriers = dict.fromkeys(design.sources[j] for j in np.flatnonzero(effects > effects.max() / 20))
    text = (
        f"The fit is nearly perfect, which is rare with real data. Is an input worked out from {design.target}, or "
        f"is {design.target} worked out from {listed(carriers)}? If so, the model only repeats that sum. Leave out "
        "whatever you would not know when you make a real prediction."
    )
    return [Caution("leak", text)]


def cautions_about(fit: Fit) -> list[Caution]:
    spreads, inverse = scaled_inverse(fit)
    return [
        *near_perfect_fit(fit, spreads),
        *rows_that_move_the_fit(fit, spreads, inverse),
        *inputs_that_copy_others(fit, inverse),
    ]
