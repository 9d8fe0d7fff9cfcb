"""The whole hand working for a line.

To read your points from a file: python by_hand.py points.txt
"""

from __future__ import annotations

import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

# Your own numbers can go here. Decimals and 1/3 are fine.
x = [1, 2, 3, 4, 5]
y = [2, 4, 5, 4, 5]

MOST_POINTS = 500
WIDTH = 38  # as many characters as a small phone shows

# Most of this program reads your points. The working is at the end.

# PART 1: READING ONE NUMBER

# Copied from regression_guide/reader/cells.py
MINUS_SIGNS = "-−–—‐‑‒﹣－"  # Word and PDFs turn a hyphen into any of these
INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff]")
MONEY = r"[A-Z]{0,2}[$£€¥₹₩₽₺₪₦₱฿]|USD|EUR|GBP|INR|CHF|Rs\.?"
UNIT_WORD = r"°?[^\W\d_¹²³⁰-⁹¼-¾⅐-⅞]+(?:[²³]|(?<=m)[23])?"
UNIT = rf"%|°|/?{UNIT_WORD}(?:[/ ]{UNIT_WORD})?\.?"

# Every character of a cell must have its place in this pattern, or the cell is not a number.
WRITTEN_NUMBER = re.compile(
    rf"""
    (?P<before> [-+(\s]* ) (?P<money> {MONEY} )? (?P<between> [-+(\s]* )
    (?P<digits> [.,]?[0-9] (?: [0-9.,] | [\s'’](?=[0-9]) )* ) (?P<exponent> [eE][-+]?[0-9]{{1,3}} )?
    (?P<closing> [-)\s]* ) (?: (?P<money_after> {MONEY} ) | (?P<unit> {UNIT} ) )? (?P<after> [-)\s]* )
    """,
    re.VERBOSE,
)
ACCOUNTING_ZERO = re.compile(rf"(?P<money>{MONEY})\s*-|-\s*(?P<money_after>{MONEY})")
AS_HYPHENS = str.maketrans(dict.fromkeys(MINUS_SIGNS, "-"))
LONGEST_NUMBER = 80  # characters

# The sign that is meant by what stands before and after the digits. Accounts put a loss in brackets.
SIGNS = {("", ""): "", ("+", ""): "", ("-", ""): "-", ("", "-"): "-", ("(", ")"): "-"}

# How the digits may be grouped, for each decimal mark. India groups them in twos, as in 12,34,567.
SPACED = r"[1-9]\d{0,2}(?:[\s'’]\d{3})+"
STYLES = {
    ".": re.compile(rf"(?:\d*|{SPACED}|[1-9]\d{{0,2}}(?:,\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})(?:\.\d*)?"),
    ",": re.compile(rf"(?:\d*|{SPACED}|[1-9]\d{{0,2}}(?:\.\d{{3}})+)(?:,\d+)?"),
}
GROUPING = {".": re.compile(r"[,\s'’]"), ",": re.compile(r"[.\s'’]")}


class Number(NamedTuple):
    """The parts of a written number."""

    sign: str  # "-" or ""
    digits: str  # as written, with any points, commas and spaces
    exponent: str
    marks: str  # each mark that could be its decimal one: ".", "," or ".,"
    money: str
    unit: str

    @property
    def is_in_doubt(self) -> bool:
        """Say whether its value depends on the decimal mark, as that of 1,200 does."""
        return len(self.marks) == 2 and ("." in self.digits or "," in self.digits)

    def plain(self, mark: str) -> str:
        """Write it as Python does, given the decimal mark, which must be one of `marks`."""
        digits = GROUPING[mark].sub("", self.digits).replace(",", ".")
        return self.sign + digits + self.exponent


def split_number(cell: str) -> Number | None:
    """Split a cell into the parts of a number, or give None unless all of it is understood."""
    if len(cell) > LONGEST_NUMBER:
        return None
    text = " ".join(INVISIBLE.sub("", cell).translate(AS_HYPHENS).split())
    found = WRITTEN_NUMBER.fullmatch(text)
    if not found:
        zero = ACCOUNTING_ZERO.fullmatch(text)  # Excel's accounting format writes nought as $ -
        return Number("", "0", "", ".,", zero["money"] or zero["money_after"], "") if zero else None

    before = (found["before"] + found["between"]).replace(" ", "")
    after = (found["closing"] + found["after"]).replace(" ", "")
    is_hyphenated = found["unit"] and "-" in found["closing"]  # as in 4-door
    is_whole_price = found["digits"].endswith(".") and "-" in after  # 200.- is a Swiss price, and not a loss
    marks = "".join(mark for mark, style in STYLES.items() if style.fullmatch(found["digits"]))
    if (before, after) not in SIGNS or is_hyphenated or is_whole_price:
        return None
    if not marks or (found["money"] and found["money_after"]):
        return None
    money = found["money"] or found["money_after"] or ""
    return Number(SIGNS[before, after], found["digits"], found["exponent"] or "", marks, money, found["unit"] or "")


# End of copy a1267f

# PART 2: FROM A PASTE TO LINES OF NUMBERS

TOO_MANY = f"The most is {MOST_POINTS} points. Use fit_csv.py for more."
MOST_LINES = 3 * MOST_POINTS  # room for one number on each line, or for a rule below each row
MOST_ON_A_LINE = 5 * MOST_POINTS  # runs of digits, of which 1,234,567.5 has four
MOST_CHARACTERS = 200 * MOST_POINTS
TOO_FEW = "A line needs at least two points."
PLAINEST_FORM = "This form works, with your own numbers:\n  x; y\n  1; 2\n  2; 3.5\n  4; 9"

