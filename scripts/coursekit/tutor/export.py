"""Writes the bank for the browser: one file for each topic and level. browser/tutor/bank.ts has the same shapes."""

import importlib
from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from html import escape
from random import Random
from typing import Any

from coursekit.execute.data_script import data_script
from coursekit.execute.figures import as_svg, use_style
from coursekit.execute.jobs import Made
from coursekit.formulas.svg import glyph_sheet
from coursekit.formulas.typeset import Typesetter
from coursekit.rounding import rounded
from coursekit.tutor.bank import Drawn, draws
from coursekit.tutor.claims import refuse_false_claims
from coursekit.tutor.font import number_font
from coursekit.tutor.job import GENERATED, LEVELS
from coursekit.tutor.paper import paper_and_scheme
from coursekit.tutor.question import Choice, Number, Question, Value
from coursekit.tutor.syllabus import Mistake, Syllabus
from coursekit.tutor.templates import Templates


def exact(value: Value) -> str:
    """A fraction as text. A root keeps far more places than any question asks for."""
    return str(rounded(Fraction(value), 9) if isinstance(value, float) else Fraction(value))


class Chunk:
    """The questions of one topic and level, with only the templates and diagnoses that they use."""

    def __init__(self, typesetter: Typesetter, known: Mapping[str, Mistake]) -> None:
        self.templates, self.known = Templates(typesetter), known
        self.mistakes: dict[str, Any] = {}

    def mistake(self, key: str) -> str:
        self.mistakes[key] = self.known[key]._asdict()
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
            saved["plot"] = asdict(question.plot)
        return saved


def options(titles: Mapping[Any, str]) -> str:
    return "".join(f'<option value="{value}">{escape(title)}</option>' for value, title in titles.items())


def export(module: str, style: str) -> Made:
    use_style(style)
    syllabus: Syllabus = importlib.import_module(module).SYLLABUS
    typesetter, made = Typesetter(), Made()
    bank: dict[tuple[str, str], list[Drawn]] = {}
    font = number_font(typesetter)
    for name, topic in syllabus.topics.items():
        for level in LEVELS:
            chunk, rng, types = Chunk(typesetter, syllabus.mistakes), Random(f"{name} {level}"), []
            for kind in (kind for kind in topic.kinds if kind.level == level):
                bank[name, kind.name] = draws(kind)
                refuse_false_claims(kind, bank[name, kind.name], syllabus.general)
                questions = [chunk.question(drawn.question, rng) for drawn in bank[name, kind.name]]
                types.append({"name": kind.name, "questions": questions})
            shared = {"templates": chunk.templates.html, "glyphs": glyph_sheet(chunk.templates.glyphs), "font": font}
            made.files |= data_script(f"{name}-{level}", {"types": types, "mistakes": chunk.mistakes, **shared})
    typesetter.close()
    made.files |= {path: as_svg(figure) for path, figure in syllabus.pictures()}
    titles = {name: topic.title for name, topic in syllabus.topics.items()}
    texts = (*paper_and_scheme(syllabus, bank), options(titles), options(LEVELS))
    made.generated = dict(zip(GENERATED, texts, strict=True))
    return made
