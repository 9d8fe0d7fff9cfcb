"""Reads the comments that account for numbers: `numbers` and `declared`."""

import doctest
import re
from dataclasses import dataclass
from fractions import Fraction

from coursekit.check.names import Named, Names, NamingError, named_values
from coursekit.check.tokens import NUMBER, number
from coursekit.source.reading import Comment

FORM = "Write it so:\n<!-- numbers\n>>> first_name, round(second_name, 2)\n-->"
DECLARED = re.compile(rf"\s*(?P<minus>[-−])?(?:{NUMBER})(?:/(?P<under>[1-9]\d*))?\s*", re.VERBOSE)


def is_numbers_comment(comment: Comment) -> bool:
    return bool(re.match(r"\s*numbers\b", comment.text))


def named_in(comment: Comment, names: Names) -> list[Named]:
    """NamingError says on which of the comment's rows."""
    try:
        examples = doctest.DocTestParser().get_examples(comment.text.rstrip() + "\n")
    except ValueError:
        examples = []
    if not examples or any(example.want for example in examples):
        raise NamingError("each line of a numbers comment starts with >>> and a space", FORM)
    named = []
    for example in examples:
        try:
            named += named_values(example.source, names)
        except NamingError as error:
            raise NamingError(error.problem, error.advice, example.lineno) from None
    return named


@dataclass(frozen=True)
class Declaration:
    """`<!-- declared: 1886, 3 -->`, or `<!-- declared: 0.05 from the book, section 3.1 -->`."""

    values: dict[Fraction, str]  # each as written
    source: str


def declared_in(comment: Comment) -> Declaration:
    listed, _, source = comment.directive[1].partition(" from ")
    values = {}
    for written in re.split(r",\s+|,(?!\d{3})", listed):
        found = DECLARED.fullmatch(written)
        if not found or (token := number(found, 0)).value is None:
            raise NamingError(f"{written.strip()} is not a number", "Write digits: <!-- declared: 1886, 3 -->")
        value = token.value / int(found["under"] or 1)
        if (token.places > 0 or value.denominator > 1) and not source.strip():
            advice = f"Say where a reviewer can find it: <!-- declared: {listed} from SOURCE -->"
            raise NamingError(f"{written.strip()} is not a whole number, so it needs a source", advice)
        values[-value if found["minus"] else value] = written.strip()
    return Declaration(values, source.strip())
