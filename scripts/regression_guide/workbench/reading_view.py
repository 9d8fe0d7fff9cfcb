"""Describes a reading for the page, with a menu for each decision."""

from itertools import islice

import numpy as np

from regression_guide.reader.choices import Answer, Choice, Choices
from regression_guide.reader.columns import MOST_LABELS_IF_CHOSEN, Column
from regression_guide.reader.gaps import gap_words_in
from regression_guide.reader.label_columns import BLANK, spellings_of
from regression_guide.reader.layout import SEPARATORS
from regression_guide.reader.marks import doubtful_cell, mark_answers
from regression_guide.reader.number_columns import SCALES
from regression_guide.reader.reading import Reading
from regression_guide.reader.rows import LeftOut, Rows
from regression_guide.reader.table import ENCODINGS, Table, lines_of
from regression_guide.reader.wording import counted, quoted, shortened
from regression_guide.workbench.shown import Shown, figure, menu, shown_answers

MOST_HEADERS_OFFERED = 30
MOST_LABELS_SHOWN = 4
MOST_ROWS_SHOWN = 200  # for each reason. The download lists them all.
LONGEST_ROW_SHOWN = 120  # characters


def layout_menus(table: Table) -> list[Shown]:
    separators = [Answer(f"{word.capitalize()}s", [Choice("separator", value=word)]) for word in SEPARATORS]
    headers = {0: "None"}
    for row in table.top[:MOST_HEADERS_OFFERED]:
        headers[row.line] = f"Line {row.line}: {shortened(', '.join(row.cells))}"
    headers.setdefault(table.header, f"Line {table.header}")
    return [
        menu("Cells are separated by", separators, list(SEPARATORS).index(table.separator)),
        menu(
            "The line with the columns' names",
            [Answer(label, [Choice("header", value=str(line))]) for line, label in headers.items()],
            list(headers).index(table.header),
        ),
        menu(
            "The text was saved as",
            [Answer(label, [Choice("encoding", value=name)]) for name, label in ENCODINGS.items()],
            list(ENCODINGS).index(table.encoding),
        ),
    ]


def label_menus(column: Column, labels: list[str], rows: Rows, choices: Choices) -> list[Shown]:
    name, menus = column.name, []
    if 1 < len(labels) <= MOST_LABELS_IF_CHOSEN:
        menus.append(menu("Baseline", [Answer(label, [Choice("baseline", name, label)]) for label in labels], 0))
        if spellings_of(column.cells.labels[0]):
            answers = [
                Answer("Are the same", [Choice("merge-labels", name)]),
                Answer("Are different", [Choice("keep-labels", name)]),
            ]
            are_kept = choices.option("spelling", name) == "keep-labels"
            menus.append(menu("Labels that differ only in capitals", answers, int(are_kept)))
    for word in gap_words_in(column, rows):
        answers = [Answer("A gap", [Choice("gap", name, word)]), Answer("A label", [Choice("not-gap", name, word)])]
        menus.append(menu(f"{quoted(word) if word else 'An empty cell'} is", answers, int((word or BLANK) in labels)))
    return menus


def column_menus(column: Column, rows: Rows, choices: Choices) -> list[Shown]:
    name, cells = column.name, column.cells
    kinds = {"numbers": "Numbers", "category": "Labels"}
    styles = {(form.money, form.unit) for form, _ in cells.forms_in(rows.is_used)}
    if len(styles) > 1:
        kinds["same-unit"] = "Numbers, all in one unit"
    if any(unit and unit in SCALES for _, unit in styles):
        kinds["scaled"] = "Numbers, with % or k or M worked in"
    kind = choices.option("kind", name)
    if kind not in kinds:
        kind = "numbers" if column.labels is None else "category"
    answers = [Answer(label, [Choice(option, name)]) for option, label in kinds.items()]
    menus = [menu("Read as", answers, list(kinds).index(kind))]
    if column.labels is not None:
        return menus + label_menus(column, column.labels, rows, choices)
    if cell := doubtful_cell(cells):
        menus.append(menu("Decimals or thousands", mark_answers(cell, name), ".,".index(column.mark.sign)))
    return menus


def range_of(column: Column, values: np.ndarray) -> str:
    if not len(values):
        return "No values"
    if column.labels is None:
        return f"Numbers, {figure(values.min())} to {figure(values.max())}"
    first = ", ".join(shortened(label, 20) for label in column.labels[:MOST_LABELS_SHOWN])
    link = ":" if len(column.labels) <= MOST_LABELS_SHOWN else ", such as"
    return f"{counted(len(column.labels), 'label')}{link} {first}"


def column_view(column: Column, reading: Reading, rows: Rows, choices: Choices) -> Shown:
    """`rows` are those before any was left out for a gap."""
    name, values = column.name, column.values[rows.is_used]
    gaps = int(np.isnan(values).sum())
    return {
        "name": name,
        "holdsNumbers": column.labels is None,
        "isInput": name in reading.inputs,
        "about": f"{range_of(column, values[~np.isnan(values)])}. {counted(gaps, 'gap') if gaps else 'No gaps'}.",
        "whyUnused": column.why_unused,
        "notes": column.notes,
        "menus": column_menus(column, rows, choices),
    }


def left_out_view(groups: list[LeftOut], table: Table, content: bytes) -> list[Shown]:
    wanted = {line for group in groups for line in group.lines[:MOST_ROWS_SHOWN]}
    numbered = enumerate(islice(lines_of(content, table.encoding), max(wanted, default=0)), start=1)
    texts = {line: shortened(text, LONGEST_ROW_SHOWN) for line, text in numbered if line in wanted}
    return [
        {
            "title": f"{counted(len(group.lines), 'row')}: {group.reason}",
            "canBeKept": group.can_be_kept,
            "rows": [{"line": line, "text": texts[line]} for line in group.lines[:MOST_ROWS_SHOWN]],
            "more": max(0, len(group.lines) - MOST_ROWS_SHOWN),
        }
        for group in groups
    ]


def reading_view(reading: Reading, content: bytes, choices: Choices) -> Shown:
    table, used = reading.table, int(reading.rows.is_used.sum())
    count = len(table.lines) + len(table.long_lines)
    data_rows = Rows(table.lines, reading.is_data, reading.rows.is_kept_by_choice)
    return {
        "size": f"{counted(count, 'row')} and {counted(len(table.columns), 'column')}",
        "notes": reading.notes,
        "layout": layout_menus(table),
        "target": reading.target,
        "columns": [column_view(column, reading, data_rows, choices) for column in reading.columns.values()],
        "rowsUsed": f"{used:,} used, {count - used:,} left out" if used < count else f"all {count:,} used",
        "leftOut": left_out_view(reading.rows.left_out, table, content),
        "questions": [{"text": text, "answers": shown_answers(answers)} for text, answers in reading.questions],
    }
