"""What a question is made of. Every text is Markdown with `$…$` formulas; see notation.py for its numbers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from coursekit.check.claims.cases import Example
from coursekit.rounding import rounded

Value = Fraction | int | float


@dataclass(frozen=True)
class Follows:
    """The answer as `constant + Σ weight × earlier answer`, to credit a right method on a wrong number."""

    constant: Value
    weights: Mapping[str, Value]


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    answer: Value
    mistakes: Mapping[str, Value] = field(default_factory=dict)  # by their names in the syllabus
    follows: Follows | None = None
    on_zero_division: str = ""  # the mistake that ends in dividing by zero

    def is_clear(self, places: int) -> bool:
        """No two diagnoses give the same number, and none hangs on which way a half is rounded."""
        values = [Fraction(value) for value in (self.answer, *self.mistakes.values())]
        is_half = (values[0] * 10**places).denominator == 2
        return not is_half and len({rounded(value, places) for value in values}) == len(values)


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    answer: str
    mistakes: Mapping[str, str]  # each wrong option, with the mistake that it shows
    order: tuple[str, ...] = ()  # options are shuffled unless they have a natural order

    def is_clear(self, places: int) -> bool:
        return self.answer.partition("<!--")[0] not in self.mistakes  # a comment may name the answer

    def options(self, rng: Random) -> list[str]:
        return list(self.order) or rng.sample([self.answer, *self.mistakes], len(self.mistakes) + 1)


@dataclass(frozen=True)
class Plot:
    file: str  # among the syllabus's pictures
    alt: str


@dataclass(frozen=True)
class Question:
    prompt: str
    fields: list[Number | Choice]
    hints: list[str]
    working: list[str]
    places: int = 2  # the decimal places asked for
    plot: Plot | None = None


@dataclass(frozen=True)
class Kind:
    """A type of question: `draw` picks its numbers, and `ask` turns them into a question."""

    name: str
    level: int
    draw: Callable[[Random], tuple[Any, ...]]
    ask: Callable[..., Question]
    about: Callable[..., Sequence[Example]]  # from the same numbers: what its symbols stand for


def kind(
    level: int, draw: Callable[[Random], tuple[Any, ...]], about: Callable[..., Sequence[Example]] = lambda *given: []
) -> Callable[[Callable[..., Question]], Kind]:
    return lambda ask: Kind(ask.__name__, level, draw, ask, about)
