"""Holds each block's printed numbers against the doctest in the comment below it."""

import difflib
import doctest
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from coursekit.check.names import Named, NamingError, named_values
from coursekit.check.printed import Printed
from coursekit.rounding import decimal, rounded
from coursekit.source.document import Document, Part
from coursekit.source.faults import Fault

HOW = "See docs/contributing/numbers.md."
NAME_IT = f"""Name every number of a block, in order, in a comment straight below it:
<!-- numbers
>>> slope, round(rse, 2)
-->
{HOW}"""


def is_account(part: Part) -> bool:
    return part.kind == "comment" and bool(re.match(r"\s*numbers\b", part.body))


def block_start(document: Document, index: int) -> int:
    """Where the block above a comment begins: after a blank line or another account. A fence is never cut."""
    end = document.parts[index].start
    while end and document.text[end - 1].isspace():
        end -= 1
    start = end
    while True:
        start = document.prose.rfind("\n", 0, start)
        line = document.prose[document.prose.rfind("\n", 0, max(start, 0)) + 1 : max(start, 0)]
        inside = index and document.parts[index - 1].start < start < document.parts[index - 1].end
        if start < 0 or not (line.strip() or inside):
            return start + 1


def agrees(printed: Printed, named: Named) -> bool:
    if isinstance(named.value, str):
        return printed.token.text == named.value
    role_fits = {"symbolic": printed.beside_symbols, "subtracted": printed.subtracted, "": True}[named.role]
    return printed.token.value == named.value and named.places in (None, printed.token.places) and role_fits


def shown(named: Named, as_percentage: bool = False) -> str:
    if isinstance(named.value, str):
        return named.value
    if as_percentage:
        return f"{decimal(named.value * 100)}%"
    whole, _, digits = decimal(named.value).partition(".")
    return f"{whole}.{digits.ljust(named.places or 0, '0')}".removesuffix(".")


def advice_for(printed: Printed, named: Named) -> str:
    token, value = printed.token, named.value
    if isinstance(value, Fraction) and token.value is not None:
        if named.role == "symbolic" and not printed.beside_symbols:
            return "symbolic(...) is for a constant among the letters of a formula. Name this number instead."
        if named.role == "subtracted" and not printed.subtracted:
            return "subtracted(...) is for a term after a minus sign, as in 6 - 10x. Check the sign on the page."
        if printed.subtracted and token.value == -value:
            return f"The page subtracts this term. If that is right, write subtracted({named.source})."
        if named.places is None and rounded(value, token.places) == token.value:
            return f"If the page is meant to round, say so: round({named.source}, {token.places})."
    return (
        f"The comment below this block names it `{named.source}`. Correct the page, or name the right quantity. {HOW}"
    )


def differences(document: Document, comment: Part, printed: list[Printed], named: list[Named]) -> Iterator[Fault]:
    pairs: list[tuple[Printed | None, Named | None]] = list(zip(printed, named, strict=False))
    if len(printed) != len(named):  # line the two lists up, so that the fault lands on the odd one out
        seen = [number.token.value if number.token.value is not None else number.token.text for number in printed]
        matcher = difflib.SequenceMatcher(None, seen, [item.value for item in named], autojunk=False)
        pairs = [pair for _, a, b, c, d in matcher.get_opcodes() for pair in zip_longest(printed[a:b], named[c:d])]
    for number, name in pairs:
        if number and name and not agrees(number, name):
            problem = f"page says {number.token.text}, computed {shown(name, number.token.text.endswith('%'))}"
            yield document.fault(number.token.offset, problem, advice_for(number, name))
        elif number and not name:
            yield unaccounted(document, number)
        elif name and not number:
            problem = f"the comment names `{name.source}` ({shown(name)}), which the block above does not print"
            yield document.fault(comment.start, problem, f"Remove the name, or put the number back. {HOW}")


def unaccounted(document: Document, number: Printed) -> Fault:
    return document.fault(number.token.offset, f"page says {number.token.text}, which nothing accounts for", NAME_IT)


def settle(document: Document, numbers: list[Printed], names_at: Callable[[int], Mapping[str, Any]]) -> Iterator[Fault]:
    offsets, done = [number.token.offset for number in numbers], 0
    for index, comment in enumerate(document.parts):
        if not is_account(comment):
            continue
        first, last = max(done, bisect_left(offsets, block_start(document, index))), bisect_left(offsets, comment.start)
        yield from (unaccounted(document, number) for number in numbers[done:first])
        done, named, line = last, [], 0
        try:
            examples = doctest.DocTestParser().get_examples(comment.body.rstrip() + "\n")
            if not examples or any(example.want for example in examples):
                raise NamingError("each line of a numbers comment starts with >>>", NAME_IT)
            for example in examples:
                line = example.lineno
                named += named_values(example.source, names_at(comment.start))
        except NamingError as error:
            yield Fault(document.path, document.line_at(comment.start) + line, *error.args)
        except ValueError:
            yield document.fault(comment.start, "each line of a numbers comment starts with >>> and a space", NAME_IT)
        else:
            yield from differences(document, comment, numbers[first:last], named)
    yield from (unaccounted(document, number) for number in numbers[done:])
