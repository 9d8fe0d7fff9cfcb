"""Works out from a file's first lines what separates its cells, and which line names its columns."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from regression_guide.reader.cells import split_number
from regression_guide.reader.choices import Answer, Choice, FileError, Question
from regression_guide.reader.wording import quoted

# In order of preference, when two suit a file equally. The first are the least likely to be inside a cell.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
GAP_WORDS = {"", "?", ".", "..", "-", "--", "–", "—", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null"}


class Record(NamedTuple):
    """A row as the file has it. A quoted cell can make it several lines long."""

    line: int
    cells: list[str]


def records(lines: Iterable[str], separator: str) -> Iterator[Record]:
    """Split lines into cells, passing over the rows that are blank."""
    if separator == "space":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=SEPARATORS[separator], skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield Record(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise FileError(f'Line {line} has a cell that never ends. Look for a " that is not closed.') from None


def usual_width(rows: list[Record]) -> int:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return widths.most_common(1)[0][0] if widths else 1


def find_separator(top: list[str]) -> str:
    """Choose the separator that gives the most rows of one width, and the most cells that are numbers."""

    def score(separator: str) -> float:
        rows = list(records(top, separator))
        width = usual_width(rows)
        if width == 1:
            return 0
        even = [row.cells for row in rows if len(row.cells) == width]
        numbers = sum(bool(split_number(cell)) for cells in even for cell in cells)
        return len(even) + numbers / width

    best = max(SEPARATORS, key=score)
    return best if score(best) else "comma"


def is_word(cell: str) -> bool:
    """Say whether a cell could be a name. "2019 sales" could, though it reads as a number with a unit."""
    number = split_number(cell)
    return cell.strip().lower() not in GAP_WORDS and (number is None or bool(number.unit))


def full_rows(rows: list[Record]) -> list[Record]:
    """List the rows that have too many cells filled to be a title."""
    # The first cell always counts, because a header leaves it empty above the rows' own names.
    filled = [1 + sum(bool(cell.strip()) for cell in row.cells[1:]) for row in rows]
    usual = median(filled)
    return [row for row, count in zip(rows, filled) if count > max(1, usual / 2)]


def places_of_numbers(rows: list[Record], width: int) -> list[int]:
    """List the columns in which at least half of the cells are numbers without a unit."""
    even = [row.cells for row in rows if len(row.cells) == width]
    places = []
    for place, cells in enumerate(zip(*even)):
        filled = [cell for cell in cells if cell.strip().lower() not in GAP_WORDS]
        if filled and 2 * sum(map(is_word, filled)) <= len(filled):
            places.append(place)
    return places


def whole_numbers_in(row: Record) -> list[int]:
    """List a row's numbers, or nothing unless they are all whole and in rising order."""
    cells = [cell.strip() for cell in row.cells if split_number(cell)]
    if not all(cell.isdecimal() for cell in cells):
        return []
    numbers = [int(cell) for cell in cells]
    return numbers if numbers == sorted(set(numbers)) else []


def holds_years(row: Record) -> bool:
    numbers = whole_numbers_in(row)
    return len(numbers) > 1 and numbers[0] > 1800 and numbers[-1] < 2200


def counts_the_columns(row: Record) -> bool:
    numbers = whole_numbers_in(row)
    return len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1


def header_question(row: Record) -> Question:
    return Question(
        f"Does line {row.line}, {quoted(', '.join(row.cells))}, name the columns?",
        [
            Answer("Yes", [Choice("header", value=str(row.line))]),
            Answer("No, the file has no header", [Choice("header", value="0")]),
        ],
    )


def find_header(rows: list[Record]) -> tuple[int, list[Question]]:
    """Give the header's line, or 0 if there is none. A header has words where the other rows have numbers."""
    width = usual_width(rows)
    full = full_rows(rows) or rows
    first, places = full[0], places_of_numbers(rows, width)
    if not places:
        return first.line, []
    if holds_years(first) and not any(map(holds_years, full[1:])):
        return first.line, []

    def words_in(row: Record) -> int:
        return sum(is_word(row.cells[place]) for place in places if place < len(row.cells))

    upper_half = full[: len(full) // 2 + 1]
    named = [row for row in upper_half if 2 * words_in(row) > len(places) or (row is first and words_in(row))]
    if not named:
        could_be_names = holds_years(first) or counts_the_columns(first)
        return 0, [header_question(first)] if could_be_names else []

    lines = {row.line for row in rows}

    def likeness(row: Record) -> tuple[int, bool, bool]:
        follows_a_blank = row.line > 1 and row.line - 1 not in lines
        return words_in(row), len(row.cells) == width, follows_a_blank

    def is_data(row: Record) -> bool:
        return len(row.cells) == width and not words_in(row) and any(split_number(row.cells[j]) for j in places)

    data_starts = next((row.line for row in full if is_data(row)), full[-1].line + 1)
    above_the_data = [row for row in named if row.line < data_starts]
    if not above_the_data:
        return named[0].line, [header_question(named[0])]
    return max(above_the_data, key=likeness).line, []
