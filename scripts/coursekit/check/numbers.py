"""Sees that every number on a page is computed, quoted or declared, and says exactly what to write if not."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from coursekit.check.comments import declared_in, is_numbers_comment, named_in
from coursekit.check.labels import subject_of
from coursekit.check.matching import mismatches, paired, reordered
from coursekit.check.names import Named, Names, NamingError
from coursekit.check.offers import quantities_worth
from coursekit.check.printed import Printed
from coursekit.check.tokens import Token
from coursekit.rounding import decimal, rounded
from coursekit.source.document import Document
from coursekit.source.faults import Fault, FaultError
from coursekit.source.reading import Comment

HOW = "See docs/contributing/numbers.md."
PASTE = "Put this straight below the block:"


def shown(named: Named, as_percentage: bool = False) -> str:
    if isinstance(named.value, str):
        return named.value
    if as_percentage:
        return f"{decimal(named.value * 100)}%"
    whole, _, digits = decimal(named.value).partition(".")
    return f"{whole}.{digits.ljust(named.places or 0, '0')}".removesuffix(".")


def numbers_comment(written: Sequence[str]) -> str:
    return f"<!-- numbers\n>>> {', '.join(written)}\n-->"


def is_whole(token: Token) -> bool:
    return token.value is not None and token.value.denominator == 1 and token.places <= 0


def as_digits(token: Token) -> str:
    """As a declaration takes it. Only a fraction such as ⅓ has no decimal."""
    digits = decimal(token.value or Fraction(0))
    return str(token.value) if digits.endswith("…") else digits


def advice_for(printed: Printed, named: Named) -> str:
    token, value = printed.token, named.value
    if isinstance(value, Fraction) and named.places is None and rounded(value, token.places) == token.value:
        return f"If the page is meant to round, say so: round({named.source}, {token.places})."
    return f"The comment below this block names it `{named.source}`. Correct the page, or name the right quantity."


class PageNumbers:
    def __init__(
        self, document: Document, numbers: list[Printed], names_at: Callable[[int], Names], results: Mapping[str, str]
    ) -> None:
        """`results` are the course's words for a result, each with its quantity."""
        self.document, self.reading, self.numbers = document, document.reading, numbers
        self.names_at, self.results = names_at, results
        self.kinds = {number.token: "computed" for number in numbers if number.is_settled}

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.kinds.values())

    def line_of(self, number: Printed) -> int:
        return self.reading.line_at(number.token.offset)

    def subject(self, number: Printed) -> str:
        start = number.token.offset
        return subject_of(self.reading.prose[max(0, start - 80) : start], self.results)

    def declare(self, comment: Comment) -> Iterator[Fault]:
        declaration, printed = declared_in(comment), set()
        for place, number in enumerate(self.numbers):
            if self.line_of(number) in comment.block and number.token.value in declaration.values:
                printed.add(number.token.value)
                if number.needs_a_name and not self.subject(number):
                    self.numbers[place] = replace(number, is_label=True)
                    self.kinds[number.token] = "quoted" if declaration.source else "declared"
        for value in declaration.values.keys() - printed:
            problem = f"the comment declares {declaration.values[value]}, which the block above does not print"
            yield self.document.comment_fault(comment, problem, "Correct the page, or the comment.")

    def offers(self, number: Printed) -> list[str]:
        word = self.subject(number).lower()
        likely = next((name for result, name in self.results.items() if word.startswith(result.lower())), "")
        return quantities_worth(number.token, self.names_at(self.line_of(number)), likely)

    def notes_on(self, number: Printed, offers: Sequence[str]) -> Iterator[str]:
        token = number.token
        if offers:
            yield f"{token.text} is the value of {', '.join(offers[:5])}. Choose the one that you mean."
        else:
            yield f"No quantity is {token.text}. Correct it, or add the quantity. {HOW}"
        if not self.subject(number) and token.value is not None:
            yield f"If you quote it, write instead: <!-- declared: {as_digits(token)} from SOURCE -->"

    def how_to_name(self, block: Sequence[Printed], has: Mapping[Printed, Named]) -> str:
        """The comments that this block needs. `has` holds the numbers that its comment names already."""
        names, declared, notes = [], [], []
        for number in block:
            token = number.token
            if number in has:
                names.append(has[number].source)
            elif not number.needs_a_name:
                continue
            elif not self.subject(number) and is_whole(token):
                declared.append(as_digits(token))
                if offers := self.offers(number):
                    notes.append(f"If {token.text} is a result, name it in a numbers comment: {', '.join(offers[:4])}.")
            else:
                offers = self.offers(number)
                names += offers[:1]
                notes += self.notes_on(number, offers)
        lines = [numbers_comment(names)] if len(names) > len(has) else []
        lines += [f"<!-- declared: {', '.join(dict.fromkeys(declared))} -->"] if declared else []
        lead = "Below the block, in place of its numbers comment, put:" if has and len(names) > len(has) else PASTE
        return "\n".join([lead, *lines, *notes] if lines else notes)

    def unnamed(self, block: Sequence[Printed], odd: Sequence[Printed], has: Mapping[Printed, Named]) -> Fault:
        problem = f"page says {', '.join(number.token.text for number in odd)}, which nothing accounts for"
        return self.document.fault(odd[0].token.offset, problem, self.how_to_name(block, has))

    def without_comments(self, numbers: Sequence[Printed]) -> Iterator[Fault]:
        needed = (number for number in numbers if number.needs_a_name)
        for _, run in groupby(needed, lambda number: self.reading.block_at(number.token.offset)):
            block = list(run)
            yield self.unnamed(block, block, {})

    def differences(self, comment: Comment, block: Sequence[Printed], named: list[Named]) -> Iterator[Fault]:
        if order := reordered(block, named):
            first = next(new for new, old in zip(order, named, strict=True) if new is not old)
            problem = f"the block prints the comment's numbers in another order, with `{first.source}` moved up"
            advice = f"If you moved the words with them, put this:\n{numbers_comment([name.source for name in order])}"
            yield self.document.fault(block[0].token.offset, problem, advice)
            return
        wrong = list(mismatches(block, named))
        for number, name in wrong:
            if number and name:
                problem = f"page says {number.token.text}, computed {shown(name, number.token.text.endswith('%'))}"
                yield self.document.fault(number.token.offset, problem, advice_for(number, name))
            elif name:
                problem = f"the comment names `{name.source}` ({shown(name)}), which the block above does not print"
                yield self.document.comment_fault(
                    comment, problem, "Remove the name, or put the number back. If it moved, move its name too."
                )
        if odd := [number for number, name in wrong if number and not name]:
            yield self.unnamed(block, odd, dict(paired([number for number in block if number not in odd], named) or []))
        elif not wrong:
            yield self.document.comment_fault(comment, "this comment does not name the block's numbers in order", HOW)

    def compare(self, comment: Comment, since_last: list[Printed]) -> Iterator[Fault]:
        names = self.names_at(comment.line)
        named = named_in(comment, names)
        above = [number for number in since_last if self.line_of(number) < comment.block_line]
        block = since_last[len(above) :]
        if (pairs := paired(block, named)) is None and (pairs := paired(since_last, named)):
            above = []  # the block has been split, and the comment still names both halves
        if pairs is None:
            yield from self.differences(comment, block, named)
        yield from self.without_comments(above)
        self.kinds |= {n.token: "quoted" if name.root in names.quoted else "computed" for n, name in pairs or []}

    def faults(self) -> list[Fault]:
        faults, done = list[Fault](), 0
        for comment in [*self.reading.directives("declared"), *filter(is_numbers_comment, self.reading.comments)]:
            try:
                if is_numbers_comment(comment):
                    since_last = [number for number in self.numbers[done:] if number.token.offset < comment.start]
                    done += len(since_last)
                    faults += self.compare(comment, since_last)
                else:
                    faults += self.declare(comment)
            except NamingError as error:
                faults.append(self.document.comment_fault(comment, error.problem, error.advice, error.row))
            except FaultError as error:
                faults.append(error.fault)
        return [*faults, *self.without_comments(self.numbers[done:])]
