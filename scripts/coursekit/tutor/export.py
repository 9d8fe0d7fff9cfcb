"""Writes the bank for the browser: one file for each topic and level. browser/tutor/bank.ts has the same shapes."""

from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from regression_guide.questions import plots
from regression_guide.questions.mistakes import MISTAKES
from regression_guide.questions.topics import KINDS, TITLES

from coursekit.execute.data_script import data_script
from coursekit.execute.jobs import publish
from coursekit.formulas.svg import glyph_sheet
from coursekit.formulas.typeset import Typesetter
from coursekit.rounding import rounded
from coursekit.tutor.bank import Drawn, draws
from coursekit.tutor.font import number_font
from coursekit.tutor.paper import paper_and_scheme
from coursekit.tutor.question import Choice, Number, Question, Value
from coursekit.tutor.templates import Templates

LEVELS = (1, 2, 3)


def exact(value: Value) -> str:
    """A fraction as text. A root keeps far more places than any question asks for."""
    return str(rounded(Fraction(value), 9) if isinstance(value, float) else Fraction(value))


class Chunk:
    """The questions of one topic and level, with only the templates and diagnoses that they use."""

    def __init__(self, typesetter: Typesetter) -> None:
        self.templates = Templates(typesetter)
        self.mistakes: dict[str, Any] = {}

    def mistake(self, key: str) -> str:
        self.mistakes[key] = MISTAKES[key]._asdict()
        return key

    def field(self, field: Number | Choice, rng: Random) -> dict[str, Any]:
        saved: dict[str, Any] = {"name": field.name, "label": self.templates.add(field.label)}
        if isinstance(field, Choice):
            options = field.options(rng)
            mistakes = [self.mistake(field.mistakes[option]) if option != field.answer else "" for option in options]
            return saved | {"options": [self.templates.add(option) for option in options], "mistakes": mistakes}
        saved |= {
            "answer": exact(field.answer),
            "wrong": {self.mistake(k): exact(v) for k, v in field.mistakes.items()},
        }
        if field.follows:
            weights = {name: exact(weight) for name, weight in field.follows.weights.items()}
            saved["follows"] = {"constant": exact(field.follows.constant), "weights": weights}
        if field.on_zero_division:
            saved["onZeroDivision"] = self.mistake(field.on_zero_division)
        return saved

    def question(self, question: Question, rng: Random) -> dict[str, Any]:
        saved = {
            "prompt": self.templates.add(question.prompt),
            "fields": [self.field(field, rng) for field in question.fields],
            "hints": [self.templates.add(hint) for hint in question.hints],
            "working": [self.templates.add(step) for step in question.working],
            "places": question.places,
        }
        if question.plot:
            saved["plot"] = {"file": plots.file_of(question.plot), "alt": plots.description(question.plot)}
        return saved


def export(out: Path) -> None:
    typesetter = Typesetter()
    bank: dict[tuple[str, str], list[Drawn]] = {}
    font = number_font(typesetter)
    for topic, kinds in KINDS.items():
        for level in LEVELS:
            chunk, rng, types = Chunk(typesetter), Random(f"{topic} {level}"), []
            for kind in (kind for kind in kinds if kind.level == level):
                bank[topic, kind.name] = draws(kind)
                questions = [chunk.question(drawn.question, rng) for drawn in bank[topic, kind.name]]
                types.append({"name": kind.name, "questions": questions})
            shared = {"templates": chunk.templates.html, "glyphs": glyph_sheet(chunk.templates.glyphs), "font": font}
            publish(out, *data_script(f"{topic}-{level}", {"types": types, "mistakes": chunk.mistakes, **shared}))
    typesetter.close()
    for name, picture in plots.pictures().items():
        publish(out, name, picture)
    options = "".join(f'<option value="{topic}">{title}</option>' for topic, title in TITLES.items())
    paper, scheme = paper_and_scheme(bank)
    (out / "generated").mkdir()
    for name, text in {"mock-paper": paper, "mark-scheme": scheme, "tutor-topics": options}.items():
        (out / "generated" / f"{name}.md").write_text(text, "utf-8")
