"""Holds one column's cells compactly, and reads them by their shapes.

A cell's shape is its text with every digit but 0 made a 1. Cells of one shape are read alike, and a million numbers
have few shapes. So each rule is applied to one example of each shape, and not to every cell.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import compress

import numpy as np

from regression_guide.reader.cells import Number, split_number
from regression_guide.reader.layout import GAP_WORDS

BETWEEN_CELLS = "\0"
AS_SHAPE = str.maketrans("23456789", "11111111")


def coded(cells: list[str]) -> tuple[list[str], np.ndarray]:
    """Give the different cells in order of first use, and each cell's place in that list."""
    places = {cell: place for place, cell in enumerate(dict.fromkeys(cells))}
    return list(places), np.fromiter(map(places.__getitem__, cells), np.int32, len(cells))


def read_number(cell: str, mark: str) -> float:
    """Give a cell's value, or nan if it is not a number with this decimal mark."""
    number = split_number(cell)
    return float(number.plain(mark)) if number and mark in number.marks else np.nan


class Cells:
    def __init__(self, packed: str) -> None:
        """`packed` is the cells joined into one string, which takes a tenth of the memory that a list would."""
        self.packed = packed
        # The 2 in m2 is part of a unit, so it must not be taken for any other digit.
        with_powers = packed.replace("m2", "m²").replace("m3", "m³")
        self.shape_of = coded(with_powers.translate(AS_SHAPE).split(BETWEEN_CELLS))[1]
        # The shapes are numbered in order of first use, so each first comes where the highest number so far goes up.
        first_rows = np.flatnonzero(np.diff(np.maximum.accumulate(self.shape_of), prepend=-1))
        texts = self.texts()
        self.examples = [texts[row] for row in first_rows]
        self.forms = [split_number(example) for example in self.examples]
        self.read_with: dict[str, np.ndarray] = {}

    def texts(self) -> list[str]:
        return self.packed.split(BETWEEN_CELLS)

    def for_each_cell(self, of_each_shape: list[bool]) -> np.ndarray:
        return np.asarray(np.array(of_each_shape)[self.shape_of])

    def where(self, test: Callable[[str], object]) -> np.ndarray:
        """Mark the cells that pass a test, which must not depend on their digits."""
        return self.for_each_cell([bool(test(example)) for example in self.examples])

    def where_number(self, test: Callable[[Number], object]) -> np.ndarray:
        """Mark the cells that are numbers and pass a test, which must not depend on their digits."""
        return self.for_each_cell([form is not None and bool(test(form)) for form in self.forms])

    def forms_in(self, rows: np.ndarray) -> list[tuple[Number, int]]:
        """List the forms of the numbers in the marked rows, each with how often it comes."""
        counts = np.bincount(self.shape_of[rows], minlength=len(self.forms)).tolist()
        return [(form, count) for form, count in zip(self.forms, counts) if form and count]

    @cached_property
    def is_number(self) -> np.ndarray:
        return self.where_number(lambda form: True)

    @cached_property
    def is_gap_word(self) -> np.ndarray:
        return self.where(lambda cell: cell.lower() in GAP_WORDS)

    @cached_property
    def labels(self) -> tuple[list[str], np.ndarray]:
        return coded(self.texts())

    def is_plain(self, mark: str) -> np.ndarray:
        """Mark the numbers that need nothing taken out, so that `float` reads them."""
        plain = [
            form is not None and mark in form.marks and form.plain(mark) == example.replace(mark, ".")
            for example, form in zip(self.examples, self.forms)
        ]
        return self.for_each_cell(plain)

    def numbers(self, mark: str) -> np.ndarray:
        """Give each cell's value with this decimal mark, or nan."""
        if mark not in self.read_with:
            values, is_plain = np.full(len(self.shape_of), np.nan), self.is_plain(mark)
            with_points = self.packed.replace(mark, ".").split(BETWEEN_CELLS)
            values[is_plain] = np.fromiter(map(float, compress(with_points, is_plain.tolist())), float)
            is_dressed = self.is_number & ~is_plain
            if is_dressed.any():
                different, places = coded(list(compress(self.texts(), is_dressed.tolist())))
                values[is_dressed] = np.array([read_number(cell, mark) for cell in different])[places]
            self.read_with[mark] = values
        return self.read_with[mark]
