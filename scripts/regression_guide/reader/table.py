"""Turns a file's bytes into named columns of cells."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
from charset_normalizer import from_bytes

from regression_guide.reader.cells import split_number
from regression_guide.reader.choices import Answer, Choice, Choices, FileError, Question
from regression_guide.reader.layout import SEPARATORS, Record, find_header, find_separator, records, usual_width
from regression_guide.reader.stored import BETWEEN_CELLS, Cells
from regression_guide.reader.wording import counted, listed, on_lines

Progress = Callable[[float], None]  # is told the share of the work that is done

ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1252": "Windows Western",
    "cp1250": "Windows Central European",
    "cp1251": "Windows Cyrillic",
    "mac_roman": "Old Mac",
}
USUAL_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the others are only used when chosen
WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
TOP_LINES = 200  # how many are looked at to find the separator and the header
MOST_COLUMNS = 1000
CELLS_AT_ONCE = 50_000
LONG_ROW_CHOICES = ("drop", "first", "last")


@dataclass
class Table:
    encoding: str
    separator: str
    top: list[Record]  # the file's first rows
    header: int  # its line, or 0 if there is none
    questions: list[Question]
    columns: dict[str, Cells] = field(default_factory=dict)
    unnamed: list[str] = field(default_factory=list)  # the columns whose names are our own
    lines: np.ndarray = field(default_factory=lambda: np.zeros(0, int))  # of the file, for each row
    short_lines: list[int] = field(default_factory=list)  # with fewer cells than the header
    long_lines: list[int] = field(default_factory=list)  # with more, which are not among the rows


def find_encoding(content: bytes, chosen: str) -> str:
    if content.startswith(WORKBOOK_STARTS):
        raise FileError("This is a workbook or a zip. Open it, and save the sheet as CSV.")
    # The library's usual threshold gives up on a file that is mostly numbers and currency signs.
    matches = from_bytes(content, cp_isolation=[chosen] if chosen else USUAL_ENCODINGS, threshold=10)
    # Its ranking can put cp1252 first for a lone euro sign, but text is never valid UTF-8 by chance.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or BETWEEN_CELLS in str(match):
        raise FileError(f"This is not {chosen or 'plain'} text. Save it as CSV UTF-8.")
    return match.encoding


def lines_of(content: bytes, encoding: str) -> Iterator[str]:
    """Decode a line at a time, with any style of line end, and without the mark that Excel puts first."""
    return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig" if encoding == "utf_8" else encoding)


def header_cells(table: Table, content: bytes) -> list[str]:
    if not table.header:
        return [""] * usual_width(table.top)
    rows = records(lines_of(content, table.encoding), table.separator)
    cells = next((row.cells for row in rows if row.line == table.header), None)
    if cells is None:
        raise FileError(f"There is no row on line {table.header} to be the header.")
    if table.separator == "space" and cells[0] == "#":  # as numpy's savetxt writes a header
        cells = cells[1:]
    return [" ".join(cell.split()) for cell in cells]


def distinct_names(cells: list[str]) -> list[str]:
    """Give a name to each column that has none, or that shares one."""
    counts, names = Counter(cells), []
    for number, cell in enumerate(cells, start=1):
        if not cell:
            names.append(f"column {number}")
        elif counts[cell] > 1:
            names.append(f"{cell} (column {number})")
        else:
            names.append(cell)
    if len(set(names)) < len(names):
        raise FileError("Some columns have no name, or the same name. Give each a name of its own.")
    return names


def refuse_open_quotes(row: Record, separator: str, width: int) -> None:
    """Refuse a cell that holds a whole row, because a lone quote swallows every line down to the next one."""
    mark = SEPARATORS[separator]
    for place, cell in enumerate(row.cells):
        first, *later = cell.rstrip("\n").split("\n")
        if not later:
            continue
        ends_a_row = place + len(first.split(mark)) >= width
        rest = mark.join([*later, *row.cells[place + 1 :]]).split(mark)
        if ends_a_row and len(rest) >= width and any(map(split_number, rest)):
            raise FileError(f'Line {row.line} has a " that is not closed on that line. Remove it, or close it.')


def even_rows(rows: Iterator[Record], table: Table, width: int) -> Iterator[Record]:
    """Give each row below the header the header's width, and note those that did not have it."""
    for row in rows:
        if row.line <= table.header:
            continue
        if "\n" in "".join(row.cells):
            refuse_open_quotes(row, table.separator, width)
        if len(row.cells) < width:
            table.short_lines.append(row.line)
            row.cells.extend([""] * (width - len(row.cells)))
        elif len(row.cells) > width:
            if "".join(row.cells[width:]).strip():
                table.long_lines.append(row.line)
                continue
            del row.cells[width:]
        yield row


