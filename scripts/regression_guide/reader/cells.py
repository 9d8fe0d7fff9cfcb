"""Reads one cell as a number, written as people write numbers."""

from __future__ import annotations

import re
from typing import NamedTuple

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
