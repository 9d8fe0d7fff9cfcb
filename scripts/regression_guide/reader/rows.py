"""Finds the rows that are not data: notes, a repeated header, and totals or averages of the other rows."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from regression_guide.reader.choices import Answer, Choice, Choices, FileError, Question, plain_name
from regression_guide.reader.marks import Mark
from regression_guide.reader.table import Table
from regression_guide.reader.wording import on_lines, quoted

Statistic = Callable[[np.ndarray], object]

# What a row's label may claim that it is. The row is left out only if its numbers bear the claim out.
TOTAL = r".*\b(sub-?)?totals?\b.*"
CLAIMS: dict[str, list[Statistic]] = {
    rf"{TOTAL}|sum": [np.sum, np.mean],
    r"average|avg|mean": [np.mean],
    r"median": [np.median],
    r"min(imum)?": [np.min],
    r"max(imum)?": [np.max],
    r"count": [len],
    r"sd|std|st(d|andard)?\W*dev\w*": [np.std, partial(np.std, ddof=1)],
    r"var(iance)?": [np.var, partial(np.var, ddof=1)],
}
ROWS_AT_EACH_END = 10  # where any summary but a total is looked for
FEWEST_SUMMARISED = 4


class LeftOut(NamedTuple):
    reason: str
    lines: list[int]
    can_be_kept: bool = False


@dataclass
class Rows:
    """Which of a table's rows are still in use, and why the others are not."""

    lines: np.ndarray
    is_used: np.ndarray
    is_kept_by_choice: np.ndarray
    left_out: list[LeftOut] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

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


def is_rounded_from(shown: float, true: object) -> bool:
    """Say whether a number could be another one rounded, or worked out from numbers that were."""
    places = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
    return bool(np.isclose(shown, np.asarray(true), rtol=0.005, atol=0.5 * 10**-places))


def agreement(columns: list[np.ndarray], row: int, others: np.ndarray, statistics: list[Statistic]) -> list[bool]:
    """Say for each number in a row whether it is one of these statistics of the other rows."""
    agrees = []
    for column in columns:
        if np.isfinite(column[row]):
            values = column[others]
            values = values[np.isfinite(values)]
            agrees.append(len(values) > 1 and any(is_rounded_from(column[row], find(values)) for find in statistics))
    return agrees


def claims_in(table: Table, rows: Rows) -> dict[int, tuple[str, list[Statistic]]]:
    """Find the rows with a label such as Total. An Average that comes twice is a category."""
    used = np.flatnonzero(rows.is_used)
    ends = {*used[:ROWS_AT_EACH_END].tolist(), *used[-ROWS_AT_EACH_END:].tolist()}
    patterns = {re.compile(rf"({claim})\W*", re.IGNORECASE): statistics for claim, statistics in CLAIMS.items()}
    any_claim = re.compile("|".join(pattern.pattern for pattern in patterns), re.IGNORECASE)
    claims = {}
    for cells in table.columns.values():
        for shape, label in enumerate(cells.examples):
            if cells.forms[shape] or not any_claim.fullmatch(label):
                continue
            places = np.flatnonzero((cells.shape_of == shape) & rows.is_used).tolist()
            if re.fullmatch(TOTAL, label, re.IGNORECASE) or (len(places) == 1 and places[0] in ends):
                statistics = next(found for pattern, found in patterns.items() if pattern.fullmatch(label))
                claims.update(dict.fromkeys(places, (label, statistics)))
    return claims


def leave_out_labelled_summaries(table: Table, rows: Rows, columns: list[np.ndarray]) -> None:
    """A total may be of all the other rows, or of those since the last total."""
    claims = claims_in(table, rows)
    is_plain = rows.is_used.copy()
    is_plain[list(claims)] = False
    is_summary = np.zeros(len(is_plain), dtype=bool)
    ends = {*sorted(claims)[:ROWS_AT_EACH_END], *sorted(claims)[-ROWS_AT_EACH_END:]}
    unproved: dict[str, list[int]] = {}  # the rows of each label that the numbers do not bear out
    start = 0
    for row, (label, statistics) in sorted(claims.items()):
        groups = [start + np.flatnonzero(is_plain[start:row])]
        if row in ends:
            groups.append(is_plain)
        verdicts = [agreement(columns, row, group, statistics) for group in groups]
        is_summary[row] = any(2 * sum(agrees) > len(agrees) for agrees in verdicts)
        is_only_that_word = not re.search(r"\w\s+\w", label) or label.lower().startswith("grand")
        if not is_summary[row] and is_only_that_word:
            unproved.setdefault(label, []).append(row)
        start = row + 1
    for label, places in unproved.items():
        if len(places) <= ROWS_AT_EACH_END:  # a label that is commoner than that is a category
            rows.ask(places, f"is labelled {quoted(label)}, but its numbers do not come from the other rows")
    rows.leave_out(is_summary, "worked out from the other rows", can_be_kept=True)


