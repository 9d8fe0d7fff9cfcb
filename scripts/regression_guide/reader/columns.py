"""Holds how one column was read."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from regression_guide.reader.choices import Question
from regression_guide.reader.marks import Mark
from regression_guide.reader.stored import Cells
from regression_guide.reader.wording import listed, quoted

MOST_LABELS = 30  # in an input, unless the student asks for it
MOST_LABELS_IF_CHOSEN = 100


@dataclass
class Column:
    name: str
    cells: Cells
    mark: Mark
    values: np.ndarray  # for each row, its number or its label's place in `labels`, or nan for a gap
    labels: list[str] | None = None  # with the baseline first. A column of numbers has none.
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # asked only if the column is used
    why_unused: str = ""

    @property
    def is_gap(self) -> np.ndarray:
        return np.asarray(np.isnan(self.values))


def examples_of(cells: Cells, marked: np.ndarray) -> str:
    texts = cells.texts()
    return listed(dict.fromkeys(quoted(texts[row]) for row in np.flatnonzero(marked)), 3)