def long_rows_question(table: Table, width: int) -> Question:
    answers = []
    if len(table.long_lines) > len(table.lines):
        answers.append(Answer("The first column has no name", [Choice("long-rows", value="first")]))
    answers.append(Answer("The last column has no name", [Choice("long-rows", value="last")]))
    if len(table.lines):
        answers.append(Answer("Leave those rows out", [Choice("long-rows", value="drop")]))
    return Question(
        f"The header has {counted(width, 'name')}, but there are more values on {on_lines(table.long_lines)}. "
        f"If a value has a {table.separator} inside it, put quotes around it in the file. If not, what should be done?",
        answers,
    )


def fill_columns(table: Table, content: bytes, names: list[str], progress: Progress) -> None:
    rows = even_rows(records(lines_of(content, table.encoding), table.separator), table, len(names))
    last_line = 1 + max(content.count(b"\n"), content.count(b"\r"))
    packed = {name: bytearray() for name in names}  # these grow in place, where pieces of text would need joining
    lines: list[int] = []
    while batch := list(islice(rows, CELLS_AT_ONCE // len(names))):
        lines += [row.line for row in batch]
        for name, cells in zip(names, zip(*[row.cells for row in batch])):
            packed[name] += (BETWEEN_CELLS + BETWEEN_CELLS.join(map(str.strip, cells))).encode()
        progress(lines[-1] / last_line / 2)
    table.lines = np.array(lines, dtype=int)
    for done, name in enumerate(names if lines else [], start=1):
        table.columns[name] = Cells(packed.pop(name).decode().removeprefix(BETWEEN_CELLS))
        progress((1 + done / len(names)) / 2)


def chosen_among(choices: Choices, topic: str, allowed: tuple[str, ...]) -> str:
    chosen = choices.value(topic)
    if chosen and chosen not in allowed:
        raise FileError(f"The choices for {topic} are {listed(allowed)}.")
    return chosen


def read_table(content: bytes, choices: Choices, progress: Progress = lambda share: None) -> Table:
    encoding = find_encoding(content, choices.value("encoding"))
    top_lines = list(islice(lines_of(content, encoding), TOP_LINES))
    if any(len(line) > 100 * MOST_COLUMNS for line in top_lines):
        raise FileError("A line of this file is too long to be a row of a table.")
    separator = chosen_among(choices, "separator", tuple(SEPARATORS)) or find_separator(top_lines)
    top = list(records(top_lines, separator))
    if not top:
        raise FileError("The file is empty.")
    if usual_width(top) > MOST_COLUMNS:
        raise FileError(f"The file has {usual_width(top):,} columns, and the most is {MOST_COLUMNS:,}.")

    if choices.value("header"):
        table = Table(encoding, separator, top, int(choices.value("header")), [])
    else:
        table = Table(encoding, separator, top, *find_header(top))
    cells = header_cells(table, content)
    long_rows = chosen_among(choices, "long-rows", LONG_ROW_CHOICES)
    if long_rows == "first":
        cells.insert(0, "")
    if long_rows == "last":
        cells.append("")
    names = distinct_names(cells)
    fill_columns(table, content, names, progress)
    if table.long_lines and long_rows != "drop":
        table.questions.append(long_rows_question(table, len(names)))

    # pandas writes "Unnamed: 0" for a column that had no name.
    table.unnamed = [name for name, cell in zip(names, cells) if not cell or cell.startswith("Unnamed: ")]
    for name in table.unnamed:
        if name in table.columns and table.columns[name].examples == [""]:  # left by a separator at the end of a line
            del table.columns[name]
    return table
