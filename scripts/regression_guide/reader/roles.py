"""Decides which columns are inputs. The data can settle that, and a name can only raise a question."""

from __future__ import annotations

import re

import numpy as np

from regression_guide.reader.choices import Answer, Choices, Question, for_each
from regression_guide.reader.columns import MOST_LABELS, MOST_LABELS_IF_CHOSEN, Column
from regression_guide.reader.rows import Rows
from regression_guide.reader.wording import listed

SOUNDS_LIKE_AN_ID = re.compile(r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z]I[Dd]|[A-Z]{1,3}ID")
SOUNDS_LIKE_A_CODE = re.compile(r"(?i:(.*[\W_])?zip|.*code)")
SOUNDS_LIKE_A_SERIAL = re.compile(r"(?i:.+[\W_](no|nr|num|number)\.?)")  # as in Roll No
SOUNDS_LIKE_A_DATE = re.compile(r"(?i:(.*[\W_])?date([\W_].*)?)")
PACKED_DATE = re.compile(r"(19|20)\d\d[01]\d[0-3]\d")  # as in 20240129
FEWEST_TO_JUDGE = 10  # rows
MOST_TO_JUDGE = 5000
CLEAR_LINK = 2.5  # standard errors


def given_values(column: Column, rows: Rows) -> np.ndarray:
    return np.asarray(column.values[rows.is_used & ~column.is_gap])


def why_unusable(column: Column, rows: Rows) -> str:
    """Give the reason why a column cannot be a useful input, if there is one."""
    values, count = given_values(column, rows), rows.is_used.sum()
    if 2 * len(values) <= count and not column.questions:
        return "half or more of its cells are gaps"
    if len(values) and np.ptp(values) == 0 and not column.questions:
        return "it never changes"
    if column.labels is not None and len(column.labels) > min(MOST_LABELS, max(2, count / 2)):
        return f"it is not numbers, and has too many labels for dummies ({len(column.labels):,})"
    return ""


def holds_whole_numbers(column: Column, rows: Rows) -> bool:
    is_dressed = any(form and (form.money or form.unit) for form in column.cells.forms)
    return not is_dressed and not np.any(given_values(column, rows) % 1)


def are_all_different(values: np.ndarray) -> bool:
    return len(np.unique(values)) == len(values)


def counts_the_rows(values: np.ndarray) -> bool:
    """Say whether whole numbers go up in ones, allowing for some deleted rows, and in a long column for shuffling."""
    steps = np.diff(np.sort(values) if len(values) >= 3 * FEWEST_TO_JUDGE else values)
    return bool(len(steps) > 1 and steps.min() > 0 and np.mean(steps == 1) >= 0.8)


def could_matter(column: Column, others: list[Column], target: Column, rows: Rows) -> bool:
    """Say whether a column may help to predict the target, as a count of days or years might."""
    used = np.flatnonzero(rows.is_used)
    sample = used[:: 1 + len(used) // MOST_TO_JUDGE]
    table = np.column_stack([one.values[sample] for one in [*others, column, target]])
    table = table[~np.isnan(table).any(axis=1)]
    freedom = len(table) - table.shape[1]
    if len(table) < FEWEST_TO_JUDGE or freedom < FEWEST_TO_JUDGE / 2:
        return True
    table = table - table.mean(axis=0)
    table /= np.where(table.any(axis=0), np.abs(table).max(axis=0), 1)
    known, pair = table[:, :-2], table[:, -2:]
    own, wanted = (pair - known @ np.linalg.lstsq(known, pair, rcond=None)[0]).T  # what the others cannot explain
    shared = (own @ wanted) ** 2
    return bool(shared * freedom >= CLEAR_LINK**2 * ((own @ own) * (wanted @ wanted) - shared))


def naming_question(names: list[str]) -> Question:
    return Question(
        f"The numbers in {listed(names)} may only count or name the rows. Do they measure something?",
        [
            Answer("No, leave them out", for_each("leave-out", names)),
            Answer("Yes, use them", for_each("use", names)),
        ],
    )


def code_question(column: Column, rows: Rows) -> Question:
    name = column.name
    answers = [Answer("Quantities", for_each("numbers", [name]))]
    answers.append(Answer("Codes: leave the column out", for_each("leave-out", [name])))
    if len(np.unique(given_values(column, rows))) <= min(MOST_LABELS_IF_CHOSEN, rows.is_used.sum() / 2):
        answers.append(Answer("Codes: make a dummy for each", for_each("category", [name])))
    return Question(f"Are the numbers in {name} quantities, or codes for places or things?", answers)


def looks_like_dates(column: Column) -> bool:
    filled = [cell for cell, form in zip(column.cells.examples, column.cells.forms) if form]
    return bool(SOUNDS_LIKE_A_DATE.fullmatch(column.name) or (filled and all(map(PACKED_DATE.fullmatch, filled))))


def date_question(name: str) -> Question:
    return Question(
        f"{name} may hold dates. Written as 29.01 or 20240129, dates do not go up in even steps, so a slope on them "
        "means nothing. Are its numbers a plain count, such as of days or years?",
        [
            Answer("No, leave it out", for_each("leave-out", [name])),
            Answer("Yes, use it", for_each("numbers", [name])),
        ],
    )


def looks_like_a_serial(name: str, values: np.ndarray) -> bool:
    return bool(SOUNDS_LIKE_A_SERIAL.fullmatch(name)) and are_all_different(values)


def looks_like_a_code(column: Column) -> bool:
    has_leading_zeros = any(re.fullmatch(r"0\d+", cell) for cell in column.cells.examples)
    return has_leading_zeros or bool(SOUNDS_LIKE_A_CODE.fullmatch(column.name))


def assign_roles(
    candidates: list[Column], target: Column, unnamed: list[str], rows: Rows, choices: Choices
) -> list[Question]:
    """Set `why_unused` on each column that is no input, and give the questions about the rest."""
    for column in candidates:
        role = choices.option("role", column.name)
        is_chosen_category = choices.option("kind", column.name) == "category"
        if role == "leave-out":
            column.why_unused = "that is your choice"
        elif role != "use" and not is_chosen_category:
            column.why_unused = why_unusable(column, rows)

    usable = [column for column in candidates if not column.why_unused]
    numeric = [column for column in usable if column.labels is None]
    # These include the columns that the student has left out, so that one answer does not bring a new question.
    gapless = [column for column in candidates if column.labels is None and not column.is_gap[rows.is_used].any()]
    measures = [column for column in gapless if not counts_the_rows(given_values(column, rows))]
    in_doubt, questions = [], []
    for column in numeric:
        if choices.option("kind", column.name):
            continue
        if looks_like_dates(column):
            questions.append(date_question(column.name))
            continue
        if not holds_whole_numbers(column, rows):
            continue
        is_open = not choices.option("role", column.name) and len(usable) > 1
        values = given_values(column, rows)
        sounds_like_an_id = bool(SOUNDS_LIKE_AN_ID.fullmatch(column.name))
        if is_open and column.name in unnamed and are_all_different(values):
            column.why_unused = "it has no name, and only numbers the rows"
        elif is_open and counts_the_rows(values):
            starts_at_the_top = values.min() in (0, 1)
            if sounds_like_an_id or (starts_at_the_top and not could_matter(column, measures, target, rows)):
                column.why_unused = "it only counts the rows"
            else:
                in_doubt.append(column.name)
        elif is_open and (sounds_like_an_id or looks_like_a_serial(column.name, values)):
            in_doubt.append(column.name)
        elif looks_like_a_code(column):
            questions.append(code_question(column, rows))
    return [naming_question(in_doubt), *questions] if in_doubt else questions