# A name holds digits only as x1, m^2 and Sales ($1000s) do, and never ends in a sign, so it cannot hide a number.
NAME = (
    r"[^\W\d_]"  # a letter, and then any of:
    r"(?:[^\d()\[\]=:;|&<\t\n]"  # anything but a digit, a bracket or a separator;
    r"|(?<=[^\W\d]|\^)\d"  # a digit just after a letter or a ^;
    r"|\([^()\n]*\)|\[[^\W\d][^\[\]\n]*\]"  # something in brackets
    r"){0,80}?(?<![-+.\s])"
)
# A label starts a list, as "Hours:", "x =" and a bare x do. A second one may follow on the same line.
LABEL = re.compile(rf"\s*(?:(?P<name>{NAME})\s*(?:=|:|<-)|(?P<letter>[xyXY])(?=\s*$| +[-+.\d]))")
SECOND_LABEL = re.compile(r"(?<=\d)(?:[,;.]\s*|\s+)(?:and\s+)?(?=[xyXY]\s*[=:])")

# The 1. or 1) of a numbered list, with a whole point after it. numpy's 1. 2. 3. and a table's cells do not match.
NUMBERING = re.compile(r"\s*(\(?\d+[.)])\s+(?!\d+\.(?!\d))[^\d\t]*[\d.]+[ ,;]+[^\d\t]{0,9}\d[^\t]*")

# What only draws a table, in Markdown or LaTeX.
RULE = re.compile(r"[-=+|:\s─━│┼├┤┌┐└┘┬┴]+")
MARKUP = re.compile(
    r"""
    \\(?: begin | end ) \{ (?: table | tabular | array | center | [bp]?matrix ) \}
      (?: \[[htbpH!]+\] )? (?: \{ (?: [lcr|\s] | [pm@]\{[^{}]*\} )* \} )?
    | \\(?: hline | toprule | midrule | bottomrule | centering | left | right )\b
    | ^\s*(?: ```[a-z]* | \$\$ | \\\[ | \\\] )\s*$ | ^\s*•
    """,
    re.VERBOSE,
)
LATEX_FRACTION = re.compile(r"(?<![\d.])\\[dt]?frac\{(-?\d+)\}\{(\d+)\}(?![\d.])")
WRAPPERS = [('"', '"'), ("'", "'"), ("“", "”"), ("`", "`"), ("**", "**"), ("$", "$"), ("\\textbf{", "}")]

# What may stand around the lists in Python, R or MATLAB code, or around pairs in brackets.
INNER_BRACKETS = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
ROUND_PAIRS = re.compile(r"\([^()\[\]]*\)[\s,;]*(?:and\s*)?[A-Z]?\(")  # as in (1, 2), (3, 5)
COMMENT = re.compile(r"#.*|(?:^|(?<=[\];]))\s*%.*")
RESHAPING = re.compile(r"\.reshape\(\(?-1, ?1\)?\)|\[:, ?(?:None|np\.newaxis)\]|, ?dtype ?= ?[a-z.]*float(?:64)?")
COLUMN_VECTOR = re.compile(r"\[\s*(?:\[[^\[\],;\s]+\][\s,]*)+\]")
CODE_PART = re.compile(
    r"""
    (?P<list> [(\[{] [^()\[\]{}]* [)\]}] )
    | (?P<harmless>
        [()\[\]{},;=\s$\\] | (?<=[)\]}])(?:\.?'|\.)(?!\w) | and\b
        | (?: (?:np|numpy|pd|torch)\. )? (?: array | asarray | Series | DataFrame | tensor ) (?=\()
        | (?: c | list | dict | data\.frame ) (?=\()
    )
    | (?P<name_of_point> [A-Z] ) (?=\()
    | ["']? (?P<name> [^\W\d] (?: [^\W\d] | (?<=\w)\d | [ ,] ){0,80}? (?: [ ]\([^\W\d]+\) )? ) ["']?
      \s* (?: = | : | <- | (?<=\s)(?=[(\[{]) )
    """,
    re.VERBOSE,
)


class UnclearError(Exception):
    """The points cannot be read for certain. The message says why, and what to change.

    Anything for the reader to copy goes on an indented line of its own.
    """


class Line(NamedTuple):
    """A line of the paste, or a list that may run over several."""

    number: int
    text: str
    name: str = ""  # such as the x of x = [1, 2, 3]


def quoted(text: str) -> str:
    """Quote the start of some text, for a message."""
    text = " ".join(text.split())
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"


def left_out(line: Line) -> str:
    """Write the note that says that some text was not read as numbers."""
    return f"Passed over on line {line.number}: {quoted(line.text)}."


def has_digit(text: str) -> bool:
    return any(character.isnumeric() for character in text)


def starts_with_word(text: str) -> bool:
    """Say whether a letter comes before any digit."""
    return next((character.isalpha() for character in text if character.isalnum()), False)


def is_name(text: str) -> bool:
    return re.fullmatch(NAME, text) is not None


def unwrapped(text: str) -> str:
    """Take off the quotes, or the marks for bold or for maths, that enclose the whole text."""
    text = text.strip()
    for opening, closing in WRAPPERS:
        inside = text[len(opening) : -len(closing)]
        if text == opening + inside + closing and closing not in inside:
            return unwrapped(inside)
    return text


def role_of(name: str) -> str:
    """Give "x" or "y" if the name says which it is, as "Mark (y)" does and "x - mean" does not."""
    name = name.lower().replace("f(x)", "y")
    is_formula = re.search(r"[*^/+]|\s-|-\s|-[xy]", INNER_BRACKETS.sub("", name))
    words = re.split(r"[\W_]+", name)
    letters = [word[0] for word in words if word in ("x", "xs", "xi", "x1", "y", "ys", "yi", "y1")]
    return letters[0] if letters and not is_formula else ""


def lines_of(text: str) -> list[Line]:
    """Number the lines, and leave out the blank ones and whatever only draws a table."""
    lines = []
    for number, written in enumerate(text.splitlines(), start=1):
        plain = INVISIBLE.sub("", written).translate(AS_HYPHENS).replace("│", "|")
        plain = LATEX_FRACTION.sub(r"\1/\2", MARKUP.sub(" ", plain)).replace("\\$", "$").replace("\\%", "%")
        for row in plain.split("\\\\"):  # LaTeX ends a row with two backslashes
            bare = row.strip()
            is_rule = RULE.fullmatch(bare) and re.search(r"---|===|─|━|\|:?-+:?\||:-+:|\| :?--", bare)
            if is_rule or re.fullmatch(r'[\s,;|&"]*', bare):
                continue
            if bare.startswith("|") and bare.endswith("|"):
                row = bare[1:-1]
            lines.append(Line(number, row))
    return lines


