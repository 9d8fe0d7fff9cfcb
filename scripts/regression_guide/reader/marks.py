"""Decides whether each column's decimal mark is a point or a comma."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from regression_guide.reader.choices import Answer, Choice, Choices, FileError, Question
from regression_guide.reader.stored import Cells, read_number
from regression_guide.reader.table import Table
from regression_guide.reader.wording import quoted


class Mark(NamedTuple):
    sign: str
    is_settled: bool = True


def proved_mark(cells: Cells) -> str:
    """Give the mark that most of a column's numbers prove, if any do. 1,5 proves a comma, but 1,500 proves nothing."""
    proofs: Counter[str] = Counter()
    for form, count in cells.forms_in(cells.is_number):
        if len(form.marks) == 1:
            proofs[form.marks] += count
    return proofs.most_common(1)[0][0] if proofs else ""


def likely_mark(cells: Cells, separator: str, elsewhere: str) -> Mark:
    """Judge a column that does not prove its own mark. `elsewhere` is the mark that the other columns prove."""
    doubtful = [form for form in cells.forms if form and form.is_in_doubt]
    written = {mark for form in doubtful for mark in ".," if mark in form.digits}
    if elsewhere == "," or not written:
        return Mark(elsewhere or ".")
    if "." in written:
        # A spreadsheet that writes 1.200 for 1200 saves with semicolons or tabs. A point in another column of such a
        # file proves nothing, because it may be in a date or in a name such as 1.6.
        return Mark(".", is_settled=written == {"."} and separator not in ("semicolon", "tab"))
    is_money = all(form.money for form in doubtful)  # $1,200 is never a dollar and 20 cents
    return Mark(".", is_settled=is_money or elsewhere == ".")


def find_marks(table: Table, choices: Choices) -> dict[str, Mark]:
    """A choice about a column comes first, then its own proof, then a choice about the file, then other columns."""
    if any(choice.value not in (".", ",") for choice in choices.made if choice.option == "decimal"):
        raise FileError("The decimal mark must be a point or a comma.")
    proved = {name: proved_mark(cells) for name, cells in table.columns.items()}
    in_file = {proved[name] for name, cells in table.columns.items() if cells.is_number.mean() > 0.5} - {""}
    elsewhere = in_file.pop() if len(in_file) == 1 else ""
    marks = {}
    for name, cells in table.columns.items():
        sign = choices.value("decimal", name) or proved[name] or choices.value("decimal")
        marks[name] = Mark(sign) if sign else likely_mark(cells, table.separator, elsewhere)
    return marks


def doubtful_cell(cells: Cells) -> str:
    """Give a cell whose value depends on the mark, if there is one."""
    return next((cell for cell, form in zip(cells.examples, cells.forms) if form and form.is_in_doubt), "")


def mark_answers(cell: str, column: str = "") -> list[Answer]:
    return [
        Answer(f"{cell} is {read_number(cell, sign):.10g}", [Choice("decimal", column, sign)]) for sign in (".", ",")
    ]


def mark_question(name: str, cells: Cells) -> Question:
    cell = doubtful_cell(cells)
    return Question(f"In {name}, does {quoted(cell)} have decimals or thousands?", mark_answers(cell))
