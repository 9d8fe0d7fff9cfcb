"""Reads a column as labels, and asks about labels that are nearly the same."""

from __future__ import annotations

import re
import unicodedata

import numpy as np

from regression_guide.reader.cells import INVISIBLE
from regression_guide.reader.choices import Answer, Choice, Choices, Question
from regression_guide.reader.columns import MOST_LABELS_IF_CHOSEN, Column
from regression_guide.reader.layout import GAP_WORDS
from regression_guide.reader.marks import Mark
from regression_guide.reader.rows import Rows
from regression_guide.reader.stored import Cells
from regression_guide.reader.wording import listed, quoted

BLANK = "blank"  # the label of an empty cell


def spelt_loosely(label: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", INVISIBLE.sub("", label)).casefold().rstrip(".").split())


def label_order(label: str) -> tuple[float, str, str]:
    """Put labels in alphabetical order, but those that are numbers first, and in order of size."""
    size = float(label) if re.fullmatch(r"-?\d+(\.\d+)?", label) else np.inf
    return size, label.casefold(), label


def spelling_question(name: str, alike: list[str]) -> Question:
    return Question(
        f"In {name}, are {listed(map(quoted, alike))} the same label?",
        [Answer("The same", [Choice("merge-labels", name)]), Answer("Different", [Choice("keep-labels", name)])],
    )


def spellings_of(labels: list[str]) -> list[list[str]]:
    """Group the labels that differ only in capitals, spaces or a full stop."""
    groups: dict[str, list[str]] = {}
    for label in labels:
        groups.setdefault(spelt_loosely(label), []).append(label)
    return [group for group in groups.values() if len(group) > 1]


def as_labels(name: str, cells: Cells, mark: Mark, rows: Rows, choices: Choices) -> Column:
    """Read a column as labels. A word such as NA is a gap until `choices` says otherwise."""
    texts, places = cells.labels
    counts = np.bincount(places[rows.is_used], minlength=len(texts))
    named_gaps, not_gaps = choices.values("gap", name), choices.values("not-gap", name)
    label_of = {}
    for place in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():  # the commonest first
        text = texts[place]
        if text in not_gaps or (text.lower() not in GAP_WORDS and text not in named_gaps):
            label_of[text] = unicodedata.normalize("NFC", text) or BLANK

    labels, notes, questions = list(dict.fromkeys(label_of.values())), [], []
    if len(labels) <= 2 * MOST_LABELS_IF_CHOSEN:  # with more it cannot be an input, and tidying would only be slow
        spelling, groups = choices.option("spelling", name), spellings_of(labels)
        if groups and not spelling:
            questions.append(spelling_question(name, groups[0]))
        if groups and spelling != "keep-labels":
            commonest = {label: group[0] for group in groups for label in group}
            label_of = {text: commonest.get(label, label) for text, label in label_of.items()}
            notes = [f"Read {listed(map(quoted, group))} as one label." for group in groups]
        labels = sorted(set(label_of.values()), key=label_order)

    baseline = choices.value("baseline", name)
    labels.sort(key=lambda label: label != baseline)  # this moves it to the front
    place_of = {label: place for place, label in enumerate(labels)}
    values = np.array([place_of[label_of[text]] if text in label_of else np.nan for text in texts])[places]
    return Column(name, cells, mark, values, labels, notes, questions)