def check_list_marks(lines: list[Line]) -> None:
    """Ask about the numbering or the bullets of a list, which could be taken for values or for minus signs."""
    texts = [line.text for line in lines if has_digit(line.text) and not starts_with_word(line.text)]
    numbering = [found[1] for found in map(NUMBERING.fullmatch, texts) if found]
    if [mark.strip("().") for mark in numbering[:2]] == ["1", "2"]:
        raise UnclearError(
            f"The lines are numbered {quoted(numbering[0])}, {quoted(numbering[1])} and so on. "
            "Delete the numbering, so that it is not taken for part of the points."
        )
    if len(texts) > 1 and all(re.match(r"\s*-\s", text) for text in texts):
        raise UnclearError(
            "Every line starts with a dash and a space. "
            "If the dashes are bullets, delete them. If they are minus signs, delete the spaces."
        )


def without_reshaping(code: str) -> str:
    """Rewrite a list that was shaped for scikit-learn, such as [[1], [2]], as a flat one."""
    flat = COLUMN_VECTOR.sub(lambda found: "[" + re.sub(r"[\[\]]", " ", found[0]) + "]", code)
    return RESHAPING.sub(" ", flat)


def is_in_brackets(lines: list[Line]) -> bool:
    """Say whether the paste is code or pairs, and not a table that puts a loss in brackets."""
    text = without_reshaping("\n".join(COMMENT.sub("", line.text) for line in lines))
    several = [found[0] for found in INNER_BRACKETS.finditer(text) if re.search(r"\d\.?[\s,;]+\D{0,9}\d", found[1])]
    if any(split_number(brackets) is None for brackets in several):
        return True
    outside = INNER_BRACKETS.sub(" ", text)
    if re.search(r"\(\d+,\d\d?\)", text) and not re.search(r"\d,\d", outside):
        return True  # (1,2) is a loss only among other numbers with decimal commas
    if not several or re.search(r"(?<!\w)\d", outside):
        return False
    # Every number is in brackets that could hold a pair or a loss, as (1,200) could.
    if len(lines) > 1 and all(re.fullmatch(r"\s*\([^()]*\)[\s;|&]+\([^()]*\)\s*", line.text) for line in lines[1:]):
        raise UnclearError(
            f"Is {several[0]} a point, or one negative number? "
            "If it is a point, put each point on its own line. If not, use minus signs in place of the brackets."
        )
    return True


def check_brackets(lines: list[Line]) -> None:
    """Stop unless every bracket has its partner."""
    waiting = []
    for line in lines:
        for bracket in re.findall(r"[()\[\]{}]", line.text):
            if bracket in "([{":
                waiting.append((bracket, line.number))
            elif not waiting or waiting.pop()[0] + bracket not in ("()", "[]", "{}"):
                raise UnclearError(f"Line {line.number}: a {bracket} has no partner. Pair up the brackets.")
    if waiting:
        bracket, number = waiting[-1]
        raise UnclearError(f"Line {number}: a {bracket} is never closed. Pair up the brackets.")


def only_code(lines: list[Line], notes: list[str]) -> list[Line]:
    """Leave out comments, imports and lines of words, and note each."""
    kept = []
    for line in lines:
        comment = COMMENT.search(line.text)
        if comment:
            notes.append(left_out(Line(line.number, comment[0])))
            line = Line(line.number, line.text[: comment.start()])
        if re.match(r"\s*(?:import|from) [\w., ]+$|\s*[^\W\d_]+(?: [^\W\d_]+){2,}[.?]?\s*$", line.text):
            notes.append(left_out(line))
        else:
            kept.append(line)
    return kept


def could_be_function(part: re.Match[str]) -> bool:
    """Say whether a part is a word just before a bracket, as in x = log (...)."""
    is_word = part["name"] or part["name_of_point"]
    return bool(is_word) and not part[0].endswith(("=", ":", "<-"))


def lists_in_brackets(lines: list[Line], notes: list[str]) -> list[Line]:
    """Make a line of what each innermost pair of brackets holds. Everything outside them must be understood."""
    lines = only_code(lines, notes)
    check_brackets(lines)
    code = without_reshaping("\n".join(line.text for line in lines))
    lists, name, place = [], "", 0
    while place < len(code):
        number = lines[code.count("\n", 0, place)].number
        part = CODE_PART.match(code, place)
        if not part or (role_of(name) and could_be_function(part)):
            rest = code[place:].partition("\n")[0]
            raise UnclearError(
                f"Line {number}: {quoted(rest)} is not understood. Keep only the numbers in brackets, and delete "
                "any words or numbering around them. If it is code that changes the numbers, paste its results."
            )
        if part["name"]:
            if name:  # it named the whole, as data does in data = {"x": [1, 2], "y": [3, 5]}
                notes.append(left_out(Line(number, name)))
            name = part["name"].strip()
        elif part["name_of_point"]:
            notes.append(left_out(Line(number, part[0])))
        elif part["list"]:
            lists.append(Line(number, part["list"][1:-1].rstrip("\\"), name))
            name = ""
        if len(lists) > MOST_LINES:
            raise UnclearError(TOO_MANY)
        place = part.end()
    if name:
        raise UnclearError(f"{quoted(name)} has no list of numbers after it.")

    if len(lists) > 1 and all(line.name for line in lists):
        return lists
    if len(lists) == 2 and any(line.name.lower() in ("x", "y") for line in lists):
        return lists
    rows = []
    for line in lists:
        if line.name:
            rows.append(Line(line.number, line.name))
        if len(lists) == 1:  # a MATLAB matrix, such as [1 2; 2 4; 3 5]
            rows += [Line(line.number, row) for row in re.split("[;\n]", line.text) if row.strip()]
        else:
            rows.append(Line(line.number, line.text))
    return rows


