"""Keeps track of which rows are in use, and why the others are not."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from regression_guide.reader.choices import Answer, Choice, Question
from regression_guide.reader.wording import on_lines


class LeftOut(NamedTuple):
    reason: str
    lines: list[int]
    can_be_kept: bool = False


@dataclass
class Rows:
    lines: np.ndarray
    is_used: np.ndarray
    is_kept_by_choice: np.ndarray
    left_out: list[LeftOut] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problem: str = ""

    def leave_out(self, marked: np.ndarray, reason: str, can_be_kept: bool = False) -> None:
        marked = marked & self.is_used
        if can_be_kept:
            marked &= ~self.is_kept_by_choice
        if marked.any():
            self.left_out.append(LeftOut(reason, self.lines[marked].tolist(), can_be_kept))
            self.is_used = self.is_used & ~marked

    def ask(self, places: Iterable[int], doubt: str) -> None:
        lines = [str(self.lines[row]) for row in places if not self.is_kept_by_choice[row]]
        if lines:
            answers = [
                Answer(f"Leave out {on_lines(lines)}", [Choice("drop-line", value=line) for line in lines]),
                Answer("It is data", [Choice("keep-line", value=line) for line in lines]),
            ]
            self.questions.append(Question(f"Line {lines[0]} {doubt}. Is it data?", answers))
