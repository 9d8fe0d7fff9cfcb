"""Decides which rows are data, leaving out notes, summaries and any second table."""

from __future__ import annotations

import numpy as np

from regression_guide.reader.choices import Answer, Choice, Choices, Question, plain_name
from regression_guide.reader.marks import Mark
from regression_guide.reader.rows import LeftOut, Rows
from regression_guide.reader.summaries import ask_about_bare_summaries, leave_out_labelled_summaries
from regression_guide.reader.table import Table
from regression_guide.reader.wording import on_lines


def ask_about_a_second_table(table: Table, rows: Rows, is_all_words: np.ndarray, has_numbers: np.ndarray) -> None:
    """Ask about a row of words between rows of numbers, because it may be the header of a second table."""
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


def find_rows(table: Table, marks: dict[str, Mark], choices: Choices) -> Rows:
    kept, dropped = ([int(line) for line in choices.values(option)] for option in ("keep-line", "drop-line"))
    rows = Rows(table.lines, np.ones(len(table.lines), dtype=bool), np.isin(table.lines, kept))
    unknown = [line for line in kept + dropped if line not in table.lines and line not in table.long_lines]
    if unknown:
        rows.problem = f"There is no row of data on {on_lines(unknown)}."
    if table.long_lines:
        rows.left_out.append(LeftOut("more values than the header has names", table.long_lines))
    rows.leave_out(np.isin(table.lines, dropped), "your choice", can_be_kept=True)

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