def labelled(line: Line) -> Line:
    """Part a label such as "x:" from the numbers after it."""
    text = unwrapped(line.text)
    label = LABEL.match(text)
    if not label or starts_with_word(text[label.end() :]):
        return line
    return Line(line.number, text[label.end() :].strip(" "), label["name"] or label["letter"])


def lists_with_labels(lines: list[Line]) -> list[Line]:
    """Find the lists that have labels. One labelled x or y may run on over the lines below it."""
    if len(lines) == 1:
        pieces = SECOND_LABEL.split(lines[0].text)
        pieces = pieces if len(pieces) > 1 else lines[0].text.split(";")
        lines = [Line(lines[0].number, piece) for piece in pieces if piece.strip()]
    lists: list[Line] = []
    for line in map(labelled, lines):
        if lists and role_of(lists[-1].name) and not line.name and not starts_with_word(line.text):
            above = lists.pop()
            line = Line(above.number, f"{above.text}\n{line.text}", above.name)
        lists.append(line)
    for name in "xy":
        if sum(line.name.lower() == name for line in lists) > 1:
            raise UnclearError(f"{name} is named more than once. Name x and y once each, and delete the other labels.")
    if sum(1 for line in lists if line.name and line.text) < 2:
        return lines
    return [line if line.text else Line(line.number, line.name) for line in lists]


# PART 3: FROM LINES TO THE CELLS OF X AND Y

FRACTION = re.compile(r"[-+]?[0-9]{1,20}/[1-9][0-9]{0,19}")
SUMMARY = re.compile(r"(?:totals?|sums?|means?|averages?|avg)\b|[Σ∑]|\\sum", re.IGNORECASE)

# These never stand inside a number, so one that is on most lines settles where the cells end.
SURE_SEPARATORS = {"\t": r",?\t", "|": r"\|", "&": "&", ";": ";"}

# Commas and spaces may stand inside a number, so each way of splitting at them is tried.
# A gap after a dash does not split, because the dash in "1- 2" could belong to either number.
SPACES = r"(?<!\d-)(?<!\s)\s+"
ORDINARY_SPACES = r"(?<!\d-)(?<!\s)[ \t]+"  # French groups the digits of 1 200 with another kind
WIDE_SPACES = r"\s{2,}"
AFTER_BRACKETS = r"(?<=\))\s+"  # for a heading such as Mark (y) Hours (x)
COMMAS = ","
COMMAS_WITH_SPACES = r",\s"
GAPS = [SPACES, ORDINARY_SPACES, WIDE_SPACES]
UNSURE_SEPARATORS = [*GAPS, COMMAS, COMMAS_WITH_SPACES]
EACH_LINES_OWN = "semicolons on a line that has them, or else commas, or else spaces"


class Cell(NamedTuple):
    text: str
    where: str  # such as "Line 3"


class Row(NamedTuple):
    line: Line
    cells: list[str]  # with the line's name first, if it has one


class Series(NamedTuple):
    """All the values of x, or all those of y."""

    name: str
    cells: list[Cell]
    place: int = 1  # among the rows or the columns
    is_column: bool = False


class Reading(NamedTuple):
    """One way to read the paste."""

    x: Series
    y: Series
    notes: list[str]


def is_number(text: str) -> bool:
    return FRACTION.fullmatch(text) is not None or split_number(text) is not None


def split_outside_quotes(text: str, separator: str) -> list[str]:
    cells = [""]
    for place, piece in enumerate(re.split(r'("[^"]*")', text)):
        is_quoted = place % 2 == 1
        first, *rest = [piece] if is_quoted else re.split(separator, piece)
        cells[-1] += first
        cells += rest
    return cells


def split_cells(text: str, separator: str) -> list[str]:
    """Split some text into cells. Empty ones are kept, except at the end of a line."""
    if separator == EACH_LINES_OWN:
        separator = next((mark for mark in ";," if mark in text.strip().rstrip(";")), SPACES)
    cells = []
    for line in text.split("\n"):
        line = line.rstrip().rstrip(",;").rstrip()
        if separator in GAPS:
            line = line.lstrip()
        cells += [unwrapped(cell) for cell in split_outside_quotes(line, separator)]
        while cells and not cells[-1]:
            cells.pop()
    return cells


def row_from(line: Line, separator: str) -> Row:
    cells = split_cells(line.text, separator)
    if line.name:
        return Row(line, [line.name, *cells])
    if separator in GAPS:  # a name may have several words, as "Hours studied" has
        while len(cells) > 2 and not has_digit(cells[1]) and is_name(f"{cells[0]} {cells[1]}"):
            cells[:2] = [f"{cells[0]} {cells[1]}"]
    return Row(line, cells)


def name_of(row: Row) -> str:
    return row.cells[0] if row.line.name or (row.cells and is_name(row.cells[0])) else ""


def is_words(row: Row) -> bool:
    """Say whether a row is a title or a heading."""
    return not row.line.name and starts_with_word(row.line.text) and not any(map(is_number, row.cells))


def without_columns(cells: list[str], unwanted: set[int]) -> list[str]:
    return [cell for place, cell in enumerate(cells) if place not in unwanted]


def empty_columns(rows: list[Row]) -> set[int]:
    width = max(len(row.cells) for row in rows)
    filled = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    return set(range(width)) - filled


def column_names(heading: Line, separator: str, width: int, empty: set[int]) -> list[str]:
    """Give a name for each column, or none if the line does not split into that many."""
    for attempt in [separator, *SURE_SEPARATORS.values(), COMMAS, WIDE_SPACES, AFTER_BRACKETS, SPACES]:
        names = without_columns(split_cells(heading.text, attempt), empty)
        if len(names) == width:
            return names
    return []


