"""Takes a table through the reader's steps, to a reading: every decision, every doubt, and the rows to fit."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from regression_guide.reader.choices import Choices, FileError, Question, column_called, for_each
from regression_guide.reader.columns import MOST_LABELS_IF_CHOSEN, Column, examples_of
from regression_guide.reader.data_rows import find_rows
from regression_guide.reader.gaps import costly_gap_questions, gap_code_questions, gap_word_questions, weigh_gap_words
from regression_guide.reader.label_columns import as_labels
from regression_guide.reader.marks import Mark, find_marks, mark_question
from regression_guide.reader.number_columns import as_numbers
from regression_guide.reader.roles import assign_roles
from regression_guide.reader.rows import Rows
from regression_guide.reader.stored import Cells
from regression_guide.reader.table import Table
from regression_guide.reader.wording import listed, on_lines, quoted

LARGEST_SIZE = 1e100  # beyond this, or below its inverse, a sum of squares may not fit in a float
NOT_NAMED = "it is not among the inputs that you named"


@dataclass
class Reading:
    """The command prints this, and the page draws it. It can be fitted once it has no question and no problem."""

    table: Table
    rows: Rows
    columns: dict[str, Column]
    is_data: np.ndarray  # marks the rows that are in use, or that only a gap keeps out
    target: str = ""
    inputs: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problem: str = ""

    @property
    def notes(self) -> list[str]:
        """List what was decided about the file as a whole."""
        table, notes = self.table, []
        if not table.header:
            notes.append("No line names the columns, so they are called column 1, column 2 and so on.")
        elif table.top[0].line < table.header:
            notes.append(f"Left out the text above line {table.header}, which names the columns.")
        short = np.intersect1d(table.short_lines, table.lines[self.rows.is_used]).tolist()
        if short:
            notes.append(f"Too few values are on {on_lines(short)}. The last columns were taken to be the empty ones.")
        unkept = table.lines[self.rows.is_kept_by_choice & ~self.rows.is_used].tolist()
        if unkept:
            notes.append(f"Could not keep {on_lines(unkept)}, which has no value for something that the fit needs.")
        return notes


def read_column(name: str, cells: Cells, mark: Mark, rows: Rows, choices: Choices) -> Column:
    if choices.option("kind", name) != "category":
        column = as_numbers(name, cells, mark, rows, choices)
        if column:
            return column
    return as_labels(name, cells, mark, rows, choices)


def with_true_names(choices: Choices, names: list[str], target: str, inputs: list[str]) -> Choices:
    """Spell each choice's column as the file does, and make the named inputs choices too."""
    made = []
    for choice in choices.made:
        made.append(choice._replace(column=column_called(choice.column, names)) if choice.column else choice)
    if len({target, *inputs}) <= len(inputs):
        raise FileError("You named a column twice.")
    return Choices([*for_each("use", inputs), *made])


def problem_with(column: Column, rows: Rows, choices: Choices) -> str:
    """Give the reason why a column that is in use cannot be fitted, if there is one."""
    if column.labels is not None:
        baseline = choices.value("baseline", column.name)
        if baseline and baseline not in column.labels:
            return f"{column.name} has no label {quoted(baseline)} for a baseline. It has {listed(column.labels)}."
        if len(column.labels) >= rows.is_used.sum() > 2:
            return (
                f"{column.name} has a different label in every row, such as {quoted(column.labels[0])}, so its dummies "
                "would only repeat the target. Leave it out. If it holds dates or times, write them as plain numbers."
            )
        if len(column.labels) <= MOST_LABELS_IF_CHOSEN:
            return ""
        return (
            f"{column.name} has {len(column.labels):,} different labels, and the most is {MOST_LABELS_IF_CHOSEN}. "
            "Leave it out, or group them."
        )
    sizes = np.abs(column.values[rows.is_used])
    if sizes.max() > LARGEST_SIZE or 0 < sizes.max() < 1 / LARGEST_SIZE:
        line = rows.lines[rows.is_used][sizes.argmax()]
        return f"In {column.name}, on line {line}, the size {sizes.max():g} is too extreme. Correct it, or rescale."
    return ""


