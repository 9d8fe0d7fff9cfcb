"""Writes a reading and its fit as plain text, and the clean table as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from regression_guide.reader.cautions import Caution
from regression_guide.reader.choices import Answer, Choice, Question
from regression_guide.reader.fitting import Design, Fit, blocks_of
from regression_guide.reader.reading import NOT_NAMED, Reading
from regression_guide.reader.table import ENCODINGS
from regression_guide.reader.wording import counted, on_lines

Spelling = Callable[[Sequence[Choice]], str]  # writes choices as a student would give them


def as_options(choices: Sequence[Choice]) -> str:
    """Write choices for the command. Double quotes work in every shell."""
    words = []
    for choice in choices:
        argument = choice.argument
        if not re.fullmatch(r"[\w.=-]+", argument):
            argument = f'"{argument}"'
        words.append(f"--{choice.option}{'=' if argument.startswith('-') else ' '}{argument}")
    return " ".join(words)


def as_keywords(choices: Sequence[Choice]) -> str:
    """Write choices for `load`."""
    arguments: dict[str, list[str]] = {}
    for choice in choices:
        arguments.setdefault(choice.option.replace("-", "_"), []).append(choice.argument)
    return ", ".join(f"{keyword}={values!r}" for keyword, values in arguments.items())


def reading_lines(reading: Reading) -> list[str]:
    """Say what was decided about the file, its columns and its rows."""
    table = reading.table
    count, encoding = len(table.lines) + len(table.long_lines), ENCODINGS.get(table.encoding, table.encoding)
    lines = [f"Read {counted(count, 'row')} of {encoding} text, with {table.separator}s between the cells."]
    lines += reading.notes
    for name, column in reading.columns.items():
        if name in reading.inputs or name == reading.target:
            lines += [f"{name}: {note}" for note in column.notes]
        elif column.why_unused and column.why_unused != NOT_NAMED:
            lines.append(f"{name}: Left out, because {column.why_unused}.")
    for group in reading.rows.left_out:
        lines.append(f"Left out {counted(len(group.lines), 'row')} ({group.reason}): {on_lines(group.lines)}.")
    return lines


def answer_lines(answers: Sequence[Answer], spell: Spelling) -> list[str]:
    return [f"  {answer.label}. Add {spell(answer.choices)}" for answer in answers]


def question_lines(questions: list[Question], spell: Spelling) -> list[str]:
    lines = [f"Answer {counted(len(questions), 'question')}, and run it again."]
    for question in questions:
        lines += ["", question.text, *answer_lines(question.answers, spell)]
    return lines


def caution_lines(cautions: list[Caution], spell: Spelling) -> list[str]:
    lines = []
    for caution in cautions:
        lines += [f"Worth a look: {caution.text}", *answer_lines(caution.remedies, spell)]
    return lines


def fit_lines(fit: Fit) -> list[str]:
    design = fit.design
    results = [*zip(["intercept", *design.names], fit.beta.tolist()), *fit.scores.items()]
    width = max(12, *map(len, design.names))
    lines = [f"{design.target}, fitted to {len(design.y)} rows"]
    return lines + [f"{name:<{width}} {value: #.8g}".removesuffix(".") for name, value in results]


def clean_csv(design: Design) -> Iterator[str]:
    """Write the clean table a piece at a time, with the target last, and every number in full."""
    header = io.StringIO()
    csv.writer(header, lineterminator="\n").writerow([*design.names, design.target])
    yield header.getvalue()
    for block in blocks_of(design.X):
        rows = np.column_stack([design.X[block], design.y[block]]).tolist()
        text = "".join(",".join(map(repr, row)) + "\n" for row in rows)
        yield text.replace(".0,", ",").replace(".0\n", "\n")