def named_x_and_y(names: list[str]) -> list[int]:
    """Give the places of the one name that says x and the one that says y, or nothing if there are no such two."""
    roles = [role_of(name) for name in names]
    if roles.count("x") == 1 and roles.count("y") == 1:
        return [roles.index("x"), roles.index("y")]
    return []


def reading_of(first: Series, second: Series, notes: list[str]) -> Reading:
    """Take the first series as x, unless the names say otherwise. Every cell must be a number."""
    for cell in first.cells + second.cells:
        if not cell.text:
            raise UnclearError(f"{cell.where} has an empty cell. Fill it in, or delete that point.")
        if not is_number(cell.text):
            raise UnclearError(f"{cell.where}: {quoted(cell.text)} is not a number. Correct it, or delete it.")
    if (role_of(first.name), role_of(second.name)) in [("y", "x"), ("y", ""), ("", "x")]:
        first, second = second, first
    if len(first.cells) != len(second.cells):
        raise UnclearError(f"x has {len(first.cells)} values but y has {len(second.cells)}. They must match.")
    if len(first.cells) < 2:
        raise UnclearError(TOO_FEW)
    return Reading(first, second, notes)


def read_across(rows: list[Row], notes: list[str]) -> Reading:
    """Read one row as the values of x, and another as those of y."""
    chosen = named_x_and_y([name_of(row) for row in rows]) or [0, 1]
    others = [row for place, row in enumerate(rows) if place not in chosen]
    for row in others:
        if not name_of(row):
            raise UnclearError(f"Line {row.line.number} has no name. Join it to the x or y row, or delete it.")
    series = []
    for place in chosen:
        row, name = rows[place], name_of(rows[place])
        texts = row.cells[1:] if name else row.cells
        where = f"Line {row.line.number}" + (" or below" if "\n" in row.line.text else "")
        cells = [Cell(text, where) for text in texts]
        series.append(Series(name, cells, place + 1))
    unused = [f"Row {quoted(name_of(row))}, on line {row.line.number}, was left out." for row in others]
    return reading_of(series[0], series[1], notes + unused)


def usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def chosen_columns(rows: list[Row], names: list[str]) -> list[int]:
    """Choose the two columns to read, and ask if there is a choice that the headings do not settle."""
    width = usual_width(rows)
    for row in rows:
        if len(row.cells) != width or width < 2:
            wanted = "an x and a y" if width <= 2 else f"{width} cells, like the other lines"
            found = ", ".join(map(quoted, row.cells[:5]))
            raise UnclearError(f"Line {row.line.number} needs {wanted}, but has {found}.")
    if width == 2:
        return [0, 1]
    if named_x_and_y(names):
        return named_x_and_y(names)
    if width == 3 and all(map(name_of, rows)):
        return [1, 2]
    example = " ".join(["skip"] * min(width - 2, 8) + ["x", "y"])
    raise UnclearError(
        f"Line {rows[0].line.number} has {width} cells: {', '.join(map(quoted, rows[0].cells[:5]))}. "
        "Which is x, and which is y? Delete the other columns, "
        f"or name every column on the line just above, like this:\n  {example}"
    )


def read_down(rows: list[Row], names: list[str], notes: list[str]) -> Reading:
    """Read each row as a point."""
    for row in rows:
        if any(SUMMARY.match(cell) for cell in row.cells):
            raise UnclearError(
                f"Line {row.line.number} looks like a total or a mean. "
                "If it is one, delete that row. If it is a point, give it another name."
            )
    chosen = chosen_columns(rows, names)
    series, unused = [], []
    for place in chosen:
        cells = [Cell(row.cells[place], f"Line {row.line.number}") for row in rows]
        series.append(Series(names[place] if names else "", cells, place + 1, is_column=True))
    for place, cell in enumerate(rows[0].cells):
        if place not in chosen:
            unused.append(f"Column {place + 1}, which starts with {quoted(cell)}, was left out.")
    return reading_of(series[0], series[1], notes + unused)


def between_words(rows: list[Row]) -> tuple[list[Line], list[Row], list[Line]]:
    """Part the rows of numbers from any titles and heading above them, and any words below."""
    start, end = 0, len(rows)
    while start < end and is_words(rows[start]):
        start += 1
    while start < end and is_words(rows[end - 1]) and not has_digit(rows[end - 1].line.text):
        end -= 1
    return [row.line for row in rows[:start]], rows[start:end], [row.line for row in rows[end:]]


def check_title(title: Line) -> None:
    """Ask about a title such as "y against x", which may or may not give the order of the numbers."""
    if re.search(r"\by\b.*\bx\b", title.text, re.IGNORECASE):
        raise UnclearError(
            f"Line {title.number} names y before x. Which comes first in your numbers? "
            "Put y x or x y just above the columns, or start the rows with y: and x:"
        )


def directions(rows: list[Row], names: list[str], are_pairs: bool) -> list[str]:
    """Say whether the values of x run "down" or "across". In two rows of two numbers, they could do either."""
    row_names = [name_of(row) for row in rows]
    if named_x_and_y(row_names):
        return ["across"]
    if len(rows) > 2 or named_x_and_y(names) or (names and not any(row_names)):
        return ["down"]
    counts = [len(row.cells) - 1 if name else len(row.cells) for row, name in zip(rows, row_names)]
    if max(counts) > 2:
        return ["across"]
    if counts == [2, 2] and not are_pairs and not names:
        return ["down", "across"]
    return ["down"]


def why_no_rows(lines: list[Line]) -> str:
    """Say why there are not two rows of numbers: either there are too few numbers, or they are run together."""
    counts = [len(re.findall(r"\d+(?:\.\d+)?", line.text)) for line in lines]
    if sum(counts) < 4:
        return TOO_FEW
    fullest = lines[counts.index(max(counts))]
    return (
        f"Line {fullest.number}: it is not clear which numbers in {quoted(fullest.text)} are x and which are y. "
        "Put each point on its own line, with no words."
    )