def ask_about_bare_summaries(rows: Rows, columns: list[np.ndarray]) -> None:
    """Without a label that we know, a sum or mean at either end could be chance, so it only raises a question."""
    used = np.flatnonzero(rows.is_used)
    if len(used) <= FEWEST_SUMMARISED:
        return
    every_statistic = [find for statistics in CLAIMS.values() for find in statistics]
    most_below = min(ROWS_AT_EACH_END // 2, len(used) - FEWEST_SUMMARISED)
    splits = [(used[:1], used[1:])] + [(used[-count:], used[:-count]) for count in range(most_below, 0, -1)]
    for (row, *below), others in splits:
        # Whole numbers near the middle of a small range often equal a rounded mean.
        has_new_decimals = any(column[row] % 1 > 0 and not np.any(column[others[:1000]] % 1 > 0) for column in columns)
        possible: dict[str, Statistic] = {"sum": np.sum, "mean": np.mean} if has_new_decimals else {"sum": np.sum}
        for word, statistic in possible.items():
            agrees = agreement(columns, row, others, [statistic])
            if len(agrees) > 1 and all(agrees):
                more = [later for later in below if all(agreement(columns, later, others, every_statistic))]
                rows.ask([row, *more], f"is the {word} of the other rows")
                return


def ask_about_a_second_table(table: Table, rows: Rows, is_all_words: np.ndarray, has_numbers: np.ndarray) -> None:
    """A row of other names, with numbers above and below it, may start a table whose columns mean something else."""
    with_numbers = np.flatnonzero(has_numbers & rows.is_used)
    places = np.flatnonzero(is_all_words & rows.is_used)
    places = places[(places > with_numbers.min(initial=len(has_numbers))) & (places < with_numbers.max(initial=0))]
    if not len(places):
        return
    texts = {name: cells.texts() for name, cells in table.columns.items() if name not in table.unnamed}
    for row in places:
        if texts and all(plain_name(cells[row]) == plain_name(name) for name, cells in texts.items()):
            continue  # it is only the header again
        line = str(table.lines[row])
        answers = [
            Answer("Yes: use only the table above it", [Choice("last-line", value=str(table.lines[row - 1]))]),
            Answer("Yes: use only the table below it", [Choice("header", value=line)]),
            Answer("No: it is all one table", [Choice("drop-line", value=line)]),
        ]
        text = f"Line {line} has words where the rows around it have numbers. Does another table start there?"
        rows.questions.append(Question(text, answers))
        return


def chosen_lines(table: Table, choices: Choices, option: str) -> np.ndarray:
    lines = [int(line) for line in choices.values(option)]
    unknown = np.setdiff1d(lines, np.append(table.lines, table.long_lines)).tolist() if lines else []
    if unknown:
        raise FileError(f"There is no row on {on_lines(unknown)}.")
    return np.isin(table.lines, lines)


def find_rows(table: Table, marks: dict[str, Mark], choices: Choices) -> Rows:
    rows = Rows(table.lines, np.ones(len(table.lines), dtype=bool), chosen_lines(table, choices, "keep-line"))
    if table.long_lines:
        rows.left_out.append(LeftOut("more values than the header has names", table.long_lines))
    rows.leave_out(chosen_lines(table, choices, "drop-line"), "your choice", can_be_kept=True)

    if choices.value("last-line"):
        rows.leave_out(table.lines > int(choices.value("last-line")), "below the end of the table")

    numeric = {}
    for name, cells in table.columns.items():
        if cells.is_number.any() and 2 * cells.is_number.sum() >= (~cells.is_gap_word).sum():
            numeric[name] = cells
    if not numeric:
        return rows
    has_numbers = np.any([cells.is_number for cells in numeric.values()], axis=0)
    are_words = [~cells.is_number & ~cells.is_gap_word for cells in numeric.values()]
    if len(numeric) > 1:  # with only one, a word in it is the column's own question
        ask_about_a_second_table(table, rows, np.all(are_words, axis=0), has_numbers)
    is_short = np.isin(table.lines, table.short_lines)
    rows.leave_out(~has_numbers & (np.any(are_words, axis=0) | is_short), "no cell is a number")
    if table.separator == "space":  # a missing value would shift those after it
        rows.leave_out(is_short, "fewer values than the header has names", can_be_kept=True)

    columns = [cells.numbers(marks[name].sign) for name, cells in numeric.items()]
    with np.errstate(all="ignore"):
        leave_out_labelled_summaries(table, rows, columns)
        if not rows.questions:
            ask_about_bare_summaries(rows, columns)
    return rows
