"""What a student can decide about a file, and how the reader asks.

A choice is an option of the command, and an item of a menu in the page.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from regression_guide.reader.wording import listed, quoted


class FileError(ValueError):
    """The file cannot be fitted as it stands."""


class Option(NamedTuple):
    topic: str  # of two choices on one topic, the later one counts
    takes: str  # as the command's help shows it
    meaning: str


OPTIONS = {
    "use": Option("role", "NAME", "use this column as an input, without any row in which it has a gap"),
    "leave-out": Option("role", "NAME", "do not use this column"),
    "category": Option("kind", "NAME", "this column holds labels, even if they look like numbers"),
    "numbers": Option("kind", "NAME", "this column holds quantities, and any cell unlike the rest is a gap"),
    "same-unit": Option("kind", "NAME", "this column's numbers are all in one unit, however they are marked"),
    "scaled": Option("kind", "NAME", "in this column 66% means 0.66, 5k means 5000, and 2M means 2000000"),
    "merge-labels": Option("spelling", "NAME", "in this column York and york are one label"),
    "keep-labels": Option("spelling", "NAME", "in this column York and york are two labels"),
    "baseline": Option("baseline", "NAME=LABEL", "the label that gets no dummy"),
    "gap": Option("gap", "[NAME=]VALUE", "this value means that there is no reading"),
    "not-gap": Option("gap", "[NAME=]VALUE", "this value is a real number or label"),
    "decimal": Option("decimal", "[NAME=]MARK", "the decimal mark: a point or a comma"),
    "keep-line": Option("line", "NUMBER", "this line of the file is data"),
    "drop-line": Option("line", "NUMBER", "leave this line of the file out"),
    "last-line": Option("last-line", "NUMBER", "the table ends on this line of the file"),
    "header": Option("header", "NUMBER", "the line that names the columns, or 0 if none does"),
    "separator": Option("separator", "WORD", "comma, semicolon, tab, bar or space"),
    "long-rows": Option("long-rows", "WORD", "drop such rows, or say that the first or last column has no name"),
    "encoding": Option("encoding", "WORD", "how the text was saved, such as cp1250"),
}
ABOUT_EACH_VALUE = ("gap", "line")  # topics on which a choice about one value leaves the others alone


class Choice(NamedTuple):
    option: str
    column: str = ""  # none means the whole file
    value: str = ""

    @property
    def subject(self) -> tuple[str, str, str]:
        topic = OPTIONS[self.option].topic
        return topic, self.column, self.value if topic in ABOUT_EACH_VALUE else ""

    @property
    def argument(self) -> str:
        """Write what follows the option in the command."""
        if self.column and "=" in OPTIONS[self.option].takes:
            return f"{self.column}={self.value}"
        return self.column or self.value


class Answer(NamedTuple):
    label: str
    choices: list[Choice]


class Question(NamedTuple):
    """A doubt that the file cannot settle, and that changes the fit."""

    text: str
    answers: list[Answer]


def for_each(option: str, columns: Iterable[str], value: str = "") -> list[Choice]:
    return [Choice(option, column, value) for column in columns]


class Choices:
    """The choices that a student has made, in order."""

    def __init__(self, made: Iterable[Choice] = ()) -> None:
        self.made = list(made)
        self.latest = {choice.subject: choice for choice in self.made}

    def option(self, topic: str, column: str = "", value: str = "") -> str:
        """Give the option that was chosen for this column, or else for the whole file, or else nothing."""
        choice = self.latest.get((topic, column, value)) or self.latest.get((topic, "", value))
        return choice.option if choice else ""

    def value(self, topic: str, column: str = "") -> str:
        choice = self.latest.get((topic, column, ""))
        return choice.value if choice else ""

    def values(self, option: str, column: str = "") -> list[str]:
        """List the values for which this option holds, such as those that are gaps in a column."""
        topic = OPTIONS[option].topic
        named = dict.fromkeys(choice.value for choice in self.made if choice.option == option)
        return [value for value in named if self.option(topic, column, value) == option]


def plain_name(name: str) -> str:
    """Take out what is easily mistyped in a name: capitals, accents, spaces and a unit in brackets."""
    name = re.sub(r"(?<=\w) ?\(.*\)$", "", name)
    return re.sub("[\\s_#\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).casefold()


def column_called(name: str, names: Sequence[str]) -> str:
    """Find the column that a student means by this name."""
    if name in names:
        return name
    alike = [other for other in names if plain_name(other) == plain_name(name)]
    if not alike:
        raise FileError(f"No column is called {quoted(name)}. The columns are {listed(names, 100)}.")
    if len(alike) > 1:
        raise FileError(f"{quoted(name)} could mean {listed(alike)}. Give the whole name.")
    return alike[0]