def readings_with(lines: list[Line], separator: str, are_pairs: bool) -> list[Reading]:
    """Give each way to read the lines with one separator."""
    above, rows, below = between_words([row_from(line, separator) for line in lines])
    if len(rows) < 2:
        raise UnclearError(why_no_rows(lines))
    empty = empty_columns(rows)
    rows = [Row(row.line, without_columns(row.cells, empty)) for row in rows]
    names = column_names(above[-1], separator, usual_width(rows), empty) if above else []
    if above and not named_x_and_y(names) and not named_x_and_y([name_of(row) for row in rows]):
        check_title(above[-1])

    readings = []
    for direction in directions(rows, names, are_pairs):
        if direction == "across":
            readings.append(read_across(rows, [left_out(line) for line in above + below]))
        else:
            titles = above[:-1] if names else above
            readings.append(read_down(rows, names, [left_out(line) for line in titles + below]))
    return readings


def sure_separator(lines: list[Line]) -> str | None:
    texts = [line.text.strip().rstrip(";") for line in lines if has_digit(line.text)]
    for character, separator in SURE_SEPARATORS.items():
        if sum(character in text for text in texts) > len(texts) / 2:
            return separator
    return None


def how_well_it_splits(lines: list[Line], separator: str) -> int:
    """Score a separator: one up for each number that it finds, and one down for any other cell with a digit."""
    cells = [cell for line in lines for cell in split_cells(line.text, separator) if has_digit(cell)]
    return sum(1 if is_number(cell) else -1 for cell in cells)


def as_two_lines(reading: Reading) -> str:
    """Write a reading in a form that has no other."""
    lines = []
    for name, series in [("x", reading.x), ("y", reading.y)]:
        texts = [cell.text for cell in series.cells]
        shown = texts if len(texts) <= 12 else [*texts[:12], "..."]
        lines.append(f"  {name}: {'; '.join(shown)}")
    return "\n".join(lines)


def only_reading(lines: list[Line], are_pairs: bool) -> tuple[Reading, str]:
    """Find the one way to read the lines, and its separator. Ask if there are two."""
    sure = sure_separator(lines)
    separators = [sure] if sure else [*UNSURE_SEPARATORS, EACH_LINES_OWN]
    found: dict[tuple[str, ...], tuple[Reading, str]] = {}
    problems: dict[str, UnclearError] = {}
    for separator in separators:
        if separator == EACH_LINES_OWN and found:
            break  # it is a last resort
        try:
            for reading in readings_with(lines, separator, are_pairs):
                texts = tuple(cell.text for cell in reading.x.cells + reading.y.cells)
                found[texts] = reading, separator
        except UnclearError as problem:
            problems[separator] = problem
    if not found:
        raise problems[max(problems, key=lambda separator: how_well_it_splits(lines, separator))]
    if len(found) > 1:
        choices = "\n\nor\n\n".join(as_two_lines(reading) for reading, _ in found.values())
        raise UnclearError(f"Which do you mean?\n\n{choices}\n\nWrite it that way, in place of what you pasted.")
    return next(iter(found.values()))


# PART 4: FROM CELLS TO EXACT VALUES

Column = list[Fraction]
MARK_NAMES = {".": "point", ",": "comma"}
MOST_DIGITS = 40


def written_numbers(cells: list[Cell]) -> list[tuple[Cell, Number]]:
    """Pair each cell with its parts. Fractions have none, and are passed over."""
    pairs = [(cell, split_number(cell.text)) for cell in cells]
    return [(cell, number) for cell, number in pairs if number]


def decimal_mark(cells: list[Cell], point_is_usual: bool, notes: list[str]) -> str:
    """Find the decimal mark from the numbers that allow only one, and ask if it matters and none does."""
    numbers = written_numbers(cells)
    proofs: dict[str, Cell] = {}
    for cell, number in numbers:
        if len(number.marks) == 1:
            proofs.setdefault(number.marks, cell)
    if len(proofs) == 2:
        point, comma = proofs["."], proofs[","]
        raise UnclearError(
            f"{comma.where}: {quoted(comma.text)} needs a decimal comma, but {quoted(point.text)} needs a point. "
            "Use points in both. If a comma parts two numbers, put a space after it."
        )
    mark = "," if "," in proofs else "."
    if mark == ",":
        notes.append(f"The decimal mark is a comma, because of {quoted(proofs[mark].text)}.")

    for cell, number in numbers:
        written = "," if "," in number.digits else "."
        is_usual = written == "." and (point_is_usual or number.exponent)
        if number.is_in_doubt and not proofs and not is_usual:
            raise UnclearError(
                f"{cell.where}: is the {MARK_NAMES[written]} in {cell.text} for thousands or for decimals?\n"
                f"For thousands, delete it from every number, like this:\n  {cell.text.replace(written, '')}\n"
                "For decimals, write this one number to four decimal places, which does not change its value:\n"
                f"  {cell.text.replace(number.digits, number.digits + '0')}"
            )
    return mark


def note_surprises(cells: list[Cell], mark: str, notes: list[str]) -> None:
    """Show the first number of each kind that a reader might take for something else."""
    examples: dict[str, str] = {}
    for cell, number in written_numbers(cells):
        note = f"{quoted(cell.text)} was read as {number.plain(mark).rstrip('.')}."
        if number.sign and not re.match(r"\D*-", cell.text):
            examples.setdefault("a minus that is not in front", note)
        if GROUPING[mark].search(number.digits):
            examples.setdefault("grouped digits", note)
        if not has_digit(cell.text):
            examples.setdefault("a dash for nought", note)
    notes += dict.fromkeys(examples.values())


def check_units(series: Series, name: str, notes: list[str]) -> None:
    """Stop unless every value has the same unit, and note it. A money sign need not be on every value."""
    numbers = written_numbers(series.cells)
    first_with_unit = {number.unit: cell for cell, number in reversed(numbers)}
    first_with_money = {number.money: cell for cell, number in reversed(numbers) if number.money}
    for cell in series.cells:
        if FRACTION.fullmatch(cell.text):
            first_with_unit.setdefault("", cell)
    for first_with in (first_with_unit, first_with_money):
        if len(first_with) > 1:
            odd, other = [first_with[unit] for unit in sorted(first_with, reverse=True)[:2]]
            raise UnclearError(
                f"{odd.where}: {quoted(odd.text)} is not in the same unit as {quoted(other.text)}. "
                f"Write every {name} in one unit, or as a bare number."
            )
    for unit in [*first_with_money, *first_with_unit]:
        if unit:
            notes.append(f"{name} is in {quoted(unit)}, and so is the working.")


