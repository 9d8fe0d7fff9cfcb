"""Tests every formula of a page, and every table column that is headed by a symbol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise

from coursekit.check.claims import advice
from coursekit.check.claims.blocks import Settings
from coursekit.check.claims.cases import Example, Symbols
from coursekit.check.claims.columns import Column, columns_of_numbers
from coursekit.check.claims.expressions import as_side, match
from coursekit.check.claims.judge import Failure, judge
from coursekit.check.claims.lexemes import UnreadableError
from coursekit.check.claims.syntax import Side, chains, without_unit
from coursekit.check.claims.wrong import differ, wrong_forms
from coursekit.check.names import Names
from coursekit.source.document import Document
from coursekit.source.faults import Fault
from coursekit.source.reading import Comment, Passage

Alone = tuple[Passage, Side]  # an expression with no relation


@dataclass
class Claims:
    faults: list[Fault] = field(default_factory=list)
    settled: list[range] = field(default_factory=list)  # where numbers were tested, or belong to a fault
    tested: int = 0  # formulas and columns
    declared: int = 0


class PageClaims:
    gives_advice = True

    def __init__(self, document: Document, symbols: Symbols, names_at: Callable[[int], Names]) -> None:
        self.document, self.reading = document, document.reading
        self.settings = Settings(document, symbols, names_at)
        self.claims = Claims(list(self.settings.faults), declared=self.settings.declared)
        self.alone: list[Alone] = []

    def examples_at(self, offset: int) -> Sequence[Example]:
        return [self.settings.at(self.reading.line_at(offset))]

    def fail(self, offset: int, failure: Failure, advise: Callable[[], str] = str) -> None:
        said = f"{failure.evidence}\n{advise() if self.gives_advice else ''}"
        self.claims.faults.append(self.document.fault(offset, failure.problem, said.strip()))

    def settle(self, passage: Passage, side: Side | None = None) -> None:
        span = side.span if side else range(len(passage.text))
        self.claims.settled.append(range(passage.start + span.start, passage.start + span.stop))

    def read(self, passage: Passage) -> tuple[tuple[Side, ...], ...]:
        try:
            if not self.settings.is_broken_at(self.reading.line_at(passage.start)):
                return chains(passage.text)
        except UnreadableError as error:
            failure = Failure(f"the check cannot read this formula: {error}")
            self.fail(passage.start, failure, lambda: f"Write it in plainer TeX, or say it in words. {advice.HOW}")
        self.settle(passage)
        return ()

    def holds(self, left: Side, right: Side, offset: int) -> bool:
        if failure := judge(left, right, self.examples_at(offset)):
            line = self.reading.line_at(offset)
            self.fail(offset, failure, lambda: advice.for_a_relation(left, right, failure, line, self.settings))
        return not failure

    def formula(self, passage: Passage) -> None:
        found, known = self.read(passage), self.examples_at(passage.start)[0].names
        relations = [chain for chain in found if len(chain) > 1]
        self.alone += [(passage, chain[0]) for chain in found if len(chain) == 1]
        self.claims.tested += len(relations)
        for chain in relations:
            for side in chain:
                self.settle(passage, side)
            for left, right in pairwise(without_unit(side, known) for side in chain):
                if not self.holds(left, right, passage.start + right.span.start):
                    break

    def wrong_form(self, passage: Passage, right: Passage | None) -> None:
        self.settle(passage)
        self.claims.tested += 1
        if not right:
            self.fail(passage.start, Failure("this Wrong form has no Right one after it"))
        elif rights := self.read(right):
            for chain in self.read(passage):
                if failure := differ(chain, rights[0], self.examples_at(passage.start)):
                    self.fail(passage.start, failure)

    def column(self, column: Column) -> None:
        start = column.cells[0].start
        headings = [side for passage, side in self.alone if passage == column.formula and side.symbols]
        if not column.formula and column.heading in self.examples_at(start)[0].names:
            headings = [as_side(column.heading)]
        if headings:
            self.alone = [one for one in self.alone if one[0] != column.formula]
            self.claims.settled += column.cells
            self.claims.tested += 1
            self.holds(headings[0], column.values, start)

    def name_expressions(self, group: Sequence[Alone], comment: Comment | None = None) -> None:
        sides = [(side, self.examples_at(passage.start)) for passage, side in group]
        names = [name.strip() for name in comment.directive[1].split(",")] if comment else []
        matched = list(match(sides, names))
        named = [sides[place] for place, _ in matched if place < len(sides)]
        for count, (place, failure) in enumerate(matched):
            if place < len(group):
                self.settle(*group[place])
                self.claims.tested += 1
                if failure:
                    self.fail(group[place][0].start, failure, partial(advice.for_expressions, named, count))
            elif comment and failure:
                self.fail_at(comment, failure.problem, "Correct the expression, or remove the name.")

    def fail_at(self, comment: Comment, problem: str, said: str) -> None:
        self.claims.faults.append(self.document.comment_fault(comment, problem, said))

    def without_comments(self, expressions: Sequence[Alone]) -> None:
        for _, block in groupby(expressions, lambda one: self.reading.block_at(one[0].start)):
            self.name_expressions(list(block))

    def expressions(self) -> None:
        waiting = self.alone
        for comment in self.reading.directives("equals"):
            before = [one for one in waiting if one[0].start < comment.start]
            above = [one for one in before if self.reading.line_at(one[0].start) < comment.block_line]
            self.without_comments(above)
            try:
                if not self.settings.is_broken_at(comment.line):
                    self.name_expressions(before[len(above) :], comment)
            except UnreadableError as error:
                self.fail_at(comment, str(error), "List a symbol, or its name in words, for each expression.")
            waiting = waiting[len(before) :]
        self.without_comments(waiting)

    def test(self) -> Claims:
        wrong = wrong_forms(self.document)
        for passage in self.document.formulas:
            if passage in wrong:
                self.wrong_form(passage, wrong[passage])
            else:
                self.formula(passage)
        for column in columns_of_numbers(self.document):
            self.column(column)
        self.expressions()
        return self.claims
