"""Draws each type's questions, the same ones every time."""

from dataclasses import dataclass
from random import Random
from typing import Any

from coursekit.tutor.question import Kind, Question

DRAWS = 60  # of each type, unless it has fewer to give
PATIENCE = 200  # draws in a row that add nothing, before a type is taken to be used up


@dataclass(frozen=True)
class Drawn:
    given: tuple[Any, ...]
    question: Question


def draws(kind: Kind, most: int = DRAWS) -> list[Drawn]:
    rng, idle = Random(kind.name), 0
    kept: dict[tuple[Any, ...], Drawn] = {}
    while len(kept) < most and idle < PATIENCE:
        idle += 1
        if (given := kind.draw(rng)) not in kept:
            question = kind.ask(*given)
            if all(field.is_clear(question.places) for field in question.fields):
                kept[given], idle = Drawn(given, question), 0
    if not kept:
        raise ValueError(f"no draw of {kind.name} is usable: two of its diagnoses always give the same number")
    return list(kept.values())
