"""Sorts TeX's tokens into the kinds that grammar.lark names."""

import re
from collections.abc import Iterator

from coursekit.check.tokens import Token, words_in

Lexeme = tuple[str, str]  # its kind, and its text; a number's text is its place among the numbers

GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega "
    "Gamma Delta Theta Lambda Sigma Phi Psi Omega ell partial"
)
KINDS = {
    "+": "_PLUS", "-": "_MINUS", "*": "_TIMES", "/": "_OVER", "^": "_POWER", ",": "_COMMA", "{": "_GROUP",
    "}": "_END_GROUP", "(": "_OPEN", ")": "_CLOSE", "&": "_NEXT_CELL", "\\\\": "_NEXT_ROW", r"\sum": "_SUM",
    r"\frac": "_FRACTION", r"\sqrt": "_SQUARE_ROOT", r"\sqrt[": "_ROOT", r"\dots": "_DOTS", r"\pm": "_EITHER",
    r"\begin{pmatrix}": "_MATRIX", r"\end{pmatrix}": "_END_MATRIX",
    **dict.fromkeys([r"\hat", r"\bar", r"\tilde", r"\mathbf", r"\nabla"], "ACCENT"),
    **dict.fromkeys([r"\ln", r"\log", r"\exp", r"\det"], "FUNCTION"),
    **{f"\\{letter}": "NAME" for letter in GREEK.split()},
}  # fmt: skip
ENDS_A_VALUE = {"NUMBER", "NAME", "SUBSCRIPT", "STEP", "_TRANSPOSED", "_END_GROUP", "_CLOSE", "_END_BAR", "_END_MATRIX"}
STEP = re.compile(r"\(([a-z]([-+]\d)?|\d)\)")  # as in β to the (t+1)


class UnreadableError(Exception):
    """Says what the check could not read."""


def script_at(tokens: list[Token], start: int) -> tuple[str, int]:
    """What a ^ or _ applies to, as text, and where that ends."""
    depth = 0
    for end in range(start, len(tokens)):
        depth += {"{": 1, "}": -1}.get(tokens[end].text, 0)
        if depth == 0:
            inside = [token for token in tokens[start : end + 1] if token.text not in "{}"]
            return "".join(words_in(token) or token.text for token in inside), end + 1
    raise UnreadableError("a power or subscript is missing")


def mixed_number_ends(tokens: list[Token], start: int) -> int:
    """Where a whole number and a fraction of two more end, as in 2⅕. Zero if there is none here."""
    if tokens[start].text.isdigit() and [token.text for token in tokens[start + 1 : start + 2]] == [r"\frac"]:
        top, middle = script_at(tokens, start + 2)
        bottom, end = script_at(tokens, middle)
        if top.isdigit() and bottom.isdigit():
            return end
    return 0


def lexemes(tokens: list[Token], numbers: list[Token]) -> Iterator[Lexeme]:
    """Numbers are added to `numbers`, so that formulas of one shape are parsed once."""
    place, kind, mixed_until = 0, "", 0
    while place < len(tokens):
        token, before = tokens[place], kind
        kind, text, end = KINDS.get(token.text, ""), token.text, place + 1
        if token.value is not None:
            if before != "_POWER" and not mixed_until and (mixed_until := mixed_number_ends(tokens, place)):
                yield from [("_OPEN", "("), ("NUMBER", str(len(numbers)))]
                kind = "_PLUS"
            else:
                kind, text = "NUMBER", str(len(numbers))
            numbers.append(token)
        elif text == "_":
            kind, (text, end) = "SUBSCRIPT", script_at(tokens, end)
        elif text == "^":
            script, after = script_at(tokens, end)
            if script in ("T", r"\top") or STEP.fullmatch(script):
                kind, text, end = "STEP" if script[0] == "(" else "_TRANSPOSED", script, after
        elif text == "-" and before in ("_TIMES", "_OVER", "_PLUS", "_MINUS"):
            kind = "_MINUS_ONE"
        elif text == "|":
            kind = "_END_BAR" if before in ENDS_A_VALUE else "_BAR"
        elif words_in(token) or text.isalpha():
            kind, text = "NAME", words_in(token).strip() or text
        if not kind:
            raise UnreadableError(f"{token.text} has no meaning for it")
        yield kind, text
        place = end
        if place == mixed_until:
            mixed_until = 0
            yield "_CLOSE", ")"
