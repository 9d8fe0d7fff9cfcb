"""Tests the formulas in a question's prompt, labels, options, hints and working, as a page's are tested."""

import inspect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from coursekit.check.claims.cases import Example, Symbols
from coursekit.check.claims.page import PageClaims
from coursekit.check.claims.wrong import differ
from coursekit.check.names import Names
from coursekit.source.document import Document
from coursekit.source.faults import Fault, FaultError
from coursekit.tutor.bank import Drawn
from coursekit.tutor.question import Choice, Kind, Question
from coursekit.tutor.templates import HOLE, SLOT, parsed

HOW = "Correct it, or see “Add a question type” in docs/contributing/recipes.md."
DRAWS_TESTED = 6  # of each type in a build, besides any with new wording. The tests try every draw.


def filled(text: str) -> Document:
    """The text's template is parsed once, and each draw's numbers go into its formulas."""
    document, values = parsed(SLOT.sub(HOLE, text)), SLOT.findall(text)
    passages, in_formulas = [], 0
    for passage in document.formulas:
        first, *stretches = passage.text.split(HOLE)
        before = document.reading.prose.count(HOLE, 0, passage.start) + in_formulas
        passages.append(replace(passage, text=first + "".join(map(str.__add__, values[before:], stretches))))
        in_formulas += len(stretches)
    return replace(document, reading=replace(document.reading, passages=passages, tables=[]))


class TextClaims(PageClaims):
    gives_advice = False  # a page's comments would be no help

    def __init__(self, text: str, examples: Sequence[Example]) -> None:
        super().__init__(filled(text), Symbols(), lambda line: Names({}))
        self.examples = examples

    def examples_at(self, offset: int) -> Sequence[Example]:
        return self.examples


def is_formula(option: str) -> bool:
    return option.startswith("$") and option.count("$") == 2


def wrong_option_faults(option: str, answer: str, examples: Sequence[Example]) -> list[Fault]:
    wrong, right = TextClaims(option, examples), TextClaims(answer, examples)
    for chains in zip(wrong.read(wrong.document.formulas[0]), right.read(right.document.formulas[0]), strict=False):
        if failure := differ(*chains, examples):
            wrong.fail(0, failure)
    return wrong.claims.faults


def texts_of(question: Question) -> Iterator[tuple[str, str]]:
    """Each text. An option that is a wrong formula comes with the right one."""
    for text in (question.prompt, *question.hints, *question.working, *(field.label for field in question.fields)):
        yield text, ""
    for choice in (field for field in question.fields if isinstance(field, Choice)):
        yield choice.answer, ""
        yield from ((option, choice.answer if is_formula(option) else "") for option in choice.mistakes)


def text_faults(text: str, answer: str, examples: Sequence[Example]) -> list[Fault]:
    if answer:
        return wrong_option_faults(text, answer, examples)
    return TextClaims(text, examples).test().faults if "$" in text else []


def place_of(text: str, kind: Kind) -> tuple[Path, int]:
    """The line of the topic's file that has most of this text."""
    path = Path(inspect.getfile(kind.ask))

    def shared(line: str) -> int:
        blocks = SequenceMatcher(None, line.replace("{{", "{").replace("}}", "}"), text, autojunk=False)
        return sum(block.size for block in blocks.get_matching_blocks() if block.size > 3)

    scores = list(map(shared, path.read_text("utf-8").splitlines()))
    return path, scores.index(max(scores)) + 1


def refuse_false_claims(
    kind: Kind, draws: Sequence[Drawn], general: Sequence[Example], at_least: int = DRAWS_TESTED
) -> None:
    """`general` are the examples for formulas that hold for any data."""
    seen: set[str] = set()
    for count, drawn in enumerate(draws):
        texts = [one for one in texts_of(drawn.question) if count < at_least or SLOT.sub("", one[0]) not in seen]
        seen.update(SLOT.sub("", text) for text, _ in texts)
        examples = [*kind.about(*drawn.given), *general] if texts else []
        for text, answer in texts:
            for fault in text_faults(text, answer, examples):
                raise FaultError(
                    Fault(*place_of(text, kind), f"in {kind.name}, {fault.problem}", f"{fault.advice}\n{HOW}".strip())
                )
