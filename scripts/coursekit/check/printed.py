"""Finds every number that a reader of a page sees."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from coursekit.check.arithmetic import OPENS, RELATIONS, judge
from coursekit.check.tokens import NUMBER, Token, number, tokenise
from coursekit.check.words import spelled_numbers
from coursekit.source.document import Document
from coursekit.source.faults import Fault
from coursekit.source.reading import Passage

LIST_MARKER = re.compile(r"(?m)^\d+\. |^- ")  # in a fence of plain text
# Digits that end a name (CS5100, R2) are part of the name.
IN_PROSE = re.compile(rf"(?P<name>[^\W\d_¼-¾⅐-⅞](?:_?[^\W_])*) | (?P<vulgar>[¼-¾⅐-⅞]) | {NUMBER}", re.VERBOSE)
PLAIN_SUM = re.compile(r"(?<![\w.])[-−(√]*\d(?:[-+−×·÷*/^²√()%=≈≤≥ \d]|[.,](?=\d))*")
NOTATION = {"^": re.compile(r"2|-1|\(\d\)|\(?[a-z][-+]1\)?"), "_": re.compile(r"\d{1,2}|[a-z][-+=,]?\d|\d,?[a-z]")}


@dataclass(frozen=True)
class Printed:
    token: Token  # with its sign
    subtracted: bool = False  # the minus sign stands between two terms, as in 6 - 10β
    beside_symbols: bool = False  # it shares one side of a formula with letters, or is the 0 that they equal


def is_operand(token: Token) -> bool:
    """Whether a minus sign after this token subtracts."""
    openers = {*OPENS, *RELATIONS, *"+-*/^_,;:&", "\\\\", r"\quad", r"\qquad", r"\Rightarrow", r"\to", r"\pm"}
    return token.text not in openers


def negated(token: Token) -> Token:
    return replace(token, text=f"-{token.text}", value=token.value and -token.value)


def notation(tokens: list[Token]) -> set[int]:
    """The offsets of digits that are part of a symbol or an operation: β₁, x², an inverse, i = 1 under a sum."""
    offsets: set[int] = set()
    for index, token in enumerate(tokens):
        if token.text in NOTATION:
            script = tokens[index + 1 : index + 2]
            if script and script[0].text == "{":
                end = next((i for i in range(index, len(tokens)) if tokens[i].text == "}"), index)
                script = tokens[index + 2 : end]
            if NOTATION[token.text].fullmatch("".join(item.text for item in script)):
                offsets.update(item.offset for item in script)
    return offsets


def in_formula(tokens: list[Token], confirmed: set[int]) -> Iterator[Printed]:
    skipped = notation(tokens)
    has_symbols = any(re.match(r"\\?[^\W\d_]", t.text) and t.text not in {*RELATIONS, r"\frac"} for t in tokens)
    for index, token in enumerate(tokens):
        if not token.is_number or token.offset in skipped:
            continue
        before = [item.text for item in tokens[max(0, index - 3) : index]]
        sign = index - 1
        if before[-2:] == [r"\frac", "{"]:
            sign -= 2
        elif before[-1:] == [r"\frac"]:
            sign -= 1
        minus = sign >= 0 and tokens[sign].text == "-"
        subtracts = minus and sign > 0 and is_operand(tokens[sign - 1])
        if subtracts and token.offset in confirmed:
            minus = subtracts = False  # evaluating the equality has checked this sign
        after = tokens[index + 1].text if index + 1 < len(tokens) else ","
        is_result = before[-1:] in (["="], [r"\approx"]) and after in (",", ".", "\\\\") and token.value != 0
        symbolic = has_symbols and token.offset not in confirmed and not is_result
        yield Printed(negated(token) if minus else token, subtracts, symbolic)


def in_prose(text: str, start: int, confirmed: set[int]) -> Iterator[Printed]:
    for found in IN_PROSE.finditer(text):
        offset = start + found.start()
        if found["vulgar"]:
            value = Fraction(unicodedata.numeric(found[0])).limit_denominator(10)
            yield Printed(Token(found[0], offset, value, is_number=True))
        elif not found["name"]:
            token, before = number(found, offset), text[max(0, found.start() - 40) : found.start()]
            if re.search(r"(?<![\w)%])[-−–][*_£]*$|(?<![\d)])−$", before):  # in 4-6 and top-3 the dash is not a sign
                yield Printed(negated(token))
            elif re.search(r"(\S [-−] |[\d)]−)$", before) and offset not in confirmed:
                yield Printed(negated(token), subtracted=True)
            else:
                yield Printed(token)
    yield from map(Printed, spelled_numbers(text, start))


def plain_sums(text: str, start: int) -> Iterator[list[Token]]:
    """Arithmetic typed outside a formula, such as 6/10 = 0.6."""
    for found in PLAIN_SUM.finditer(text):
        written = found[0].rstrip(" (-*")
        runs_into_word = text[found.start() + len(written) :][:1].isalpha()
        follows_symbol = re.search(r"[-+−×*/] ?$", text[max(0, found.start() - 2) : found.start()])
        if re.search("[=≈≤≥]", written) and not runs_into_word and not follows_symbol:
            unmatched = written.count("(") - written.count(")")
            written = " " * unmatched + written[unmatched:] if unmatched >= 0 else written[:unmatched]
            yield tokenise(written, start + found.start())


def is_quoted(passage: Passage, code: str) -> bool:
    """Inline code that quotes one of the page's programs, or its output, is checked by being there."""
    is_bare_number = re.fullmatch(r"[-\d.,e ]+", passage.text)
    return not is_bare_number and bool(re.search(rf"(?<![\w.]){re.escape(passage.text)}(?!\.?\d)", code))


def read_numbers(document: Document) -> tuple[list[Printed], list[Fault]]:
    """The page's numbers in reading order, and its false equalities."""
    code = [fence.content for fence in document.fences if fence.language == "python"]
    code += [listing.output.content for listing in document.listings if listing.output]
    texts = [(document.reading.prose, 0)]
    numbers: list[Printed] = []
    wrong: list[tuple[int, str]] = []
    for passage in document.reading.passages:
        if passage.is_formula:
            tokens = tokenise(passage.text, passage.start)
            verdict = judge(tokens)
            numbers += in_formula(tokens, verdict.confirmed)
            numbers += map(Printed, spelled_numbers(passage.text, passage.start))
            wrong += verdict.wrong
        elif passage.kind == "fence" or not is_quoted(passage, "\n".join(code)):
            texts.append((LIST_MARKER.sub(lambda marker: " " * len(marker[0]), passage.text), passage.start))
    for text, start in texts:
        verdicts = [judge(tokens) for tokens in plain_sums(text, start)]
        numbers += in_prose(text, start, {offset for verdict in verdicts for offset in verdict.confirmed})
        wrong += [item for verdict in verdicts for item in verdict.wrong]
    advice = r"Correct the arithmetic. If the result is rounded, write \approx in place of =."
    return sorted(numbers, key=lambda n: n.token.offset), [document.fault(*item, advice) for item in wrong]