def questions_about(inputs: list[Column], target: Column, rows: Rows, choices: Choices) -> list[Question]:
    used = [*inputs, target]
    unsettled = [column for column in used if column.labels is None and not column.mark.is_settled]
    if unsettled:  # the other doubts depend on the values
        return [mark_question(unsettled[0].name, unsettled[0].cells)]
    questions = [question for column in inputs for question in column.questions]
    for text, answers in target.questions:  # a target can be neither labels nor left out
        possible = [answer for answer in answers if answer.choices[0].option not in ("category", "leave-out")]
        questions.append(Question(text, possible))
    questions += gap_code_questions(used, rows, choices)
    questions += gap_word_questions(inputs, rows, choices)
    return questions or costly_gap_questions(inputs, target, rows, choices)


def choose_what_to_fit(reading: Reading, named: list[str], choices: Choices) -> None:
    rows, target = reading.rows, reading.columns[reading.target]
    if target.labels is not None:
        labels = examples_of(target.cells, rows.is_used & ~target.is_gap & ~target.cells.is_number)
        reading.problem = f"{target.name} holds labels{labels and f', such as {labels}'}. The target must be numbers."
        return
    order = dict.fromkeys([*named, *reading.columns])
    candidates = [reading.columns[name] for name in order if name != target.name]
    for column in candidates:
        if named and not choices.option("role", column.name):
            column.why_unused = NOT_NAMED
    candidates = [column for column in candidates if not column.why_unused]
    # Where no column has a name, being without one says nothing.
    unnamed = reading.table.unnamed if reading.table.header else []
    reading.questions += assign_roles(candidates, target, unnamed, rows, choices)
    inputs = [column for column in candidates if not column.why_unused]
    reading.inputs = [column.name for column in inputs]
    reading.questions += questions_about(inputs, target, rows, choices)

    for column in [target, *inputs]:
        rows.leave_out(column.is_gap, f"no value for {column.name}")
    if not inputs:
        reading.problem = f"No input is left to predict {target.name} from. Choose at least one."
    elif not rows.is_used.any():
        with_gaps = [column.name for column in [target, *inputs] if column.is_gap[reading.is_data].any()]
        reading.problem = f"No row has every value that is needed. There are gaps in {listed(with_gaps)}."
    else:
        problems = [problem_with(column, rows, choices) for column in [*inputs, target]]
        reading.problem = next(filter(None, problems), "")


def read(table: Table, target: str, inputs: Sequence[str], choices: Choices) -> Reading:
    """With no target, the rows and columns are read, and nothing more is decided."""
    names = list(table.columns)
    if len(names) < 2:
        rows = find_rows(table, find_marks(table, Choices()), Choices())
        problem = "The file has only one column. A fit needs a target and an input."
        if any(re.search("[,;\t]", cell) for name in names for cell in [name, *table.columns[name].examples[:1]]):
            problem += " Choose another separator, or if each whole line is in quotes, take the quotes out."
        if not names:
            problem = "There are no rows below the header."
        return Reading(table, rows, {}, rows.is_used, questions=list(table.questions), problem=problem)
    if table.questions:  # the columns' names may change with the answer
        target, inputs, choices = "", [], Choices(choice for choice in choices.made if not choice.column)
    target = target and column_called(target, names)
    named = [column_called(name, names) for name in inputs]
    choices = with_true_names(choices, names, target, named)

    marks = find_marks(table, choices)
    rows = find_rows(table, marks, choices)
    columns = {name: read_column(name, table.columns[name], marks[name], rows, choices) for name in names}
    weigh_gap_words(columns, rows, choices)
    reading = Reading(table, rows, columns, rows.is_used, target, questions=[*table.questions, *rows.questions])
    if target:
        choose_what_to_fit(reading, named, choices)
    reading.problem = rows.problem or reading.problem
    return reading