def exact(cell: Cell, mark: str) -> Fraction:
    """Give a cell's exact value, so that 0.1 is exactly a tenth."""
    number = split_number(cell.text)
    text = number.plain(mark) if number else cell.text
    value = Fraction(text)
    if len(text) > MOST_DIGITS or (value and not 1e-30 < abs(value) < 1e30):
        raise UnclearError(f"{cell.where}: {quoted(cell.text)} is too extreme. Rescale it.")
    return value


def exact_values(reading: Reading, point_is_usual: bool, notes: list[str]) -> tuple[Column, Column]:
    cells = reading.x.cells + reading.y.cells
    if len(reading.x.cells) > MOST_POINTS:
        raise UnclearError(TOO_MANY)
    check_units(reading.x, "x", notes)
    check_units(reading.y, "y", notes)
    mark = decimal_mark(cells, point_is_usual, notes)
    note_surprises(cells, mark, notes)
    return [exact(cell, mark) for cell in reading.x.cells], [exact(cell, mark) for cell in reading.y.cells]


def described(series: Series, in_brackets: bool, has_labels: bool) -> str:
    """Say where a series stood in the paste, and what it was called."""
    if series.is_column:
        where = f"number {series.place} in each pair" if in_brackets and not has_labels else f"column {series.place}"
    else:
        where = f"list {series.place}" if in_brackets else f"row {series.place}"
    return f"{where}, called {quoted(series.name)}" if series.name else where


def how_to_swap(reading: Reading) -> str:
    """Say what to type so that the first series is y and the second is x."""
    if not reading.x.is_column:
        return "To swap them, type y: before the first and x: before the second, in place of any names."
    heading = "y x" if reading.x.place == 1 else "name y x"
    return f"To swap them, type this line just above the numbers, in place of any heading:\n  {heading}"


def pasted(text: str, notes: list[str]) -> tuple[Column, Column]:
    """Read the points in some text, and note how they were read."""
    if len(text) > MOST_CHARACTERS:
        raise UnclearError(TOO_MANY)
    lines = lines_of(text)
    if len(lines) > MOST_LINES:
        raise UnclearError(TOO_MANY)
    check_list_marks(lines)
    in_brackets = is_in_brackets(lines)
    skipped: list[str] = []
    lines = lists_in_brackets(lines, skipped) if in_brackets else lists_with_labels(lines)
    if len(lines) > MOST_LINES or any(len(re.findall(r"\d+", line.text)) > MOST_ON_A_LINE for line in lines):
        raise UnclearError(TOO_MANY)
    are_pairs = in_brackets and ROUND_PAIRS.search(text) is not None
    reading, separator = only_reading(lines, are_pairs)

    has_labels = any(line.name for line in lines)
    notes.append(f"x is {described(reading.x, in_brackets, has_labels)}.")
    notes.append(f"y is {described(reading.y, in_brackets, has_labels)}.")
    notes += skipped + reading.notes
    # Someone who writes code, or parts numbers with commas, does not group thousands with points.
    point_is_usual = separator in (COMMAS, COMMAS_WITH_SPACES) or (in_brackets and "[" in text)
    points = exact_values(reading, point_is_usual, notes)
    if not role_of(reading.x.name) and not role_of(reading.y.name):
        notes.append(how_to_swap(reading))
    return points


def text_of(path: str) -> str:
    """Read a file, as saved by Notepad, Excel or anything else."""
    try:
        with open(path, "rb") as file:
            content = file.read(4 * MOST_CHARACTERS + 4)  # enough to tell that there is too much
    except OSError as problem:
        raise UnclearError(f"{path} cannot be opened: {problem.strerror}.") from None
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content:
        raise UnclearError(f"{path} is not plain text. Save it as CSV, or paste its numbers into a text file.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def as_meant(value: object) -> str:
    """Write a value from the code. Python rounds 1 / 3, so a long decimal that is all but a fraction becomes it."""
    text = str(value).strip().translate(AS_HYPHENS)
    if not isinstance(value, float) or len(text) <= 15:
        return text
    number = Fraction(text)
    simple = number.limit_denominator(10_000)
    is_close = abs(simple - number) < abs(number) / 10**14
    return str(simple) if is_close else text


def typed(values: object, name: str) -> Series:
    if isinstance(values, (str, set, dict)) or not isinstance(values, Iterable):
        raise UnclearError(f"{name} must be a list, such as [1, 2, 3].")
    return Series(name, [Cell(as_meant(value), f"In {name}") for value in values])


def given_points(notes: list[str]) -> tuple[Column, Column]:
    """Read the box or the file if there is one, and otherwise the x and y lines."""
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):  # Jupyter passes -f
        notes.append("The points are from the x and y lines in the code.")
        return exact_values(reading_of(typed(x, "x"), typed(y, "y"), []), True, notes)
    if len(arguments) > 1:
        raise UnclearError("Give one file, and put quotes around its name if that has spaces.")
    if arguments[0] == "pasted.txt":  # the page saves its box under this name
        notes.append("The points are from the box.")
        notes.append("To use the x and y lines in the code, empty the box.")
    else:
        notes.append(f"The points are from {arguments[0]}, not the x and y lines in the code.")
    text = text_of(arguments[0])
    try:
        return pasted(text, notes)
    except UnclearError as problem:
        has_example = "\n" in str(problem)
        if has_example or str(problem) == TOO_MANY:
            raise
        raise UnclearError(f"{problem}\n\n{PLAINEST_FORM}") from None


# PART 5: THE WORKING


