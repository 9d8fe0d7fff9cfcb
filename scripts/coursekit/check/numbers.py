"""Compares each block's printed numbers with the quantities that the comment below it names."""

import difflib
import doctest
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import zip_longest

from coursekit.check.names import Named, Names, NamingError, named_values
from coursekit.check.printed import Printed
from coursekit.rounding import decimal, rounded
from coursekit.source.document import Document
from coursekit.source.faults import Fault, FaultError
from coursekit.source.reading import Comment

HOW = "See docs/contributing/numbers.md."
NAME_IT = f"""Name every number of a block, in order, in a comment straight below it:
<!-- numbers
>>> slope, round(rse, 2)
-->
{HOW}"""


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


def differences(document: Document, comment: Comment, printed: list[Printed], named: list[Named]) -> Iterator[Fault]:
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
            yield unnamed(document, number)
        elif name and not number:
            problem = f"the comment names `{name.source}` ({shown(name)}), which the block above does not print"
            yield Fault(document.source.path, comment.line, problem, f"Remove the name, or put the number back. {HOW}")


def unnamed(document: Document, number: Printed) -> Fault:
    return document.fault(number.token.offset, f"page says {number.token.text}, which nothing accounts for", NAME_IT)


def comment_faults(document: Document, comment: Comment, printed: list[Printed], names: Names) -> Iterator[Fault]:
    named, line = [], comment.line
    try:
        examples = doctest.DocTestParser().get_examples(comment.text.rstrip() + "\n")
        if not examples or any(example.want for example in examples):
            raise NamingError("each line of a numbers comment starts with >>>", NAME_IT)
        for example in examples:
            line = comment.line + example.lineno
            named += named_values(example.source, names)
    except NamingError as error:
        yield Fault(document.source.path, line, error.problem, error.advice)
    except FaultError as error:
        yield error.fault
    except ValueError:
        yield Fault(document.source.path, line, "each line of a numbers comment starts with >>> and a space", NAME_IT)
    else:
        yield from differences(document, comment, printed, named)


def number_faults(document: Document, numbers: list[Printed], names_at: Callable[[int], Names]) -> Iterator[Fault]:
    """`names_at` gives the names that a comment on a line may use."""
    offsets, done = [number.token.offset for number in numbers], 0
    for comment in document.reading.comments:
        if re.match(r"\s*numbers\b", comment.text):
            last = bisect_left(offsets, comment.start)
            first = bisect_left(offsets, comment.block_line, done, last, key=document.reading.line_at)
            yield from (unnamed(document, number) for number in numbers[done:first])
            yield from comment_faults(document, comment, numbers[first:last], names_at(comment.line))
            done = last
    yield from (unnamed(document, number) for number in numbers[done:])
