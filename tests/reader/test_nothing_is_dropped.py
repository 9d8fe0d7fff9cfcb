"""No sign, bracket or cell is ever dropped in silence."""

import csv
import io
import re

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from regression_guide.reader.cells import split_number
from regression_guide.reader.choices import Choices, FileError
from regression_guide.reader.fitting import fit_reading
from regression_guide.reader.reading import read
from regression_guide.reader.report import reading_lines
from regression_guide.reader.stored import Cells, read_number
from regression_guide.reader.table import read_table

DASHES = "-−–—‐‑‒"
NEGATIVES = ["-{money}{digits}", "{money}-{digits}", "−{digits}{money}", "–{digits}", "({money}{digits})", "{digits}-"]
STYLES = st.sampled_from([",.", ".,", " ,", "'.", "\u00a0,"])  # the mark for thousands, and then for decimals
VALUES = st.integers(-(10**9), 10**9).map(lambda hundredths: hundredths / 100)
SCRAPS = st.text(f"0123456789.,' ()+{DASHES}$€%eEkm²", max_size=9)


def written(value, marks, negative, money):
    digits = f"{abs(value):,.2f}".translate(str.maketrans(",.", marks))
    return (negative if value < 0 else "{money}{digits}").format(money=money, digits=digits)


def reading_of(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return read(read_table(text.getvalue().encode(), Choices()), "y", [], Choices())


@given(VALUES, STYLES, st.sampled_from(NEGATIVES), st.sampled_from(["", "$", "€"]))
def test_a_number_is_read_back_in_any_style(value, marks, negative, money):
    assert read_number(written(value, marks, negative, money), marks[1]) == value


@settings(max_examples=3000)
@given(SCRAPS)
@example("200.–")
@example("(-5)")
@example("5²")
def test_whatever_is_read_as_a_number_has_all_its_digits_and_its_sign(cell):
    number = split_number(cell)
    if number is None or not re.search("[0-9]", cell):
        return
    plain = number.plain(number.marks[0])
    assert re.findall("[0-9]", plain + number.unit) == re.findall("[0-9]", cell)
    assert cell.count("(") == cell.count(")")
    assert sum(map(cell.count, DASHES + "(")) == plain.count("-")
    assert re.findall("[$€%km²]", cell) == re.findall("[$€%km²]", number.money + number.unit)


@settings(max_examples=300)
@given(st.lists(SCRAPS.map(str.strip), min_size=1, max_size=12), st.sampled_from(".,"))
@example(["5 m2", "5 m3", "5 m4"], ".")
def test_reading_by_shapes_is_the_same_as_reading_each_cell(cells, mark):
    np.testing.assert_equal(Cells("\0".join(cells)).numbers(mark), [read_number(cell, mark) for cell in cells])


@given(
    st.lists(st.tuples(VALUES, VALUES), min_size=3, max_size=30),
    STYLES,
    st.sampled_from(NEGATIVES),
    st.sampled_from(",;\t|"),
)
def test_a_table_is_read_back_in_any_style(points, marks, negative, separator):
    rows = [[written(value, marks, negative, "£") for value in point] for point in points]
    reading = reading_of([["x", "y"], *rows], separator)
    assert [tuple(row) for row in zip(*(reading.columns[name].values for name in "xy"), strict=True)] == points


@settings(max_examples=400)
@given(
    st.integers(0, 999),
    st.integers(0, 19),
    st.integers(0, 2),
    st.text(f'.,; ()+{DASHES}$%aE"', min_size=1, max_size=2),
    st.data(),
)
def test_after_any_slip_each_row_is_fitted_as_written_or_named_or_asked_about(seed, row, column, slip, data):
    values = np.random.default_rng(seed).integers(1000, 9999, (20, 3)) / 100
    rows = [[f"{value:.2f}" for value in numbers] for numbers in values]
    place = data.draw(st.integers(0, 5))
    cell = rows[row][column] = rows[row][column][:place] + slip + rows[row][column][place:]
    text = "".join(",".join(cells) + "\n" for cells in [["x", "z", "y"], *rows])
    try:
        reading = read(read_table(text.encode(), Choices()), "y", [], Choices())
    except FileError as error:
        assert f"Line {row + 2}" in str(error)
        return
    if reading.questions:
        assert f"line {row + 2}" in reading.questions[0].text
        return

    design, said = fit_reading(reading).design, "\n".join(reading_lines(reading))
    named = [line for group in reading.rows.left_out for line in group.lines]
    assert sorted([*design.lines, *named]) == list(range(2, 22))
    assert design.names == ["x", "z"]
    for line, fitted in zip(design.lines, np.column_stack([design.X, design.y]), strict=True):
        if line != row + 2 or fitted.tolist() == values[row].tolist():
            assert fitted.tolist() == values[line - 2].tolist()
        elif "," in slip:  # it ended the cell, and what follows is empty
            assert fitted[column] == float(cell.partition(",")[0].replace('"', "")) or "Read" in said
        else:  # the slip made another number, which Python reads too, or of which the reader showed its reading
            shown = re.search(r'Read .*"(.*)" as', said)
            assert shown or fitted[column] == float(next(csv.reader([cell], skipinitialspace=True))[0])


@given(st.integers(0, 999), st.integers(0, 9))
def test_a_large_offset_costs_no_accuracy(seed, power):
    inputs = np.random.default_rng(seed).uniform(0, 50, (20, 2)).round() + 10.0**power + 0.5
    rows = [["a", "b", "y"], *np.column_stack([inputs, inputs @ [2, -3]]).tolist()]
    assert fit_reading(reading_of(rows)).beta[1:] == pytest.approx([2, -3], rel=1e-7)