def short(value: Fraction, digits: int = 6) -> str:
    """Write a decimal in full if that is short, or else rounded."""
    full = f"{float(value):.12g}"
    return full if Fraction(full) == value else f"{float(value):.{digits}g}"


def forms(value: Fraction) -> list[str]:
    """Write a value as a fraction if that is short, and then as a decimal."""
    decimal = short(value, 10)
    is_exact = Fraction(decimal) == value
    most = 20 if is_exact else 999
    fraction = [str(value)] if 1 < value.denominator <= most and abs(value.numerator) < 10_000 else []
    return [*fraction, decimal if is_exact else f"{decimal} (rounded)"]


def wrapped(*paragraphs: str) -> str:
    """Fit sentences to a phone. An indented line is for copying, so it stays whole."""
    lines = "\n".join(paragraphs).strip().split("\n")
    return "\n".join(
        line if line.startswith(" ") else textwrap.fill(line, WIDTH, break_on_hyphens=False) for line in lines
    )


def equation(name: str, *steps: str) -> None:
    """Print the steps on one line if they fit, or else one below another. A step may mark where it breaks best."""
    whole = " = ".join([name, *steps]).replace("\n", " ")
    if len(whole) <= WIDTH:
        print(whole)
        return
    print(name)
    for step in steps:
        parts = [step.replace("\n", " ")] if len(f"  = {step}") <= WIDTH else step.split("\n")
        for place, part in enumerate(parts):
            print(textwrap.fill(part, WIDTH, initial_indent="    " if place else "  = ", subsequent_indent="    "))


def table(columns: dict[str, Column]) -> None:
    """Print the columns, with their sums below."""
    cells = [[name, *map(short, values), short(total(values))] for name, values in columns.items()]
    cells.insert(0, [""] * (len(cells[0]) - 1) + ["sum"])
    widths = [max(map(len, column)) for column in cells]
    for row in zip(*cells):
        print("  ".join(c.rjust(w) for c, w in zip(row, widths)))


def total(values: Column) -> Fraction:
    return sum(values, Fraction(0))


def times(a: Column, b: Column) -> Column:
    return [p * q for p, q in zip(a, b)]


def listed(*values: Fraction) -> str:
    return "[" + ", ".join(short(value, 10) for value in values) + "]"


how_read: list[str] = []
try:
    xs, ys = given_points(how_read)
except UnclearError as problem:
    sys.exit(wrapped(str(problem), "", *how_read))
if len(set(xs)) == 1:
    sys.exit(wrapped("Every x is the same, so no slope can be fitted.", "", *how_read))

n = len(xs)
x_bar, y_bar = total(xs) / n, total(ys) / n
a, b = [v - x_bar for v in xs], [v - y_bar for v in ys]
ab, aa, bb = times(a, b), times(a, a), times(b, b)
sxy, sxx, tss = total(ab), total(aa), total(bb)
slope = sxy / sxx
intercept = y_bar - slope * x_bar

if n > 3 and xs[-1] == total(xs[:-1]) and ys[-1] == total(ys[:-1]):
    print("CHECK THIS FIRST")
    question = f"Is the last point, ({short(xs[-1])}, {short(ys[-1])}), a total? It is the sum of the others."
    print(wrapped(question, "The answer below counts it as a point. If it is a total, delete it and run again."))
    print()

print(f"THE ANSWER, FOR {n} POINTS")
sign = "-" if slope < 0 else "+"
equation("y", f"{short(intercept)}\n{sign} {short(abs(slope))} x")

print("\nHOW THE POINTS WERE READ")
print(wrapped(*how_read))

print("\nMEANS")
equation("mean of x", *forms(x_bar))
equation("mean of y", *forms(y_bar))

print("\nDEVIATIONS")
print("a = x - mean of x, b = y - mean of y")
table(dict(x=xs, y=ys, a=a, b=b, ab=ab, aa=aa, bb=bb))
equation("Sxy = sum of ab", *forms(sxy))
equation("Sxx = sum of aa", *forms(sxx))

print("\nTHE LINE")
equation("slope = Sxy / Sxx", *forms(slope))
with_numbers = f"{short(y_bar, 10)}\n- ({short(slope, 10)}) * ({short(x_bar, 10)})"
equation("intercept = mean y - slope * mean x", with_numbers, *forms(intercept))

print("\nRESIDUALS (e = y - fitted)")
fitted = [intercept + slope * v for v in xs]
e = [seen - guess for seen, guess in zip(ys, fitted)]
table(dict(x=xs, y=ys, fitted=fitted, e=e, ee=times(e, e)))
rss = total(times(e, e))
equation("RSS = sum of ee", *forms(rss))
equation("TSS = sum of bb", *forms(tss))
if tss == 0:
    print(wrapped("Every y is the same, so R^2 is undefined."))
else:
    equation("R^2 = 1 - RSS / TSS", *forms(1 - rss / tss))
if n == 2:
    print(wrapped("Two points always fit exactly, so RSE is undefined."))
else:
    variance = rss / (n - 2)
    root = f"{float(variance) ** 0.5:.10g}"
    equation("RSS / (n - 2)", *forms(variance))
    equation("RSE = its root", root if Fraction(root) ** 2 == variance else f"{root} (rounded)")

print("\nTHE MATRIX ROUTE")
count, sx, sx2 = Fraction(n), total(xs), total(times(xs, xs))
sy, sum_xy = total(ys), total(times(xs, ys))
det = n * sx2 - sx * sx
top, bottom = sx2 * sy - sx * sum_xy, n * sum_xy - sx * sy
equation("XtX", f"[{listed(count, sx)},\n{listed(sx, sx2)}]")
equation("Xty", listed(sy, sum_xy))
equation("det", f"{n} * {short(sx2, 10)}\n- ({short(sx, 10)})^2", *forms(det))
equation("M", f"[{listed(sx2, -sx)},\n{listed(-sx, count)}]")
print("inverse = M / det")
equation("M times Xty", listed(top, bottom))
equation("beta = that / det", listed(top / det, bottom / det))
