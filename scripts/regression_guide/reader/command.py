"""The two ways to use the reader on a desktop: the command, and `load` in a notebook."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from regression_guide.reader.cautions import cautions_about
from regression_guide.reader.choices import OPTIONS, Choice, Choices, FileError, plain_name
from regression_guide.reader.fitting import fit_reading
from regression_guide.reader.layout import SEPARATORS
from regression_guide.reader.reading import Reading, read
from regression_guide.reader.report import (
    Spelling,
    as_keywords,
    as_options,
    caution_lines,
    clean_csv,
    fit_lines,
    question_lines,
    reading_lines,
)
from regression_guide.reader.table import Table, read_table
from regression_guide.reader.wording import listed, quoted

MOST_TITLE_ROWS = 30
OTHER_SPELLINGS = {("decimal", "point"): ".", ("decimal", "comma"): ","}
OTHER_SPELLINGS.update({("separator", sign): word for word, sign in SEPARATORS.items()})


def parse_choice(option: str, argument: str) -> Choice:
    if option not in OPTIONS:
        raise FileError(f"There is no option {option}. The options are {listed(OPTIONS, len(OPTIONS))}.")
    takes = OPTIONS[option].takes
    if takes == "NAME":
        return Choice(option, column=argument)
    if takes == "NUMBER" and not argument.isdecimal():
        raise FileError(f"{option} needs the number of a line, and not {quoted(argument)}.")
    column, _, value = argument.rpartition("=") if "=" in takes else ("", "", argument)
    if takes.startswith("NAME=") and not column:
        raise FileError(f"{option} needs {takes}, and not {quoted(argument)}.")
    return Choice(option, column, OTHER_SPELLINGS.get((option, value), value))


def refuse_a_name_on_another_line(target: str, table: Table, spell: Spelling) -> None:
    """Point to the header that the student seems to mean, if the one that was found does not have the target."""
    if table.questions or plain_name(target) in map(plain_name, table.columns):
        return
    for row in table.top[:-1][:MOST_TITLE_ROWS]:
        if row.line != table.header and target in map(str.strip, row.cells):
            remedy = spell([Choice("header", value=str(row.line))])
            raise FileError(f"No column is called {quoted(target)}. If line {row.line} names the columns, add {remedy}")


def settled_reading(
    path: str, target: str, inputs: Sequence[str], options: Mapping[str, Sequence[object]], spell: Spelling
) -> Reading:
    """Print how the file was read. Raise FileError, with the ways to answer, if anything is in doubt."""
    choices = Choices(
        parse_choice(keyword.replace("_", "-"), str(argument))
        for keyword, arguments in options.items()
        for argument in arguments
    )
    if not target:
        raise FileError("Name the column to predict.")
    table = read_table(Path(path).read_bytes(), choices)
    refuse_a_name_on_another_line(target, table, spell)
    reading = read(table, target, inputs, choices)
    if reading.questions:
        raise FileError("\n".join(question_lines(reading.questions, spell)))
    print(*reading_lines(reading), sep="\n")
    if reading.problem:
        raise FileError(reading.problem)
    return reading


def load(
    path: str,
    target: str,
    inputs: Sequence[str] = (),
    categories: Sequence[str] = (),
    decimal: str = "",
    **options: object,
) -> Any:
    """Give a pandas table of the inputs and then the target, and print how the file was read.

    Each option of the command is a keyword that takes a list, such as leave_out=["Age"] or gap=[-200].
    A row's label in the table is its line in the file.
    """
    import pandas  # the command does without it

    lists = {keyword: given if isinstance(given, (list, tuple)) else [given] for keyword, given in options.items()}
    lists["category"] = [*categories, *lists.get("category", [])]
    lists["decimal"] = [decimal] if isinstance(decimal, str) and decimal else list(decimal)
    reading = settled_reading(path, target, inputs, lists, as_keywords)
    is_used, columns = reading.rows.is_used, {}
    for name in [*reading.inputs, reading.target]:
        column = reading.columns[name]
        columns[name] = column.values[is_used]
        if column.labels is not None:
            labels = pandas.Categorical.from_codes(column.values[is_used].astype(int), column.labels)
            columns[name] = labels.remove_unused_categories()
    try:
        for line in caution_lines(cautions_about(fit_reading(reading)), as_keywords):
            print(line)
    except FileError as problem:  # the table may still suit another kind of model
        print(problem)
    return pandas.DataFrame(columns, index=reading.rows.lines[is_used])


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Fit a linear regression to the columns of a CSV file.")
    parser.add_argument("path", metavar="DATA.csv")
    parser.add_argument("target", metavar="TARGET", help="the column to predict")
    parser.add_argument("inputs", metavar="INPUT", nargs="*", default=[], help="the columns to use (default: all)")
    parser.add_argument("--save", metavar="CLEAN.csv", help="write the clean table, with its dummies, to a new file")
    answers = parser.add_argument_group("how to read the file", "Each of these may be given more than once.")
    for name, option in OPTIONS.items():
        meaning = option.meaning.replace("%", "%%")
        answers.add_argument(f"--{name}", metavar=option.takes, action="append", default=[], help=meaning)
    return parser


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can show every name
    options = vars(argument_parser().parse_intermixed_args())
    path, target, inputs, clean_path = (options.pop(name) for name in ("path", "target", "inputs", "save"))
    try:
        fit = fit_reading(settled_reading(path, target, inputs, options, as_options))
        print(*fit.design.notes, *caution_lines(cautions_about(fit), as_options), *fit_lines(fit), sep="\n")
        if clean_path:
            with Path(clean_path).open("x", encoding="utf-8", newline="") as file:
                file.writelines(clean_csv(fit.design))
    except FileError as problem:
        sys.exit(f"{path}: {problem}")
    except OSError as problem:
        sys.exit(f"{problem.filename or path}: {problem.strerror}.")
