"""Reads a column as numbers, and asks about the cells that are unlike the rest."""

from __future__ import annotations

from collections import Counter

import numpy as np

from regression_guide.reader.choices import Answer, Choice, Choices, Question
from regression_guide.reader.columns import MOST_LABELS, Column, examples_of
from regression_guide.reader.marks import Mark
from regression_guide.reader.rows import Rows
from regression_guide.reader.stored import Cells, read_number
from regression_guide.reader.wording import listed, on_lines, quoted

SCALES = {"": 1, "%": 0.01, "k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "bn": 1e9}


def has_few_labels(cells: Cells, is_used: np.ndarray) -> bool:
    _, places = cells.labels
    return bool(len(np.unique(places[is_used])) <= min(MOST_LABELS, is_used.sum() / 2))


def usual_style(cells: Cells, is_used: np.ndarray) -> tuple[str, str]:
    """Give the currency and the unit that most of a column's numbers have."""
    moneys: Counter[str] = Counter()
    units: Counter[str] = Counter()
    for form, count in cells.forms_in(is_used):
        units[form.unit] += count
        if form.money:
            moneys[form.money] += count
    return max(moneys, key=moneys.__getitem__, default=""), max(units, key=units.__getitem__, default="")


def scales_of(cells: Cells) -> np.ndarray:
    """Give what each cell's number is multiplied by, if a unit such as % or k is taken to be a scale."""
    return np.asarray(np.array([SCALES.get(form.unit, 1) if form else 1 for form in cells.forms])[cells.shape_of])


def unit_answers(column: Column, is_odd: np.ndarray, rows: Rows) -> list[Answer]:
    """Offer the ways to read numbers whose units differ, each with what it would make of a cell."""
    cells, answers = column.cells, []
    texts, values, scales = cells.texts(), cells.numbers(column.mark.sign), scales_of(cells)
    units = {form.unit for form, _ in cells.forms_in(rows.is_used)}
    if len(units) > 1 and units <= SCALES.keys():
        row = int(np.argmax((scales != 1) & rows.is_used))
        label = f"Scale them, so that {quoted(texts[row])} is {values[row] * scales[row]:.10g}"
        answers.append(Answer(label, [Choice("scaled", column.name)]))
    with_unit = cells.where_number(lambda form: form.unit or form.money) & np.isfinite(values) & rows.is_used
    if np.isfinite(values[is_odd]).any():
        row = int(np.argmax(with_unit & is_odd if (with_unit & is_odd).any() else with_unit))
        label = f"Ignore the units, so that {quoted(texts[row])} is {values[row]:.10g}"
        answers.append(Answer(label, [Choice("same-unit", column.name)]))
    return answers


def odd_cells_question(column: Column, is_odd: np.ndarray, rows: Rows) -> Question:
    name, cells = column.name, column.cells
    answers = unit_answers(column, is_odd, rows)
    if has_few_labels(cells, rows.is_used):
        answers.append(Answer("The column holds labels", [Choice("category", name)]))
    answers.append(Answer("Leave those rows out", [Choice("numbers", name)]))
    answers.append(Answer("Leave the column out", [Choice("leave-out", name)]))
    usual = cells.texts()[int(np.argmax(~column.is_gap & rows.is_used))]
    return Question(
        f"{name} mostly holds numbers such as {quoted(usual)}, but has {examples_of(cells, is_odd)} on "
        f"{on_lines(rows.lines[is_odd].tolist())}. What should be done with it?",
        answers,
    )


def unit_or_label_questions(column: Column, unit: str) -> list[Question]:
    """Ask about a few repeated cells such as 1A and 2A. With a space, as in 36 months, the word is surely a unit."""
    joined = [cell for cell in column.cells.examples if cell.removesuffix(unit)[-1:].isdigit() and cell.endswith(unit)]
    if not joined:
        return []
    answers = [
        Answer(f"An amount of {unit}", [Choice("numbers", column.name)]),
        Answer("A label", [Choice("category", column.name)]),
    ]
    return [Question(f"In {column.name}, is {quoted(joined[0])} an amount or a label?", answers)]


def note_how_numbers_are_written(column: Column, is_used: np.ndarray) -> None:
    """Show an example of each sign, currency and unit, where a cell is not written as Python would write it."""
    cells, is_read = column.cells, is_used & ~column.is_gap
    is_dressed = is_read & ~cells.is_plain(column.mark.sign)
    if column.mark.sign == ",":
        is_dressed |= is_read & cells.where_number(lambda form: form.is_in_doubt)
    places = np.flatnonzero(is_dressed)
    if not len(places):
        return
    texts = cells.texts()
    readings: dict[tuple[float, str, str], str] = {}
    for row in np.sort(places[np.unique(cells.shape_of[places], return_index=True)[1]]):
        form, value = cells.forms[cells.shape_of[row]], column.values[row]
        assert form
        readings.setdefault((np.sign(value), form.money, form.unit), f"{quoted(texts[row])} as {value:.10g}")
    column.notes.append(f"Read {listed(readings.values())}.")


def is_named_gap(cells: Cells, mark: str, gaps: list[str]) -> np.ndarray:
    """Mark the cells that the student has called gaps. A number matches however it is written."""
    marked = np.zeros(len(cells.shape_of), dtype=bool)
    for gap in gaps:
        marked |= cells.numbers(mark) == read_number(gap, ".")
        labels, places = cells.labels
        if gap in labels:
            marked |= places == labels.index(gap)
    return marked


def as_numbers(name: str, cells: Cells, mark: Mark, rows: Rows, choices: Choices) -> Column | None:
    """Read a column as numbers, or give None if it holds labels."""
    kind, values = choices.option("kind", name), cells.numbers(mark.sign)
    is_gap = cells.is_gap_word | is_named_gap(cells, mark.sign, choices.values("gap", name))
    is_filled = rows.is_used & ~is_gap
    is_readable = is_filled & np.isfinite(values)
    money, unit = usual_style(cells, is_filled)
    is_usual = is_readable & cells.where_number(lambda form: form.unit == unit and form.money in (money, ""))
    if kind == "same-unit":
        is_usual = is_readable
    if kind == "scaled":
        is_usual = is_readable & cells.where_number(lambda form: form.unit in SCALES and form.money in (money, ""))
        values = values * scales_of(cells)
    is_odd = is_filled & ~is_usual

    if not kind and is_odd.any():
        words = (is_filled & ~cells.is_number).sum() / is_filled.sum()
        are_units_labels = unit not in SCALES and has_few_labels(cells, is_filled)  # as in 2Bed and Studio
        if words > 0.5 or are_units_labels or (words > 0.2 and words * is_filled.sum() > MOST_LABELS):
            return None

    if not is_usual.all():
        values = np.where(is_usual, values, np.nan)
    column = Column(name, cells, mark, values)
    note_how_numbers_are_written(column, rows.is_used)
    is_worded_gap = rows.is_used & is_gap & cells.where(bool)
    if is_worded_gap.any():
        column.notes.append(f"Read {examples_of(cells, is_worded_gap)} as a gap.")
    if is_odd.any() and kind:
        column.notes.append(f"Read {examples_of(cells, is_odd)} as a gap, because it is not a number like the rest.")
    elif is_odd.any():
        column.questions.append(odd_cells_question(column, is_odd, rows))
    elif not kind and unit not in SCALES and has_few_labels(cells, is_filled):
        column.questions += unit_or_label_questions(column, unit)
    return column
